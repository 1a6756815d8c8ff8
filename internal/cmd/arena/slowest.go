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

const (
	fewestSampled, mostSampled = 7, 16 // discs
	climbsPerSample            = 5     // of one ply
	climbedFrom                = 12    // of the slowest so far
	shownSlowest               = 5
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

// slowest looks for the standard boards that cost Perfect the most. It samples each
// ply, and then climbs from the slowest to their neighbors.
func (a arena) slowest(ctx context.Context) error {
	r, seen := testgames.Rand(a.seed), map[connect4.Board]bool{}
	var costs []cost
	sortBy := func(call int) {
		slices.SortStableFunc(costs, func(a, b cost) int { return cmp.Compare(b.nodes[call], a.nodes[call]) })
	}
	const plies = mostSampled - fewestSampled + 1
	for try := 0; len(costs) < (plies+climbsPerSample)*a.games; try++ {
		var columns []int
		if len(costs) < plies*a.games {
			columns, _ = testgames.QuietGame(r, bitboard.Standard, fewestSampled+len(costs)%plies)
		} else {
			sortBy(try % calls)
			columns = neighbor(r, costs[r.IntN(climbedFrom)].game.Moves())
		}
		var g connect4.Game
		if g.Play(columns...) != nil || g.Over() || seen[g.Board().Canonical()] {
			continue
		}
		c, err := costOf(ctx, g)
		if err != nil {
			return err
		}
		costs, seen[g.Board().Canonical()] = append(costs, c), true
	}
	for call, name := range [calls]string{moveCall: "Move", analyzeCall: "Analyze"} {
		sortBy(call)
		for _, c := range costs[:shownSlowest] {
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
		removed := min(r.IntN(2), len(columns)-at)
		columns = slices.Replace(columns, at, at+removed, []int{r.IntN(connect4.Columns)}[:min(r.IntN(4), 1)]...)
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
	first := true // analysis, which has proved just the move
	for analysis, err := range ai.Think(ctx, g.Board()) {
		if err != nil {
			return c, err
		}
		if c.nodes[analyzeCall] = analysis.Nodes; first {
			c.nodes[moveCall], first = analysis.Nodes, false
		}
	}
	return c, nil
}
