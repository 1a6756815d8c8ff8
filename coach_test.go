package connect4_test

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	c4 "github.com/connect4/connect4"
	"github.com/connect4/connect4/internal/c4test"
	"github.com/connect4/connect4/internal/testgames"
)

// Minimax reaches the end only from late boards, so it judges the last drops of long games.
func TestReviewAgreesWithMinimax(t *testing.T) {
	grades, r := map[c4.Grade]bool{}, testgames.Rand(2)
	for range 12 {
		g := c4test.LongGame(t, r, c4test.Rules(t, "5x4y"), 20)
		verdicts, err := c4test.NewSolver(t, c4.WithRules(g.Rules()), c4.WithMemory(1<<20)).Review(t.Context(), g)
		require.NoError(t, err)
		require.Len(t, verdicts, len(g.Moves()))
		for i, before := range g.Boards() {
			if i < 8 || i == len(verdicts) {
				continue
			}
			moves := c4test.Scores(before, 20, c4.Weights{})
			played := moves[slices.IndexFunc(moves, func(m c4.MoveScore) bool { return m.Column == g.Moves()[i] })]
			want := c4.Verdict{Player: before.Turn(), Played: played, Best: moves[0], Grade: c4.GradeBlunder}
			if played.Score == want.Best.Score {
				want.Best, want.Grade = played, c4.GradeBest
			} else if played.Score.Outcome == want.Best.Score.Outcome {
				want.Grade = c4.GradeInaccuracy
			}
			require.Equal(t, want, verdicts[i], "move %d of %v", i+1, g)
			grades[want.Grade] = true
		}
	}
	assert.Len(t, grades, 3)
	verdicts, err := sharedSolver().Review(t.Context(), c4.NewGame())
	require.NoError(t, err)
	assert.Empty(t, verdicts)
}

// stopInSearch is a context that passes the check on entry and ends any search.
type stopInSearch struct {
	context.Context
	searched bool
}

func (c *stopInSearch) Done() <-chan struct{} {
	c.searched = true
	return c.Context.Done()
}

func (c *stopInSearch) Err() error {
	if !c.searched {
		return nil
	}
	return c.Context.Err()
}

func TestStoppedReviewReturnsTheVerdictsDone(t *testing.T) {
	g := c4test.Game(t, c4test.DrawnGame)
	all, err := sharedSolver().Review(t.Context(), g)
	require.NoError(t, err)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	some, err := c4test.NewSolver(t, c4.WithMemory(1<<20)).Review(&stopInSearch{Context: ctx}, g)
	require.ErrorIs(t, err, context.Canceled)
	assert.GreaterOrEqual(t, len(some), 8)
	assert.Equal(t, all[:len(some)], some)

	_, err = sharedSolver().Review(t.Context(), nil)
	assert.ErrorIs(t, err, c4.ErrInvalidOption)
}

