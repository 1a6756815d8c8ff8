package coach_test

import (
	"context"
	"flag"
	"slices"
	"strings"
	"testing"
	"time"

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

func (c checker) scoreOf(b c4.Board, column int) c4.Score {
	scores := c.scores(b)
	return scores[slices.IndexFunc(scores, func(m c4.MoveScore) bool { return m.Column == column })].Score
}

// bestPlay takes the first best move from the center. With blocking, a loser's last drop is a block if it can be.
func (c checker) bestPlay(b c4.Board, column int, blocking bool) []int {
	line := []int{column}
	for b = c.after(b, column); !b.Over(); b = c.after(b, line[len(line)-1]) {
		scores := c.scores(b)
		choice := 0
		if blocks := c4test.Blocks(b); blocking && len(blocks) > 0 && scores[0].Score.Plies == 2 && scores[0].Score.Outcome == c4.Loss {
			choice = slices.IndexFunc(scores, func(m c4.MoveScore) bool { return slices.Contains(blocks, m.Column) })
		}
		line = append(line, scores[choice].Column)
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

// waitingThreat returns the threat that stands after the first drop of a line, if the
// line ends when the loser, with no safe drop and nothing to block, plays under it.
func (c checker) waitingThreat(b c4.Board, line []int) []c4.Cell {
	if len(line) < 4 {
		return nil
	}
	last, winner := len(line)-1, c.after(b, line...).Winner()
	cornered := c.after(b, line[:last-1]...)
	cell := landing(c.after(b, line[:last]...), line[last])
	hasSafe := slices.ContainsFunc(cornered.Legal(), func(column int) bool { return len(c4test.WinningMoves(c.after(cornered, column))) == 0 })
	if hasSafe || len(c4test.Blocks(cornered)) > 0 || !slices.Contains(c.after(b, line[0]).Threats(winner), cell) {
		return nil
	}
	return []c4.Cell{cell}
}

func landing(b c4.Board, column int) c4.Cell {
	cell, _ := b.Landing(column)
	return cell
}

// waysToWin returns where the opponent wins at once or, if one block stops that, after it.
func (c checker) waysToWin(b c4.Board) (cells []c4.Cell) {
	blocks := c4test.Blocks(b)
	for _, column := range blocks {
		cells = append(cells, landing(b, column))
	}
	if after := c.after(b, blocks[0]); len(blocks) == 1 && len(c4test.WinningMoves(after)) > 0 {
		cells = append(cells, landing(after, blocks[0]))
	}
	return cells
}

// discsBehind returns the owner's discs on b in the lines that one of cells would complete.
func discsBehind(b c4.Board, owner c4.Player, cells []c4.Cell) []c4.Cell {
	var discs []c4.Cell
	for _, line := range c4test.ArrayOf(b).Lines {
		if lacking := without(b, owner, line); len(lacking) == 1 && slices.Contains(cells, lacking[0]) {
			discs = append(discs, line...)
		}
	}
	return slices.DeleteFunc(c4test.AllCells(b.Rules()), func(c c4.Cell) bool { return !slices.Contains(discs, c) || b.At(c) != owner })
}

func without(b c4.Board, owner c4.Player, cells []c4.Cell) []c4.Cell {
	return slices.DeleteFunc(slices.Clone(cells), func(c c4.Cell) bool { return b.At(c) == owner })
}

// check requires that why has the first reason that holds, shows it, and says only what is true.
func (c checker) check(b c4.Board, column int, why c4.Explanation) {
	t, after, scores, mover, other := c.t, c.after(b, column), c.scores(b), b.Turn(), b.Turn().Opponent()
	played := c4.MoveScore{Column: column, Score: c.scoreOf(b, column)}
	blunder, mistake := played.Score.Outcome != scores[0].Score.Outcome, played.Score != scores[0].Score
	require.Equal(t, played, why.Verdict.Played)
	require.Equal(t, blunder, why.Verdict.Grade == c4.GradeBlunder)
	end, last := c.after(b, why.Line...), why.Line[len(why.Line)-1]
	want := c4.Explanation{Verdict: why.Verdict, Cells: end.WinningLine(), Line: why.Line}
	threats := func(reason c4.Reason, on c4.Board, owner c4.Player, cells ...c4.Cell) {
		want.Reason, want.Owner, want.Cells, want.Discs = reason, owner, cells, discsBehind(on, owner, cells)
	}
	won := func(reason c4.Reason, on c4.Board, owner c4.Player) {
		require.Equal(t, owner, end.Winner())
		want.Reason, want.Owner = reason, owner
		if discs := slices.DeleteFunc(end.WinningLine(), func(c c4.Cell) bool { return on.At(c) != owner }); len(discs) > 0 {
			want.Discs = discs
		}
	}
	switch {
	case after.Winner() != c4.None:
		won(c4.ReasonWins, after, mover)
	case len(c4test.WinningMoves(b)) > 0:
		threats(c4.ReasonMissesWin, b, mover, landing(b, scores[0].Column))
		want.Line = []int{scores[0].Column}
	case len(c4test.Blocks(b)) > 0:
		threats(c4.ReasonMissesBlock, b, other, c.waysToWin(b)...)
		if slices.Contains(c4test.Blocks(b), column) {
			want.Reason = c4.ReasonBlocks
		}
		require.Equal(t, column, why.Line[0])
		require.Equal(t, len(c4test.WinningMoves(after)) > 0, end.Winner() == other)
	case len(c4test.WinningMoves(after)) > 0:
		threats(c4.ReasonPlaysUnder, after, other, landing(after, column))
		want.Line = []int{column, column}
	case played.Score.Outcome == c4.Win && played.Score.Plies == 3:
		threats(c4.ReasonDoubleThreat, after, mover, why.Cells...)
		want.Line = []int{column, why.Line[1], last}
		require.Equal(t, mover, end.Winner())
		require.Subset(t, after.Threats(mover), why.Cells)
	case c.startsRun(b, column):
		won(c4.ReasonForces, after, mover)
		require.Equal(t, column, why.Line[0])
		c.requireRun(b, why.Line)
	case mistake && c.hasRun(after):
		won(c4.ReasonAllowsForcing, after, other)
		require.Equal(t, column, why.Line[0])
		c.requireRun(after, why.Line[1:])
	case mistake && c.hasRun(b):
		won(c4.ReasonMissesForcing, b, mover)
		c.requireRun(b, why.Line)
	default:
		want.Reason, want.Cells, want.Line = c4.ReasonBestPlay, []c4.Cell{}, c.bestPlay(b, column, true)
		if !blunder && (len(scores) == 1 || scores[1].Score.Outcome != played.Score.Outcome) {
			want.Reason = c4.ReasonOnlyMove
		}
		line := want.Line
		if c.waitingThreat(b, line) == nil && blunder && scores[0].Score.Outcome == c4.Win {
			line = c.bestPlay(b, scores[0].Column, true)
		}
		if cells := c.waitingThreat(b, line); cells != nil {
			threats(c4.ReasonWaitingThreat, c.after(b, line[0]), c.after(b, line...).Winner(), cells...)
			want.Line = line
		}
	}
	if want.Reason > c4.ReasonForces && !after.Over() {
		want.Themes = c.themes(b, why)
	}
	require.Equal(t, want, why, "column %d on\n%v", column, b)
	c.checkSentence(b, why)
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
	seen, ideas := map[c4.Reason]int{}, map[c4.Idea]int{}
	check := func(c checker, b c4.Board, column int, why c4.Explanation) {
		c.check(b, column, why)
		seen[why.Reason]++
		for _, theme := range why.Themes {
			ideas[theme.Idea]++
		}
	}
	explainGames(t, c4.Rules{}, 14, count, levels, check)
	for _, moves := range strings.Fields("473244332243 4445554435541232 4131 414141 445537 445532 1122337") {
		g, c := c4test.Game(t, moves), checker{t, c4test.NewSolver(t)}
		cell, _ := g.Undo()
		why, err := c.solver.Explain(t.Context(), g.Board(), cell.Column)
		require.NoError(t, err)
		check(c, g.Board(), cell.Column, why)
	}
	if !testing.Short() {
		explainGames(t, c4.Rules{}, 0, count/50, levels, check)
	}
	for _, rules := range strings.Fields("5x4y 4x5c3 5x5 6x4c5") {
		explainGames(t, c4test.Rules(t, rules), 5, count/10, levels, check)
	}
	t.Log(seen, ideas)
	assert.Len(t, seen, int(c4.ReasonBestPlay))
	if !testing.Short() {
		assert.Len(t, ideas, int(c4.IdeaBreaksLines))
	}
}

func TestReasonsHoldInPeoplesGames(t *testing.T) {
	games, err := testgames.ReadPlayed(testgames.Outside(t, testgames.CasualGames))
	require.NoError(t, err)
	c, left := checker{t, c4test.NewSolver(t)}, *drops/4
	for i := 0; i < len(games) && left > 0; i++ {
		g := c4test.Game(t, games[i].Moves)
		for discs, b := range g.Boards() {
			if discs < len(g.Moves()) {
				why, err := c.solver.Explain(t.Context(), b, g.Moves()[discs])
				require.NoError(t, err)
				c.check(b, g.Moves()[discs], why)
				left--
			}
		}
	}
}

// With no time, an AI must still find the reasons that need no solver, and claim nothing false.
func TestHurriedReasonsHold(t *testing.T) {
	ctx, cancel := context.WithDeadline(t.Context(), time.Time{}.Add(1))
	defer cancel()
	levels := func(uint64) [2]c4.Difficulty { return [2]c4.Difficulty{c4.Skill(4), c4.Skill(6)} }
	ai, runs := c4test.NewAI(t, c4.Hard), 0
	for rules, from := range map[string]int{"7x6": 14, "6x5y": 8} {
		explainGames(t, c4test.Rules(t, rules), from, 500, levels, func(c checker, b c4.Board, column int, proved c4.Explanation) {
			why, err := ai.Explain(ctx, b, column)
			require.NoError(t, err)
			c.checkSentence(b, why)
			for _, m := range []c4.MoveScore{why.Verdict.Played, why.Verdict.Best} {
				if m.Score.Outcome != c4.Unknown {
					require.Equal(t, c.scoreOf(b, m.Column), m.Score, "%v", b)
				}
			}
			// Only the solver can tell a slower run from the best, or a faster loss.
			if proved.Reason <= c4.ReasonForces || proved.Reason <= c4.ReasonMissesForcing && proved.Verdict.Grade == c4.GradeBlunder {
				require.Equal(t, proved.Reason, why.Reason, "column %d on\n%v", column, b)
				if proved.Reason > c4.ReasonForces {
					require.Equal(t, c4.GradeBlunder, why.Verdict.Grade)
					runs++
				}
			}
		})
	}
	assert.Greater(t, runs, 20)
}

func TestMostLateBlundersHaveAReasonOrATheme(t *testing.T) {
	if testing.Short() {
		t.Skip("needs many games")
	}
	blunders, reasons, themes := 0, 0, 0
	levels := func(seed uint64) [2]c4.Difficulty {
		return [2]c4.Difficulty{c4.Easy + c4.Difficulty(seed%2), c4.Medium - c4.Difficulty(seed%2)}
	}
	explainGames(t, c4.Rules{}, 16, 10_000, levels, func(_ checker, _ c4.Board, _ int, why c4.Explanation) {
		if why.Verdict.Grade == c4.GradeBlunder {
			if blunders++; why.Reason != c4.ReasonBestPlay {
				reasons++
			} else if len(why.Themes) > 0 {
				themes++
			}
		}
	})
	t.Logf("%d reasons and %d themes, of %d", reasons, themes, blunders)
	assert.Greater(t, reasons, blunders/2)
	assert.GreaterOrEqual(t, reasons+themes, blunders*3/4)
}
