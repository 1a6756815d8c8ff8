package bitboard

import "fmt"

// The limits of a Shape. Its columns, with a spare bit each, must also fit in a Wide.
const (
	MinSide    = 3
	MaxSide    = 15
	MinConnect = 3
	MaxConnect = 8
	MaxCells   = 8 * 15
)

// Shape is the size of a board and the length of a winning line. Each has four bits, and is
// XORed with its standard value, so that the zero Shape is Standard.
//
//	bits 8 to 11  bits 4 to 7  bits 0 to 3
//	length        rows         columns
type Shape uint16

// Standard is 7 by 6, with four in a line.
const Standard Shape = 0

// ShapeBits is the number of low bits that a Shape uses.
const ShapeBits = 12

// connect is the length of a winning line on the standard board.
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

// stack returns one column of cells, with the bottom row as bit 0. It includes the spare bit over the top row.
func (s Shape) stack(cells Wide, column int) uint64 {
	return cells.right(uint(s.Index(column, 0))).Low & (2<<s.Rows() - 1)
}

// Repeat returns the cells of all columns whose rows are the bits of stack.
func (s Shape) Repeat(stack uint64) Wide {
	if s == Standard {
		return Wide{Low: Bottom * stack}
	}
	// The copies double until there are too many, and then the rest are cut off.
	cells := Wide{Low: stack}
	width := uint(s.Index(s.Columns(), 0))
	for filled := uint(s.stride()); filled < width; filled *= 2 {
		cells = cells.Or(cells.left(filled))
	}
	return cells.And(Bit(int(width)).Sub(Wide{Low: 1}))
}

// All returns every cell.
func (s Shape) All() Wide { return s.Repeat(1<<s.Rows() - 1) }

func (s Shape) bottomAndAll() (bottom, all Wide) {
	bottom = s.Repeat(1)
	return bottom, bottom.left(uint(s.Rows())).Sub(bottom)
}

// LastRows returns the top row and every second one under it: on the standard board, the even
// rows. A player who answers each drop on top of it gets these rows, and makes the last drop.
func (s Shape) LastRows() Wide {
	const everySecondRow, rowsOfPattern = 0b1010101010101010, 16
	return s.Repeat(everySecondRow >> (rowsOfPattern - s.Rows()))
}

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
