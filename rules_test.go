package connect4_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	c4 "github.com/connect4/connect4"
	"github.com/connect4/connect4/internal/c4test"
	"github.com/connect4/connect4/internal/testgames"
)

func TestGameEnd(t *testing.T) {
	t.Parallel()
	tests := []struct {
		name, moves  string
		winner, turn c4.Player
		line         string
	}{
		{"win on the last cell", "211131416572345677654327654322345677654321", c4.Yellow, c4.None, "a3 a4 a5 a6"},
		{"full board", c4test.DrawnGame, c4.None, c4.None, ""},
		{"edge", "7171717", c4.Red, c4.None, "g1 g2 g3 g4"},
		{"falling into the last column", "4534744637655", c4.Red, c4.None, "d4 e3 f2 g1"},
		{"gap", "11224455", c4.None, c4.Red, ""},
		{"no wrapping", "211112161", c4.None, c4.Yellow, ""},
		{"more than four", "112244553", c4.Red, c4.None, "a1 b1 c1 d1 e1"},
		{"two lines", "124317123556251", c4.Red, c4.None, "a1 a2 a3 a4 b3 c2 d1"},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			g := c4test.Game(t, tt.moves)
			assert.Equal(t, tt.winner, g.Winner())
			assert.Equal(t, tt.turn, g.Turn())
			assert.Equal(t, tt.turn == c4.None, g.Over())
			assert.Equal(t, tt.turn == c4.None, len(g.Legal()) == 0)
			assert.Equal(t, tt.line, c4test.CellNames(g.WinningLine()))
		})
	}
}

func TestRefusedDropChangesNothing(t *testing.T) {
	t.Parallel()
	tests := []struct {
		moves  string
		column int
		want   error
		says   string
	}{
		{"777777", 6, c4.ErrColumnFull, "column g"},
		{"111111", 0, c4.ErrColumnFull, "column a"},
		{"1122334", 4, c4.ErrGameOver, "column e"},
		{c4test.DrawnGame, 0, c4.ErrGameOver, "column a"},
		{"12x4:llll", 11, c4.ErrColumnFull, "column l"},
		{"5x4:", 5, c4.ErrInvalidColumn, "0 to 4"},
		{"4", -1, c4.ErrInvalidColumn, "-1"},
		{"4", 7, c4.ErrInvalidColumn, "7"},
		{"4", 8, c4.ErrInvalidColumn, "8"},
		{"4", math.MaxInt, c4.ErrInvalidColumn, fmt.Sprint(math.MaxInt)},
		{"4", math.MinInt, c4.ErrInvalidColumn, fmt.Sprint(math.MinInt)},
	}
	for _, tt := range tests {
		t.Run(fmt.Sprint(tt.moves, "/", tt.column), func(t *testing.T) {
			g := c4test.Game(t, tt.moves)
			before := *g
			_, err := g.Drop(tt.column)
			require.ErrorIs(t, err, tt.want)
			require.ErrorContains(t, err, tt.says)
			require.NotContains(t, err.Error(), "index")
			assert.Equal(t, before, *g)

			after, err := g.Board().After(tt.column)
			require.ErrorIs(t, err, tt.want)
			assert.Equal(t, g.Board(), after)
			_, legal := g.Board().Landing(tt.column)
			assert.False(t, legal)
		})
	}
}

func TestTopRowCanBePlayed(t *testing.T) {
	t.Parallel()
	for column := range c4.Columns {
		cell, err := c4test.Game(t, strings.Repeat(fmt.Sprint(column+1), 5)).Drop(column)
		require.NoError(t, err)
		assert.Equal(t, fmt.Sprintf("%c6", 'a'+column), cell.String())
	}
}

