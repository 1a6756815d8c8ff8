package connect4

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/clock"
	"github.com/connect4/connect4/internal/guide"
	"github.com/connect4/connect4/internal/search"
	"github.com/connect4/connect4/internal/solve"
)

// These tests check that settings reach the engines. From outside the package, that could be
// told only by timing a call.

func TestBudgetsReachTheSearches(t *testing.T) {
	t.Parallel()
	const ms = time.Millisecond
	now := time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)
	wide, err := Rules{Columns: 8}.emptyBoard()
	require.NoError(t, err)
	small, err := Rules{Columns: 5}.emptyBoard()
	require.NoError(t, err)
	tests := []struct {
		level           Difficulty
		options         []Option
		board           Board
		ends, proofEnds time.Duration // 0 for never
	}{
		{Hard, nil, Board{}, 1500 * ms, 1200 * ms},
		{Perfect, []Option{WithBudget(100 * ms)}, Board{}, 100 * ms, 80 * ms},
		{Perfect, nil, Board{}, 0, 0},
		{Perfect, nil, Board{yellowFirst: true}, 0, 0},
		{Perfect, nil, wide, 1500 * ms, 75 * ms},
		{Perfect, nil, small, 1500 * ms, 1200 * ms},
		{Perfect, []Option{WithBudget(0)}, wide, noBudget, noBudget - 300*ms},
		{Skill(MaxSkill), nil, wide, 0, 0},
	}
	after := func(d time.Duration) time.Time {
		if d == 0 {
			return time.Time{}
		}
		return now.Add(d)
	}
	for _, tt := range tests {
		ai, err := NewAI(tt.level, tt.options...)
		require.NoError(t, err)
		ai, err = NewAI(Easy, WithSettings(ai.Settings()))
		require.NoError(t, err)
		limit, err := ai.admit(t.Context(), tt.board, now)
		require.NoError(t, err)
		assert.Equal(t, after(tt.ends), limit.Until())
		q := ai.config.query(tt.board.bits, proofLimit(tt.board.bits, limit, now))
		assert.Equal(t, after(tt.proofEnds), q.Limit().Until())
	}
}

func TestThreadsReachTheSearches(t *testing.T) {
	t.Parallel()
	s, err := NewSolver(WithThreads(5))
	require.NoError(t, err)
	q, err := s.query(t.Context(), Board{})
	require.NoError(t, err)
	assert.Equal(t, 5, q.Threads())
	for want, options := range map[int][]Option{3: {WithThreads(3)}, 5: {WithThreads(3), WithSolver(s)}} {
		ai, err := NewAI(Perfect, options...)
		require.NoError(t, err)
		assert.Equal(t, 3, ai.player().searchSettings().Threads)
		assert.Equal(t, want, ai.config.prover(Board{}.bits, q.Limit()).Threads())
	}
}

// The solver is given no time here, so Perfect has only what the test says was proved before.
func TestHurriedPerfectKeepsItsProvedBest(t *testing.T) {
	t.Parallel()
	ai, err := NewAI(Perfect, WithWeights(Weights{Center: -100}), WithBudget(1))
	require.NoError(t, err)
	s, err := NewSolver(WithoutBook(), WithMemory(1<<20))
	require.NoError(t, err)
	limit, err := ai.admit(t.Context(), Board{}, time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC))
	require.NoError(t, err)
	q := s.engine.Query(Board{}.bits.Shape(), limit, 1)
	defer q.Close()
	d := search.New(Board{}.bits, ai.player().searchSettings(), limit)
	defer d.Close()
	d.Finish()

	p := newProof(q, Board{}.bits, nil)
	assert.NotEqual(t, 3, p.withEstimates(d, p.giveUp()).Choice, "these weights shun the center")
	p.best = MoveScore{3, Score{Outcome: Loss, Plies: 40, Points: -2}}
	p.moves[0] = p.best
	a := p.withEstimates(d, p.giveUp())
	assert.Equal(t, 3, a.Choice)
	assert.Equal(t, p.best, a.Moves[0])
}

func TestAProofThatGivesUpKeepsWhatNeedsNoSearch(t *testing.T) {
	t.Parallel()
	g, err := ParseGame("12121") // Yellow must block in the first column.
	require.NoError(t, err)
	q := newEngine(solve.MinMemory, false).Query(bitboard.Standard, clock.AtDeadline(t.Context()), 1)
	defer q.Close()
	p := newProof(q, g.board.bits, nil)
	assert.Equal(t, bitboard.Move(0), p.giveUp())
	for _, m := range p.moves {
		want := Score{Outcome: Loss, Plies: 2, Points: -18}
		if m.Column == 0 {
			want = Score{}
		}
		assert.Equal(t, want, m.Score, "column %d", m.Column)
	}
}

func TestKnowledgeReachesThePlayersThatMayHaveIt(t *testing.T) {
	t.Parallel()
	for level, want := range map[Difficulty]bool{Hard: false, Skill(13): false, Perfect: true} {
		ai, err := NewAI(level)
		require.NoError(t, err)
		assert.Equal(t, want, ai.player().searchSettings().Parity, level)
	}
	for weights, want := range map[Weights]bool{Hard.Settings().Weights: true, {Center: 1}: false} {
		perfect, err := NewAI(Perfect, WithWeights(weights))
		require.NoError(t, err)
		top, err := NewAI(Skill(MaxSkill), WithWeights(weights))
		require.NoError(t, err)
		assert.Equal(t, want, perfect.player().searchSettings().Parity, weights)
		assert.Equal(t, want, top.player().(skillPlayer).Parity, weights)
	}
	g, err := ParseGame("44444411111177")
	require.NoError(t, err)
	nodes := func(engine *solve.Solver) uint64 {
		q := engine.Query(bitboard.Standard, clock.AtDeadline(t.Context()), 1)
		defer q.Close()
		_, err := q.Score(g.board.bits)
		require.NoError(t, err)
		return q.Nodes()
	}
	made := nodes(newEngine(solve.MinMemory, false))
	assert.Equal(t, nodes(solve.New(solve.MinMemory, 1, nil).Guided(guide.Embedded())), made)
	assert.NotEqual(t, nodes(solve.New(solve.MinMemory, 1, nil)), made)
}
