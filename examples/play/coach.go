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

// A givenHint is a hint whose nudge the player has seen.
type givenHint struct {
	hint.Hint
	board connect4.Board
}

// showHint gives a nudge, and the answer when it is asked again about the same board.
func (m *match) showHint(ctx context.Context) error {
	board := m.game.Board()
	if m.lastHint != nil && m.lastHint.board == board {
		m.drawAnswer(board, m.lastHint.Hint)
		return nil
	}
	found, err := hint.For(ctx, m.coach, board, nil)
	if err != nil {
		return err
	}
	m.lastHint = &givenHint{found, board}
	m.drawNudge(found)
	return nil
}

func (s *screen) drawNudge(h hint.Hint) {
	if h.Explanation == nil {
		s.printf("Hint: The computer is not sure which move is best.\n")
	} else {
		s.printf("Hint: %v\n", h.Explanation.Nudge())
	}
	s.printf("Type ? again for the move.\n")
}

func (s *screen) drawAnswer(b connect4.Board, h hint.Hint) {
	s.printf("Hint: play %s. With best play:\n", columnName(h.Analysis.Choice))
	for _, move := range h.Analysis.Moves {
		s.printf("  %s: %s\n", columnName(move.Column), prospect(move.Score))
	}
	if h.Explanation != nil {
		s.drawExplanation(b, *h.Explanation, "")
	}
}

// drawExplanation gives the reason for a drop on b, and draws how the game is then won.
func (s *screen) drawExplanation(b connect4.Board, why connect4.Explanation, indent string) {
	s.drawPhrases(why, indent)
	if len(why.Plans) > 0 {
		s.drawPlan(b, why.Plans[0])
	}
}

func (s *screen) drawPhrases(why connect4.Explanation, indent string) {
	for _, phrase := range why.Phrases() {
		s.printWrapped(indent, phrase.String())
	}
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

	const indent = "    "
	for i, board := range m.game.Boards() {
		if i == report.TurningPoint {
			m.printf("  The turning point was %s.\n", describeDrop(report, i))
			m.drawExplanation(board, report.Drops[i], indent)
		}
	}
	for _, i := range costliestDrops(report) {
		if i != report.TurningPoint {
			m.printf("  Look also at %s.\n", describeDrop(report, i))
			m.drawPhrases(report.Drops[i], indent)
		}
	}
	return nil
}

// describeDrop returns text such as "drop 4 (column e), which cost 49 points of chance".
func describeDrop(report connect4.Report, index int) string {
	verdict := report.Drops[index].Verdict
	cost := fmt.Sprintf("%d points", verdict.Cost())
	if verdict.Cost() == 1 {
		cost = "1 point"
	}
	column := columnName(verdict.Played.Column)
	return fmt.Sprintf("drop %d (column %s), which cost %s of chance", index+1, column, cost)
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
