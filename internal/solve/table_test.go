package solve

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/testgames"
)

// tablesOf returns the early table of s and its late ones.
func tablesOf(s *Solver) [][]bucket {
	tables := s.tuned.get(s)
	return append([][]bucket{tables.early}, tables.late...)
}

func TestTablesFitTheirBudgetAndHaveEnoughBuckets(t *testing.T) {
	t.Parallel()
	require.Zero(t, bucketBytes-1<<bucketShift, "the assembly assumes another size of bucket")
	for _, bytes := range []int64{0, 600 << 10, MinMemory, MinMemory + 12345, 2 << 20, 4 << 20, 9 << 20} {
		var buckets int64
		for _, part := range tablesOf(New(bytes, 64, nil)) {
			assert.GreaterOrEqual(t, len(part), 1<<minBucketBits)
			buckets += int64(len(part))
		}
		assert.InDelta(t, max(bytes, MinMemory), buckets*bucketBytes, float64(bucketBytes))
	}
}

// Only keys with the same check could be confused. They must lie in different buckets.
func TestKeysWithOneCheckNeverShareABucket(t *testing.T) {
	t.Parallel()
	require.Equal(t, uint64(1), uint64(hashFactor%2), "an even factor would map two keys to one hash")
	r := testgames.Rand(6)
	tests := []struct {
		rules   string
		keyBits int
	}{
		{"7x6:", 56}, {"7x7:", 56}, {"8x4:", 61}, {"8x7:", 64}, {"9x6:", 63}, {"10x5:", 60},
	}
	for _, buckets := range []int{1 << minBucketBits, 1<<minBucketBits + 385, 5 << minBucketBits} {
		part := make(table, buckets)
		for _, tt := range tests {
			f := formatOf(boardAfter(t, tt.rules).Shape())
			lowBits := tt.keyBits - minBucketBits
			low := r.Uint64() >> (64 - lowBits)
			// A check depends on every low bit of the key, so only the high ones can differ.
			for bit := range lowBits {
				require.NotEqual(t, f.check(low*hashFactor), f.check((low^1<<bit)*hashFactor), tt.rules)
			}
			seen := map[*bucket]bool{}
			for high := range uint64(1 << minBucketBits) {
				_, b := f.locate(part, high<<lowBits|low)
				seen[b] = true
			}
			require.Len(t, seen, 1<<minBucketBits, tt.rules)
		}
	}
}

// Each shape stores its least and its greatest check, with the least and the greatest bounds.
func TestEntriesOfDifferentShapesNeverMatch(t *testing.T) {
	t.Parallel()
	var formats []format
	for shape := range bitboard.ShapesWithLayout {
		require.LessOrEqual(t, shape.Cells(), maxTunedCells)
		formats = append(formats, formatOf(shape))
	}
	hashes := []uint64{0, ^uint64(0)}
	bounds := []Bounds{{-21, Limit}, {21, Limit}, {-Limit, -21}, {-Limit, 21}}
	for i, writer := range formats {
		for _, hash := range hashes {
			for _, proved := range bounds {
				var b bucket
				writer.store(&b, hash, proved, ^uint64(0))
				entry := b[0].Load()
				require.Equal(t, writer.check(hash), entry&writer.checkMask, "a check spills into the bounds")
				for j, reader := range formats {
					seen := entry & reader.checkMask
					inRange := reader.check(hashes[0]) <= seen && seen <= reader.check(hashes[1])
					if inRange != (i == j) {
						require.Failf(t, "two shapes share a check", "%+v and %+v", writer, reader)
					}
				}
			}
		}
	}
}

func TestStandardBucketMergesBoundsAndDropsTheLeastWork(t *testing.T) {
	t.Parallel()
	f := formatOf(bitboard.Standard)
	var b bucket
	for i, nodes := range []uint64{1000, 2, 500, 1 << 40, 30} {
		f.store(&b, uint64(i+1), Bounds{-Limit, i}, nodes)
	}
	f.store(&b, 1, Bounds{-1, Limit}, 1) // This keeps the work of the earlier proof.
	f.store(&b, 6, Bounds{7, Limit}, 1)
	const none = standardLimit
	wants := map[uint64]Bounds{
		1: {-1, 0},
		2: {-none, none},
		3: {-none, 2},
		4: {-none, 3},
		5: {-none, none},
		6: {7, none},
	}
	for hash, want := range wants {
		assert.Equal(t, want, f.find(&b, hash), "hash %d", hash)
	}
}

func TestEntryOfAnotherShapeKeepsTheLastBoundOrTheExactScore(t *testing.T) {
	t.Parallel()
	f := formatOf(boardAfter(t, "8x7:").Shape())
	steps := []struct{ proved, want Bounds }{
		{Bounds{-28, Limit}, Bounds{-28, Limit}},
		{Bounds{-Limit, 28}, Bounds{-Limit, 28}},
		{Bounds{-Limit, 3}, Bounds{-Limit, 3}},
		{Bounds{2, Limit}, Bounds{2, Limit}},
		{Bounds{-Limit, 2}, Bounds{2, 2}},
		{Bounds{0, Limit}, Bounds{2, 2}}, // as from a slower thread
	}
	var b bucket
	assert.Equal(t, Unbounded(), f.find(&b, 0))
	for i, step := range steps {
		f.store(&b, 0, step.proved, 1<<i)
		assert.Equal(t, step.want, f.find(&b, 0), "step %d", i)
	}
}

func TestBucketOfAnotherShapeDropsTheLeastWork(t *testing.T) {
	t.Parallel()
	f := formatOf(boardAfter(t, "8x7:").Shape())
	var b bucket
	for i, nodes := range []uint64{1000, 2, 500, 1 << 40, 30} {
		f.store(&b, uint64(i), Bounds{i, Limit}, nodes)
	}
	for hash, lower := range []int{0, -Limit, 2, 3, 4} {
		assert.Equal(t, Bounds{lower, Limit}, f.find(&b, uint64(hash)), "hash %d", hash)
	}
}
