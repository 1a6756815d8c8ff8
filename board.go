package connect4

import (
	"fmt"
	"slices"

	"github.com/connect4/connect4/internal/bitboard"
)

// The size of the standard board. [Rules] give other sizes.
const (
	Columns = 7
	Rows    = 6
)

// Player is one of the two sides, or None.
type Player uint8

// Red moves first, unless the [Rules] say otherwise. None stands for an empty cell, or for nobody.
const (
	None Player = iota
	Red
	Yellow
)

// Opponent returns the other side. None stays None.
func (p Player) Opponent() Player {
	switch p {
	case Red:
		return Yellow
	case Yellow:
		return Red
	default:
		return None
	}
}

// Cell is a place on the board. Column 0 is the leftmost and row 0 the bottom.
type Cell struct {
	Column int `json:"column"`
	Row    int `json:"row"`
}

// String returns the name of c, from "a1" at the bottom left to "g6" on the
// standard board, or as far as "o15" on others.
func (c Cell) String() string {
	if uint(c.Column) >= bitboard.MaxSide || uint(c.Row) >= bitboard.MaxSide {
		return fmt.Sprintf("Cell(%d, %d)", c.Column, c.Row)
	}
	return fmt.Sprintf("%c%d", 'a'+c.Column, c.Row+1)
}

// Board is an immutable position, which can be compared with ==, used as a map
// key and shared between goroutines. The zero value is the empty standard board.
//
// Every Board can be reached by legal play. On very large boards that cannot always be
// checked: see [Rules.BoardFromCells].
type Board struct {
	bits        bitboard.Board
	yellowFirst bool
}

// Rules returns the rules of b, with every field filled in.
func (b Board) Rules() Rules {
	shape := b.bits.Shape()
	return Rules{Columns: shape.Columns(), Rows: shape.Rows(), Connect: shape.Connect(), First: b.playerAfter(0)}
}

// BoardFromCells builds a standard Board from another program's array, however that is laid out.
// The function at says who holds a cell, and is called one time for each. If legal play cannot
// reach the result, the error is an [ErrInvalidBoard] that says why.
func BoardFromCells(at func(Cell) Player) (Board, error) { return Board{}.filled(at) }

// BoardFromCells builds a Board under r, as the function [BoardFromCells] builds a standard one.
//
// One of its checks is a search for an order of drops that builds the board. On a large board
// that could take too long. The search then gives up, and the board is accepted if it passes
// the other checks.
func (r Rules) BoardFromCells(at func(Cell) Player) (Board, error) {
	empty, err := r.emptyBoard()
	if err != nil {
		return Board{}, err
	}
	return empty.filled(at)
}

// filled puts discs on b, which must be empty, by asking at who holds each cell. It refuses a
// result that legal play cannot reach.
func (b Board) filled(at func(Cell) Player) (Board, error) {
	if at == nil {
		return Board{}, fmt.Errorf("%w: no function to read the cells", ErrInvalidBoard)
	}
	shape := b.bits.Shape()
	var discs [Yellow + 1]bitboard.Wide
	for _, cell := range b.cellsOf(shape.All()) {
		p := at(cell)
		if p > Yellow {
			return Board{}, fmt.Errorf("%w: %v holds %v, which is neither side", ErrInvalidBoard, cell, p)
		}
		discs[p] = discs[p].Or(b.bitOf(cell))
	}
	first := b.playerAfter(0)
	built, flaw := shape.Build(discs[first], discs[first.Opponent()])
	if flaw != bitboard.Sound {
		cause := b.describeFlaw(flaw, sides{red: discs[Red], yellow: discs[Yellow]})
		return Board{}, fmt.Errorf("%w: %s", ErrInvalidBoard, cause)
	}
	b.bits = built
	return b, nil
}

// describeFlaw says why legal play from the empty board b cannot lead to discs.
func (b Board) describeFlaw(flaw bitboard.Flaw, discs sides) string {
	all := discs.red.Or(discs.yellow)
	mover := b.playerAfter(all.Count())
	switch flaw {
	case bitboard.Floats:
		floating := b.cellsOf(b.bits.Shape().Floating(all))
		return fmt.Sprintf("the disc on %v floats over an empty cell", floating[0])
	case bitboard.Miscounted:
		return fmt.Sprintf("disc counts do not fit: %d red and %d yellow, but %v moves first and turns alternate",
			discs.red.Count(), discs.yellow.Count(), b.playerAfter(0))
	case bitboard.TwoWinners:
		return "two winners: both sides have a line"
	case bitboard.MoverHasWon:
		return "play went on past the win of " + mover.String()
	case bitboard.BuriedWin:
		return "play went on past the win of " + mover.Opponent().String()
	default:
		return "no order of drops builds it"
	}
}

// bitOf returns the set that holds only c.
func (b Board) bitOf(c Cell) bitboard.Wide {
	return bitboard.Bit(b.bits.Shape().Index(c.Column, c.Row))
}

