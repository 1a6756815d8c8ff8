package search_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	c4 "github.com/connect4/connect4"
	"github.com/connect4/connect4/internal/c4test"
	"github.com/connect4/connect4/internal/testgames"
)

func TestEvaluateMatchesArray(t *testing.T) {
	terms := []c4.Weights{{Two: 1}, {Three: 1}, {OpponentTwo: 1}, {OpponentThree: 1}, {Center: 1}, c4.Hard.Settings().Weights}
	c4test.RandomGames(t, 150, func(g *c4.Game) {
		slow := c4test.ArrayOf(g.Board())
		for _, w := range terms {
			for _, p := range []c4.Player{c4.Red, c4.Yellow} {
				require.Equal(t, slow.Evaluate(w, p), w.Evaluate(g.Board(), p), "%v %+v %v", g, w, p)
			}
		}
	})
}

func TestScoresMatchMinimax(t *testing.T) {
	r := testgames.Rand(2)
	weight := func() int { return r.IntN(2001) - 1000 }
	for i := range 84 {
		b, w := c4test.QuietGame(t, r, i/2).Board(), c4.Hard.Settings().Weights
		if i%2 == 1 {
			w = c4.Weights{Two: weight(), Three: weight(), OpponentTwo: weight(), OpponentThree: weight(), Center: weight()}
		}
		deepest := 6
		if b.Discs() > 28 {
			deepest = 10
		}
		for depth := 1; depth <= deepest; depth++ {
			want := c4test.Scores(b, depth, w)
			for threads := 1; threads <= 2; threads++ {
				candidates := 1 + r.IntN(c4.Columns)
				ai := c4test.NewAI(t, c4.Easy, c4.WithDepth(depth), c4.WithWeights(w), c4.WithThreads(threads), c4.WithCandidates(candidates))
				analysis, err := ai.Analyze(t.Context(), b)
				require.NoError(t, err)
				require.Equal(t, want, analysis.Moves, "depth %d\n%v", depth, b)
				require.Contains(t, c4test.Choices(b, want, candidates), analysis.Choice)
				c4test.RequireLineEarnsScore(t, b, analysis, w)
				column, err := ai.Move(t.Context(), b)
				require.NoError(t, err)
				require.Contains(t, c4test.Choices(b, want, candidates), column)
			}
		}
	}
}

// Past the reach of minimax, where the table grows: a move's score must be that
// of the best reply one ply shallower, for which the weights swap sides.
func TestDeepScoresAgreeWithTheirReplies(t *testing.T) {
	w := c4.Weights{Two: 3, Three: 10, OpponentTwo: 3, OpponentThree: 10}
	r := testgames.Rand(3)
	for drops := range 6 {
		b := c4test.QuietGame(t, r, 2*drops).Board()
		deep, err := c4test.NewAI(t, c4.Easy, c4.WithDepth(14), c4.WithWeights(w), c4.WithThreads(1+drops%3)).Analyze(t.Context(), b)
		require.NoError(t, err)
		c4test.RequireLineEarnsScore(t, b, deep, w)
		for _, m := range deep.Moves[:2] {
			reply, err := c4test.NewAI(t, c4.Easy, c4.WithDepth(13), c4.WithWeights(w)).Analyze(t.Context(), c4test.PlayLine(t, b, []int{m.Column}))
			require.NoError(t, err)
			assert.Equal(t, m.Score.Eval, -reply.Moves[0].Score.Eval)
			assert.Equal(t, m.Score.Points, -reply.Moves[0].Score.Points)
		}
	}
}

func TestOtherRulesMatchMinimax(t *testing.T) {
	r := testgames.Rand(9)
	weight := func() int { return r.IntN(2001) - 1000 }
	for i := range 150 {
		rules := c4test.RandomRules(r, 120)
		b, w := c4test.LongGame(t, r, rules, r.IntN(rules.Columns*rules.Rows)).Board(), c4.Hard.Settings().Weights
		if i%2 == 1 {
			w = c4.Weights{Two: weight(), Three: weight(), OpponentTwo: weight(), OpponentThree: weight(), Center: weight()}
		}
		slow := c4test.ArrayOf(b)
		for _, p := range []c4.Player{c4.Red, c4.Yellow} {
			require.Equal(t, slow.Evaluate(w, p), w.Evaluate(b, p))
		}
		for depth, leaves := 1, len(b.Legal()); leaves < 3000 && depth <= 9; depth, leaves = depth+1, leaves*len(b.Legal()) {
			want, candidates := c4test.Scores(b, depth, w), 1+r.IntN(c4.Columns)
			ai := c4test.NewAI(t, c4.Easy, c4.WithDepth(depth), c4.WithWeights(w), c4.WithThreads(1+i%3), c4.WithCandidates(candidates))
			analysis, err := ai.Analyze(t.Context(), b)
			require.NoError(t, err)
			require.Equal(t, want, analysis.Moves, "depth %d\n%v", depth, b)
			c4test.RequireLineEarnsScore(t, b, analysis, w)
			column, err := ai.Move(t.Context(), b)
			require.NoError(t, err)
			require.Contains(t, c4test.Choices(b, want, candidates), column)
		}
	}
}
