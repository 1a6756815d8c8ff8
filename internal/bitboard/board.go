package bitboard

import "math/bits"

// Board is a position of any Shape. It is comparable, and the zero value is the
// empty standard board.
//
// Only two words hold the discs, so that a Board fits in registers. On the standard board they
// are a Position. On any other they are one number, which sum describes.
type Board struct {
	words Wide
	shape Shape
	won   bool // the last drop made a line
}

// Position returns b, which must be standard, in one-word sets.
func (b Board) Position() Position { return Position{Own: b.words.Low, Occupied: b.words.High} }

func standardBoard(own, occupied Set, won bool) Board {
	return Board{Wide{own, occupied}, Standard, won}
}

// sum returns the set of the mover's discs plus the set of all discs, added as numbers.
// b must not be standard. Add 1 to a column of it, and that column holds the mover's discs,
// under one more bit that marks its height. With the lowest row on the right:
//
//	the mover's discs  0 0 0 1 0
//	all discs          0 0 1 1 1
//	their sum, plus 1  0 1 0 1 0
func (b Board) sum() Wide { return b.words }

// Empty returns the board of shape s with no discs.
func (s Shape) Empty() Board { return Board{shape: s} }

// pack returns the board on which own is to move.
func (s Shape) pack(own, foe Wide, won bool) Board {
	occupied := own.Or(foe)
	if s == Standard {
		return standardBoard(own.Low, occupied.Low, won)
	}
	return Board{own.Add(occupied), s, won}
}

// Sides returns the discs of the player to move, and of the one who moved last.
func (b Board) Sides() (own, foe Wide) {
	if p := b.Position(); b.shape == Standard {
		return Wide{Low: p.Own}, Wide{Low: p.Foe()}
	}
	bottom, all := b.shape.bottomAndAll()
	marked := b.sum().Add(bottom)
	// Fill each column from its mark downward, by twice as many rows each time.
	// reach keeps a bit from moving into the column before.
	filled, reach := marked, all
	for rows := uint(1); int(rows) <= b.shape.Rows(); rows *= 2 {
		filled = filled.Or(filled.right(rows).And(reach))
		reach = reach.And(reach.right(rows))
	}
	occupied := filled.Lowered().And(all)
	return marked.And(occupied), occupied.Without(marked)
}

// Shape returns the shape of b.
func (b Board) Shape() Shape { return b.shape }

// Height returns the number of discs in a column.
func (b Board) Height(column int) int {
	if b.shape == Standard {
		return bits.Len8(uint8(b.Position().Occupied >> (uint(column) * Across)))
	}
	return bits.Len64(b.shape.stack(b.sum(), column)+1) - 1
}

// Landing returns the lowest empty cell of a column, which must have one.
func (b Board) Landing(column int) Wide { return Bit(b.shape.Index(column, b.Height(column))) }

// Discs returns the number of discs on b.
func (b Board) Discs() int {
	if b.shape == Standard {
		return b.Position().Discs()
	}
	own, foe := b.Sides()
	return own.Or(foe).Count()
}

// Room returns the number of empty cells.
func (b Board) Room() int { return b.shape.Cells() - b.Discs() }

// Lost reports whether the last drop made a line.
func (b Board) Lost() bool { return b.won }

// Over reports whether the game has ended.
func (b Board) Over() bool { return b.won || b.Room() == 0 }

// Drop returns the board after a drop in column, or b and false if that is not legal.
func (b Board) Drop(column int) (Board, bool) {
	if b.shape != Standard || b.won || uint(column) >= Columns {
		return b.dropWide(column)
	}
	p := b.Position()
	cell := p.Landing(column)
	if cell == 0 {
		return b, false
	}
	return standardBoard(p.Foe(), p.Occupied|cell, HasLine(p.Own|cell)), true
}

func (b Board) dropWide(column int) (Board, bool) {
	if b.won || uint(column) >= uint(b.shape.Columns()) || b.Height(column) == b.shape.Rows() {
		return b, false
	}
	own, foe := b.Sides()
	own = own.Or(b.Landing(column))
	return b.shape.pack(foe, own, b.shape.HasLine(own)), true
}

// Play is Drop for a column that is known to be legal.
func (b Board) Play(column int) Board {
	next, _ := b.Drop(column)
	return next
}

