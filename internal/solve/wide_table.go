package solve

import "github.com/connect4/connect4/internal/bitboard"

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
