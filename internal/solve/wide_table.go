package solve

import "github.com/connect4/connect4/internal/bitboard"

// The wide tree keeps whole keys in a widetable.Table. A value there holds the shape, so
// that one table serves all shapes, and work as in the table of the tuned tree:
//
//	31    26 25         19 18         12 11      0
//	[ work  | Limit+Lower | Limit-Upper |  shape  ]
const (
	wideBoundBits  = 7
	wideBoundMask  = 1<<wideBoundBits - 1
	wideShapeMask  = 1<<bitboard.ShapeBits - 1
	wideUpperShift = bitboard.ShapeBits
	wideLowerShift = wideUpperShift + wideBoundBits
	wideWorkShift  = wideLowerShift + wideBoundBits
)

func wideValue(s bitboard.Shape, known Bounds, work uint32) uint32 {
	lower := uint32(Limit + known.Lower)
	upper := uint32(Limit - known.Upper)
	return work<<wideWorkShift | lower<<wideLowerShift | upper<<wideUpperShift | uint32(s)
}

// wideBoundsOf returns the bounds in a value, which rule out no score if it is of another shape.
func wideBoundsOf(s bitboard.Shape, value uint32) Bounds {
	if value&wideShapeMask != uint32(s) {
		return Unbounded()
	}
	return Bounds{
		Lower: int(value>>wideLowerShift&wideBoundMask) - Limit,
		Upper: Limit - int(value>>wideUpperShift&wideBoundMask),
	}
}
