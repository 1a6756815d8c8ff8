package connect4_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	c4 "github.com/connect4/connect4"
	"github.com/connect4/connect4/internal/c4test"
)

func TestReviewAgreesWithAnalyze(t *testing.T) {
	grades := map[c4.Grade]bool{}
	for _, moves := range []string{"", "4", "1122334", "4455313", "124317123556251", c4test.DrawnGame} {
		g := c4test.Game(t, moves)
		verdicts, err := sharedSolver().Review(t.Context(), g)
		require.NoError(t, err)
		require.Len(t, verdicts, len(moves))
		require.Equal(t, moves, g.String())
		for i, column := range g.Moves() {
			before := c4test.Board(t, moves[:i])
			a, err := sharedSolver().Analyze(t.Context(), before)
			require.NoError(t, err)
			played := a.Moves[slices.IndexFunc(a.Moves, func(m c4.MoveScore) bool { return m.Column == column })]
			want := c4.Verdict{Player: before.Turn(), Played: played, Best: a.Moves[0], Grade: c4.GradeBlunder}
			if played.Score == want.Best.Score {
				want.Best, want.Grade = played, c4.GradeBest
			} else if played.Score.Outcome == want.Best.Score.Outcome {
				want.Grade = c4.GradeInaccuracy
			}
			require.Equal(t, want, verdicts[i], "move %d of %s", i+1, moves)
			grades[want.Grade] = true
		}
	}
	assert.Len(t, grades, 3)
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
	tests := []struct {
		moves         string
		column        int
		reason        c4.Reason
		cells, starts string
	}{
		{"112233", 4, c4.ReasonWins, "a1 b1 c1 d1", "Red's drop in column d completes a line"},
		{"112233", 7, c4.ReasonMissesWin, "d1", "Red could have won at once, at d1."},
		{"11223", 4, c4.ReasonBlocks, "d1", "Yellow's d1 blocks Red"},
		{"11223", 7, c4.ReasonMissesBlock, "d1", "Yellow's drop in column g leaves d1 open, where Red wins."},
		{"43434", 7, c4.ReasonMissesBlock, "d4", "Yellow's drop in column g leaves d4 open"},
		{"3564233422331", 4, c4.ReasonPlaysUnder, "d4", "Yellow's d3 lets Red win on top of it, at d4."},
		{"4455", 3, c4.ReasonDoubleThreat, "b1 f1", "Red's drop in column c sets up a win at b1 or f1"},
		{"445", 1, c4.ReasonAllowsForcing, "c1 d1 e1 f1", "Yellow's drop in column a gives Red a run"},
		{"4455", 1, c4.ReasonMissesForcing, "c1 d1 e1 f1", "Red missed a winning run of threats, starting in column c"},
		{"", 4, c4.ReasonOnlyMove, "", "Red's drop in column d is the only move that wins."},
		{"", 1, c4.ReasonBestPlay, "", "There is no short reason: with best play, Red's drop in column a loses in 40 drops, while column d wins in 41 drops."},
		{"7x6y:112233", 7, c4.ReasonMissesWin, "d1", "Yellow could have won"},
	}
	for _, tt := range tests {
		why, err := sharedSolver().Explain(t.Context(), c4test.Board(t, tt.moves), tt.column-1)
		require.NoError(t, err)
		assert.Equal(t, tt.reason, why.Reason, tt.moves)
		assert.Equal(t, tt.cells, c4test.CellNames(why.Cells), tt.moves)
		assert.True(t, strings.HasPrefix(why.String(), tt.starts), why)
	}
}

func TestWaitingThreatSaysWhoseItIs(t *testing.T) {
	played := c4.Verdict{Player: c4.Red, Played: c4.MoveScore{Column: 1}}
	for want, why := range map[string]c4.Explanation{
		"After Red's drop in column b, best play ends on Yellow's threat at e2, which waits on an even row until Red must play under it.": {
			Cells: []c4.Cell{{Column: 4, Row: 1}}, Line: []int{1, 0, 0, 0, 4, 4},
		},
		"Red missed a win in column a, where best play ends on Red's threat at g3, which waits on an odd row until Yellow must play under it.": {
			Cells: []c4.Cell{{Column: 6, Row: 2}}, Line: []int{0, 0, 6, 6, 6},
		},
	} {
		why.Verdict, why.Reason = played, c4.ReasonWaitingThreat
		assert.Equal(t, want, why.String())
	}
	for reason := range c4.ReasonBestPlay + 2 {
		assert.NotEmpty(t, c4.Explanation{Reason: reason}.String(), "it must not panic")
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
