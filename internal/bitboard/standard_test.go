package bitboard_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/testgames"
)

func TestSafeMatchesTryingEachMove(t *testing.T) {
	t.Parallel()
	r := testgames.Rand(2)
	for i := range 4200 {
		_, p := testgames.Quiet(r, i%42)
		var want bitboard.Set
		for moves := p.Playable(); moves != 0; moves &= moves - 1 {
			after, loses := p.Play(moves&-moves), false
			for replies := after.Playable(); replies != 0; replies &= replies - 1 {
				loses = loses || after.Play(replies&-replies).Lost()
			}
			if !loses {
				want |= moves & -moves
			}
		}
		require.Equal(t, want, p.Safe())
	}
}

// If two positions shared a key, some would be missing from the counts, which
// are OEIS A212693 less the finished games.
func TestUnfinishedFindsEachPositionOnce(t *testing.T) {
	t.Parallel()
	want := []int{1, 7, 49, 238, 1120, 4263, 16422, 54859 - 728, 184275 - 1892}
	for ply, positions := range bitboard.Unfinished(bitboard.Position{}, len(want)-1) {
		count := 0
		for _, p := range positions {
			if count++; p != p.Mirror() {
				count++
			}
		}
		assert.Equal(t, want[ply], count, "ply %d", ply)
	}
}