// Undo returns the board before the last drop, which was in column.
func (b Board) Undo(column int) Board {
	if b.shape == Standard {
		b.Pop(column)
		return b
	}
	own, foe := b.Sides()
	return b.shape.pack(foe.Without(b.Landing(column).Lowered()), own, false)
}

// Mirror returns b with left and right swapped.
func (b Board) Mirror() Board {
	own, foe := b.Sides()
	return b.shape.pack(b.shape.Mirror(own), b.shape.Mirror(foe), b.won)
}

// Canonical returns the same one of b and its mirror image for both.
func (b Board) Canonical() Board {
	mirror := b.Mirror()
	if b.words.Min(mirror.words) == b.words {
		return b
	}
	return mirror
}

// Hash returns a number for b that is the same on every platform.
func (b Board) Hash() uint64 {
	if b.shape == Standard {
		return b.Position().Key()
	}
	return b.sum().Hash() + uint64(b.shape)
}

// Playable returns the cells where a disc can land, if the game is not over.
func (b Board) Playable() Wide {
	own, foe := b.Sides()
	bottom, all := b.shape.bottomAndAll()
	return own.Or(foe).Add(bottom).And(all)
}

// Threats returns the empty cells that would win for the player to move, and
// for the one who moved last.
func (b Board) Threats() (own, foe Wide) {
	own, foe = b.Sides()
	return b.shape.Threats(own, own.Or(foe)), b.shape.Threats(foe, own.Or(foe))
}

// Legal returns the columns that can be played.
func (b Board) Legal() (m Moves) {
	for column := range b.shape.Columns() {
		if !b.won && b.Height(column) < b.shape.Rows() {
			m |= Move(column)
		}
	}
	return m
}

// Wins returns the drops that win at once. The game must not be over.
func (b Board) Wins() Moves {
	own, _ := b.Threats()
	return b.shape.MovesOf(own.And(b.Playable()))
}

// Blocks returns the drops that take a cell where the foe would win at once.
func (b Board) Blocks() Moves {
	_, foe := b.Threats()
	return b.shape.MovesOf(foe.And(b.Playable()))
}

// Safe returns the drops after which the foe cannot win at once, leaving aside
// whether they win themselves.
func (b Board) Safe() Moves {
	_, foe := b.Threats()
	return b.shape.MovesOf(WideSafe(b.Playable(), foe))
}

// LastStand returns the drops that block a threat, if every drop on b lets the foe win at once.
// They lose too, but a computer that played any other drop would look broken to a person.
func (b Board) LastStand() Moves {
	if b.Safe() != 0 || b.Wins() != 0 {
		return 0
	}
	return b.Blocks()
}

// QuickLanding, Push and Pop are the fast path of Game's Drop and Undo. They change a standard board
// in place, and each is small enough to be inlined.

// QuickLanding returns the cell on which a legal drop on the standard board lands, or else 0.
func (b *Board) QuickLanding(column int) Set {
	if b.shape != Standard || b.won || uint(column) >= Columns {
		return 0
	}
	return b.Position().Landing(column)
}

// Push plays the cell that QuickLanding gave.
func (b *Board) Push(cell Set) {
	p := b.Position()
	b.words, b.won = Wide{p.Foe(), p.Occupied | cell}, HasLine(p.Own|cell)
}

// Pop takes back the last drop on the standard board, which was in column, and returns its cell.
func (b *Board) Pop(column int) Set {
	occupied := b.words.High
	top := occupied &^ (occupied >> Up) & Column(column)
	// The player who made the drop is to move again, with the discs that are not the mover's now.
	b.words, b.won = Wide{b.words.Low ^ occupied ^ top, occupied ^ top}, false
	return top
}

// After returns the board at the end of a legal line.
func (b Board) After(line ...int) Board {
	for _, column := range line {
		b = b.Play(column)
	}
	return b
}

// WithLastStand mends the end of a legal line from b. If the line ends in a win, and the loser's
// last drop could have been a [Board.LastStand], it becomes one. The first drop is never changed.
func (b Board) WithLastStand(line []int) []int {
	losersDrop := len(line) - 2
	if losersDrop < 1 || !b.After(line...).Lost() {
		return line
	}
	start := line[:losersDrop:losersDrop] // With no spare capacity, append leaves line as it is.
	before := b.After(start...)
	blocks := before.LastStand()
	if blocks == 0 || blocks.Has(line[losersDrop]) {
		return line
	}
	block := b.shape.Central(blocks)
	win := b.shape.Central(before.Play(block).Wins())
	return append(start, block, win)
}
