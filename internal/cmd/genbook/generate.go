package main

import (
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/book"
	"github.com/connect4/connect4/internal/solve"
)

// A plan is all that decides the bytes of a book.
type plan struct {
	root        bitboard.Position
	completePly int // up to which every position has its score

	seedEvery  int    // one position in so many of that ply starts the climb
	waves      int    // of the climb
	waveSize   int    // how many costly positions a wave looks around
	cheapNodes uint32 // under which a position of the climb gets no entry

	// Neighbors share most of their trees, so a batch of them shares a table.
	plyBatch, waveBatch int
	memory              int64
}

type generator struct {
	plan
	workers    int
	checkpoint string
	progress   io.Writer
}

// scores holds those of positions and their mirror images. It is a solve.Book.
type scores map[uint64]int

func keyOf(p bitboard.Position) uint64 { return bitboard.Fold(p.Key()) }

func (s scores) Lookup(p bitboard.Position) (score int, ok bool) {
	score, ok = s[keyOf(p)]
	return score, ok
}

func (scores) MaxDiscs() int { return book.MaxDiscs }

func (g generator) generate(ctx context.Context) (book.Book, error) {
	plies := bitboard.Unfinished(g.root, g.completePly)
	last := plies[g.completePly]
	solved, err := g.solveAll(ctx, stage{fmt.Sprint("ply-", g.completePly), last, g.plyBatch, nil, 0})
	if err != nil {
		return "", err
	}
	entries, known := make([]book.Entry, len(solved)), scores{}
	for i, s := range solved {
		entries[i], known[keyOf(s.Position)] = s.Entry, s.Score
	}
	for _, positions := range slices.Backward(plies[:g.completePly]) {
		for _, p := range positions {
			known[keyOf(p)] = derive(p, known)
			entries = append(entries, book.Entry{Position: p, Score: known[keyOf(p)]})
		}
	}
	costly, err := g.climb(ctx, last)
	if err != nil {
		return "", err
	}
	return book.New(slices.DeleteFunc(append(entries, costly...), func(e book.Entry) bool { return book.Obvious(e.Position) })), nil
}

// derive returns the score of p from those of all its unfinished children.
func derive(p bitboard.Position, known scores) int {
	if p.Wins() != 0 {
		return solve.WinOn(bitboard.Cells, p.Discs()+1)
	}
	best := -solve.Limit
	for moves := p.Playable(); moves != 0; moves &= moves - 1 {
		best = max(best, -known[keyOf(p.Play(moves&-moves))])
	}
	return best
}
