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

func TestChance(t *testing.T) {
	assert.Equal(t, []int{50, 50}, []int{c4.Score{Outcome: c4.Draw, Plies: 9}.Chance(), c4.Score{}.Chance()})
	faster := 100
	for _, plies := range []int{math.MinInt, -1, 1, 2, 3, 9, 20, 41, 42, 120, math.MaxInt} {
		win := c4.Score{Outcome: c4.Win, Plies: plies}.Chance()
		assert.True(t, 50 < win && win <= faster, "%d in %d plies", win, plies)
		assert.Equal(t, 100-win, c4.Score{Outcome: c4.Loss, Plies: plies}.Chance())
		faster = win
	}
	lower := 0
	for _, eval := range []int{math.MinInt, -200, -50, 0, 50, 200, math.MaxInt} {
		chance := c4.Score{Eval: eval}.Chance()
		assert.True(t, lower < chance && chance < 100, eval)
		lower = chance
	}
	win, loss := c4.MoveScore{Score: c4.Score{Outcome: c4.Win, Plies: 1}}, c4.MoveScore{Score: c4.Score{Outcome: c4.Loss, Plies: 2}}
	assert.Greater(t, c4.Verdict{Best: win, Played: loss}.Cost(), 90)
	assert.Zero(t, c4.Verdict{Best: loss, Played: win}.Cost())
}

func TestChanceIsTrueOfGamesThatItWasNotFittedTo(t *testing.T) {
	games, err := testgames.ReadPlayed(testgames.Outside(t, testgames.CasualGames))
	require.NoError(t, err)
	var said, taken, count [5]int
	for _, played := range games {
		if g := c4test.Game(t, played.Moves); played.Unseen && g.Over() {
			verdicts, err := sharedSolver().Review(t.Context(), g)
			require.NoError(t, err)
			for _, v := range verdicts {
				chance := v.Played.Score.Chance()
				said[chance/20] += chance
				taken[chance/20] += map[c4.Player]int{v.Player: 100, c4.None: 50}[g.Winner()]
				count[chance/20]++
			}
		}
	}
	for fifth := range count {
		assert.InDelta(t, taken[fifth]/count[fifth], said[fifth]/count[fifth], 8, "from %d", 20*fifth)
	}
}
