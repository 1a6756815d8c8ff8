package main

import (
	"context"
	"fmt"
	"math"

	"github.com/connect4/connect4"
)

// elo returns the difference in rating that a score stands for.
func elo(score float64) float64 { return 400 * math.Log10(score/(1-score)) }

// eloPerScore returns the slope of elo at a score, which turns an error in the score into one in the rating.
func eloPerScore(score float64) float64 { return 400 / math.Ln10 / (score * (1 - score)) }

// ladder has each player meet the one before. It prints the score, and the rating
// that the steps add up to, with two standard errors of each.
func (a arena) ladder(ctx context.Context, players []player) error {
	if len(players) == 0 {
		for n := 1; n <= connect4.MaxSkill; n++ {
			players = append(players, levelPlayer(connect4.Skill(n).String(), connect4.Skill(n)))
		}
	}
	var rating, variance float64
	for i := 1; i < len(players); i++ {
		p, below := players[i], players[i-1]
		a.seed++ // Fresh games, so that the errors of the steps are independent.
		r, err := a.match(ctx, p, below)
		if err != nil {
			return err
		}
		step := elo(r.score())
		margin := r.margin() * eloPerScore(r.score())
		rating += step
		variance += margin * margin
		_, err = fmt.Fprintf(a.out, "%-8s %.1f%% ± %.1f against %-8s step %+.0f ± %.0f, rating %+.0f ± %.0f\n",
			p.name, 100*r.score(), 100*r.margin(), below.name, step, margin, rating, math.Sqrt(variance))
		if err != nil {
			return err
		}
	}
	return nil
}
