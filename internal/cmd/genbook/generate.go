package main

import (
	"context"
	"fmt"
	"io"
	"slices"
	"sort"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/book"
	"github.com/connect4/connect4/internal/solve"
)

// A plan holds every setting that the bytes of a book depend on.
type plan struct {
	root        bitboard.Position
	earlier     book.Book // Its complete plies and costly entries are kept. It may be empty.
	completePly int       // Up to this ply, every position gets its score.

	seedEvery  int    // The climb starts from one position in this many of the complete ply.
	waves      int    // how many rounds the climb has
	waveSize   int    // how many costly positions a wave solves the neighbors of
	cheapNodes uint32 // A position that takes fewer nodes gets no entry from the climb.

	maxBytes int // The cheapest of the new entries are left out until the book fits in this.

	// Neighbors share most of their trees, so they are solved in batches that share a table.
	plyBatch  int   // the positions in a batch of the complete ply
	waveBatch int   // the positions in any other batch
	memory    int64 // the bytes of a table
}

type generator struct {
	plan
	workers    int
	checkpoint string
	progress   io.Writer
}

// scores maps the key that a position shares with its mirror image to its score. It is a solve.Book.
type scores map[uint64]int

func keyOf(p bitboard.Position) uint64 { return bitboard.Fold(p.Key()) }

func (s scores) Lookup(p bitboard.Position) (score int, ok bool) {
	score, ok = s[keyOf(p)]
	return score, ok
}

func (s scores) add(e book.Entry) { s[keyOf(e.Position)] = e.Score }

func (scores) MaxDiscs() int { return book.MaxDiscs }

func (g generator) generate(ctx context.Context) (book.Book, error) {
	plies := bitboard.Unfinished(g.root, g.completePly)
	known := scores{}
	entries, err := g.complete(ctx, plies)
	if err != nil {
		return "", err
	}
	// The deepest entries come first. An earlier one is kept only if it is costly in spite of them.
	for discs := book.MaxDiscs; discs > g.completePly && g.earlier != ""; discs-- {
		kept, err := g.stillCostly(ctx, discs, known)
		if err != nil {
			return "", err
		}
		entries = append(entries, kept...)
	}
	costly, err := g.climb(ctx, plies[g.completePly], known)
	if err != nil {
		return "", err
	}
	withCostliest := func(count int) book.Book { return book.New(slices.Concat(entries, costly[:count])) }
	count := sort.Search(len(costly), func(i int) bool { return len(withCostliest(i+1)) > g.maxBytes })
	fmt.Fprintf(g.progress, "%d of the %d new entries fit\n", count, len(costly))
	return withCostliest(count), nil
}

// complete returns the entries of the plies that have every position.
func (g generator) complete(ctx context.Context, plies [][]bitboard.Position) (entries []book.Entry, _ error) {
	if g.earlier != "" {
		for discs := range plies {
			entries = append(entries, g.earlier.Entries(discs)...)
		}
		return entries, nil
	}
	solved, err := g.solveAll(ctx, stage{
		name:      fmt.Sprint("ply-", g.completePly),
		positions: plies[g.completePly],
		batchSize: g.plyBatch,
	})
	if err != nil {
		return nil, err
	}
	known := scores{}
	for _, s := range solved {
		entries = append(entries, s.Entry)
		known.add(s.Entry)
	}
	for _, positions := range slices.Backward(plies[:g.completePly]) {
		for _, p := range positions {
			entry := book.Entry{Position: p, Score: derive(p, known)}
			entries = append(entries, entry)
			known.add(entry)
		}
	}
	return slices.DeleteFunc(entries, func(e book.Entry) bool { return book.Obvious(e.Position) }), nil
}

// stillCostly returns the earlier book's entries with that many discs that are not cheap
// to solve, and adds them to known.
func (g generator) stillCostly(ctx context.Context, discs int, known scores) (kept []book.Entry, _ error) {
	entries := g.earlier.Entries(discs)
	s := stage{name: fmt.Sprint("kept-", discs), batchSize: g.waveBatch, known: known, mostNodes: g.cheapNodes}
	for _, e := range entries {
		s.positions = append(s.positions, e.Position)
	}
	solved, err := g.solveAll(ctx, s)
	if err != nil {
		return nil, err
	}
	for i, solution := range solved {
		if solution.nodes >= g.cheapNodes {
			kept = append(kept, entries[i])
			known.add(entries[i])
		}
	}
	return kept, nil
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
