package bitboard

import (
	"iter"
	"math/bits"
)

// Moves is a set of columns.
type Moves uint16

// AnyMove holds every column.
const AnyMove = ^Moves(0)

// Move returns the set of one column.
func Move(column int) Moves { return 1 << uint(column) }

// Has reports whether column is in m.
func (m Moves) Has(column int) bool { return m&Move(column) != 0 }

// Count returns the number of columns in m.
func (m Moves) Count() int { return bits.OnesCount16(uint16(m)) }

// MovesOf returns the columns that hold one of cells.
func (s Shape) MovesOf(cells Wide) (m Moves) {
	for column := range s.Columns() {
		if s.stack(cells, column) != 0 {
			m |= Move(column)
		}
	}
	return m
}

// CenterFirst yields the columns of m from the center outwards, left before right.
func (s Shape) CenterFirst(m Moves) iter.Seq[int] {
	return func(yield func(int) bool) {
		// The jumps grow by one and change direction. On seven columns that gives 3, 2, 4, 1 and so on.
		// With an even number of columns the first jump is to the right, to the other middle column.
		column, side := (s.Columns()-1)/2, 1-s.Columns()%2*2
		for jump := 1; jump <= s.Columns(); jump++ {
			if m.Has(column) && !yield(column) {
				return
			}
			column, side = column+side*jump, -side
		}
	}
}

// Central returns the first column of m, center first, or -1 if there is none.
func (s Shape) Central(m Moves) int {
	for column := range s.CenterFirst(m) {
		return column
	}
	return -1
}
