package main

import (
	"context"
	"fmt"
	"slices"

	"github.com/connect4/connect4"
	"github.com/connect4/connect4/examples/internal/hint"
)

// costlyDropsShown is how many of a game's costliest drops its review lists.
const costlyDropsShown = 3

func (m *match) showHint(ctx context.Context) error {
	found, err := hint.For(ctx, m.coach, m.game.Board(), nil)
	if err != nil {
		return err
	}
	m.printf("Hint: play %s. With best play:\n", columnName(found.Analysis.Choice))
	for _, move := range found.Analysis.Moves {
		m.printf("  %s: %s\n", columnName(move.Column), prospect(move.Score))
	}
	if found.Explanation != nil {
		m.printf("%v\n", found.Explanation)
	}
	return nil
}

// prospect says what the score of a move means for the player who would make it.
func prospect(score connect4.Score) string {
	switch score.Outcome {
	case connect4.Win:
		return fmt.Sprintf("you win in %d", movesToEnd(score))
	case connect4.Loss:
		return fmt.Sprintf("you lose in %d", movesToEnd(score))
	case connect4.Draw:
		return "a draw"
	default:
		return fmt.Sprintf("too far to see; your chance is about %d%%", score.Chance())
	}
}

func (m *match) showReport(ctx context.Context) error {
	report, err := m.coach.Report(ctx, &m.game)
	if err != nil {
		return err
	}
	m.printf("Review:\n")
	m.printf("  Accuracy: %s %d, ", m.name(connect4.Red), report.RedAccuracy)
	m.printf("%s %d.\n", m.name(connect4.Yellow), report.YellowAccuracy)
	if report.TurningPoint >= 0 {
		m.printf("  The turning point was drop %d: %v\n", report.TurningPoint+1, report.Drops[report.TurningPoint])
	}
	for _, i := range costliestDrops(report) {
		why := report.Drops[i]
		m.printf("  Drop %d cost %d points of winning chance", i+1, why.Verdict.Cost())
		if i == report.TurningPoint {
			m.printf(".\n") // Its reason has been given.
		} else {
			m.printf(": %v\n", why)
		}
	}
	return nil
}

// costliestDrops returns the indexes of the drops that a review lists, the costliest first.
func costliestDrops(report connect4.Report) []int {
	var costly []int
	for i, why := range report.Drops {
		if why.Verdict.Cost() > 0 {
			costly = append(costly, i)
		}
	}
	slices.SortStableFunc(costly, func(a, b int) int {
		return report.Drops[b].Verdict.Cost() - report.Drops[a].Verdict.Cost()
	})
	return costly[:min(costlyDropsShown, len(costly))]
}
