package bitboard

import "math/bits"

// The size of the standard board.
const (
	Columns = 7
	Rows    = 6
	Cells   = Columns * Rows
)

// Set is a set of cells of the standard board. Each column takes one byte, lowest row first:
//
//	.  .  .  .  .  .  .
//	.  .  .  .  .  .  .
//	5 13 21 29 37 45 53
//	4 12 20 28 36 44 52
//	3 11 19 27 35 43 51
//	2 10 18 26 34 42 50
//	1  9 17 25 33 41 49
//	0  8 16 24 32 40 48
//
// The spare bits above each column keep lines from wrapping, and a byte swap
// mirrors the board. A [Layout] uses the same type for the other boards that fit in a word.
type Set = uint64

// Fixed sets of cells.
const (
	Bottom Set = 0x01010101010101
	All        = Bottom * 0b111111
	Center Set = 0b111111 << (Columns / 2 * Across)
)

// The distance in bits from one cell of a line to the next.
const (
	Up      = 1
	Across  = 8
	Rising  = Across + Up
	Falling = Across - Up
)

// Cell returns the set of one cell, which must be on the board.
func Cell(column, row int) Set { return 1 << (uint(column*Across+row) & 63) }

// Column returns all cells of a column, which must be on the board.
func Column(column int) Set { return 0b111111 << (uint(column*Across) & 63) }

// ColumnOf returns the column of the first cell of s, which must not be empty.
func ColumnOf(s Set) int { return bits.TrailingZeros64(s) >> 3 & 7 }

// RowOf returns the row of the first cell of s, which must not be empty.
func RowOf(s Set) int { return bits.TrailingZeros64(s) & 7 }

// IndexOf returns the bit number of the first cell of s, from 0 to 63.
func IndexOf(s Set) int { return bits.TrailingZeros64(s) & 63 }

// Count returns the number of cells in s.
func Count(s Set) int { return bits.OnesCount64(s) }

// Mirror reflects s in the center column.
func Mirror(s Set) Set { return bits.ReverseBytes64(s) >> Across }

// Playable returns the lowest empty cell of each column that has one.
func Playable(occupied Set) Set { return (occupied + Bottom) & All }
