package connect4_test

import (
	"cmp"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	c4 "github.com/connect4/connect4"
	"github.com/connect4/connect4/internal/c4test"
	"github.com/connect4/connect4/internal/testgames"
)

func TestScoreOrderAndText(t *testing.T) {
	t.Parallel()
	worstFirst := []struct {
		score c4.Score
		rank  int
		text  string
	}{
		{c4.Score{Outcome: c4.Loss, Plies: 2}, 0, "loss in 2 plies"},
		{c4.Score{Outcome: c4.Loss, Plies: 40}, 1, "loss in 40 plies"},
		{c4.Score{Eval: -9000}, 2, "eval -9000"},
		{c4.Score{Outcome: c4.Draw, Plies: 9}, 3, "draw"},
		{c4.Score{}, 3, "eval +0"},
		{c4.Score{Eval: 9000}, 4, "eval +9000"},
		{c4.Score{Outcome: c4.Win, Plies: 5}, 5, "win in 5 plies"},
		{c4.Score{Outcome: c4.Win, Plies: 1}, 6, "win in 1 ply"},
	}
	for _, a := range worstFirst {
		assert.Equal(t, a.text, a.score.String())
		for _, b := range worstFirst {
			assert.Equal(t, cmp.Compare(a.rank, b.rank), a.score.Compare(b.score), "%v against %v", a.score, b.score)
		}
	}
}

func TestChanceOfExactScores(t *testing.T) {
	t.Parallel()
	assert.Equal(t, 50, c4.Score{Outcome: c4.Draw, Plies: 9}.Chance())
	faster := 100
	for _, plies := range []int{math.MinInt, -1, 1, 2, 3, 9, 20, 41, 42, 120, math.MaxInt} {
		win := c4.Score{Outcome: c4.Win, Plies: plies}.Chance()
		assert.Greater(t, win, 50, "%d plies", plies)
		assert.LessOrEqual(t, win, faster, "%d plies", plies)
		assert.Equal(t, 100-win, c4.Score{Outcome: c4.Loss, Plies: plies}.Chance())
		faster = win
	}
}

// The chances are those of odds of e^(eval/240) to 1, worked out by hand.
func TestChanceOfEstimates(t *testing.T) {
	t.Parallel()
	tests := []struct {
		name       string
		eval, want int
	}{
		{"even", 0, 50},
		{"a little ahead", 50, 55},
		{"odds of e to 1", 240, 73},
		{"odds of e² to 1", 480, 88},
		{"far ahead", 900, 95},
		{"the highest evaluation", 500_000, 95},
		{"a run of 60 plies", 999_940, 96},
		{"a run of 5 plies", 999_995, 96},
		{"out of range", math.MaxInt, 96},
	}
	for _, tt := range tests {
		assert.Equal(t, tt.want, c4.Score{Eval: tt.eval}.Chance(), tt.name)
		assert.Equal(t, 100-tt.want, c4.Score{Eval: -tt.eval}.Chance(), tt.name)
	}
	assert.Equal(t, 4, c4.Score{Eval: math.MinInt}.Chance())
}

func TestCostIsTheChanceGivenAway(t *testing.T) {
	t.Parallel()
	win := c4.MoveScore{Score: c4.Score{Outcome: c4.Win, Plies: 1}}
	loss := c4.MoveScore{Score: c4.Score{Outcome: c4.Loss, Plies: 2}}
	assert.Greater(t, c4.Verdict{Best: win, Played: loss}.Cost(), 90)
	assert.Zero(t, c4.Verdict{Best: loss, Played: win}.Cost())
}

// A calibration compares Chance with the points that people took, in each fifth of its scale.
type calibration [5]struct{ said, taken, count int }

// add counts a score of mover in a game that winner won.
func (c *calibration) add(score c4.Score, mover, winner c4.Player) {
	fifth := &c[score.Chance()/20]
	fifth.count++
	fifth.said += score.Chance()
	switch winner {
	case mover:
		fifth.taken += 100
	case c4.None:
		fifth.taken += 50
	}
}

func (c *calibration) assertWithin(t *testing.T, points float64) {
	t.Helper()
	for i, fifth := range c {
		require.Positive(t, fifth.count, "from %d", 20*i)
		assert.InDelta(t, fifth.taken/fifth.count, fifth.said/fifth.count, points, "from %d", 20*i)
	}
}

func TestChanceIsTrueOfGamesThatItWasNotFittedTo(t *testing.T) {
	t.Parallel()
	games, err := testgames.ReadPlayed(testgames.Outside(t, testgames.CasualGames))
	require.NoError(t, err)
	var c calibration
	for _, played := range games {
		g := c4test.Game(t, played.Moves)
		if !played.Unseen || !g.Over() {
			continue
		}
		verdicts, err := sharedSolver().Review(t.Context(), g)
		require.NoError(t, err)
		for _, v := range verdicts {
			c.add(v.Played.Score, v.Player, g.Winner())
		}
	}
	c.assertWithin(t, 8)
}
