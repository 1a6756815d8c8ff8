package coach_test

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	c4 "github.com/connect4/connect4"
	"github.com/connect4/connect4/internal/c4test"
	"github.com/connect4/connect4/internal/testgames"
)

var drops = flag.Int("drops", 2000, "how many drops to check the reasons of")

// A checker knows the reasons from the public rules and Scores alone.
type checker struct {
	t      *testing.T
	solver *c4.Solver
}

func (c checker) after(b c4.Board, line ...int) c4.Board { return c4test.PlayLine(c.t, b, line) }

func (c checker) scores(b c4.Board) []c4.MoveScore {
	scores, err := c.solver.Scores(c.t.Context(), b)
	require.NoError(c.t, err)
	return scores
}

func (c checker) bestPlay(b c4.Board, column int) []int {
	line := []int{column}
	for b = c.after(b, column); !b.Over(); b = c.after(b, line[len(line)-1]) {
		line = append(line, c.scores(b)[0].Column)
	}
	return line
}

// startsRun reports whether a drop threatens to win, and the forced replies lead to a win.
func (c checker) startsRun(b c4.Board, column int) bool {
	b = c.after(b, column)
	if b.Over() || len(c4test.WinningMoves(b)) > 0 || len(c4test.Blocks(b)) == 0 {
		return b.Winner() != c4.None
	}
	return c.hasRun(c.after(b, c4test.Blocks(b)[0]))
}

func (c checker) hasRun(b c4.Board) bool {
	return slices.ContainsFunc(b.Legal(), func(column int) bool { return c.startsRun(b, column) })
}

func (c checker) requireRun(b c4.Board, line []int) {
	for i := 0; i+1 < len(line); i += 2 {
		threatened := c.after(b, line[:i+1]...)
		require.Empty(c.t, c4test.WinningMoves(threatened))
		require.Contains(c.t, c4test.Blocks(threatened), line[i+1])
	}
	require.Equal(c.t, b.Turn(), c.after(b, line...).Winner())
}

func (c checker) waitingThreat(b c4.Board, line []int) []c4.Cell {
	cell, _ := c.after(b, line[:len(line)-1]...).Landing(line[len(line)-1])
	winner := c.after(b, line...).Winner()
	for made := 0; made <= 6 && len(line)-made >= 4; made++ {
		if slices.Contains(c.after(b, line[:made]...).Threats(winner), cell) {
			return []c4.Cell{cell}
		}
	}
	return nil
}

// check requires that why has the first reason that holds, and shows it.
func (c checker) check(b c4.Board, column int, why c4.Explanation) {
	t, after, scores := c.t, c.after(b, column), c.scores(b)
	played := scores[slices.IndexFunc(scores, func(m c4.MoveScore) bool { return m.Column == column })]
	blunder := played.Score.Outcome != scores[0].Score.Outcome
	require.Equal(t, played, why.Verdict.Played)
	require.Equal(t, blunder, why.Verdict.Grade == c4.GradeBlunder)
	landing := func(b c4.Board, column int) []c4.Cell {
		cell, _ := b.Landing(column)
		return []c4.Cell{cell}
	}
	end, last := c.after(b, why.Line...), why.Line[len(why.Line)-1]
	want := c4.Explanation{Verdict: why.Verdict, Cells: end.WinningLine(), Line: why.Line}
	switch {
	case after.Winner() != c4.None:
		want.Reason, want.Line = c4.ReasonWins, []int{column}
	case len(c4test.WinningMoves(b)) > 0:
		want.Reason, want.Cells, want.Line = c4.ReasonMissesWin, landing(b, last), []int{last}
		require.Equal(t, b.Turn(), end.Winner())
	case slices.Contains(c4test.Blocks(b), column):
		want.Reason, want.Cells, want.Line = c4.ReasonBlocks, landing(b, column), []int{column}
	case len(c4test.Blocks(b)) > 0:
		want.Reason, want.Cells, want.Line = c4.ReasonMissesBlock, landing(b, last), []int{column, last}
		require.Contains(t, c4test.Blocks(b), last)
	case len(c4test.WinningMoves(after)) > 0:
		want.Reason, want.Cells, want.Line = c4.ReasonPlaysUnder, landing(after, column), []int{column, column}
	case played.Score.Outcome == c4.Win && played.Score.Plies == 3:
		want.Reason, want.Cells, want.Line = c4.ReasonDoubleThreat, why.Cells, []int{column, why.Line[1], last}
		require.Equal(t, b.Turn(), end.Winner())
		require.Subset(t, after.Threats(b.Turn()), why.Cells)
		require.Subset(t, why.Cells, landing(c.after(b, why.Line[:2]...), last))
		require.True(t, len(why.Cells) >= 2 || len(after.Legal()) == 1)
	case c.startsRun(b, column):
		want.Reason, want.Line = c4.ReasonForces, append([]int{column}, why.Line[1:]...)
		c.requireRun(b, why.Line)
	case blunder && c.hasRun(after):
		want.Reason, want.Line = c4.ReasonAllowsForcing, append([]int{column}, why.Line[1:]...)
		c.requireRun(after, why.Line[1:])
	case blunder && c.hasRun(b):
		want.Reason = c4.ReasonMissesForcing
		c.requireRun(b, why.Line)
	default:
		want.Line = c.bestPlay(b, column)
		want.Reason, want.Cells = c4.ReasonWaitingThreat, c.waitingThreat(b, want.Line)
		if want.Cells == nil && blunder && scores[0].Score.Outcome == c4.Win {
			missed := c.bestPlay(b, scores[0].Column)
			if want.Cells = c.waitingThreat(b, missed); want.Cells != nil {
				want.Line = missed
			}
		}
		if want.Cells == nil {
			want.Reason, want.Cells = c4.ReasonBestPlay, []c4.Cell{}
			if !blunder && (len(scores) == 1 || scores[1].Score.Outcome != played.Score.Outcome) {
				want.Reason = c4.ReasonOnlyMove
			}
		}
	}
	require.Equal(t, want, why, "column %d on\n%v", column, b)
	require.Regexp(t, `^[A-Z][^.%!]+\.$`, why.String())
}