// cellsOf returns the cells of set, by column and then row.
func (b Board) cellsOf(set bitboard.Wide) []Cell {
	cells := make([]Cell, 0, set.Count())
	for ; !set.Empty(); set = set.Rest() {
		column, row := b.bits.Shape().Place(set.First())
		cells = append(cells, Cell{column, row})
	}
	return cells
}

// After returns the board after the player to move drops a disc in column. If the drop is
// not legal, it returns b with [ErrInvalidColumn], [ErrGameOver] or [ErrColumnFull].
func (b Board) After(column int) (Board, error) {
	var legal bool
	if b.bits, legal = b.bits.Drop(column); !legal {
		return b, b.refusal(column)
	}
	return b, nil
}

// refusal says why a drop is not legal.
func (b Board) refusal(column int) error {
	columns := b.bits.Shape().Columns()
	switch {
	case column < 0 || column >= columns:
		return fmt.Errorf("%w: %d is not from 0 to %d", ErrInvalidColumn, column, columns-1)
	case b.Over():
		return fmt.Errorf("%w: no drop in column %c", ErrGameOver, 'a'+column)
	}
	return fmt.Errorf("%w: column %c", ErrColumnFull, 'a'+column)
}

// Landing returns where a disc dropped in column would land. It reports false
// if the drop is not legal.
func (b Board) Landing(column int) (Cell, bool) {
	if !b.bits.Legal().Has(column) {
		return Cell{}, false
	}
	return Cell{column, b.bits.Height(column)}, true
}

// Legal returns the columns that can be played, in ascending order. It is empty
// once the game is over.
func (b Board) Legal() []int {
	legal := b.bits.Legal()
	columns := make([]int, 0, legal.Count())
	for column := range b.bits.Shape().Columns() {
		if legal.Has(column) {
			columns = append(columns, column)
		}
	}
	return columns
}

// Turn returns the player to move, or None once the game is over.
func (b Board) Turn() Player {
	if b.Over() {
		return None
	}
	return b.playerAfter(b.Discs())
}

// playerAfter returns whose drop follows the given number of drops.
func (b Board) playerAfter(drops int) Player {
	if b.yellowFirst {
		drops++
	}
	return Red + Player(drops&1)
}

// Over reports whether the game has ended, in a win or a draw. After a draw, [Board.Winner] is None.
func (b Board) Over() bool { return b.bits.Over() }

// Winner returns the player who has a line, or None.
func (b Board) Winner() Player {
	if !b.bits.Lost() {
		return None
	}
	return b.playerAfter(b.Discs() - 1)
}

// WinningLine returns the cells that won the game, sorted by column and then row. There may be
// more than four, since one drop can make a longer line, or several lines. It is empty if there
// is no winner.
func (b Board) WinningLine() []Cell {
	_, lastMover := b.bits.Sides()
	return b.cellsOf(b.bits.Shape().Lines(lastMover))
}

// At returns whose disc is in c. It returns None if c is empty or off the board.
func (b Board) At(c Cell) Player {
	shape := b.bits.Shape()
	// A negative number becomes a huge uint, so one comparison checks both ends of the range.
	if uint(c.Column) >= uint(shape.Columns()) || uint(c.Row) >= uint(shape.Rows()) {
		return None
	}
	return b.sides().at(b.bitOf(c))
}

// AppendCells appends who holds each cell to dst, and returns the result. The top row comes first,
// and each row goes from left to right, as in Kaggle's ConnectX. It allocates nothing if dst has room.
func (b Board) AppendCells(dst []Player) []Player {
	shape := b.bits.Shape()
	sides := b.sides()
	dst = slices.Grow(dst, shape.Cells())
	for row := shape.Rows() - 1; row >= 0; row-- {
		for column := range shape.Columns() {
			dst = append(dst, sides.at(b.bitOf(Cell{column, row})))
		}
	}
	return dst
}

// sides are the discs of a board by color.
type sides struct{ red, yellow bitboard.Wide }

func (b Board) sides() sides {
	own, foe := b.bits.Sides()
	if b.playerAfter(own.Or(foe).Count()) == Red {
		return sides{own, foe}
	}
	return sides{foe, own}
}

func (s sides) at(cell bitboard.Wide) Player {
	switch {
	case s.red.Meets(cell):
		return Red
	case s.yellow.Meets(cell):
		return Yellow
	}
	return None
}

// Discs returns the number of discs on the board.
func (b Board) Discs() int { return b.bits.Discs() }

// Threats returns the empty cells that would complete a line for p, whether or
// not a disc can land there yet. They are sorted by column and then row.
func (b Board) Threats(p Player) []Cell {
	own, foe := b.bits.Threats()
	mover := b.playerAfter(b.Discs())
	switch p {
	case mover:
		return b.cellsOf(own)
	case mover.Opponent():
		return b.cellsOf(foe)
	}
	return []Cell{}
}

// Mirror returns b with left and right swapped.
func (b Board) Mirror() Board {
	b.bits = b.bits.Mirror()
	return b
}

// Canonical returns either b or its mirror image, chosen so that b and b.Mirror() give the
// same result. Use it as the key of a map in which mirror images should share one entry.
func (b Board) Canonical() Board {
	b.bits = b.bits.Canonical()
	return b
}