func TestReasonsAndTheirSentences(t *testing.T) {
	const byForce = "by threatening a line with every move until no block helps"
	tests := []struct {
		moves                  string
		column                 int
		reason                 c4.Reason
		cells, discs, sentence string
	}{
		{"112233", 4, c4.ReasonWins, "a1 b1 c1 d1", "a1 b1 c1 d1", "Red's drop in column d completes a line and wins."},
		{"112233", 7, c4.ReasonMissesWin, "d1", "a1 b1 c1", "Red could have won at once in column d, at d1."},
		{"7x6y:112233", 7, c4.ReasonMissesWin, "d1", "a1 b1 c1", "Yellow could have won at once in column d, at d1."},
		{"11223", 4, c4.ReasonBlocks, "d1", "a1 b1 c1", "Yellow's d1 blocks Red, who would have won there."},
		{"41414", 1, c4.ReasonMissesBlock, "d4", "d1 d2 d3", "Yellow's drop in column a leaves d4 open, where Red wins; column d would have blocked it."},
		{"44553", 7, c4.ReasonMissesBlock, "b1 f1", "c1 d1 e1", "Red has two ways to win, b1 and f1, and no block helps."},
		{"44553", 2, c4.ReasonBlocks, "b1 f1", "c1 d1 e1", "Red has two ways to win, b1 and f1, and no block helps."},
		{"4455", 3, c4.ReasonDoubleThreat, "b1 f1", "c1 d1 e1", "Red's drop in column c sets up a win at b1 or f1, whatever Yellow does."},
		{"413", 1, c4.ReasonAllowsForcing, "c1 d1 e1 f1", "c1 d1", "Yellow's drop in column a lets Red win with a row that is open at both ends, b1 and f1; column e holds out longer."},
		{"47324433224", 3, c4.ReasonAllowsForcing, "c1 d1 e1 f1", "c1 d1", "Yellow's drop in column c lets Red win " + byForce + "; column f holds out longer."},
		{"4455", 1, c4.ReasonMissesForcing, "c1 d1 e1 f1", "d1 e1", "Red could have won " + byForce + "; with best play, column a lets Yellow win, while column c wins for Red."},
		{"444555443554123", 2, c4.ReasonWaitingThreat, "b4", "c3 d2 e1", "Yellow's drop in column b lets Red win; after column c, Yellow needs only b4 for a line " +
			"and wins with best play, as when Red runs out of safe drops and must play under b4."},
		{"", 4, c4.ReasonOnlyMove, "", "", "Red's drop in column d is the only move that wins; note that d1 lies on more lines that Red can still complete than any other drop."},
		{"", 1, c4.ReasonBestPlay, "", "", "With best play, Red's drop in column a lets Yellow win, while column d wins for Red; " +
			"one difference is that d1 lies on more lines that Red can still complete than the drop in column a."},
		{"24", 1, c4.ReasonBestPlay, "", "", "With best play, Red's drop in column a lets Yellow win, while column d draws; " +
			"one difference is that d2 lies on more lines that Red can still complete than the drop in column a."},
	}
	for _, tt := range tests {
		why, err := sharedSolver().Explain(t.Context(), c4test.Board(t, tt.moves), tt.column-1)
		require.NoError(t, err)
		assert.Equal(t, tt.reason, why.Reason, tt.moves)
		assert.Equal(t, []string{tt.cells, tt.discs, tt.sentence}, []string{c4test.CellNames(why.Cells), c4test.CellNames(why.Discs), why.String()})
	}
}

func TestTheLoserOfALineBlocks(t *testing.T) {
	b := c4test.Board(t, "444555443554123")
	for _, b := range []c4.Board{c4test.PlayLine(t, b, []int{1}), c4test.Board(t, "4455")} {
		a, err := sharedSolver().Analyze(t.Context(), b)
		require.NoError(t, err)
		last := len(a.Line) - 2
		assert.Contains(t, c4test.Blocks(c4test.PlayLine(t, b, a.Line[:last])), a.Line[last])
	}
}

func TestNoExplanationMakesItsSentencePanic(t *testing.T) {
	for reason := range c4.ReasonBestPlay + 2 {
		for idea := range c4.IdeaBreaksLines + 2 {
			for _, cells := range [][]c4.Cell{nil, {{Column: -1}, {}}} {
				assert.NotEmpty(t, c4.Explanation{Reason: reason, Cells: cells, Owner: 9, Themes: []c4.Theme{{Idea: idea, Cells: cells}}}.String())
			}
		}
	}
}

func TestCoachRefusals(t *testing.T) {
	for column, want := range map[int]error{-1: c4.ErrInvalidColumn, 7: c4.ErrInvalidColumn, 3: c4.ErrColumnFull} {
		_, err := sharedSolver().Explain(t.Context(), c4test.Board(t, "444444"), column)
		require.ErrorIs(t, err, want)
	}
	for _, moves := range []int{0, 11, -1} {
		_, err := sharedSolver().Puzzle(t.Context(), moves, 1)
		c4test.RequireRefusal(t, err, c4.ErrInvalidOption, []string{fmt.Sprint(moves, " is not from 1 to 10")})
	}
	_, err := new(c4.Solver).Puzzle(t.Context(), 1, 1)
	require.ErrorIs(t, err, c4.ErrInvalidOption)
	tiny := c4test.NewSolver(t, c4.WithRules(c4.Rules{Columns: 3, Rows: 3, Connect: 3}))
	_, err = tiny.Puzzle(t.Context(), 10, 1)
	c4test.RequireRefusal(t, err, c4.ErrInvalidRules, []string{"no puzzle of 10 moves for 3x3c3"})
	require.ErrorIs(t, err, c4.ErrNoPuzzle)
	_, err = c4test.NewSolver(t, c4.WithRules(c4.Rules{Columns: 15, Rows: 7, Connect: 8})).Puzzle(cancelSoon(t), 10, 1)
	require.ErrorIs(t, err, context.Canceled)
}
