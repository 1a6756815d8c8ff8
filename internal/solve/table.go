package solve

import (
	"math/bits"
	"unsafe"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/widetable"
)

// A table remembers bounds on the scores of positions, for any number of threads.
//
// A hit always belongs to the position asked for:
//
//   - A hash is a key times an odd number, modulo 2^56, so no two keys share one.
//   - The hashes of one bucket are consecutive numbers, at most 2^46 of them,
//     as every table has 2^10 buckets or more. So no two agree in their low 46
//     bits, which the entry keeps.
//   - An entry is one word, read and written atomically, so its bounds never
//     part from its check. A race can lose an entry but cannot make a false one.
type table []bucket

type bucket [4]widetable.Word

// An entry is one word, which bounds nothing when it is empty:
//
//	63    58 57         52 51         46 45      0
//	[ work  | limit+Lower | limit-Upper |  check  ]
//
// Work is the length in bits of the number of nodes that the proof took.
const (
	limit      = bitboard.Cells/2 + 1 // beyond every score of the standard board
	boundMask  = 1<<6 - 1
	checkBits  = 46
	checkMask  = 1<<checkBits - 1
	upperShift = checkBits
	lowerShift = checkBits + 6
	workShift  = checkBits + 12

	bucketBytes = int64(unsafe.Sizeof(bucket{}))
)

const hashFactor = 0x9E3779B97F4A7C15

// hashOf returns the hash of a folded key. The bits above the 56th mean nothing.
func hashOf(key uint64) uint64 { return key * hashFactor }

func (t table) bucket(hash uint64) *bucket {
	index, _ := bits.Mul64(hash<<(64-bitboard.KeyBits), uint64(len(t)))
	return &t[index]
}

// find returns the bounds for hash, which rule out no score if it has no entry.
func (b *bucket) find(hash uint64) Bounds {
	// Written to compile without branches: which entry hits cannot be predicted.
	return boundsOf(ifMatch(b[0].Load(), hash, ifMatch(b[1].Load(), hash, ifMatch(b[2].Load(), hash, ifMatch(b[3].Load(), hash, 0)))))
}

func ifMatch(entry, hash, otherwise uint64) uint64 {
	if (entry^hash)<<(64-checkBits) != 0 {
		return otherwise
	}
	return entry
}

func boundsOf(entry uint64) Bounds {
	return Bounds{int(entry>>lowerShift&boundMask) - limit, limit - int(entry>>upperShift&boundMask)}
}

// store adds bounds that took the given number of nodes to prove. A new
// position replaces the one in the bucket that took the least work.
func (b *bucket) store(hash uint64, known Bounds, nodes uint64) {
	work := uint64(bits.Len64(nodes))
	slot, cheapest := 0, ^uint64(0)
	for i := range b {
		entry := b[i].Load()
		if (entry^hash)&checkMask == 0 {
			slot, known, work = i, known.Meet(boundsOf(entry)), max(work, entry>>workShift)
			break
		}
		cheapest = min(cheapest, entry&^3|uint64(i))
		slot = int(cheapest & 3)
	}
	b[slot&3].Store(work<<workShift | uint64(max(0, limit+known.Lower))<<lowerShift |
		uint64(max(0, limit-known.Upper))<<upperShift | hash&checkMask)
}

// On other boards the same goes into a value of a widetable.Table, with the shape, so
// that one table serves them all:
//
//	31    26 25         19 18         12 11      0
//	[ work  | Limit+Lower | Limit-Upper |  shape  ]
const (
	wideBoundBits  = 7
	wideUpperShift = bitboard.ShapeBits
	wideLowerShift = wideUpperShift + wideBoundBits
	wideWorkShift  = wideLowerShift + wideBoundBits
)

func wideValue(s bitboard.Shape, known Bounds, work uint32) uint32 {
	return work<<wideWorkShift | uint32(Limit+known.Lower)<<wideLowerShift | uint32(Limit-known.Upper)<<wideUpperShift | uint32(s)
}

func wideBoundsOf(s bitboard.Shape, value uint32) Bounds {
	const mask = 1<<wideBoundBits - 1
	if value&(1<<bitboard.ShapeBits-1) != uint32(s) {
		return Unbounded()
	}
	return Bounds{int(value>>wideLowerShift&mask) - Limit, Limit - int(value>>wideUpperShift&mask)}
}