func TestUndo(t *testing.T) {
	t.Parallel()
	g := c4test.Game(t, "1122334")
	cell, err := g.Undo()
	require.NoError(t, err)
	assert.Equal(t, "d1", cell.String())
	assert.Equal(t, c4test.Game(t, "112233"), g)
	assert.Equal(t, c4.Red, g.Turn())
	assert.Empty(t, g.WinningLine())

	_, err = new(c4.Game).Undo()
	assert.ErrorIs(t, err, c4.ErrNothingToUndo)
}

func TestUndoTurn(t *testing.T) {
	t.Parallel()
	tests := []struct {
		moves       string
		player      c4.Player
		left, cells string
		err         error
	}{
		{"1122334", c4.Red, "112233", "d1", nil},
		{"1122334", c4.Yellow, "11223", "d1 c2", nil},
		{"44", c4.Red, "", "d2 d1", nil},
		{"44", c4.Yellow, "4", "d2", nil},
		{c4test.DrawnGame, c4.Red, c4test.DrawnGame[:40], "a6 a5", nil},
		{"4", c4.Yellow, "4", "", c4.ErrNothingToUndo},
		{"", c4.Red, "", "", c4.ErrNothingToUndo},
		{"7x6y:4", c4.Yellow, "7x6y:", "d1", nil},
		{"7x6y:4", c4.Red, "7x6y:4", "", c4.ErrNothingToUndo},
		{"44", c4.None, "44", "", c4.ErrNothingToUndo},
		{"44", 9, "44", "", c4.ErrNothingToUndo},
	}
	for _, tt := range tests {
		t.Run(fmt.Sprint(tt.moves, "/", tt.player), func(t *testing.T) {
			g := c4test.Game(t, tt.moves)
			cells, err := g.UndoTurn(tt.player)
			require.ErrorIs(t, err, tt.err)
			assert.Equal(t, tt.cells, c4test.CellNames(cells))
			assert.Equal(t, c4test.Game(t, tt.left), g)
		})
	}
}

func TestCopiesAreIndependent(t *testing.T) {
	t.Parallel()
	g := c4test.Game(t, "445")
	other := *g
	_, err := other.UndoTurn(c4.Yellow)
	require.NoError(t, err)
	_, err = other.Drop(0)
	require.NoError(t, err)
	g.Moves()[0] = 6
	assert.Equal(t, "445", g.String())
	assert.Equal(t, "41", other.String())
}

// requireSameAsArray checks all that a game says of itself after a drop.
func requireSameAsArray(t *testing.T, slow c4test.Array, previous, g c4.Game) {
	t.Helper()
	b := g.Board()
	last, _ := g.LastMove()
	landing, _ := previous.Board().Landing(last.Column)
	require.Equal(t, last, landing)
	require.Equal(t, b, c4test.PlayLine(t, previous.Board(), []int{last.Column}))
	undone := g
	_, err := undone.Undo()
	require.NoError(t, err)
	require.Equal(t, previous, undone)

	require.Equal(t, slow.Rules, g.Rules())
	require.Equal(t, slow.Cells, slow.Copy(b).Cells)
	require.Equal(t, slow.Legal(), b.Legal())
	require.Equal(t, slow.CellsIn(slow.Mover().Opponent(), 0, slow.Winner), b.WinningLine())
	for _, p := range []c4.Player{c4.Red, c4.Yellow} {
		require.Equal(t, slow.CellsIn(p, 1, c4.None), b.Threats(p), "%v", g)
	}
	for i, p := range b.AppendCells(nil) {
		require.Equal(t, slow.Cells[i%slow.Rules.Columns][slow.Rules.Rows-1-i/slow.Rules.Columns], p)
	}
	mirrored := slow
	slices.Reverse(mirrored.Cells[:slow.Rules.Columns])
	require.Equal(t, mirrored.Cells, slow.Copy(b.Mirror()).Cells)
	require.Equal(t, b.Canonical(), b.Mirror().Canonical())
	require.Contains(t, []c4.Board{b, b.Mirror()}, b.Canonical())
	requireStoredFormsOpen(t, g)
}

