package main

import (
	"context"
	"io"
	"slices"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/book"
	"github.com/connect4/connect4/internal/solve"
)

// A plan is all that decides the bytes of a book.
type plan struct {
	root        bitboard.Position
	completePly int    // up to which every position has its score
	costlyNodes uint32 // from which a position has its children solved too

	// Neighbors share most of their trees, so a batch of them shares a table.
	firstBatch, laterBatch int
	memory                 int64
}

type generator struct {
	plan
	workers    int
	checkpoint string
	progress   io.Writer
}

func (g generator) generate(ctx context.Context) (book.Book, error) {
	plies := bitboard.Unfinished(g.root, g.completePly)
	var entries []book.Entry
	for positions, batch := plies[g.completePly], g.firstBatch; len(positions) > 0; batch = g.laterBatch {
		results, err := g.solveAll(ctx, slices.Collect(slices.Chunk(positions, batch)))
		if err != nil {
			return "", err
		}
		var costly []bitboard.Position
		for i, p := range positions {
			entries = append(entries, book.Entry{Position: p, Score: int(results[i].Score)})
			if results[i].Nodes >= g.costlyNodes && p.Discs() < book.MaxDiscs {
				costly = append(costly, p)
			}
		}
		positions = childrenOf(costly)
	}

	scores := map[uint64]int{}
	for _, e := range entries {
		scores[bitboard.Fold(e.Position.Key())] = e.Score
	}
	for _, positions := range slices.Backward(plies[:g.completePly]) {
		for _, p := range positions {
			score := derive(p, scores)
			scores[bitboard.Fold(p.Key())], entries = score, append(entries, book.Entry{Position: p, Score: score})
		}
	}
	return book.New(slices.DeleteFunc(entries, func(e book.Entry) bool { return book.Obvious(e.Position) })), nil
}

// childrenOf returns the unfinished children, one for each pair of mirror images.
func childrenOf(parents []bitboard.Position) (children []bitboard.Position) {
	seen := map[uint64]bool{}
	for _, p := range parents {
		for column := range bitboard.Standard.CenterFirst(p.Board().Legal()) {
			child := p.Play(p.Landing(column))
			if key := bitboard.Fold(child.Key()); !child.Over() && !seen[key] {
				seen[key], children = true, append(children, child)
			}
		}
	}
	return children
}

// derive returns the score of p from those of all its unfinished children.
func derive(p bitboard.Position, scores map[uint64]int) int {
	if p.Wins() != 0 {
		return solve.WinOn(bitboard.Cells, p.Discs()+1)
	}
	best := -solve.Limit
	for moves := p.Playable(); moves != 0; moves &= moves - 1 {
		best = max(best, -scores[bitboard.Fold(p.Play(moves&-moves).Key())])
	}
	return best
}
