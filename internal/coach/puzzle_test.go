package coach_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	c4 "github.com/connect4/connect4"
	"github.com/connect4/connect4/internal/c4test"
)

func TestPuzzlesHaveOneSolution(t *testing.T) {
	t.Parallel()
	tests := []struct {
		rules   string
		lengths []int
	}{
		{"7x6", []int{1, 2, 3, 5, 7, 10}},
		{"6x5y", []int{1, 2, 5}},
		{"9x6c5", []int{1, 3}},
		{"5x5c3", []int{1, 2}},
	}
	for _, tt := range tests {
		c := newChecker(t, tt.rules)
		rules := c4test.Rules(t, tt.rules)
		otherSolver := c4test.NewSolver(t, c4.WithRules(rules), c4.WithoutBook(), c4.WithThreads(2))
		for _, moves := range tt.lengths {
			if testing.Short() && moves > 2 {
				break
			}
			puzzle, err := c.solver.Puzzle(t.Context(), moves, 1)
			require.NoError(t, err, tt.rules)
			b := puzzle.Game.Board()
			require.Equal(t, rules, b.Rules())
			scores := c.scores(b)
			assert.Equal(t, c4.Win, scores[0].Score.Outcome)
			assert.Equal(t, 2*moves-1, scores[0].Score.Plies)
			assert.NotEqual(t, c4.Win, scores[1].Score.Outcome)
			assert.Equal(t, c.bestPlay(b, scores[0].Column, false), puzzle.Line)

			again, err := otherSolver.Puzzle(t.Context(), moves, 1)
			require.NoError(t, err)
			assert.Equal(t, puzzle, again)
			ofOtherSeed, err := c.solver.Puzzle(t.Context(), moves, 2)
			require.NoError(t, err)
			assert.NotEqual(t, puzzle, ofOtherSeed)
		}
	}
}

func firstPuzzles(t *testing.T, s *c4.Solver, moves int, seed uint64, count int) []c4.Puzzle {
	t.Helper()
	var puzzles []c4.Puzzle
	for puzzle, err := range s.Puzzles(t.Context(), moves, seed) {
		require.NoError(t, err)
		puzzles = append(puzzles, puzzle)
		if len(puzzles) == count {
			break
		}
	}
	return puzzles
}

// requireGoodPuzzle requires all that Solver.Puzzles promises of one puzzle.
func (c checker) requireGoodPuzzle(puzzle c4.Puzzle, moves int) {
	b := puzzle.Game.Board()
	require.GreaterOrEqual(c.t, len(b.Legal()), 5)
	require.GreaterOrEqual(c.t, len(safeDrops(b)), 3)
	require.Empty(c.t, c4test.Blocks(b))
	require.Len(c.t, puzzle.Line, 2*moves-1)
	require.Equal(c.t, c.bestPlay(b, c.scores(b)[0].Column, true), puzzle.Line)
	require.NotEqual(c.t, c4.Win, c.scores(b)[1].Score.Outcome)
	for step := 2; step < len(puzzle.Line)-1; step += 2 {
		scores := c.scores(after(b, puzzle.Line[:step]...))
		require.True(c.t, len(scores) == 1 || scores[0].Score != scores[1].Score, "%v", puzzle)
	}
}

func TestPuzzlesAreGood(t *testing.T) {
	t.Parallel()
	tests := []struct {
		rules        string
		moves, count int
	}{
		{"7x6", 2, 5}, {"7x6", 3, 5}, {"7x6", 5, 3}, {"7x6", 7, 2}, {"6x5y", 2, 30}, {"6x5y", 3, 15},
	}
	if testing.Short() {
		tests = tests[:1]
	}
	for _, tt := range tests {
		c := newChecker(t, tt.rules)
		rules := c4test.Rules(t, tt.rules)
		puzzles := firstPuzzles(t, c.solver, tt.moves, 1, tt.count)
		boards := map[c4.Board]bool{}
		for _, puzzle := range puzzles {
			require.Equal(t, rules, puzzle.Game.Rules())
			c.requireGoodPuzzle(puzzle, tt.moves)
			boards[puzzle.Game.Board().Canonical()] = true
		}
		assert.Len(t, boards, tt.count)
		otherSolver := c4test.NewSolver(t, c4.WithRules(rules), c4.WithoutBook())
		assert.Equal(t, puzzles[:2], firstPuzzles(t, otherSolver, tt.moves, 1, 2))
		assert.NotEqual(t, puzzles[:1], firstPuzzles(t, c.solver, tt.moves, 2, 1))
	}
}

func TestASeriesEndsWithOneError(t *testing.T) {
	t.Parallel()
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	tests := []struct {
		ctx   context.Context
		rules string
		moves int
		want  error
	}{
		{t.Context(), "7x6", 1, c4.ErrInvalidOption},
		{t.Context(), "7x6", 8, c4.ErrInvalidOption},
		{t.Context(), "4x4", 2, c4.ErrNoPuzzle},
		{t.Context(), "5x3c3", 2, c4.ErrNoPuzzle}, // once it has given all that it has
		{cancelled, "7x6", 2, context.Canceled},
	}
	for _, tt := range tests {
		if testing.Short() && tt.rules == "5x3c3" {
			continue
		}
		var lastErr error
		seen := map[c4.Board]bool{}
		for puzzle, err := range newChecker(t, tt.rules).solver.Puzzles(tt.ctx, tt.moves, 1) {
			require.NoError(t, lastErr)
			b := puzzle.Game.Board().Canonical()
			require.False(t, seen[b])
			seen[b] = true
			lastErr = err
		}
		assert.ErrorIs(t, lastErr, tt.want)
	}
}
