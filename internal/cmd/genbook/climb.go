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
// takes the costliest that have been found, and solves their neighbors.
func (g generator) climb(ctx context.Context, complete []bitboard.Position, known scores) (entries []book.Entry, _ error) {
	var around []bitboard.Position
	for seeds := range slices.Chunk(complete, g.seedEvery) {
		around = append(around, childrenOf(seeds[0])...)
	}
	costliestFirst := func(a, b solution) int { return cmp.Compare(b.nodes, a.nodes) }
	var costly, waiting []solution // the latter have neighbors that were not looked at
	seen := maps.Clone(known)
	for wave := range g.waves {
		solved, err := g.solveAll(ctx, stage{name: fmt.Sprint("wave-", wave), positions: g.unseen(around, seen), batch: g.waveBatch, known: known})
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
		waiting, around = waiting[len(next):], nil
		for _, s := range next {
			around = append(around, neighborsOf(s.Position)...)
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

// unseen returns the positions that could get an entry and were not seen, one for each
// pair of mirror images.
func (g generator) unseen(positions []bitboard.Position, seen scores) []bitboard.Position {
	listed := map[uint64]bool{}
	return slices.DeleteFunc(positions, func(p bitboard.Position) bool {
		_, solved := seen.Lookup(p)
		again := listed[keyOf(p)]
		listed[keyOf(p)] = true
		return solved || again || book.Obvious(p) || p.Discs() <= g.completePly || p.Discs() > book.MaxDiscs
	})
}

func childrenOf(p bitboard.Position) (children []bitboard.Position) {
	for column := range bitboard.Standard.CenterFirst(p.Board().Legal()) {
		children = append(children, p.Play(p.Landing(column)))
	}
	return children
}

// neighborsOf returns the positions that play can reach and that differ from p in one top
// disc: it is added, taken off, or moved to another column. Moving only the last player's
// would never lead to the costly positions that differ in the other's.
func neighborsOf(p bitboard.Position) []bitboard.Position {
	neighbors := childrenOf(p)
	add := func(sides [2]bitboard.Set) {
		if b, flaw := bitboard.Standard.Build(bitboard.Wide{Low: sides[0]}, bitboard.Wide{Low: sides[1]}); flaw == bitboard.Sound {
			neighbors = append(neighbors, b.Position())
		}
	}
	var sides [2]bitboard.Set // the first player's discs, and the second's
	sides[p.Discs()%2], sides[1-p.Discs()%2] = p.Own, p.Foe()
	for side, discs := range sides {
		for tops := discs &^ (p.Occupied >> bitboard.Up); tops != 0; tops &= tops - 1 {
			without := sides
			without[side] ^= tops & -tops
			add(without)
			for cells := p.Playable() &^ (tops & -tops << bitboard.Up); cells != 0; cells &= cells - 1 {
				moved := without
				moved[side] |= cells & -cells
				add(moved)
			}
		}
	}
	return neighbors
}
