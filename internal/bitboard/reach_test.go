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
	c4test.RandomGames(t, 300, func(g *c4.Game) {
		b, err := c4.BoardFromCells(g.Board().At)
		require.NoError(t, err, g)
		require.Equal(t, g.Board(), b)
	})
}

// Every way to stack discs in two columns, against every game played in them.
func TestBoardFromCellsAcceptsOnlyWhatPlayReaches(t *testing.T) {
	reached := map[[15][15]c4.Player]bool{}
	var visit func(s c4test.Array)
	visit = func(s c4test.Array) {
		if reached[s.Cells] {
			return
		}
		reached[s.Cells] = true
		for _, column := range s.Legal() {
			if next := s; column < 2 {
				next.Drop(column)
				visit(next)
			}
		}
	}
	visit(c4test.NewArray(c4test.Standard()))

	// The bits of a number under its top one are a column's discs.
	stack := func(n int) (column [15]c4.Player) {
		for row := 0; n > 1; row, n = row+1, n/2 {
			column[row] = c4.Red + c4.Player(n%2)
		}
		return column
	}
	for left := 1; left < 2<<c4.Rows; left++ {
		for right := 1; right < 2<<c4.Rows; right++ {
			s := c4test.Array{Cells: [15][15]c4.Player{stack(left), stack(right)}}
			_, err := c4.BoardFromCells(s.At)
			require.Equal(t, reached[s.Cells], err == nil, "%v: %v", s.Cells, err)
		}
	}
}

func TestBoardFromCellsRefusesBadArguments(t *testing.T) {
	_, err := c4.BoardFromCells(nil)
	require.ErrorIs(t, err, c4.ErrInvalidBoard)
	_, err = c4.BoardFromCells(func(c4.Cell) c4.Player { return 3 })
	require.ErrorIs(t, err, c4.ErrInvalidBoard)
	assert.ErrorContains(t, err, "a1")
}

// Every way to stack discs on small boards, against every game played on them.
func TestOtherRulesAcceptOnlyWhatPlayReaches(t *testing.T) {
	for _, text := range []string{"3x3c3", "4x3c3y", "3x4"} {
		rules, reached := c4test.Rules(t, text), map[[15][15]c4.Player]bool{}
		var visit func(a c4test.Array)
		visit = func(a c4test.Array) {
			if !reached[a.Cells] {
				reached[a.Cells] = true
				for _, column := range a.Legal() {
					next := a
					next.Drop(column)
					visit(next)
				}
			}
		}
		visit(c4test.NewArray(rules))
		var fill func(a c4test.Array, column, row int)
		fill = func(a c4test.Array, column, row int) {
			if column == rules.Columns {
				_, err := rules.BoardFromCells(a.At)
				require.Equal(t, reached[a.Cells], err == nil, "%v: %v", text, err)
				return
			}
			fill(a, column+1, 0)
			for p := c4.Red; p <= c4.Yellow && row < rules.Rows; p++ {
				a.Cells[column][row] = p
				fill(a, column, row+1)
			}
		}
		fill(c4test.Array{}, 0, 0)
	}
}

// deadEnd returns a board on which turns can be taken back in very many orders, and all
// of them fail: the whole bottom row is the second player's.
func deadEnd(tb testing.TB, rules c4.Rules) func(c4.Cell) c4.Player {
	tb.Helper()
	cells := c4test.AllCells(rules)
	for r := testgames.Rand(1); ; {
		a := c4test.Array{}
		upper := slices.DeleteFunc(slices.Clone(cells), func(c c4.Cell) bool { return c.Row == 0 })
		r.Shuffle(len(upper), func(i, j int) { upper[i], upper[j] = upper[j], upper[i] })
		for _, c := range cells {
			a.Cells[c.Column][c.Row] = c4.Yellow
		}
		// One column is short, to break that row.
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
	for _, text := range []string{"7x6", "12x9c8", "15x7c8"} {
		rules := c4test.Rules(t, text)
		_, err := rules.BoardFromCells(deadEnd(t, rules))
		assert.ErrorIs(t, err, c4.ErrInvalidBoard, text)
	}
}

func TestEveryPlayedBoardHasAGame(t *testing.T) {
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
