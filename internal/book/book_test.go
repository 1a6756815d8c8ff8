package book

import (
	"cmp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/testgames"
)

func TestBookHoldsWhatWasPutIn(t *testing.T) {
	t.Parallel()
	for _, count := range []int{MaxDiscs + 1, 300, 10_000} {
		r, scores := testgames.Rand(1), map[bitboard.Position]int{}
		var entries []Entry
		for i := range count {
			_, p := testgames.Quiet(r, i%(MaxDiscs+1))
			if _, seen := scores[p]; !seen {
				score := r.IntN(2*scoreBias+1) - scoreBias
				scores[p], scores[p.Mirror()] = score, score
				entries = append(entries, Entry{p, score})
			}
		}
		b := New(entries)
		assert.Equal(t, MaxDiscs, b.MaxDiscs())
		var listed []Entry
		for discs := range MaxDiscs + 1 {
			listed = append(listed, b.Entries(discs)...)
		}
		require.Len(t, listed, len(entries))
		require.Equal(t, b, New(listed))
		for p, want := range scores {
			score, ok := b.Lookup(p)
			require.True(t, ok)
			require.Equal(t, want, score)
		}
		for i := range 3000 {
			_, p := testgames.Quiet(r, i%20)
			_, want := scores[p]
			_, ok := b.Lookup(p)
			require.Equal(t, want, ok)
		}
	}
	assert.Equal(t, -1, New(nil).MaxDiscs())
}

// A rank just past the last group must not be looked for in the bytes that follow.
func TestEveryOtherPositionIsMissingFromASmallBook(t *testing.T) {
	t.Parallel()
	positions := bitboard.Unfinished(bitboard.Position{}, 5)[5]
	slices.SortFunc(positions, func(a, b bitboard.Position) int { return cmp.Compare(rankOf(a), rankOf(b)) })
	var entries []Entry
	for _, last := range positions[:300] {
		entries = append(entries, Entry{last, 1})
		b := New(entries)
		for i, p := range positions {
			if _, ok := b.Lookup(p); ok != (i < len(entries)) {
				require.Failf(t, "wrong look-up", "position %d in a book of %d", i, len(entries))
			}
		}
	}
}

func TestPascalsTriangle(t *testing.T) {
	t.Parallel()
	for n := 1; n < len(choose); n++ {
		for k := 1; k < len(choose[n]); k++ {
			require.Equal(t, choose[n-1][k-1]+choose[n-1][k], choose[n][k])
		}
		require.Equal(t, choose[0][0], choose[n][0])
	}
}

func TestNoTwoPositionsShareARank(t *testing.T) {
	t.Parallel()
	for _, positions := range bitboard.Unfinished(bitboard.Position{}, 8) {
		ranks := map[uint64]bool{}
		for _, p := range positions {
			ranks[rankOf(p)] = true
		}
		require.Len(t, ranks, len(positions))
	}
}
