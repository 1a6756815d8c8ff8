package main

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/connect4/connect4"
)

// latency times Perfect's moves against Medium and random play, and the review of
// each game. Every game and every review has a new Solver, and the time includes making its table.
func (a arena) latency(ctx context.Context) error {
	opponents := []player{levelPlayer("medium", connect4.Medium), randomPlayer()}
	byDiscs := map[int][]time.Duration{}
	var reviews []time.Duration
	for i := range a.games {
		solver, err := connect4.NewSolver(connect4.WithRules(a.rules))
		if err != nil {
			return err
		}
		ai, err := connect4.NewAI(connect4.Perfect, connect4.WithSolver(solver))
		if err != nil {
			return err
		}
		perfect := player{move: func(ctx context.Context, g connect4.Game, _ uint64) (int, error) {
			b := g.Board()
			start := time.Now()
			column, err := ai.Move(ctx, b)
			byDiscs[b.Discs()] = append(byDiscs[b.Discs()], time.Since(start))
			return column, err
		}}
		game, _, err := a.play(ctx, i, perfect, opponents[i/2%len(opponents)])
		if err != nil {
			return err
		}

		start := time.Now()
		if solver, err = connect4.NewSolver(connect4.WithRules(a.rules)); err != nil {
			return err
		}
		if _, err := solver.Review(ctx, game); err != nil {
			return err
		}
		reviews = append(reviews, time.Since(start))
	}

	var moves []time.Duration
	for _, discs := range slices.Sorted(maps.Keys(byDiscs)) {
		fmt.Fprintf(a.out, "%d discs: %s\n", discs, summary(byDiscs[discs]))
		moves = append(moves, byDiscs[discs]...)
	}
	_, err := fmt.Fprintf(a.out, "moves: %s\nreviews: %s\n", summary(moves), summary(reviews))
	return err
}

func summary(times []time.Duration) string {
	slices.Sort(times)
	var total time.Duration
	for _, t := range times {
		total += t
	}
	count := len(times)
	within99 := times[(count*99+99)/100-1] // The rank is rounded up.
	return fmt.Sprintf("%d timed, mean %v, 99%% within %v, worst %v",
		count, total/time.Duration(count), within99, times[count-1])
}
