package solve

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/clock"
	"github.com/connect4/connect4/internal/testgames"
)

func TestContenders(t *testing.T) {
	tests := []struct {
		name      string
		standings Standings
		want      bitboard.Moves
	}{
		{"nothing known", Standings{0: {-9, 9}, 1: {-9, 9}}, 0b11},
		{"proved worse", Standings{0: {0, 0}, 1: {-9, -1}, 2: {-9, 0}, 3: {-9, 1}}, 0b1001},
		{"a sure win is kept", Standings{0: {2, 2}, 1: {0, 9}, 2: {1, 9}, 3: {1, 2}}, 0b101},
	}
	for _, tt := range tests {
		assert.Equal(t, tt.want, tt.standings.Contenders(), tt.name)
	}
}

func TestGeneralTreeMatchesTheTunedOne(t *testing.T) {
	general, tuned, r := New(MinMemory, 1, nil), newQuery(t, 1), testgames.Rand(7)
	general.alwaysWide = true
	for i := range 200 {
		_, b := testgames.QuietGame(r, bitboard.Standard, 14+i%24)
		q := general.Query(bitboard.Standard, clock.AtDeadline(t.Context()), 1+i%3)
		require.Equal(t, tuned.leader().tree.plant(b), q.leader().tree.plant(b), "followUp")
		_, holds := Claims(b)
		require.Equal(t, tuned.leader().tree.plant(b) >= 0, holds)
		require.IsType(t, new(wideTree), q.leader().tree)
		require.Len(t, q.workers, 1+i%3)
		got, err := q.Score(b)
		q.Close()
		require.NoError(t, err)
		want, err := tuned.Score(b)
		require.NoError(t, err)
		require.Equal(t, want, got)
	}
}

func TestAllowBoundsTheWork(t *testing.T) {
	q := newQuery(t, 1)
	q.Allow(1000)
	_, err := q.Score(bitboard.Board{})
	require.ErrorIs(t, err, ErrWorkSpent)
	assert.InDelta(t, 1000, q.Nodes(), clockNodes)
}
