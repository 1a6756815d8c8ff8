package bitboard

import "math/bits"

// Board is a position of any Shape. It is comparable, and the zero value is the
// empty standard board.
//
// Two words hold the discs, so that a Board travels in registers. On the standard
// board they are its Position. On any other they are one Wide: the sum of the
// mover's discs and all discs, from which each column can be read back.
type Board struct {
	first, second uint64
	shape         Shape
	won           bool
}

// Empty returns the board of shape s with no discs.
func (s Shape) Empty() Board { return Board{shape: s} }

// pack returns the board on which own is to move.
func (s Shape) pack(own, foe Wide, won bool) Board {
	occupied := own.Or(foe)
	if s == Standard {
		return Board{own.Low, occupied.Low, s, won}
	}
	sum := own.Add(occupied)
	return Board{sum.Low, sum.High, s, won}
}

// Sides returns the discs of the player to move, and of the one who moved last.
func (b Board) Sides() (own, foe Wide) {
	if p := b.Position(); b.shape == Standard {
		return Wide{Low: p.Own}, Wide{Low: p.Foe()}
	}
	for column := range b.shape.Columns() {
		marked := b.marked(column)
		full := uint64(1)<<(bits.Len64(marked)-1) - 1
		own = own.Or(b.shape.stacked(marked&full, column))
		foe = foe.Or(b.shape.stacked(^marked&full, column))
	}
	return own, foe
}

// marked returns the mover's discs in a column, under a bit that marks its height.
// The board must not be standard.
func (b Board) marked(column int) uint64 { return b.shape.stack(Wide{b.first, b.second}, column) + 1 }

// Shape returns the shape of b.
func (b Board) Shape() Shape { return b.shape }

// Position returns b, which must be standard, in one-word sets.
func (b Board) Position() Position { return Position{b.first, b.second} }

// Height returns the number of discs in a column.
func (b Board) Height(column int) int {
	if b.shape == Standard {
		return bits.Len8(uint8(b.second >> (uint(column) * Across)))
	}
	return bits.Len64(b.marked(column)) - 1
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
	cell := b.Position().Landing(column)
	if cell == 0 {
		return b, false
	}
	own := b.first | cell
	return Board{b.first ^ b.second, b.second | cell, Standard, HasLine(own)}, true
}

func (b Board) dropWide(column int) (Board, bool) {
	if !b.Legal().Has(column) {
		return b, false
	}
	own, foe := b.Sides()
	own = own.Or(b.Landing(column))
	return b.shape.pack(foe, own, !b.shape.Lines(own).Empty()), true
}

// Play is Drop for a column that is known to be legal.
func (b Board) Play(column int) Board {
	next, _ := b.Drop(column)
	return next
}

// Undo returns the board before the last drop, which was in column.
func (b Board) Undo(column int) Board {
	if p := b.Position(); b.shape == Standard {
		top := p.Occupied &^ (p.Occupied >> Up) & Column(column)
		return Board{first: p.Foe() ^ top, second: p.Occupied ^ top}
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
	if words := (Wide{b.first, b.second}); words.Min(Wide{mirror.first, mirror.second}) == words {
		return b
	}
	return mirror
}

// Hash returns a number for b that is the same on every platform.
func (b Board) Hash() uint64 {
	if b.shape == Standard {
		return b.Position().Key()
	}
	return Wide{b.first, b.second}.Hash() + uint64(b.shape)
}

// Playable returns the cells where a disc can land, if the game is not over.
func (b Board) Playable() Wide {
	own, foe := b.Sides()
	return own.Or(foe).Add(b.shape.Repeat(1)).And(b.shape.All())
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

// LastStand returns the blocks on b if every move loses at once. They lose too, but
// to a person any other drop looks broken.
func (b Board) LastStand() Moves {
	if b.Safe() != 0 || b.Wins() != 0 {
		return 0
	}
	return b.Blocks()
}
