package main

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/connect4/connect4"
	"github.com/connect4/connect4/internal/coach"
)

// These commands fit nothing. They measure the coach on people's games.

func unseenGames(games []game) []game {
	return slices.DeleteFunc(slices.Clone(games), func(g game) bool { return !g.Unseen })
}

// plans says how many of people's costly drops have a plan or are a matter of one move.
func (f fitter) plans(ctx context.Context) error {
	if err := f.plansIn(ctx, "casual", unseenGames(f.casual), noBudget); err != nil {
		return err
	}
	return f.plansIn(ctx, "rated", unseenGames(f.rated), f.budget)
}

func (f fitter) plansIn(ctx context.Context, name string, games []game, budget time.Duration) error {
	const mistakeCost = 20
	var costlyShown, turningPointsShown, wordsPerPhrase, wordsPerText mean
	err := reports(ctx, games, budget, func(g game, report connect4.Report) {
		for i, why := range report.Drops {
			isCostly := why.Verdict.Cost() >= mistakeCost || i == report.TurningPoint
			if !isCostly || !g.ByPerson(i) {
				continue
			}
			isShown := len(why.Plans) > 0 || coach.Reason(why.Reason).IsImmediate()
			costlyShown.addPercent(isShown)
			if i == report.TurningPoint {
				turningPointsShown.addPercent(isShown)
			}
			wordsPerText.add(float64(len(strings.Fields(why.String()))))
			for _, phrase := range why.Phrases() {
				wordsPerPhrase.add(float64(len(strings.Fields(phrase.String()))))
			}
		}
	})
	fmt.Fprintf(f.out, "%s, %d games: costly drops shown %v, turning points shown %v\n",
		name, len(games), costlyShown, turningPointsShown)
	fmt.Fprintf(f.out, "  words in a phrase %v, in a text %v\n", wordsPerPhrase, wordsPerText)
	return err
}

// ideas says how often each idea favors the solver's move over a person's blunder, where it
// tells the two apart. No number was fitted here, so all games count.
func (f fitter) ideas(ctx context.Context) error {
	casual, err := favorsIn(ctx, f.casual, noBudget)
	if err != nil {
		return err
	}
	rated, err := favorsIn(ctx, f.rated, f.budget)
	if err != nil {
		return err
	}
	for _, idea := range coach.Ideas() {
		fmt.Fprintf(f.out, "%v favors the better drop: casual %v, rated %v\n", connect4.Idea(idea), casual[idea], rated[idea])
	}
	return nil
}

func favorsIn(ctx context.Context, games []game, budget time.Duration) (map[coach.Idea]*mean, error) {
	favors := map[coach.Idea]*mean{}
	for _, idea := range coach.Ideas() {
		favors[idea] = new(mean)
	}
	err := reports(ctx, games, budget, func(g game, report connect4.Report) {
		for i, why := range report.Drops {
			if !g.ByPerson(i) || !isProvedBlunder(why.Verdict) || !coach.Reason(why.Reason).LeavesRoomForThemes() {
				continue
			}
			b := g.start().After(g.Game.Moves()[:i]...)
			played := why.Verdict.Played.Column
			best := why.Verdict.Best.Column
			for idea, favorsBest := range favors {
				_, forBest := idea.Favors(b, best, played)
				_, forPlayed := idea.Favors(b, played, best)
				if forBest != forPlayed {
					favorsBest.addPercent(forBest)
				}
			}
		}
	})
	return favors, err
}

func isProvedBlunder(v connect4.Verdict) bool {
	isProved := v.Best.Score.Outcome != connect4.Unknown && v.Played.Score.Outcome != connect4.Unknown
	return isProved && v.Grade == connect4.GradeBlunder
}

// accuracy says how often the winner of a rated game was the more accurate, and the mean accuracy by rating.
func (f fitter) accuracy(ctx context.Context) error {
	const bandWidth, lowestBand, highestBand = 200, 1200, 2000
	var winnerAhead mean
	byBand := map[int]mean{}
	err := reports(ctx, unseenGames(f.rated), f.budget, func(g game, report connect4.Report) {
		accuracies := map[connect4.Player]int{connect4.Red: report.RedAccuracy, connect4.Yellow: report.YellowAccuracy}
		winnerAhead.addPercent(accuracies[g.winner()] > accuracies[g.winner().Opponent()])
		for i, player := range []connect4.Player{connect4.Red, connect4.Yellow} {
			band := min(max(g.Ratings[i]/bandWidth*bandWidth, lowestBand), highestBand)
			inBand := byBand[band]
			inBand.add(float64(accuracies[player]))
			byBand[band] = inBand
		}
	})
	fmt.Fprintf(f.out, "the winner is the more accurate: %v\n", winnerAhead)
	for _, band := range slices.Sorted(maps.Keys(byBand)) {
		fmt.Fprintf(f.out, "rated from %d: %v\n", band, byBand[band])
	}
	return err
}
