package bitboard

import (
	"fmt"
	"iter"
	"math/bits"
)

// The limits of a Shape. Its columns, with a spare bit each, must also fit in a Wide.
const (
	MinSide    = 3
	MaxSide    = 15
	MinConnect = 3
	MaxConnect = 8
	MaxCells   = 8 * 15
)

// Shape is the size of a board and the length of a winning line. From the top it
// has four bits each of length, rows and columns, as their difference from the
// standard ones, so that the zero value is Standard.
type Shape uint16

// Standard is 7 by 6, with four in a line.
const Standard Shape = 0

// ShapeBits is the number of low bits that a Shape uses.
const ShapeBits = 12

const connect = 4

// NewShape returns a Shape, or an error that gives the limit that it breaks.
func NewShape(columns, rows, length int) (Shape, error) {
	switch {
	case columns < MinSide || columns > MaxSide:
		return 0, fmt.Errorf("%d columns is not from %d to %d", columns, MinSide, MaxSide)
	case rows < MinSide || rows > MaxSide:
		return 0, fmt.Errorf("%d rows is not from %d to %d", rows, MinSide, MaxSide)
	case length < MinConnect || length > MaxConnect:
		return 0, fmt.Errorf("a line of %d is not from %d to %d", length, MinConnect, MaxConnect)
	case length > max(columns, rows):
		return 0, fmt.Errorf("a line of %d is over the longer side, %d", length, max(columns, rows))
	case columns*(rows+1) > WideBits:
		return 0, fmt.Errorf("columns × (rows+1) is %d, over the limit of %d", columns*(rows+1), WideBits)
	}
	return Shape((length^connect)<<8 | (rows^Rows)<<4 | (columns ^ Columns)), nil
}

// Columns returns the width of the board.
func (s Shape) Columns() int { return int(s&15) ^ Columns }

// Rows returns the height of the board.
func (s Shape) Rows() int { return int(s>>4&15) ^ Rows }

// Connect returns the number of discs in a winning line.
func (s Shape) Connect() int { return int(s>>8) ^ connect }

// Cells returns the number of cells.
func (s Shape) Cells() int { return s.Columns() * s.Rows() }

// stride returns the distance in bits from one column to the next.
func (s Shape) stride() int {
	if s == Standard {
		return Across
	}
	return s.Rows() + 1
}

// Index returns the bit number of a cell.
func (s Shape) Index(column, row int) int { return column*s.stride() + row }

// Place returns the cell that has a bit number.
func (s Shape) Place(index int) (column, row int) { return index / s.stride(), index % s.stride() }

// Column returns all cells of a column.
func (s Shape) Column(column int) Wide { return s.stacked(1<<s.Rows()-1, column) }

// stacked returns the cells of a column whose rows are the bits of stack.
func (s Shape) stacked(stack uint64, column int) Wide {
	return Wide{Low: stack}.left(uint(s.Index(column, 0)))
}

// stack returns the bits of one column of cells, with its spare one.
func (s Shape) stack(cells Wide, column int) uint64 {
	return cells.right(uint(s.Index(column, 0))).Low & (2<<s.Rows() - 1)
}

// Repeat returns the cells of all columns whose rows are the bits of stack.
func (s Shape) Repeat(stack uint64) (cells Wide) {
	if s == Standard {
		return Wide{Low: Bottom * stack}
	}
	for column := range s.Columns() {
		cells = cells.Or(s.stacked(stack, column))
	}
	return cells
}

// All returns every cell.
func (s Shape) All() Wide { return s.Repeat(1<<s.Rows() - 1) }

// Center returns the middle column, or the two of them.
func (s Shape) Center() Wide { return s.Column(s.Columns() / 2).Or(s.Column((s.Columns() - 1) / 2)) }

// Mirror swaps left and right in cells.
func (s Shape) Mirror(cells Wide) (mirrored Wide) {
	if s == Standard {
		return Wide{Low: Mirror(cells.Low)}
	}
	for column := range s.Columns() {
		mirrored = mirrored.Or(s.stacked(s.stack(cells, column), s.Columns()-1-column))
	}
	return mirrored
}

// A Direction is one of the four ways that a line can run.
type Direction int

// The directions.
const (
	Vertical Direction = iota
	Horizontal
	RisingDiagonal
	FallingDiagonal
	Directions
)

// step returns the distance in bits from one cell of a line to the next.
func (s Shape) step(d Direction) int {
	return [Directions]int{1, s.stride(), s.stride() + 1, s.stride() - 1}[d]
}

// starts returns the first cell of each line within cells.
func (s Shape) starts(cells Wide, d Direction) Wide {
	for range s.Connect() - 1 {
		cells = cells.And(cells.right(uint(s.step(d))))
	}
	return cells
}

// spread returns all cells of the lines that start at the given ones.
func (s Shape) spread(starts Wide, d Direction) Wide {
	for range s.Connect() - 1 {
		starts = starts.Or(starts.left(uint(s.step(d))))
	}
	return starts
}

// Lines returns every cell of every line within cells.
func (s Shape) Lines(cells Wide) (lines Wide) {
	for d := range Directions {
		lines = lines.Or(s.spread(s.starts(cells, d), d))
	}
	return lines
}

// Gaps returns the bits, on the board or off it, that complete a line of discs
// in one direction.
func (s Shape) Gaps(discs Wide, d Direction) (gaps Wide) {
	step, others := uint(s.step(d)), s.Connect()-1
	// A bit of before[n] has n discs in a run before it.
	var before [MaxConnect]Wide
	before[0] = Wide{^uint64(0), ^uint64(0)}
	for n := range others {
		before[n+1] = before[n].And(discs).left(step)
	}
	after := before[0]
	for n := others; n >= 0; n-- {
		gaps = gaps.Or(before[n].And(after))
		after = after.And(discs).right(step)
	}
	return gaps
}

// Threats returns the empty cells that would complete a line for discs.
func (s Shape) Threats(discs, occupied Wide) (threats Wide) {
	if s == Standard {
		return Wide{Low: Threats(discs.Low, occupied.Low)}
	}
	for d := range Directions {
		threats = threats.Or(s.Gaps(discs, d))
	}
	return threats.And(s.All()).Without(occupied)
}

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
		// Each column lies one further from the last, on the other side.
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
