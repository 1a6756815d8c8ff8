package main

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/connect4/connect4"
	"github.com/connect4/connect4/examples/internal/hint"
)

// replies plays the commands, which are separated by spaces, and returns what is printed after each.
func replies(t *testing.T, args, commands string) []string {
	t.Helper()
	input := strings.NewReader(strings.ReplaceAll(commands, " ", "\n"))
	printed := transcript(t.Context(), t, args, input, false)
	const endOfPrompt = "> "
	return strings.Split(printed, endOfPrompt)[1:]
}

// namesAMove matches a column, a cell or a mark of a plan.
const namesAMove = `column [a-g]|play [a-g]\b|\b[a-g][1-6]\b|X1|\*`

func TestAHintNudgesFirst(t *testing.T) {
	t.Parallel()
	got := replies(t, "-opponent human -moves 4434", "? ? a ? h")

	assert.Contains(t, got[0], "Hint: Red can force a win.\nType ? again for the move.")
	assert.NotRegexp(t, namesAMove, got[0])

	assert.Contains(t, got[1], "Hint: play e. With best play:\n  e: you win in 2\n  b: you win in 2\n")
	assert.Contains(t, got[1], "a fork at b1 and f1")
	assert.Contains(t, got[1], "| .  *  X  X  X1 *  . | 1")

	// On the next board, a hint starts again with a nudge.
	assert.Contains(t, got[3], "Hint: Red threatens to win at once.")
	assert.NotRegexp(t, namesAMove, got[3])
	assert.Contains(t, got[4], "Hint: play b.")
	assert.Contains(t, got[4], "  a: you lose in 1\n")
}

func TestAHintWithNoExplanationStillGivesTheMove(t *testing.T) {
	t.Parallel()
	moves := []connect4.MoveScore{{Column: 2}, {Column: 3, Score: connect4.Score{Outcome: connect4.Draw}}}
	unexplained := hint.Hint{Analysis: connect4.Analysis{Choice: 2, Moves: moves}}
	var out strings.Builder
	s := screen{out: &out}
	s.drawNudge(unexplained)
	s.drawAnswer(connect4.Board{}, unexplained)
	assert.Equal(t, `Hint: The computer is not sure which move is best.
Type ? again for the move.
Hint: play c. With best play:
  c: too far to see; your chance is about 50%
  d: a draw
`, out.String())
}

func TestAPuzzleKeepsItsSolutionBackUntilItIsSolved(t *testing.T) {
	t.Parallel()
	// Yellow wins with a1. The threats that follow end in a stack at c2 and c3.
	wrongTries := []string{"b", "c", "d", "e", "f", "g"}
	got := replies(t, "-puzzle 4 -moves 44725675774455522", strings.Join(wrongTries, " ")+" a")
	for i, column := range wrongTries {
		assert.Contains(t, got[i], "That does not win in 4. Try again.")
		assert.NotRegexp(t, namesAMove, strings.ReplaceAll(got[i], "column "+column, ""))
	}
	rightTry, _, _ := strings.Cut(got[len(wrongTries)], "\n\n")
	assert.Equal(t, "Right.", rightTry)
}

func TestAPuzzleTakesOnlyAWinInTime(t *testing.T) {
	t.Parallel()
	// Yellow wins in 4 with c, and in 5 with d.
	got := replies(t, "-puzzle 4 -moves 46324454235", "d c u u c a")
	assert.Contains(t, got[0], "there was a faster way.\nThat does not win in 4.")
	assert.Contains(t, got[1], "Right.")
	assert.NotContains(t, got[2], "Nothing to undo.")
	assert.Contains(t, got[3], "Nothing to undo.")
	assert.Contains(t, got[5], "That does not win in 3.")
}

func TestASolvedPuzzleShowsThePlanOfItsFirstDrop(t *testing.T) {
	t.Parallel()
	// Red wins at whichever end Yellow leaves open.
	printed := strings.Join(replies(t, "-puzzle 2 -moves 4455", "c b f"), "")
	_, afterSolved, solved := strings.Cut(printed, "Solved.\n")
	require.True(t, solved)
	assert.Contains(t, afterSolved, "| .  *  X1 X  X  *  . | 1")
}

func TestAReviewDrawsThePlanOfItsTurningPoint(t *testing.T) {
	t.Parallel()
	printed := transcript(t.Context(), t, "-moves 4455316", strings.NewReader(""), false)
	assert.Regexp(t, `The turning point was drop 4 \(column e\), which cost 4\d points`, printed)
	assert.Contains(t, printed, "How Red wins after Yellow's e2:")
	assert.Contains(t, printed, "| .  .  .  O  O1 .  . | 2\n| .  *  X2 X  X  *  . | 1")
	assert.Contains(t, printed, "Look also at drop 3 (column e)")
	assert.Equal(t, 1, strings.Count(printed, "drop 4"))
}

func TestCostliestDrops(t *testing.T) {
	t.Parallel()
	// A draw in place of a win costs more, the sooner that win would have come.
	missedWinIn := func(plies int) connect4.Explanation {
		return connect4.Explanation{Verdict: connect4.Verdict{
			Played: connect4.MoveScore{Score: connect4.Score{Outcome: connect4.Draw}},
			Best:   connect4.MoveScore{Score: connect4.Score{Outcome: connect4.Win, Plies: plies}},
		}}
	}
	report := connect4.Report{Drops: []connect4.Explanation{missedWinIn(41), {}, missedWinIn(11)}}
	assert.Equal(t, []int{2, 0}, costliestDrops(report))
	assert.Contains(t, describeDrop(report, 0), "cost 1 point of")

	report.Drops = append(report.Drops, missedWinIn(1), missedWinIn(21))
	assert.Equal(t, []int{3, 2, 4}, costliestDrops(report))
}

func TestOnlyThePlanOfThePlayedDropIsDrawn(t *testing.T) {
	t.Parallel()
	why := connect4.Explanation{Plans: []connect4.Plan{
		{Player: connect4.Yellow, Drops: cells("a1 b1")},
		{Player: connect4.Red, Drops: cells("d1")},
	}}
	var out strings.Builder
	s := screen{out: &out}
	s.drawExplanation(connect4.Board{}, why, "")
	assert.Contains(t, out.String(), "How Yellow wins after Red's a1:")
	assert.NotContains(t, out.String(), "How Red wins")
}