// Every drop has its cell and its result checked. The slower checks are for the last drop, and a few others.
func TestRulesMatchArray(t *testing.T) {
	t.Parallel()
	games := 3000
	if testing.Short() {
		games = 200
	}
	r := testgames.Rand(1)
	for i := range games {
		rules := c4test.RandomRules(r, 120)
		if i%8 == 0 {
			rules = c4test.Standard()
		}
		slow := c4test.NewArray(rules)
		var previous c4.Game
		c4test.RandomGame(t, r, rules, func(g *c4.Game) {
			if last, ok := g.LastMove(); ok {
				sameCell := slow.Drop(last.Column) == last
				sameResult := slow.Winner == g.Winner() && slow.Over() == g.Over()
				sameTurn := g.Over() || slow.Mover() == g.Turn()
				if !sameCell || !sameResult || !sameTurn {
					require.FailNow(t, "the twins differ", "%v", g)
				}
				if g.Over() || r.IntN(40) == 0 {
					requireSameAsArray(t, slow, previous, *g)
				}
			}
			previous = *g
		})
	}
}

// countPositions counts the boards that play from start reaches. To halve its work, it keeps
// one of each pair of mirror images, and counts it twice.
func countPositions(start c4.Board) int {
	total := 0
	boards := map[c4.Board]struct{}{start: {}}
	for len(boards) > 0 {
		next := make(map[c4.Board]struct{}, len(boards))
		for b := range boards {
			total++
			if b != b.Mirror() {
				total++
			}
			for _, column := range b.Legal() {
				after, _ := b.After(column)
				next[after.Canonical()] = struct{}{}
			}
		}
		boards = next
	}
	return total
}

// The counts are John Tromp's.
func TestPositionCountsOfSmallBoards(t *testing.T) {
	t.Parallel()
	assert.Equal(t, 161_029, countPositions(c4test.Board(t, "4x4:")))
	if !testing.Short() {
		assert.Equal(t, 3_945_711, countPositions(c4test.Board(t, "5x4:")))
	}
}

func TestRulesOutOfRange(t *testing.T) {
	t.Parallel()
	for rules, says := range map[c4.Rules]string{
		{Columns: 2}:              "3 to 15",
		{Columns: 16}:             "3 to 15",
		{Rows: -1}:                "3 to 15",
		{Rows: math.MaxInt}:       "3 to 15",
		{Connect: 2}:              "3 to 8",
		{Columns: 15, Connect: 9}: "3 to 8",
		{Connect: 8}:              "longer side, 7",
		{Columns: 3, Rows: 3}:     "longer side, 3",
		{Columns: 13, Rows: 9}:    "128",
		{First: 3}:                "red or yellow",
	} {
		_, newErr := rules.NewGame()
		_, gameErr := rules.ParseGame("")
		_, boardErr := rules.ParseBoard("")
		_, cellsErr := rules.BoardFromCells(c4.Board{}.At)
		_, solverErr := c4.NewSolver(c4.WithRules(rules))
		for _, err := range []error{newErr, gameErr, boardErr, cellsErr, solverErr} {
			c4test.RequireRefusal(t, err, c4.ErrInvalidRules, []string{says})
		}
	}
}

func TestStandardRulesHoweverSpelled(t *testing.T) {
	t.Parallel()
	for _, rules := range []c4.Rules{{}, {Columns: 7}, c4test.Standard()} {
		g, err := rules.NewGame()
		require.NoError(t, err)
		assert.Zero(t, *g)
		assert.Equal(t, c4test.Standard(), g.Rules())
	}
}

