package solve

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/testgames"
)

// Only hashes that agree in their check could be confused. They must lie in
// different buckets, and the tables must fit their budget.
func TestHashesWithOneCheckNeverShareABucket(t *testing.T) {
	require.Equal(t, uint64(1), uint64(hashFactor%2), "an even factor would map two keys to one hash")
	r := testgames.Rand(6)
	for _, bytes := range []int64{MinMemory, MinMemory + 12345, 3 << 20, 64 << 20} {
		s := New(bytes, 2, nil)
		var buckets int64
		for _, tb := range append([][]bucket{s.standard.get(s).early}, s.standard.late...) {
			buckets += int64(len(tb))
			check, seen := r.Uint64()&checkMask, map[*bucket]bool{}
			for high := range uint64(1 << (bitboard.KeyBits - checkBits)) {
				b := table(tb).bucket(high<<checkBits | check)
				require.False(t, seen[b])
				seen[b] = true
			}
		}
		assert.InDelta(t, bytes, buckets*bucketBytes, float64(bucketBytes))
	}
}

func TestBucketMergesBoundsAndDropsTheLeastWork(t *testing.T) {
	var b bucket
	for hash, nodes := range []uint64{1000, 2, 500, 9000, 30} {
		b.store(uint64(hash+1), Bounds{-3, hash}, nodes)
	}
	b.store(1, Bounds{-1, Limit}, 1)
	for hash, want := range map[uint64]Bounds{
		1: {-1, 0}, 2: {-limit, limit}, 3: {-3, 2}, 4: {-3, 3}, 5: {-3, 4}, 0: {-limit, limit}, 1<<45 | 1: {-limit, limit},
	} {
		assert.Equal(t, want, b.find(hash), "hash %d", hash)
	}
}
