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
	for text, most := range map[string]int{"7x6": 10, "6x5y": 5, "9x6c5": 3, "5x5c3": 2} {
		if testing.Short() {
			most = 2
		}
		rules := c4test.Rules(t, text)
		c := checker{t, c4test.NewSolver(t, c4.WithRules(rules))}
		for moves := 1; moves <= most; moves++ {
			puzzle, err := c.solver.Puzzle(t.Context(), moves, 1)
			require.NoError(t, err, text)
			b := puzzle.Game.Board()
			require.Equal(t, rules, b.Rules())
			scores := c.scores(b)
			assert.Equal(t, c4.Win, scores[0].Score.Outcome)
			assert.Equal(t, 2*moves-1, scores[0].Score.Plies)
			assert.NotEqual(t, c4.Win, scores[1].Score.Outcome)
			assert.Equal(t, c.bestPlay(b, scores[0].Column, false), puzzle.Line)

			again, err := c4test.NewSolver(t, c4.WithRules(rules), c4.WithoutBook(), c4.WithThreads(2)).Puzzle(t.Context(), moves, 1)
			require.NoError(t, err)
			assert.Equal(t, puzzle, again)
			other, err := c.solver.Puzzle(t.Context(), moves, 2)
			require.NoError(t, err)
			assert.NotEqual(t, puzzle, other)
		}
	}
}

func firstPuzzles(t *testing.T, s *c4.Solver, moves int, seed uint64, count int) (puzzles []c4.Puzzle) {
	t.Helper()
	for puzzle, err := range s.Puzzles(t.Context(), moves, seed) {
		require.NoError(t, err)
		if puzzles = append(puzzles, puzzle); len(puzzles) == count {
			break
		}
	}
	return puzzles
}

func TestPuzzlesAreGood(t *testing.T) {
	tests := []struct {
		rules       string
		most, count int
	}{{"7x6", 7, 5}, {"6x5y", 3, 30}}
	for _, tt := range tests {
		if testing.Short() {
			tt.most, tt.count = 2, 5
		}
		rules := c4test.Rules(t, tt.rules)
		c := checker{t, c4test.NewSolver(t, c4.WithRules(rules))}
		for moves := 2; moves <= tt.most; moves++ {
			puzzles, boards := firstPuzzles(t, c.solver, moves, 1, tt.count), map[c4.Board]bool{}
			for _, puzzle := range puzzles {
				b := puzzle.Game.Board()
				boards[b.Canonical()] = true
				require.Equal(t, rules, b.Rules())
				require.True(t, len(b.Legal()) >= 5 && len(safeDrops(b)) >= 3 && len(c4test.Blocks(b)) == 0, "%v", b)
				require.Len(t, puzzle.Line, 2*moves-1)
				require.Equal(t, c.bestPlay(b, c.scores(b)[0].Column, true), puzzle.Line)
				require.NotEqual(t, c4.Win, c.scores(b)[1].Score.Outcome)
				for step := 2; step < 2*moves-2; step += 2 {
					scores := c.scores(after(b, puzzle.Line[:step]...))
					require.True(t, len(scores) == 1 || scores[0].Score != scores[1].Score, "%v", puzzle)
				}
			}
			assert.Len(t, boards, tt.count)
			assert.Equal(t, puzzles[:2], firstPuzzles(t, c4test.NewSolver(t, c4.WithRules(rules), c4.WithoutBook()), moves, 1, 2))
			assert.NotEqual(t, puzzles[:1], firstPuzzles(t, c.solver, moves, 2, 1))
		}
	}
}

func TestASeriesEndsWithOneError(t *testing.T) {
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
		var last error
		seen := map[c4.Board]bool{}
		for puzzle, err := range c4test.NewSolver(t, c4.WithRules(c4test.Rules(t, tt.rules))).Puzzles(tt.ctx, tt.moves, 1) {
			require.NoError(t, last)
			require.False(t, seen[puzzle.Game.Board().Canonical()])
			last, seen[puzzle.Game.Board().Canonical()] = err, true
		}
		assert.ErrorIs(t, last, tt.want)
	}
}
