package main

import (
	"context"
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/connect4/connect4"
	"github.com/connect4/connect4/internal/coach"
)

// A result is a score, and the share of the points that its player went on to take.
type result struct {
	score connect4.Score
	share float64
}

// results returns those of the drops that keep accepts: in the games to fit to, and in the others.
func (f fitter) results(ctx context.Context, games []game, keep func(connect4.Score) bool) (fitted, unseen []result, _ error) {
	budget := f.budget
	if games[0].Rules() == (connect4.Board{}).Rules() {
		budget = 0
	}
	err := reports(ctx, games, budget, func(g game, report connect4.Report) {
		for _, drop := range report.Drops {
			r := result{drop.Verdict.Played.Score, map[connect4.Player]float64{drop.Verdict.Player: 1, connect4.None: 0.5}[g.winner()]}
			switch {
			case !keep(r.score) || !g.Over() && g.winner() == connect4.None:
			case g.Unseen:
				unseen = append(unseen, r)
			default:
				fitted = append(fitted, r)
			}
		}
	})
	return fitted, unseen, err
}

// misfit returns how unlikely the results are, given the log of the odds of each score.
func misfit(results []result, logit func(connect4.Score) float64) (sum float64) {
	for _, r := range results {
		chance := min(max(1/(1+math.Exp(-logit(r.score))), 1e-3), 1-1e-3)
		sum -= r.share*math.Log(chance) + (1-r.share)*math.Log(1-chance)
	}
	return sum
}

// leastOver returns the multiple of step, up to a hundred of them, that has the least cost.
func leastOver(step float64, cost func(float64) float64) (best, least float64) {
	least = math.Inf(1)
	for i := 1.0; i <= 100; i++ {
		if c := cost(i * step); c < least {
			best, least = i*step, c
		}
	}
	return best, least
}

func (f fitter) chance(ctx context.Context) error {
	fitted, unseen, err := f.results(ctx, f.casual, func(connect4.Score) bool { return true })
	if err != nil {
		return err
	}
	bestInstant := func(fading float64) (instant, least float64) {
		return leastOver(0.1, func(instant float64) float64 {
			return misfit(fitted, func(s connect4.Score) float64 {
				return float64(s.Outcome-connect4.Draw) * max(instant-fading*math.Log(float64(s.Plies)), 0.04)
			})
		})
	}
	fading, _ := leastOver(0.05, func(fading float64) float64 { _, least := bestInstant(fading); return least })
	instant, _ := bestInstant(fading)
	fmt.Fprintf(f.out, "instantWinLogit = %.1f\nlogitPerLog = %.2f\n", instant, fading)
	f.calibration(unseen)

	fitted, unseen, err = f.results(ctx, f.rated, func(s connect4.Score) bool { return s.Outcome == connect4.Unknown && coach.RunPlies(s.Eval) == 0 })
	scale, _ := leastOver(10, func(scale float64) float64 {
		return misfit(fitted, func(s connect4.Score) float64 { return float64(s.Eval) / scale })
	})
	fmt.Fprintf(f.out, "evalPerLogit = %.0f\n", scale)
	f.calibration(unseen)
	return err
}

func (f fitter) calibration(results []result) {
	var said, taken [5]mean
	for _, r := range results {
		fifth := min(r.score.Chance()/20, 4)
		said[fifth].add(float64(r.score.Chance()))
		taken[fifth].add(100 * r.share)
	}
	for fifth := range said {
		fmt.Fprintf(f.out, "  from %d: Chance %v, taken %v\n", 20*fifth, said[fifth], taken[fifth])
	}
}

// ideas looks at people's blunders that the solver proved. An idea is judged on those that
// no immediate reason explains. No number was fitted here, so all games count.
func (f fitter) ideas(ctx context.Context) error {
	var favors [connect4.IdeaBreaksLines + 1][2]mean // in casual games, and in rated ones
	var covered mean
	var costs [4]mean
	judge := func(g game, report connect4.Report) {
		b := g.start()
		for drops, why := range report.Drops {
			v := why.Verdict
			if g.ByPerson(drops) && v.Grade == connect4.GradeBlunder && why.Reason > connect4.ReasonForces &&
				v.Best.Score.Outcome != connect4.Unknown && v.Played.Score.Outcome != connect4.Unknown {
				for _, idea := range coach.Ideas() {
					_, better := idea.Favors(b, v.Best.Column, v.Played.Column)
					if _, played := idea.Favors(b, v.Played.Column, v.Best.Column); better != played {
						favors[idea][min(g.Ratings[0], 1)].addPercent(better)
					}
				}
			}
			b = b.Play(v.Played.Column)
		}
	}
	err := reports(ctx, f.casual, 0, func(g game, report connect4.Report) {
		judge(g, report)
		for drops, why := range report.Drops {
			for i := 0; i < len(costs) && g.ByPerson(drops); i++ {
				costs[i].addPercent(why.Verdict.Cost() >= 10*(i+1))
			}
			if g.ByPerson(drops) && why.Verdict.Grade == connect4.GradeBlunder {
				covered.addPercent(why.Reason != connect4.ReasonBestPlay || len(why.Themes) > 0)
			}
		}
	})
	if err == nil {
		err = reports(ctx, f.rated, f.budget, judge)
	}
	for idea := connect4.IdeaFollowUp; int(idea) < len(favors); idea++ {
		fmt.Fprintf(f.out, "%v favors the better drop: casual %v, rated %v\n", idea, favors[idea][0], favors[idea][1])
	}
	fmt.Fprintf(f.out, "blunders with a reason or a theme: %v\ndrops that cost 10, 20, 30, 40 or more: %v\n", covered, costs)
	return err
}

func (f fitter) accuracy(ctx context.Context) error {
	const band = 200 // of ratings
	var winnerAhead mean
	byRating := map[int]*mean{}
	unseen := slices.DeleteFunc(slices.Clone(f.rated), func(g game) bool { return !g.Unseen })
	err := reports(ctx, unseen, f.budget, func(g game, report connect4.Report) {
		accuracies := [2]int{report.RedAccuracy, report.YellowAccuracy}
		winner := g.winner() - connect4.Red
		winnerAhead.addPercent(accuracies[winner] > accuracies[1-winner])
		for side, rating := range g.Ratings {
			if rating = min(max(rating/band*band, 1200), 2000); byRating[rating] == nil {
				byRating[rating] = new(mean)
			}
			byRating[rating].add(float64(accuracies[side]))
		}
	})
	fmt.Fprintf(f.out, "the winner is the more accurate: %v\n", winnerAhead)
	for _, rating := range slices.Sorted(maps.Keys(byRating)) {
		fmt.Fprintf(f.out, "rated from %d: %v\n", rating, byRating[rating])
	}
	return err
}
