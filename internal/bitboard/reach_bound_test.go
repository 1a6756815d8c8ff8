package bitboard

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// hopelessSearch returns a search with very many dead ends. Its board has full columns of
// alternating discs, over a bottom row of one color.
func hopelessSearch(tb testing.TB) *orderSearch {
	tb.Helper()
	shape, err := NewShape(15, 7, 8)
	require.NoError(tb, err)
	mover := shape.Repeat(1)
	for column := range shape.Columns() {
		mover = mover.Or(shape.stacked(0b0101010<<(column%2), column))
	}
	return newSearchFromTop(shape.pack(mover, shape.All().Without(mover), false))
}

func TestWorkOnALargeBoardIsBounded(t *testing.T) {
	t.Parallel()
	search := hopelessSearch(t)
	assert.Equal(t, gaveUp, search.run(AnyMove))
	assert.InDelta(t, maxDeadEndsFromTop, len(search.deadEnds), MaxCells)
}

func BenchmarkWorstProof(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		hopelessSearch(b).run(AnyMove)
	}
}
