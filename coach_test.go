package connect4_test

import (
	"context"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	c4 "github.com/connect4/connect4"
)

func TestReviewAgreesWithAnalyze(t *testing.T) {
	grades := map[c4.Grade]bool{}
	for _, moves := range []string{"", "4", "1122334", "4455313", "124317123556251", drawnGame} {
		g := gameOf(t, moves)
		verdicts, err := sharedSolver().Review(t.Context(), g)
		require.NoError(t, err)
		require.Len(t, verdicts, len(moves))
		require.Equal(t, moves, g.String())
		for i, column := range g.Moves() {
			before := boardOf(t, moves[:i])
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
	g := gameOf(t, drawnGame)
	all, err := sharedSolver().Review(t.Context(), g)
	require.NoError(t, err)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	some, err := newSolver(t, c4.WithMemory(1<<20)).Review(&stopInSearch{Context: ctx}, g)
	require.ErrorIs(t, err, context.Canceled)
	assert.GreaterOrEqual(t, len(some), 8)
	assert.Equal(t, all[:len(some)], some)

	_, err = sharedSolver().Review(t.Context(), nil)
	assert.ErrorIs(t, err, c4.ErrInvalidOption)
}