func TestPlayMakesAllDropsOrNone(t *testing.T) {
	t.Parallel()
	tests := []struct {
		columns []int
		want    string
		err     error
	}{
		{nil, "4", nil},
		{[]int{3, 4, 2}, "4453", nil},
		{[]int{3, 7}, "4", c4.ErrInvalidColumn},
		{[]int{3, 3, 3, 3, 3, 3}, "4", c4.ErrColumnFull},
		{[]int{0, 3, 0, 3, 0, 3, 0}, "4", c4.ErrGameOver},
	}
	for _, tt := range tests {
		g := c4test.Game(t, "4")
		require.ErrorIs(t, g.Play(tt.columns...), tt.err)
		assert.Equal(t, c4test.Game(t, tt.want), g)
	}
}

func TestBoardsYieldsEachPosition(t *testing.T) {
	t.Parallel()
	for _, prefix := range []string{"", "8x7y:"} {
		count := 0
		for drops, b := range c4test.Game(t, prefix+"1122334").Boards() {
			require.Equal(t, count, drops)
			assert.Equal(t, c4test.Board(t, prefix+"1122334"[:drops]), b)
			count++
		}
		assert.Equal(t, 8, count)
	}
}

func TestEveryLineWins(t *testing.T) {
	t.Parallel()
	allLines := c4test.NewArray(c4test.Standard()).Lines
	require.Len(t, allLines, 69)
	won := map[string]bool{}
	c4test.RandomGames(t, 20_000, func(g *c4.Game) {
		if g.Over() && len(g.WinningLine()) == 4 {
			won[c4test.CellNames(g.WinningLine())] = true
		}
	})
	for _, line := range allLines {
		assert.True(t, won[c4test.CellNames(line)], "%v", line)
	}
	assert.Len(t, won, len(allLines))
}

// The counts are OEIS A212693.
func TestPositionCounts(t *testing.T) {
	t.Parallel()
	boards := map[c4.Board]bool{{}: false}
	for ply, want := range []struct{ total, finished int }{
		{1, 0}, {7, 0}, {49, 0}, {238, 0}, {1120, 0}, {4263, 0}, {16422, 0}, {54859, 728}, {184275, 1892},
	} {
		next := map[c4.Board]bool{}
		finished := 0
		for b := range boards {
			if b.Over() {
				finished++
			}
			for column := 0; column < c4.Columns && ply < 8; column++ {
				if after, err := b.After(column); err == nil {
					next[after] = true
				}
			}
		}
		assert.Equal(t, want.total, len(boards), "ply %d", ply) //nolint:testifylint // Len would print every board.
		assert.Equal(t, want.finished, finished, "ply %d", ply)
		boards = next
	}
}

func TestValuesOffTheBoard(t *testing.T) {
	t.Parallel()
	b := c4test.Board(t, c4test.DrawnGame)
	for _, c := range []c4.Cell{
		{Column: -1}, {Column: 7}, {Column: 15},
		{Row: -1}, {Row: 6}, {Row: 8}, {Row: 15},
		{Column: math.MinInt, Row: math.MaxInt},
	} {
		assert.Equal(t, c4.None, b.At(c))
		isOffEveryBoard := min(c.Column, c.Row) < 0 || max(c.Column, c.Row) >= 15
		assert.Equal(t, isOffEveryBoard, strings.HasPrefix(c.String(), "Cell("))
	}
	for _, p := range []c4.Player{c4.None, 3, 255} {
		assert.Equal(t, c4.None, p.Opponent())
		assert.Empty(t, c4test.Board(t, "11223").Threats(p))
		assert.Zero(t, c4.Hard.Settings().Weights.Evaluate(c4test.Board(t, "44553"), p))
	}
}

// This test is not parallel, since it counts the allocations of the whole program.
func TestRulesDoNotAllocate(t *testing.T) {
	for _, moves := range []string{"4453", "9x6c5:4453"} {
		g := c4test.Game(t, moves)
		cells := make([]c4.Player, 0, 9*6)
		assert.Zero(t, testing.AllocsPerRun(100, func() {
			_, _ = g.Drop(2)
			_, _ = g.Undo()
			_, _ = g.Board().After(2)
			cells = g.Board().AppendCells(cells[:0])
		}))
	}
}
