package main

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/connect4/connect4"
	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/testgames"
)

// The number of boards that slowest tries is a multiple of the flag -games.
const (
	fewestDiscs, mostDiscs = 7, 16 // on a random board; each number gets -games boards
	neighborsPerGame       = 5     // So many times -games boards are neighbors of slow ones.
	slowestVaried          = 12    // Those are neighbors of so many of the slowest so far.
	slowestShown           = 5
)

// The calls whose cost is measured.
const (
	moveCall = iota
	analyzeCall
	calls
)

// A cost is the nodes that each call takes on the board of a game, with a new Solver.
type cost struct {
	game  connect4.Game
	nodes [calls]uint64
}

func sortCostliestFirst(costs []cost, call int) {
	slices.SortStableFunc(costs, func(a, b cost) int { return cmp.Compare(b.nodes[call], a.nodes[call]) })
}

// slowest looks for the standard boards that cost Perfect the most. It tries random boards
// first, and then small changes to the slowest ones so far.
func (a arena) slowest(ctx context.Context) error {
	const discCounts = mostDiscs - fewestDiscs + 1
	randomBoards := discCounts * a.games
	allBoards := randomBoards + neighborsPerGame*a.games
	r := testgames.Rand(a.seed)
	seen := map[connect4.Board]bool{}
	var costs []cost
	for try := 0; len(costs) < allBoards; try++ {
		var columns []int
		if len(costs) < randomBoards {
			columns, _ = testgames.QuietGame(r, bitboard.Standard, fewestDiscs+len(costs)%discCounts)
		} else {
			sortCostliestFirst(costs, try%calls)
			columns = neighbor(r, costs[r.IntN(slowestVaried)].game.Moves())
		}
		var g connect4.Game
		if g.Play(columns...) != nil || g.Over() || seen[g.Board().Canonical()] {
			continue
		}
		seen[g.Board().Canonical()] = true
		c, err := costOf(ctx, g)
		if err != nil {
			return err
		}
		costs = append(costs, c)
	}
	for call, name := range [calls]string{moveCall: "Move", analyzeCall: "Analyze"} {
		sortCostliestFirst(costs, call)
		for _, c := range costs[:slowestShown] {
			if _, err := fmt.Fprintf(a.out, "%s %v: %d nodes\n", name, c.game, c.nodes[call]); err != nil {
				return err
			}
		}
	}
	return nil
}

// neighbor changes, adds or takes out one or two drops. The result may not be legal.
func neighbor(r *rand.Rand, columns []int) []int {
	for range 1 + r.IntN(2) {
		at := r.IntN(len(columns) + 1)
		if removes := r.IntN(2) == 1; removes && at < len(columns) {
			columns = slices.Delete(columns, at, at+1)
		}
		column := r.IntN(connect4.Columns)
		if adds := r.IntN(4) > 0; adds {
			columns = slices.Insert(columns, at, column)
		}
	}
	return columns
}

func costOf(ctx context.Context, g connect4.Game) (cost, error) {
	c := cost{game: g}
	solver, err := connect4.NewSolver()
	if err != nil {
		return c, err
	}
	ai, err := connect4.NewAI(connect4.Perfect, connect4.WithSolver(solver))
	if err != nil {
		return c, err
	}
	// The first analysis has proved just the best move, which is all that Move does.
	isFirst := true
	for analysis, err := range ai.Think(ctx, g.Board()) {
		if err != nil {
			return c, err
		}
		if isFirst {
			c.nodes[moveCall] = analysis.Nodes
			isFirst = false
		}
		c.nodes[analyzeCall] = analysis.Nodes
	}
	return c, nil
}
