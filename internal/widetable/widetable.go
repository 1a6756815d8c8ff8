// Package widetable is a table of positions whose keys take two words. The solver and the
// depth-limited search both use it.
package widetable

import (
	"math/bits"
	"unsafe"

	"github.com/connect4/connect4/internal/bitboard"
)

// A Table maps keys to values of 32 bits, for any number of threads, and forgets
// the smallest values first. It keeps whole keys, so a hit is never a guess.
type Table []Bucket

// A Bucket is one cache line of a Table. Its version is odd during a write, and a
// reader that sees it change takes that for a miss.
type Bucket struct {
	version halfWord
	values  [slots]halfWord
	keys    [slots]struct{ low, high Word }
}

const slots = 3

// BucketBytes is the size of a Bucket.
const BucketBytes = int64(unsafe.Sizeof(Bucket{}))

// Bucket returns the bucket for the key with the given hash.
func (t Table) Bucket(hash uint64) *Bucket {
	index, _ := bits.Mul64(hash, uint64(len(t)))
	return &t[index]
}

func (b *Bucket) holds(slot int, key bitboard.Wide) bool {
	// One test for both words, so that there is one branch to mispredict.
	difference := (b.keys[slot].low.Load() ^ key.Low) | (b.keys[slot].high.Load() ^ key.High)
	return difference == 0
}

// settledVersion returns the version that b had after its last complete write. During
// another write, the version in b differs from it.
func (b *Bucket) settledVersion() uint32 { return b.version.Load() &^ 1 }

// Find returns the value for key, or 0.
func (b *Bucket) Find(key bitboard.Wide) uint32 {
	version := b.settledVersion()
	for slot := range slots {
		if b.holds(slot, key) {
			value := b.values[slot].Load()
			if b.version.Load() == version {
				return value
			}
		}
	}
	return 0
}

// Store sets the value for key, unless another thread is writing to b.
func (b *Bucket) Store(key bitboard.Wide, value uint32) {
	version := b.settledVersion()
	if !b.version.CompareAndSwap(version, version+1) {
		return
	}
	victim := 0
	for slot := range slots {
		if b.holds(slot, key) {
			victim = slot
			break
		}
		if b.values[slot].Load() < b.values[victim].Load() {
			victim = slot
		}
	}
	b.keys[victim].low.Store(key.Low)
	// An atomic store costs much more than a load, and on small boards this word is always 0.
	if high := &b.keys[victim].high; high.Load() != key.High {
		high.Store(key.High)
	}
	b.values[victim].Store(value)
	b.version.Store(version + 2)
}
