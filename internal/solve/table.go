package solve

import (
	"math/bits"
	"unsafe"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/widetable"
)

// A table remembers bounds on the scores of positions, for any number of threads and for
// every shape of the tuned tree. An entry does not keep its position's key. It keeps a
// check: the low bits of the hash, plus an offset for the shape. Still, a hit always
// belongs to the position asked for:
//
//   - A hash is a key of k bits times an odd number, modulo 2^k. So no two keys of one
//     shape share a hash.
//   - The bucket is hash * len(table) / 2^k, so each bucket covers one run of consecutive
//     hashes. Every table has 2^14 buckets or more, so a run has at most 2^(k-14) hashes.
//     Those differ in their low k-14 bits, which the check keeps.
//   - The offsets give each shape a range of 2^(k-14) checks to itself.
//   - An entry is one word, read and written atomically, so its bounds never part from
//     its check. A race can lose an entry but cannot make a false one.
type table []bucket

type bucket [4]widetable.Word

const (
	bucketBytes   = int64(unsafe.Sizeof(bucket{}))
	bucketShift   = 5  // bucketBytes is 2^5, which the assembly relies on.
	minBucketBits = 14 // A table has at least 2^14 buckets.
	hashFactor    = 0x9E3779B97F4A7C15
)

// An entry is one word, which bounds nothing when it is zero. On the standard board it
// has room for both bounds:
//
//	63  59 58 57         52 51  48 47         42 41     0
//	[ work | 0 | limit+Lower | 0000 | limit-Upper | check  ]
//
// Other boards need a longer check, since a key of 8 by 7 takes a whole word. Their
// entries hold one score, with flags for a lower bound, an upper bound or both:
//
//	63  60    59       58    57         52 51             0
//	[ work | isLower | isUpper | offset+score |     check    ]
//
// Their checks lie from 2^48 to below 2^52, so one of the bits 48 to 51 is set. A standard
// entry has zeros there, and standardCheckMask includes those bits, so the two kinds never
// match. The ranges nearly fill that room; TestEntriesOfDifferentShapesNeverMatch checks
// that they fit.
//
// Work is the length in bits of the number of nodes that the proof took. Other boards leave
// out its lowest bit. In the drawings, limit is standardLimit and offset is scoreOffset.
const (
	workShift = 59
	mostWork  = 1<<(64-workShift) - 1
	scoreMask = 1<<6 - 1

	standardLimit      = bitboard.Cells/2 + 1 // beyond every score of the standard board
	standardLowerShift = 52
	standardUpperShift = 42
	standardCheckMask  = 1<<standardUpperShift - 1 | (otherCheckMask &^ (firstOtherCheck - 1))

	isLower         = 1 << 59
	isUpper         = 1 << 58
	scoreShift      = 52
	scoreOffset     = 32
	otherCheckMask  = 1<<scoreShift - 1
	firstOtherCheck = 1 << 48
)

// A format says where the positions of one shape go in a table, and what their entries hold.
type format struct {
	standard     bool
	bucketFactor uint64 // hashFactor, shifted so that the product has the hash in its top bits
	hashMask     uint64 // the low bits of a hash, which pick its check
	firstCheck   uint64
	checkMask    uint64 // the bits of an entry that must match
}

func formatOf(shape bitboard.Shape) format {
	f := format{
		standard:     shape == bitboard.Standard,
		bucketFactor: uint64(hashFactor) << (64 - hashBits(shape)),
		hashMask:     checkCount(shape) - 1,
		checkMask:    standardCheckMask,
	}
	if !f.standard {
		f.firstCheck = firstCheckOf(shape)
		f.checkMask = otherCheckMask
	}
	return f
}

// hashBits returns k, the length of the hashes of a shape. Short keys count as long as the
// standard ones, for which hashFactor is known to spread them well.
func hashBits(shape bitboard.Shape) int { return max(bitboard.KeyBits, shape.LayoutKeyBits()) }

func checkCount(shape bitboard.Shape) uint64 { return 1 << (hashBits(shape) - minBucketBits) }

