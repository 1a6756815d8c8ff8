package bitboard

import "math/bits"

// Wide is a set of cells of any Shape, as one number of 128 bits. Columns follow
// each other with a spare bit over each, so that no line wraps. On 5 by 3:
//
//	.  .  .  .  .
//	2  6 10 14 18
//	1  5  9 13 17
//	0  4  8 12 16
//
// The standard board has two spare bits, which makes Low its one-word Set.
type Wide struct{ Low, High uint64 }

// WideBits is the number of bits in a Wide.
const WideBits = 128

// Bit returns the set of the cell with the given index. One of its two shifts is out of range, and gives 0.
func Bit(index int) Wide { return Wide{1 << uint(index), 1 << uint(index-64)} }

// And returns the cells in both sets.
func (s Wide) And(t Wide) Wide { return Wide{s.Low & t.Low, s.High & t.High} }

// Or returns the cells in either set.
func (s Wide) Or(t Wide) Wide { return Wide{s.Low | t.Low, s.High | t.High} }

// Xor returns the cells in just one of the sets.
func (s Wide) Xor(t Wide) Wide { return Wide{s.Low ^ t.Low, s.High ^ t.High} }

// Without returns the cells of s that are not in t.
func (s Wide) Without(t Wide) Wide { return Wide{s.Low &^ t.Low, s.High &^ t.High} }

// Meets reports whether the sets share a cell.
func (s Wide) Meets(t Wide) bool { return s.Low&t.Low|s.High&t.High != 0 }

// Empty reports whether s has no cell.
func (s Wide) Empty() bool { return s.Low|s.High == 0 }

// Count returns the number of cells in s.
func (s Wide) Count() int { return bits.OnesCount64(s.Low) + bits.OnesCount64(s.High) }

// First returns the lowest index in s, which must not be empty.
func (s Wide) First() int {
	if s.Low != 0 {
		return bits.TrailingZeros64(s.Low)
	}
	return 64 + bits.TrailingZeros64(s.High)&63
}

// Rest returns s without its first cell.
func (s Wide) Rest() Wide { return s.And(s.Sub(Wide{Low: 1})) }

// Add returns the sum of the sets as numbers.
func (s Wide) Add(t Wide) Wide {
	low, carry := bits.Add64(s.Low, t.Low, 0)
	return Wide{low, s.High + t.High + carry}
}

// Sub returns the difference of the sets as numbers.
func (s Wide) Sub(t Wide) Wide {
	low, borrow := bits.Sub64(s.Low, t.Low, 0)
	return Wide{low, s.High - t.High - borrow}
}

// Min returns the lesser of the sets as numbers. It has no branch: -borrow is all ones if s is
// the lesser, and otherwise 0.
func (s Wide) Min(t Wide) Wide {
	_, borrow := bits.Sub64(s.Low, t.Low, 0)
	_, borrow = bits.Sub64(s.High, t.High, borrow)
	return Wide{t.Low ^ (s.Low^t.Low)&-borrow, t.High ^ (s.High^t.High)&-borrow}
}

// Raised returns the bits directly over those of s.
func (s Wide) Raised() Wide { return Wide{s.Low << 1, s.High<<1 | s.Low>>63} }

// Lowered returns the bits directly under those of s.
func (s Wide) Lowered() Wide { return Wide{s.Low>>1 | s.High<<63, s.High >> 1} }

// Hash scrambles s. Its high bits are the best mixed.
func (s Wide) Hash() uint64 {
	const golden = 0x9E3779B97F4A7C15
	h := (s.Low + s.High*golden) * golden
	return (h ^ h>>32) * golden
}

// left and right shift s by n bits. In Go a shift by 64 or more gives 0, and a count such as n-64
// wraps around to such a number if it is negative. So the terms that do not apply are 0.
func (s Wide) left(n uint) Wide {
	return Wide{s.Low << n, s.High<<n | s.Low>>(64-n) | s.Low<<(n-64)}
}

func (s Wide) right(n uint) Wide {
	return Wide{s.Low>>n | s.High<<(64-n) | s.High>>(n-64), s.High >> n}
}

// WideSafe returns the playable cells after which the foe cannot win at once, as [Safe] does for one word.
func WideSafe(playable, foeThreats Wide) Wide {
	if forced := playable.And(foeThreats); !forced.Empty() {
		if !forced.Rest().Empty() {
			return Wide{}
		}
		playable = forced
	}
	return playable.Without(foeThreats.Lowered())
}
