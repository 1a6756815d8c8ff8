package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/book"
	"github.com/connect4/connect4/internal/solve"
)

type generator struct {
	root       bitboard.Position
	lastPly    int
	maxBytes   int
	solver     *solve.Solver
	workers    int
	checkpoint string
	progress   io.Writer
}

// generate returns a book of every position before the last ply, and as many of
// the last ply as fit, those with the longest games first.
func (g generator) generate(ctx context.Context) (book.Book, error) {
	plies := bitboard.Unfinished(g.root, g.lastPly)
	last, err := g.solveAll(ctx, plies[g.lastPly])
	if err != nil {
		return "", err
	}

	var records []book.Record
	next := book.New(last)
	for ply := g.lastPly - 1; ply >= g.root.Discs(); ply-- {
		start := len(records)
		for _, p := range plies[ply] {
			entry, err := derive(p, next)
			if err != nil {
				return "", err
			}
			records = append(records, book.NewRecord(p, entry))
		}
		next = book.New(records[start:])
	}

	room := g.maxBytes/book.RecordBytes - len(records)
	if room < 0 {
		return "", fmt.Errorf("the plies before %d need more than %d bytes", g.lastPly, g.maxBytes)
	}
	slices.SortFunc(last, func(a, b book.Record) int {
		return cmp.Or(cmp.Compare(a.Score()*a.Score(), b.Score()*b.Score()), cmp.Compare(a, b))
	})
	return book.New(append(records, last[:min(room, len(last))]...)), nil
}

// derive returns the entry of p from those of the next ply.
func derive(p bitboard.Position, next book.Book) (book.Entry, error) {
	scores := make(map[bitboard.Set]int, bitboard.Columns)
	best := -solve.Limit
	for moves := p.Playable(); moves != 0; moves &= moves - 1 {
		move := moves & -moves
		if after := p.Play(move); after.Lost() {
			scores[move] = solve.WinOn(bitboard.Cells, after.Discs())
		} else if entry, ok := next.Entry(after); ok {
			scores[move] = -entry.Score
		} else {
			return book.Entry{}, fmt.Errorf("no score for %#x", after.Key())
		}
		best = max(best, scores[move])
	}
	return entryOf(p, best, func(move bitboard.Set) (bool, error) { return scores[move] == best, nil })
}

// entryOf returns the entry of p, given its score and a test for a best move.
func entryOf(p bitboard.Position, score int, isBest func(move bitboard.Set) (bool, error)) (book.Entry, error) {
	const center = bitboard.Columns / 2
	entry := book.Entry{Score: score}
	for distance := 0; distance <= center && entry.Best == 0; distance++ {
		pair := bitboard.Column(center-distance) | bitboard.Column(center+distance)
		for moves := p.Playable() & pair; moves != 0; moves &= moves - 1 {
			best, err := isBest(moves & -moves)
			if err != nil {
				return entry, err
			}
			if best {
				entry.Best |= 1 << bitboard.ColumnOf(moves)
			}
		}
	}
	if entry.Best == 0 {
		return entry, fmt.Errorf("no move of %#x keeps its score %d", p.Key(), score)
	}
	return entry, nil
}
