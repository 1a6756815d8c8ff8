package coach_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	c4 "github.com/connect4/connect4"
	"github.com/connect4/connect4/internal/c4test"
	"github.com/connect4/connect4/internal/testgames"
)

// A checker is the slow twin of the coach. It knows only the public rules and the solver's
// Scores, and shares no code with what it checks.
type checker struct {
	t      *testing.T
	solver *c4.Solver
}

func newChecker(t *testing.T, rules string) checker {
	t.Helper()
	return checker{t, c4test.NewSolver(t, c4.WithRules(c4test.Rules(t, rules)), c4.WithMemory(16<<20))}
}

// after returns the board at the end of a line. It is called too often to be a test helper.
func after(b c4.Board, line ...int) c4.Board {
	for _, column := range line {
		var err error
		if b, err = b.After(column); err != nil {
			panic(err)
		}
	}
	return b
}

func landing(b c4.Board, column int) c4.Cell {
	cell, _ := b.Landing(column)
	return cell
}

func over(c c4.Cell) c4.Cell { return c4.Cell{Column: c.Column, Row: c.Row + 1} }

// keep returns the items for which wanted is true.
func keep[T any](items []T, wanted func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !wanted(item) })
}

// every reports whether holds is true for all items.
func every[T any](items []T, holds func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !holds(item) })
}

func canWinAtOnce(b c4.Board) bool {
	for column := range b.Rules().Columns {
		if _, open := b.Landing(column); open && after(b, column).Winner() != c4.None {
			return true
		}
	}
	return false
}

// winsAt reports whether p is to move on b, and wins by playing cell.
func winsAt(b c4.Board, p c4.Player, cell c4.Cell) bool {
	landsOn, open := b.Landing(cell.Column)
	return b.Turn() == p && open && landsOn == cell && after(b, cell.Column).Winner() == p
}

// safeDrops returns the drops after which the opponent cannot win at once, center first.
func safeDrops(b c4.Board) []int {
	safe := keep(b.Legal(), func(column int) bool { return !canWinAtOnce(after(b, column)) })
	lastColumn := b.Rules().Columns - 1
	fromCenter := func(column int) int { return max(2*column-lastColumn, lastColumn-2*column) }
	slices.SortStableFunc(safe, func(x, y int) int { return fromCenter(x) - fromCenter(y) })
	return safe
}

func (c checker) scores(b c4.Board) []c4.MoveScore {
	scores, err := c.solver.Scores(c.t.Context(), b)
	require.NoError(c.t, err)
	return scores
}

func (c checker) scoreOf(b c4.Board, column int) c4.Score {
	scores := c.scores(b)
	index := slices.IndexFunc(scores, func(m c4.MoveScore) bool { return m.Column == column })
	return scores[index].Score
}

// winner returns who wins on b with best play.
func (c checker) winner(b c4.Board) c4.Player {
	if b.Over() {
		return b.Winner()
	}
	outcome, err := c.solver.Outcome(c.t.Context(), b)
	require.NoError(c.t, err)
	return map[c4.Outcome]c4.Player{c4.Win: b.Turn(), c4.Loss: b.Turn().Opponent()}[outcome]
}

func (c checker) explain(b c4.Board, column int) c4.Explanation {
	why, err := c.solver.Explain(c.t.Context(), b, column)
	require.NoError(c.t, err)
	return why
}

// bestPlay returns a drop and then, each time, the most central of the best moves. With
// blocking, a loser's last drop is a block if it can be.
func (c checker) bestPlay(b c4.Board, column int, blocking bool) []int {
	line := []int{column}
	for b = after(b, column); !b.Over(); b = after(b, column) {
		scores := c.scores(b)
		losesAtOnce := scores[0].Score.Outcome == c4.Loss && scores[0].Score.Plies == 2
		if blocks := c4test.Blocks(b); blocking && losesAtOnce && len(blocks) > 0 {
			scores = keep(scores, func(m c4.MoveScore) bool { return slices.Contains(blocks, m.Column) })
		}
		column = scores[0].Column
		line = append(line, column)
	}
	return line
}

// A sample is a drop, and the board before it.
type sample struct {
	board  c4.Board
	column int
}

func samplesOf(g *c4.Game, fromDiscs int) []sample {
	var samples []sample
	moves := g.Moves()
	for discs, b := range g.Boards() {
		if discs >= fromDiscs && discs < len(moves) {
			samples = append(samples, sample{b, moves[discs]})
		}
	}
	return samples
}

// playedSamples returns count drops from seeded games between skills 3 to 10.
func playedSamples(t *testing.T, rules string, fromDiscs, count int) []sample {
	t.Helper()
	random := testgames.Rand(1)
	var samples []sample
	for seed := uint64(0); len(samples) < count; seed++ {
		g, err := c4test.Rules(t, rules).NewGame()
		require.NoError(t, err)
		first := c4test.NewAI(t, c4.Skill(3+random.IntN(8)), c4.WithSeed(seed))
		second := c4test.NewAI(t, c4.Skill(3+random.IntN(8)), c4.WithSeed(seed))
		samples = append(samples, samplesOf(c4test.PlayOut(t, g, first, second), fromDiscs)...)
	}
	return samples[:count]
}

// lastDropOf returns the last drop of a game.
func lastDropOf(t *testing.T, moves string) sample {
	t.Helper()
	g := c4test.Game(t, moves)
	cell, _ := g.Undo()
	return sample{g.Board(), cell.Column}
}
