package search

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/clock"
	"github.com/connect4/connect4/internal/testgames"
)

func finished(t *testing.T, b bitboard.Board, s Settings) *Deepening {
	t.Helper()
	s.Weights, s.Moves, s.Wanted = Weights{8, 24, 5, 24, 12}, bitboard.AnyMove, bitboard.MaxSide
	d := New(b, s, clock.AtDeadline(t.Context()))
	t.Cleanup(d.Close)
	d.Finish()
	return d
}

func valuesOf(d *Deepening) (values [][2]int) {
	for _, m := range d.Moves() {
		values = append(values, [2]int{m.Column, m.Value})
	}
	return values
}

func TestGeneralTreeMatchesTheTunedOne(t *testing.T) {
	r := testgames.Rand(1)
	for i := range 40 {
		_, b := testgames.QuietGame(r, bitboard.Standard, i)
		depth := 9 + i/4
		require.Equal(t, valuesOf(finished(t, b, Settings{Depth: depth})), valuesOf(finished(t, b, Settings{Depth: depth, Threads: 1 + i%2, wide: true})))
	}
}

func TestTableAndThreadsFollowTheWork(t *testing.T) {
	for _, wide := range []bool{false, true} {
		shallow := finished(t, bitboard.Board{}, Settings{Depth: 4, Threads: 3, wide: wide})
		assert.Nil(t, shallow.table)
		assert.Len(t, shallow.trees, 1)
		assert.Len(t, finished(t, bitboard.Board{}, Settings{Depth: 5, Threads: 3, wide: wide}).trees, 3)
		assert.Zero(t, finished(t, bitboard.Board{}, Settings{Depth: 6, wide: wide}).table.class)
		assert.Positive(t, finished(t, bitboard.Board{}, Settings{Nodes: 400_000, wide: wide}).table.class)
	}
}

func TestBoundsSurvivePacking(t *testing.T) {
	table := newTable(0, false)
	defer table.release()
	for i, value := range []int{0, -1, maxStandardEval, -maxStandardEval, winOn(7), -winOn(7), winOn(42), -winOn(42)} {
		want := bound{value, i%2 == 0, i - 1, 42 - i}
		table.store(hashOf(uint64(i+1)), want)
		assert.Equal(t, want, boundOf(table.find(hashOf(uint64(i+1)))))
	}
	for _, want := range []bound{{-winOn(5), false, noColumn, 3}, {winOn(5), true, 14, 120}, {-maxEval, true, 0, 64}} {
		assert.Equal(t, want, wideBoundOf(want.wide()))
	}
}

func TestEveryTreeStopsWithinADepth(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, wide := range []bool{false, true} {
		d := New(bitboard.Board{}, Settings{Weights: Weights{8, 24, 5, 24, 12}, Moves: bitboard.AnyMove, Wanted: 1, wide: wide}, clock.AtDeadline(ctx))
		d.trees[0].state().clock = d.clock
		assert.Nil(t, d.race(12, nil))
		assert.Less(t, d.Nodes(), uint64(20*clockNodes))
		d.Close()
	}
}