// explainGames explains the drops of seeded games between two levels, from the given number of discs.
func explainGames(t *testing.T, rules c4.Rules, from, count int, levels func(seed uint64) [2]c4.Difficulty, visit func(checker, c4.Board, int, c4.Explanation)) {
	t.Helper()
	c := checker{t, c4test.NewSolver(t, c4.WithRules(rules))}
	for seed := uint64(0); count > 0; seed++ {
		g, err := rules.NewGame()
		require.NoError(t, err)
		c4test.PlayOut(t, g, c4test.NewAI(t, levels(seed)[0], c4.WithSeed(seed)), c4test.NewAI(t, levels(seed)[1], c4.WithSeed(seed)))
		for discs, b := range g.Boards() {
			if discs >= from && !b.Over() {
				why, err := c.solver.Explain(t.Context(), b, g.Moves()[discs])
				require.NoError(t, err)
				visit(c, b, g.Moves()[discs], why)
				count--
			}
		}
	}
}

func TestReasonsHold(t *testing.T) {
	count, r := *drops, testgames.Rand(1)
	if testing.Short() {
		count = 400
	}
	levels := func(uint64) [2]c4.Difficulty {
		return [2]c4.Difficulty{c4.Skill(3 + r.IntN(8)), c4.Skill(3 + r.IntN(8))}
	}
	seen := map[c4.Reason]int{}
	check := func(c checker, b c4.Board, column int, why c4.Explanation) {
		c.check(b, column, why)
		seen[why.Reason]++
	}
	explainGames(t, c4.Rules{}, 14, count, levels, check)
	if !testing.Short() {
		explainGames(t, c4.Rules{}, 0, count/50, levels, check)
	}
	for _, rules := range strings.Fields("5x4y 4x5c3 5x5 6x4c5") {
		explainGames(t, c4test.Rules(t, rules), 5, count/10, levels, check)
	}
	t.Log(seen)
	assert.Len(t, seen, int(c4.ReasonBestPlay))
}

func TestMostLateBlundersHaveAShortReason(t *testing.T) {
	if testing.Short() {
		t.Skip("needs many games")
	}
	blunders, explained := 0, 0
	levels := func(seed uint64) [2]c4.Difficulty {
		return [2]c4.Difficulty{c4.Easy + c4.Difficulty(seed%2), c4.Medium - c4.Difficulty(seed%2)}
	}
	explainGames(t, c4.Rules{}, 16, 10_000, levels, func(_ checker, _ c4.Board, _ int, why c4.Explanation) {
		if why.Verdict.Grade == c4.GradeBlunder {
			if blunders++; why.Reason != c4.ReasonBestPlay {
				explained++
			}
		}
	})
	t.Logf("%d of %d", explained, blunders)
	assert.GreaterOrEqual(t, explained, blunders*3/4)
}

func TestPuzzlesHaveOneSolution(t *testing.T) {
	for text, most := range map[string]int{"7x6": 10, "6x5y": 5, "9x6c5": 3, "5x5c3": 2} {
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
			assert.Equal(t, c.bestPlay(b, scores[0].Column), puzzle.Line)

			again, err := c4test.NewSolver(t, c4.WithRules(rules), c4.WithoutBook(), c4.WithThreads(2)).Puzzle(t.Context(), moves, 1)
			require.NoError(t, err)
			assert.Equal(t, puzzle, again)
			other, err := c.solver.Puzzle(t.Context(), moves, 2)
			require.NoError(t, err)
			assert.NotEqual(t, puzzle, other)
		}
	}
}
