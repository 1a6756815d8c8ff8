package main

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/book"
)

// climb returns the costly positions past the complete ply. They are few, and lie
// next to each other. So each wave takes the costliest that have been found, and
// solves their children and their siblings.
func (g generator) climb(ctx context.Context, complete []bitboard.Position) (entries []book.Entry, _ error) {
	var parents []bitboard.Position
	for seeds := range slices.Chunk(complete, g.seedEvery) {
		parents = append(parents, seeds[0])
	}
	var waiting []solution // whose neighbors have not been looked at
	known := scores{}
	for wave := range g.waves {
		solved, err := g.solveAll(ctx, stage{fmt.Sprint("wave-", wave), newChildren(parents, known), g.waveBatch, known, g.waves - wave - 1})
		if err != nil {
			return nil, err
		}
		for _, s := range solved {
			if known[keyOf(s.Position)] = s.Score; s.nodes >= g.cheapNodes {
				entries = append(entries, s.Entry)
			}
		}
		waiting = append(waiting, solved...)
		slices.SortStableFunc(waiting, func(a, b solution) int { return cmp.Compare(b.nodes, a.nodes) })
		costliest := waiting[:min(g.waveSize, len(waiting))]
		waiting, parents = waiting[len(costliest):], nil
		for _, s := range costliest {
			parents = append(append(parents, s.Position), parentsOf(s.Position)...)
		}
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
