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

// A plan is all that decides the bytes of a book.
type plan struct {
	root        bitboard.Position
	earlier     book.Book // whose complete plies and costly entries are kept; or empty
	completePly int       // up to which every position has its score

	seedEvery  int    // one position in so many of that ply starts the climb
	waves      int    // of the climb
	waveSize   int    // how many costly positions a wave looks around
	cheapNodes uint32 // under which a position of the climb gets no entry

	maxBytes int // past which the cheapest of the new entries are left out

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
	known := scores{}
	entries, err := g.complete(ctx, plies)
	if err != nil {
		return "", err
	}
	// The deepest come first, so that each entry is judged by what it saves over them.
	for discs := book.MaxDiscs; discs > g.completePly && g.earlier != ""; discs-- {
		kept, err := g.stillCostly(ctx, g.earlier.Entries(discs), known)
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
	solved, err := g.solveAll(ctx, stage{name: fmt.Sprint("ply-", g.completePly), positions: plies[g.completePly], batch: g.plyBatch})
	if err != nil {
		return nil, err
	}
	known := scores{}
	for _, s := range solved {
		entries, known[keyOf(s.Position)] = append(entries, s.Entry), s.Score
	}
	for _, positions := range slices.Backward(plies[:g.completePly]) {
		for _, p := range positions {
			known[keyOf(p)] = derive(p, known)
			entries = append(entries, book.Entry{Position: p, Score: known[keyOf(p)]})
		}
	}
	return slices.DeleteFunc(entries, func(e book.Entry) bool { return book.Obvious(e.Position) }), nil
}

// stillCostly returns the entries of one ply that are not cheap to solve, and adds them to known.
func (g generator) stillCostly(ctx context.Context, entries []book.Entry, known scores) (kept []book.Entry, _ error) {
	s := stage{batch: g.waveBatch, known: known, mostNodes: g.cheapNodes}
	for _, e := range entries {
		s.name, s.positions = fmt.Sprint("kept-", e.Position.Discs()), append(s.positions, e.Position)
	}
	solved, err := g.solveAll(ctx, s)
	for i, solution := range solved {
		if solution.nodes >= g.cheapNodes {
			kept, known[keyOf(solution.Position)] = append(kept, entries[i]), entries[i].Score
		}
	}
	return kept, err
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