// firstCheckOf returns where the checks of a shape start: after those of the shapes before it.
func firstCheckOf(shape bitboard.Shape) uint64 {
	first := uint64(firstOtherCheck)
	for earlier := range bitboard.ShapesWithLayout {
		if earlier == shape {
			break
		}
		first += checkCount(earlier)
	}
	return first
}

// locate returns the hash of a key, whose bits above the kth mean nothing, and its bucket in t.
func (f *format) locate(t table, key uint64) (hash uint64, b *bucket) {
	index, _ := bits.Mul64(key*f.bucketFactor, uint64(len(t)))
	return key * hashFactor, &t[index]
}

func (f *format) check(hash uint64) uint64 { return f.firstCheck + hash&f.hashMask }

// find returns the bounds for hash, which rule out no score if b has no entry for it.
func (f *format) find(b *bucket, hash uint64) Bounds {
	check, mask := f.check(hash), f.checkMask
	// Written out to compile without branches, as which entry matches cannot be predicted.
	entry := ifMatch(b[3].Load(), check, mask, 0)
	entry = ifMatch(b[2].Load(), check, mask, entry)
	entry = ifMatch(b[1].Load(), check, mask, entry)
	entry = ifMatch(b[0].Load(), check, mask, entry)
	if f.standard {
		return standardBounds(entry)
	}
	return otherBounds(entry)
}

func ifMatch(entry, check, mask, otherwise uint64) uint64 {
	if entry&mask != check {
		return otherwise
	}
	return entry
}

// store adds one bound, which took the given number of nodes to prove. A new
// position replaces the one in the bucket that took the least work.
func (f *format) store(b *bucket, hash uint64, proved Bounds, nodes uint64) {
	const slotBits = uint64(len(b) - 1)
	check, mask := f.check(hash), f.checkMask
	var earlier uint64
	// Work is in the top bits, so the smallest entry took the least. With the slot in place
	// of its two lowest bits, min finds the slot too.
	chosen := ^uint64(0)
	for slot := range b {
		entry := b[slot].Load()
		if entry&mask == check {
			earlier, chosen = entry, uint64(slot)
			break
		}
		chosen = min(chosen, entry&^slotBits|uint64(slot))
	}

	work := min(uint64(bits.Len64(nodes)), mostWork)
	var entry uint64
	if f.standard {
		entry = standardEntry(proved.Meet(standardBounds(earlier)), max(work, earlier>>workShift))
	} else {
		entry = otherEntry(proved, otherBounds(earlier), max(work, earlier>>workShift))
	}
	b[chosen&slotBits].Store(entry | check)
}

func standardBounds(entry uint64) Bounds {
	return Bounds{
		Lower: int(entry>>standardLowerShift&scoreMask) - standardLimit,
		Upper: standardLimit - int(entry>>standardUpperShift&scoreMask),
	}
}

// standardEntry returns an entry with no check. The bounds must lie within standardLimit.
func standardEntry(known Bounds, work uint64) uint64 {
	lower := uint64(standardLimit + known.Lower)
	upper := uint64(standardLimit - known.Upper)
	return work<<workShift | lower<<standardLowerShift | upper<<standardUpperShift
}

func otherBounds(entry uint64) Bounds {
	score := int(entry>>scoreShift&scoreMask) - scoreOffset
	lower, upper := -Limit, Limit
	if entry&isLower != 0 {
		lower = score
	}
	if entry&isUpper != 0 {
		upper = score
	}
	return Bounds{lower, upper}
}

// otherEntry returns an entry with no check. It holds the exact score if the two bounds
// give it, and otherwise the one just proved.
func otherEntry(proved, earlier Bounds, work uint64) uint64 {
	score, flags := proved.Lower, uint64(isLower)
	if proved.Upper != Limit {
		score, flags = proved.Upper, isUpper
	}
	if both := proved.Meet(earlier); both.Exact() {
		score, flags = both.Lower, isLower|isUpper
	}
	// The flag isLower takes the place of the lowest bit of work.
	return work<<workShift&^isLower | flags | uint64(scoreOffset+score)<<scoreShift
}
