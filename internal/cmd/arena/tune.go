package main

import (
	"context"
	"fmt"

	"github.com/connect4/connect4"
)

// tune starts from plain weights, and changes one at a time for as long as a
// change wins its match by more than the margin of error.
func (a arena) tune(ctx context.Context) error {
	best := connect4.Weights{Two: 8, Three: 24, OpponentTwo: 8, OpponentThree: 24, Center: 12}
	for improved := true; improved; {
		improved = false
		for term := range len(termsOf(&best)) {
			for _, percent := range []int{150, 67} {
				trial := best
				weight := termsOf(&trial)[term]
				*weight = (*weight*percent + 50) / 100 // rounded
				a.seed++                               // Fresh games, so that luck is not carried over.
				r, err := a.match(ctx, weightsPlayer(trial), weightsPlayer(best))
				if err != nil {
					return err
				}
				fmt.Fprintf(a.out, "%v against %v: %v\n", trial, best, r)
				if r.score()-r.margin() > 0.5 {
					best = trial
					improved = true
					break
				}
			}
		}
	}
	_, err := fmt.Fprintf(a.out, "best: %+v\n", best)
	return err
}

func termsOf(w *connect4.Weights) []*int {
	return []*int{&w.Two, &w.Three, &w.OpponentTwo, &w.OpponentThree, &w.Center}
}

// weightsPlayer searches 4 to 9 plies, by the seed of the game, since the weights
// must serve at every depth, odd or even.
func weightsPlayer(w connect4.Weights) player {
	return player{move: func(ctx context.Context, g connect4.Game, seed uint64) (int, error) {
		depth := connect4.WithDepth(4 + int(seed%6))
		hard := levelPlayer("", connect4.Hard, connect4.WithWeights(w), depth, connect4.WithBudget(0))
		return hard.move(ctx, g, seed)
	}}
}
