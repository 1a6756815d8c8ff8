package main

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/book"
)

// climb returns the costly positions past the complete ply that known lacks, costliest
// first, and adds them to it. They are few, and lie next to each other. So each wave
// takes the costliest that have been found, and solves their children and their siblings.
func (g generator) climb(ctx context.Context, complete []bitboard.Position, known scores) (entries []book.Entry, _ error) {
	var parents []bitboard.Position
	for seeds := range slices.Chunk(complete, g.seedEvery) {
		parents = append(parents, seeds[0])
	}
	costliestFirst := func(a, b solution) int { return cmp.Compare(b.nodes, a.nodes) }
	var costly, waiting []solution // the latter have neighbors that were not looked at
	seen := maps.Clone(known)
	for wave := range g.waves {
		solved, err := g.solveAll(ctx, stage{name: fmt.Sprint("wave-", wave), positions: newChildren(parents, seen), batch: g.waveBatch, known: known})
		if err != nil {
			return nil, err
		}
		for _, s := range solved {
			if seen[keyOf(s.Position)] = s.Score; s.nodes >= g.cheapNodes {
				costly, waiting, known[keyOf(s.Position)] = append(costly, s), append(waiting, s), s.Score
			}
		}
		slices.SortStableFunc(waiting, costliestFirst)
		next := waiting[:min(g.waveSize, len(waiting))]
		waiting, parents = waiting[len(next):], nil
		for _, s := range next {
			parents = append(append(parents, s.Position), parentsOf(s.Position)...)
		}
		if len(next) > 0 {
			fmt.Fprintf(g.progress, "wave %d of %d: the next looks around boards of %d to %d nodes\n", wave+1, g.waves, next[len(next)-1].nodes, next[0].nodes)
		}
	}
	slices.SortStableFunc(costly, costliestFirst)
	for _, s := range costly {
		entries = append(entries, s.Entry)
	}
	return entries, nil
}

// newChildren returns the children that need a search, one for each pair of mirror
// images, with like parents together.
func newChildren(parents []bitboard.Position, known scores) (children []bitboard.Position) {
	slices.SortStableFunc(parents, func(a, b bitboard.Position) int { return cmp.Compare(keyOf(a), keyOf(b)) })
	listed := map[uint64]bool{}
	for _, p := range parents {
		for column := range bitboard.Standard.CenterFirst(p.Board().Legal()) {
			child := p.Play(p.Landing(column))
			if _, solved := known.Lookup(child); !solved && !listed[keyOf(child)] && !book.Obvious(child) && child.Discs() <= book.MaxDiscs {
				listed[keyOf(child)], children = true, append(children, child)
			}
		}
	}
	return children
}

// parentsOf returns the positions that play can reach from which one drop leads to p.
func parentsOf(p bitboard.Position) (parents []bitboard.Position) {
	b := p.Board()
	for column := range bitboard.Standard.CenterFirst(b.LastDrops()) {
		first, second := b.Undo(column).Sides()
		if p.Discs()%2 == 0 {
			first, second = second, first
		}
		if parent, flaw := bitboard.Standard.Build(first, second); flaw == bitboard.Sound {
			parents = append(parents, parent.Position())
		}
	}
	return parents
}
