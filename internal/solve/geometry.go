package solve

import (
	"math/bits"

	"github.com/connect4/connect4/internal/bitboard"
)

// A geometry is all that the tuned tree needs to know of a shape.
type geometry struct {
	vectors vectors
	layout  bitboard.Layout
	cells   int
	format  format

	// To fold a key is to take the lesser of it and its mirror image, so that both positions
	// share an entry. Where each column is a byte, foldBytes does that at almost no cost.
	// Other boards have to mirror column by column, so they fold only positions of up to
	// slowFoldDiscs.
	mirrorShift   uint   // the bits of a word that lie beyond the last byte column
	noMirrorMask  uint64 // all ones unless columns are bytes, so that foldBytes changes nothing
	slowFoldDiscs int

	perOpenPair int
	cellWeights [64]int32
}

// packedFoldDiscs is slowFoldDiscs where columns are not bytes. It was set by hand.
// A search seldom meets both a position and its mirror image once it has more discs than this.
const packedFoldDiscs = 16

func newGeometry(shape bitboard.Shape) geometry {
	g := geometry{layout: shape.Layout(), cells: shape.Cells(), format: formatOf(shape)}
	if shape.ColumnsAreBytes() {
		g.mirrorShift = uint(64 - 8*shape.Columns())
		g.slowFoldDiscs = noDiscs
	} else {
		g.noMirrorMask = ^uint64(0)
		g.slowFoldDiscs = packedFoldDiscs
	}

	weights := otherWeights
	if shape == bitboard.Standard {
		weights = standardWeights
	}
	g.perOpenPair = weights.perOpenPair
	for column := range shape.Columns() {
		for row := range shape.Rows() {
			g.cellWeights[g.layout.Index(column, row)] = weights.ofCell(shape, column, row)
		}
	}
	g.vectors = newVectors(&g.layout, g.perOpenPair)
	return g
}

// foldBytes returns the lesser of key and its mirror image if columns are bytes, or else key.
func (g *geometry) foldBytes(key uint64) uint64 {
	return min(key, bits.ReverseBytes64(key)>>(g.mirrorShift%64)|g.noMirrorMask)
}

// A vector holds one value for each of the four children that expandVector makes at a time.
type vector [4]uint64

func repeated(value uint64) vector { return vector{value, value, value, value} }

// shifts are the distances in bits of one, two and three steps along a line.
type shifts struct{ one, two, three vector }

func shiftsOf(step uint) shifts {
	bits := uint64(step)
	return shifts{repeated(bits), repeated(2 * bits), repeated(3 * bits)}
}

// vectors are the masks and shifts of a layout, in the form that expandVector reads.
type vectors struct {
	bottom, all, spare, lastRows vector
	rows                         vector
	across, rising, falling      shifts
	perOpenPair                  vector // in every byte
}

func newVectors(l *bitboard.Layout, perOpenPair int) vectors {
	const everyByte = 0x0101010101010101
	return vectors{
		bottom:      repeated(l.Bottom),
		all:         repeated(l.All),
		spare:       repeated(l.Spare),
		lastRows:    repeated(l.LastRows),
		rows:        repeated(uint64(l.Rows)),
		across:      shiftsOf(l.Across),
		rising:      shiftsOf(l.Across + bitboard.Up),
		falling:     shiftsOf(l.Across - bitboard.Up),
		perOpenPair: repeated(everyByte * uint64(perOpenPair)),
	}
}
