// Package book stores the exact scores of opening positions.
//
// A position is stored as its rank: its number among all those with as many discs. The
// sorted ranks of each ply are packed in the Elias-Fano encoding. A rank is cut in two: its
// high bits are its bucket, and its low bits go into a record with the score.
//
//	ranks     0|01  0|11  2|00  3|10      four ranks, as bucket|low
//	marks     1 1 0 0 1 0 1 0             a 1 for each rank, a 0 to end each bucket
//	records   01 s, 11 s, 00 s, 10 s      the low bits, then 6 of score+21
//	index     0, ...                      the ranks before every 64th bucket
//
// A book starts with a header for each number of discs, from 0 to MaxDiscs:
//
//	[ low bits | length of index | index | marks | records ]
//
// The last three are offsets in bytes. These numbers and the index have 32 bits.
// Everything is little-endian, down to the bits, and eight bytes of padding come last.
package book

import (
	"math/bits"

	"github.com/connect4/connect4/internal/bitboard"
)

// MaxBytes is the most that the book that ships may take.
const MaxBytes = 2_000_000

// MaxDiscs is the most discs that the format has room for.
const MaxDiscs = 16

const (
	scoreBits    = 6
	scoreBias    = bitboard.Cells / 2
	groupBuckets = 64
	numberBytes  = 4
	padding      = 8
	windowBits   = 56 // how many bits one read gives, wherever in a byte it starts
)

// The numbers of a header.
const (
	lowBitsField = iota
	groupsField
	indexField
	marksField
	recordsField
	headerFields
)

// Book is the bytes of a book, read in place.
type Book string

// Obvious reports whether the next two drops decide p, so that it needs no entry.
func Obvious(p bitboard.Position) bool { return p.Over() || p.Wins() != 0 || p.Safe() == 0 }

// window returns windowBits bits of b. They begin the given number of bits after the byte at start.
func (b Book) window(start, bit int) uint64 {
	s := b[start+bit/8:][:8]
	word := uint64(s[0]) | uint64(s[1])<<8 | uint64(s[2])<<16 | uint64(s[3])<<24 |
		uint64(s[4])<<32 | uint64(s[5])<<40 | uint64(s[6])<<48 | uint64(s[7])<<56
	return word >> (bit % 8) & (1<<windowBits - 1)
}

// number returns element i of the array of 32-bit numbers that begins at start.
func (b Book) number(start, i int) int { return int(uint32(b.window(start+i*numberBytes, 0))) }

func (b Book) header(discs, field int) int { return b.number(0, discs*headerFields+field) }

// MaxDiscs returns the most discs in any position of b, or -1 if b is empty.
func (b Book) MaxDiscs() int {
	discs := MaxDiscs
	for discs >= 0 && b.header(discs, groupsField) == 0 {
		discs--
	}
	return discs
}

// Lookup returns the score of p, if b has it.
func (b Book) Lookup(p bitboard.Position) (score int, ok bool) {
	discs := p.Discs()
	if discs > MaxDiscs {
		return 0, false
	}
	rank := rankOf(p)
	lowBits := b.header(discs, lowBitsField)
	if rank>>lowBits/groupBuckets >= uint64(b.header(discs, groupsField)) {
		return 0, false
	}
	bucket := int(rank >> lowBits)
	wantedLow := rank & (1<<lowBits - 1)

	// Before a mark lie a 1 for each earlier record, and a 0 for each earlier bucket.
	group, bucketInGroup := bucket/groupBuckets, bucket%groupBuckets
	recordsBeforeGroup := b.number(b.header(discs, indexField), group)
	marks := b.header(discs, marksField)
	mark := b.skipZeros(marks, recordsBeforeGroup+group*groupBuckets, bucketInGroup)
	for ; b.window(marks, mark)&1 == 1; mark++ {
		low, score := b.record(discs, mark-bucket, lowBits)
		if low >= wantedLow {
			return score, low == wantedLow
		}
	}
	return 0, false
}

// record returns the low bits of the rank, and the score, of entry i among those with that many discs.
func (b Book) record(discs, i, lowBits int) (low uint64, score int) {
	record := b.window(b.header(discs, recordsField), i*(lowBits+scoreBits))
	return record & (1<<lowBits - 1), int(record>>lowBits&(1<<scoreBits-1)) - scoreBias
}

// skipZeros reads the bits at start from bit onward, and returns the place after count zeros.
func (b Book) skipZeros(start, bit, count int) int {
	for ; count > 0; bit += windowBits {
		zeros := b.window(start, bit) ^ (1<<windowBits - 1)
		if here := bits.OnesCount64(zeros); here < count {
			count -= here
			continue
		}
		for range count - 1 {
			zeros &= zeros - 1
		}
		return bit + bits.TrailingZeros64(zeros) + 1
	}
	return bit
}
