package book

import (
	"math/bits"

	"github.com/connect4/connect4/internal/bitboard"
)

// rankOf numbers p, or its mirror image, among all ways to stack its discs: first by
// the heights of the columns, then by which of the discs are the mover's.
func rankOf(p bitboard.Position) uint64 {
	key := bitboard.Fold(p.Key())
	var heights, owners uint32
	discs, own := 0, 0
	for column := range bitboard.Columns {
		// A stack is the mover's discs, under a bit that marks the height.
		stack := uint8(key >> (column * bitboard.Across))
		height := bits.Len8(stack) - 1
		for rest := stack ^ 1<<height; rest != 0; rest &= rest - 1 {
			own++
			owners += choose[discs+bits.TrailingZeros8(rest)][own]
		}
		// Lay all discs in a row, with a divider after each column but the last. The
		// places of those six dividers give the heights.
		discs += height
		if column < bitboard.Columns-1 {
			heights += choose[discs+column][column+1]
		}
	}
	return uint64(heights)*uint64(choose[discs][own]) + uint64(owners)
}

// positionOf returns the position of that many discs that has a rank.
func positionOf(discs int, rank uint64) (p bitboard.Position) {
	ways := uint64(choose[discs][discs/2])
	dividers := members(uint32(rank/ways), bitboard.Columns-1)
	owners := members(uint32(rank%ways), discs/2)
	column, row := 0, 0
	for place := range discs + bitboard.Columns - 1 {
		if dividers>>place&1 == 1 {
			column, row = column+1, 0
			continue
		}
		cell := bitboard.Cell(column, row)
		p.Occupied |= cell
		if disc := place - column; owners>>disc&1 == 1 {
			p.Own |= cell
		}
		row++
	}
	return p
}

// members returns, as bits, the set of that size that has a rank.
func members(rank uint32, size int) (set uint64) {
	for member := len(choose) - 1; size > 0; member-- {
		if choose[member][size] <= rank {
			set |= 1 << member
			rank -= choose[member][size]
			size--
		}
	}
	return set
}

// choose, which is never written, is Pascal's triangle. A set with the members
// a < b < c has the rank choose[a][1] + choose[b][2] + choose[c][3].
var choose = [MaxDiscs + bitboard.Columns][MaxDiscs/2 + 1]uint32{
	{1},
	{1, 1},
	{1, 2, 1},
	{1, 3, 3, 1},
	{1, 4, 6, 4, 1},
	{1, 5, 10, 10, 5, 1},
	{1, 6, 15, 20, 15, 6, 1},
	{1, 7, 21, 35, 35, 21, 7, 1},
	{1, 8, 28, 56, 70, 56, 28, 8, 1},
	{1, 9, 36, 84, 126, 126, 84, 36, 9},
	{1, 10, 45, 120, 210, 252, 210, 120, 45},
	{1, 11, 55, 165, 330, 462, 462, 330, 165},
	{1, 12, 66, 220, 495, 792, 924, 792, 495},
	{1, 13, 78, 286, 715, 1287, 1716, 1716, 1287},
	{1, 14, 91, 364, 1001, 2002, 3003, 3432, 3003},
	{1, 15, 105, 455, 1365, 3003, 5005, 6435, 6435},
	{1, 16, 120, 560, 1820, 4368, 8008, 11440, 12870},
	{1, 17, 136, 680, 2380, 6188, 12376, 19448, 24310},
	{1, 18, 153, 816, 3060, 8568, 18564, 31824, 43758},
	{1, 19, 171, 969, 3876, 11628, 27132, 50388, 75582},
	{1, 20, 190, 1140, 4845, 15504, 38760, 77520, 125970},
	{1, 21, 210, 1330, 5985, 20349, 54264, 116280, 203490},
	{1, 22, 231, 1540, 7315, 26334, 74613, 170544, 319770},
}
