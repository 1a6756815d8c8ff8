package bitboard

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// stuck returns an unstacking of full columns of alternating discs, over a bottom row of one color.
func stuck(tb testing.TB) *dealing {
	tb.Helper()
	shape, err := NewShape(15, 7, 8)
	require.NoError(tb, err)
	bottom, second := shape.Repeat(1), Wide{}
	for column := range shape.Columns() {
		second = second.Or(shape.stacked(0b0101010<<(column%2), column))
	}
	return newUnstacking(shape.pack(second.Or(bottom), shape.All().Without(second.Or(bottom)), false))
}

func TestWorkOnALargeBoardIsBounded(t *testing.T) {
	d := stuck(t)
	assert.Equal(t, cutShort, d.search(AnyMove))
	assert.InDelta(t, maxDeadEnds, len(d.deadEnds), MaxCells)
}

func BenchmarkWorstProof(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		stuck(b).search(AnyMove)
	}
}
