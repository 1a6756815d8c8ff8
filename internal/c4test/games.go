package c4test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	c4 "github.com/connect4/connect4"
	"github.com/connect4/connect4/internal/testgames"
)

// DrawnGame fills the standard board.
const DrawnGame = "442761225377252342545563474175371666631311"

// Standard returns the standard rules, filled in.
func Standard() c4.Rules { return c4.Rules{Columns: 7, Rows: 6, Connect: 4, First: c4.Red} }

// Game reads a stored game of any rules.
func Game(tb testing.TB, moves string) *c4.Game {
	tb.Helper()
	g := new(c4.Game)
	require.NoError(tb, g.UnmarshalText([]byte(moves)))
	return g
}

// Board returns the board at the end of a stored game.
func Board(tb testing.TB, moves string) c4.Board {
	tb.Helper()
	return Game(tb, moves).Board()
}

// Rules reads rules.
func Rules(tb testing.TB, text string) c4.Rules {
	tb.Helper()
	r, err := c4.ParseRules(text)
	require.NoError(tb, err)
	return r
}

// RandomRules returns valid rules with at most that many cells.
func RandomRules(r *rand.Rand, cells int) c4.Rules {
	for {
		rules := c4.Rules{
			Columns: 3 + r.IntN(13),
			Rows:    3 + r.IntN(13),
			Connect: 3 + r.IntN(1+r.IntN(6)), // Short lines come up more often.
			First:   c4.Red + c4.Player(r.IntN(2)),
		}
		isValid := rules.Columns*(rules.Rows+1) <= 128 && rules.Connect <= max(rules.Columns, rules.Rows)
		if isValid && rules.Columns*rules.Rows <= cells {
			return rules
		}
	}
}

// QuietGame returns a random standard game in which no drop allows a win at once.
func QuietGame(tb testing.TB, r *rand.Rand, drops int) *c4.Game {
	tb.Helper()
	moves, _ := testgames.Quiet(r, drops)
	return Game(tb, moves)
}

// LongGame returns an unfinished random game of up to that many drops, in which
// nobody takes a win, and most threats are blocked.
func LongGame(tb testing.TB, r *rand.Rand, rules c4.Rules, drops int) *c4.Game {
	tb.Helper()
	g, err := rules.NewGame()
	require.NoError(tb, err)
	for range min(drops, rules.Columns*rules.Rows-1) {
		wins := WinningMoves(g.Board())
		columns := Blocks(g.Board())
		if len(columns) == 0 {
			columns = g.Legal()
		}
		columns = slices.DeleteFunc(columns, func(c int) bool { return slices.Contains(wins, c) })
		if len(columns) == 0 {
			break
		}
		require.NoError(tb, g.Play(columns[r.IntN(len(columns))]))
	}
	return g
}

// RandomGame calls visit after each drop of a random game, and before the first.
func RandomGame(tb testing.TB, r *rand.Rand, rules c4.Rules, visit func(g *c4.Game)) {
	tb.Helper()
	g, err := rules.NewGame()
	require.NoError(tb, err)
	visit(g)
	for !g.Over() {
		legal := g.Legal()
		if err := g.Play(legal[r.IntN(len(legal))]); err != nil {
			tb.Fatal(err)
		}
		visit(g)
	}
}

// RandomGames calls RandomGame for that many standard games.
func RandomGames(tb testing.TB, games int, visit func(g *c4.Game)) {
	tb.Helper()
	r := testgames.Rand(1)
	for range games {
		RandomGame(tb, r, c4.Rules{}, visit)
	}
}

// PlayLine returns the board at the end of a line, which must be legal.
func PlayLine(tb testing.TB, b c4.Board, line []int) c4.Board {
	tb.Helper()
	for _, column := range line {
		var err error
		if b, err = b.After(column); err != nil {
			tb.Fatal(err)
		}
	}
	return b
}

// PlayOut finishes g, with the AIs taking turns from the first.
func PlayOut(tb testing.TB, g *c4.Game, players ...*c4.AI) *c4.Game {
	tb.Helper()
	for turn := 0; !g.Over(); turn++ {
		column, err := players[turn%len(players)].Move(tb.Context(), g.Board())
		require.NoError(tb, err)
		require.NoError(tb, g.Play(column))
	}
	return g
}

// NewAI returns a computer player, and fails the test if the options are not valid.
func NewAI(tb testing.TB, d c4.Difficulty, options ...c4.Option) *c4.AI {
	tb.Helper()
	ai, err := c4.NewAI(d, options...)
	require.NoError(tb, err)
	return ai
}

// NewSolver returns a solver, and fails the test if the options are not valid.
func NewSolver(tb testing.TB, options ...c4.Option) *c4.Solver {
	tb.Helper()
	s, err := c4.NewSolver(options...)
	require.NoError(tb, err)
	return s
}

// CellNames returns text such as "a1 b1".
func CellNames(cells []c4.Cell) string { return strings.Trim(fmt.Sprint(cells), "[]") }

// IsOneOf reports whether err is one of kinds.
func IsOneOf(err error, kinds ...error) bool {
	return slices.ContainsFunc(kinds, func(kind error) bool { return errors.Is(err, kind) })
}

// RequireRefusal expects a short error of the wanted kind that says each of the given things.
func RequireRefusal(tb testing.TB, err, want error, says []string) {
	tb.Helper()
	require.ErrorIs(tb, err, want)
	for _, words := range says {
		require.ErrorContains(tb, err, words)
	}
	require.Less(tb, len(err.Error()), 400)
}

// RequireLineEarnsScore plays the line of a on b, and checks that it ends as the score of the chosen move says.
func RequireLineEarnsScore(tb testing.TB, b c4.Board, a c4.Analysis, w c4.Weights) {
	tb.Helper()
	require.Equal(tb, a.Choice, a.Line[0])
	score := a.Moves[slices.IndexFunc(a.Moves, func(m c4.MoveScore) bool { return m.Column == a.Choice })].Score
	end := PlayLine(tb, b, a.Line)
	if score.Outcome == c4.Unknown {
		require.Len(tb, a.Line, a.Depth)
		require.Equal(tb, score.Eval, w.Evaluate(end, b.Turn()))
		return
	}
	require.Len(tb, a.Line, score.Plies)
	require.True(tb, end.Over())
	winners := map[c4.Outcome]c4.Player{c4.Win: b.Turn(), c4.Loss: b.Turn().Opponent(), c4.Draw: c4.None}
	require.Equal(tb, winners[score.Outcome], end.Winner())
}
