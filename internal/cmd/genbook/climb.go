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

// climb finds costly positions past the complete ply that known lacks. It adds them to
// known, and returns them with the costliest first. Such positions are few, and lie next
// to each other. So each wave takes the costliest found so far, and solves their neighbors.
func (g generator) climb(ctx context.Context, complete []bitboard.Position, known scores) ([]book.Entry, error) {
	var candidates []bitboard.Position
	for seeds := range slices.Chunk(complete, g.seedEvery) {
		candidates = append(candidates, childrenOf(seeds[0])...)
	}
	var costly []solution
	var waiting []solution // the costly ones whose neighbors have not been solved
	seen := maps.Clone(known)
	for wave := range g.waves {
		solved, err := g.solveAll(ctx, stage{
			name:      fmt.Sprint("wave-", wave),
			positions: g.unseen(candidates, seen),
			batchSize: g.waveBatch,
			known:     known,
		})
		if err != nil {
			return nil, err
		}
		for _, s := range solved {
			seen.add(s.Entry)
			if s.nodes >= g.cheapNodes {
				known.add(s.Entry)
				costly = append(costly, s)
				waiting = append(waiting, s)
			}
		}

		slices.SortStableFunc(waiting, costliestFirst)
		next := waiting[:min(g.waveSize, len(waiting))]
		waiting = waiting[len(next):]
		candidates = nil
		for _, s := range next {
			candidates = append(candidates, neighborsOf(s.Position)...)
		}
		if len(next) > 0 {
			fmt.Fprintf(g.progress, "wave %d of %d: the next looks around boards of %d to %d nodes\n",
				wave+1, g.waves, next[len(next)-1].nodes, next[0].nodes)
		}
	}

	slices.SortStableFunc(costly, costliestFirst)
	var entries []book.Entry
	for _, s := range costly {
		entries = append(entries, s.Entry)
	}
	return entries, nil
}

func costliestFirst(a, b solution) int { return cmp.Compare(b.nodes, a.nodes) }

// unseen returns the positions that could get an entry and were not seen, one for each
// pair of mirror images.
func (g generator) unseen(positions []bitboard.Position, seen scores) (unseen []bitboard.Position) {
	listed := map[uint64]bool{}
	for _, p := range positions {
		if _, solved := seen.Lookup(p); solved || listed[keyOf(p)] {
			continue
		}
		listed[keyOf(p)] = true
		inPartialPlies := g.completePly < p.Discs() && p.Discs() <= book.MaxDiscs
		if inPartialPlies && !book.Obvious(p) {
			unseen = append(unseen, p)
		}
	}
	return unseen
}

func childrenOf(p bitboard.Position) (children []bitboard.Position) {
	for column := range bitboard.Standard.CenterFirst(p.Board().Legal()) {
		children = append(children, p.Play(p.Landing(column)))
	}
	return children
}

// neighborsOf returns the positions that play can reach and that differ from p in one top
// disc: it is added, taken off, or moved to another column. The discs of both players are
// moved, since a costly position often differs from another in a disc of either.
func neighborsOf(p bitboard.Position) []bitboard.Position {
	neighbors := childrenOf(p)
	addIfReachable := func(sides [2]bitboard.Set) {
		b, flaw := bitboard.Standard.Build(bitboard.Wide{Low: sides[0]}, bitboard.Wide{Low: sides[1]})
		if flaw == bitboard.Sound {
			neighbors = append(neighbors, b.Position())
		}
	}
	sides := [2]bitboard.Set{p.Own, p.Foe()} // the first player's discs, and the second's
	if p.Discs()%2 == 1 {
		slices.Reverse(sides[:])
	}
	covered := p.Occupied >> bitboard.Up
	for side, discs := range sides {
		for tops := discs &^ covered; tops != 0; tops &= tops - 1 {
			top := tops & -tops
			without := sides
			without[side] ^= top
			addIfReachable(without)
			for cells := p.Playable() &^ (top << bitboard.Up); cells != 0; cells &= cells - 1 {
				moved := without
				moved[side] |= cells & -cells
				addIfReachable(moved)
			}
		}
	}
	return neighbors
}
