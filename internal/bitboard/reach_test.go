package bitboard_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	c4 "github.com/connect4/connect4"
	"github.com/connect4/connect4/internal/c4test"
	"github.com/connect4/connect4/internal/testgames"
)

func TestBoardFromCellsReadsEveryPlayedBoard(t *testing.T) {
	t.Parallel()
	c4test.RandomGames(t, 300, func(g *c4.Game) {
		b, err := c4.BoardFromCells(g.Board().At)
		require.NoError(t, err, g)
		require.Equal(t, g.Board(), b)
	})
}

// reachedBoards returns the cells of every board that play in the first few columns reaches.
func reachedBoards(rules c4.Rules, columns int) map[[15][15]c4.Player]bool {
	reached := map[[15][15]c4.Player]bool{}
	var visit func(a c4test.Array)
	visit = func(a c4test.Array) {
		if reached[a.Cells] {
			return
		}
		reached[a.Cells] = true
		for _, column := range a.Legal() {
			if column < columns {
				next := a
				next.Drop(column)
				visit(next)
			}
		}
	}
	visit(c4test.NewArray(rules))
	return reached
}

// Every way to stack discs in a few columns is compared with every game played in them.
func TestBoardFromCellsAcceptsOnlyWhatPlayReaches(t *testing.T) {
	t.Parallel()
	for text, columns := range map[string]int{"7x6": 2, "3x3c3": 3, "4x3c3y": 4, "3x4": 3} {
		rules := c4test.Rules(t, text)
		reached := reachedBoards(rules, columns)
		var fill func(a c4test.Array, column, row int)
		fill = func(a c4test.Array, column, row int) {
			if column == columns {
				_, err := rules.BoardFromCells(a.At)
				require.Equal(t, reached[a.Cells], err == nil, "%v: %v", text, err)
				return
			}
			fill(a, column+1, 0)
			if row == rules.Rows {
				return
			}
			for _, p := range []c4.Player{c4.Red, c4.Yellow} {
				a.Cells[column][row] = p
				fill(a, column, row+1)
			}
		}
		fill(c4test.Array{}, 0, 0)
	}
}

func TestBoardFromCellsRefusesBadArguments(t *testing.T) {
	t.Parallel()
	_, err := c4.BoardFromCells(nil)
	require.ErrorIs(t, err, c4.ErrInvalidBoard)
	_, err = c4.BoardFromCells(func(c4.Cell) c4.Player { return 3 })
	require.ErrorIs(t, err, c4.ErrInvalidBoard)
	assert.ErrorContains(t, err, "a1")
}

// deadEnd returns a board on which turns can be taken back in very many orders, and all
// of them fail: the whole bottom row is the second player's.
func deadEnd(tb testing.TB, rules c4.Rules) func(c4.Cell) c4.Player {
	tb.Helper()
	cells := c4test.AllCells(rules)
	r := testgames.Rand(1)
	for {
		a := c4test.Array{}
		upper := slices.DeleteFunc(slices.Clone(cells), func(c c4.Cell) bool { return c.Row == 0 })
		r.Shuffle(len(upper), func(i, j int) { upper[i], upper[j] = upper[j], upper[i] })
		for _, c := range cells {
			a.Cells[c.Column][c.Row] = c4.Yellow
		}
		// One column is empty, so that the bottom row has no line.
		middle := rules.Columns / 2
		a.Cells[middle] = [15]c4.Player{}
		upper = slices.DeleteFunc(upper, func(c c4.Cell) bool { return c.Column == middle })
		for _, c := range upper[:(len(cells)-rules.Rows+1)/2] {
			a.Cells[c.Column][c.Row] = c4.Red
		}
		if _, err := rules.BoardFromCells(a.At); err == nil || strings.Contains(err.Error(), "no order") {
			return a.At
		}
	}
}

func TestADeadEndAtTheBottomIsFoundOnAnyBoard(t *testing.T) {
	t.Parallel()
	for _, text := range []string{"7x6", "12x9c8", "15x7c8"} {
		rules := c4test.Rules(t, text)
		_, err := rules.BoardFromCells(deadEnd(t, rules))
		assert.ErrorIs(t, err, c4.ErrInvalidBoard, text)
	}
}

func TestEveryPlayedBoardHasAGame(t *testing.T) {
	t.Parallel()
	r := testgames.Rand(4)
	for range 400 {
		rules := c4test.RandomRules(r, 120)
		c4test.RandomGame(t, r, rules, func(played *c4.Game) {
			if played.Over() || r.IntN(20) == 0 {
				read, err := rules.BoardFromCells(played.Board().At)
				require.NoError(t, err, played)
				g, err := read.Game()
				require.NoError(t, err, played)
				require.Equal(t, played.Board(), c4test.Board(t, g.String()))
			}
		})
	}
}
