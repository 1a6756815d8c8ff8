package main

import (
	"context"
	"fmt"
	"math"

	"github.com/connect4/connect4"
)

// elo returns the difference in rating that a score stands for.
func elo(score float64) float64 { return 400 * math.Log10(score/(1-score)) }

// ladder has each player meet the one before. It prints the score, and the rating
// that the steps add up to, with two standard errors of each.
func (a arena) ladder(ctx context.Context, players []player) error {
	if len(players) == 0 {
		for n := 1; n <= connect4.MaxSkill; n++ {
			players = append(players, levelPlayer(connect4.Skill(n).String(), connect4.Skill(n)))
		}
	}
	var rating, variance float64
	for i, p := range players[1:] {
		a.seed++ // Fresh games, so that the errors of the steps are independent.
		r, err := a.match(ctx, p, players[i])
		if err != nil {
			return err
		}
		margin := r.margin() * 400 / math.Ln10 / (r.score() * (1 - r.score()))
		rating, variance = rating+elo(r.score()), variance+margin*margin
		if _, err := fmt.Fprintf(a.out, "%-8s %.1f%% ± %.1f against %-8s step %+.0f ± %.0f, rating %+.0f ± %.0f\n",
			p.name, 100*r.score(), 100*r.margin(), players[i].name, elo(r.score()), margin, rating, math.Sqrt(variance)); err != nil {
			return err
		}
	}
	return nil
}
