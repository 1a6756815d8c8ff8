// Package coach finds what lies behind a drop: its reason and its themes. It also finds puzzles.
package coach

import (
	"github.com/connect4/connect4/internal/bitboard"
)

// A Move is a column and, if it is proved, its exact score.
type Move struct {
	Column, Score int
	Proved        bool
}

func (m Move) wins() bool { return m.Proved && m.Score > 0 }

// An Oracle knows what was proved about the moves on one board.
type Oracle interface {
	// Line returns m and the play that is expected to follow: to the end if m is proved,
	// unless time runs out.
	Line(m Move) []int
	// IsOnly reports whether every other move is proved to have a worse outcome than m.
	IsOnly(m Move) bool
}

// A Drop is a move that was played on a board, and a best one. Its methods look for one
// reason each, as the root package documents them, and count on those before to have found none.
type Drop struct {
	Board        bitboard.Board
	Played, Best Move
	Oracle       Oracle

	line []int // of Played, once it is needed
}

func (d *Drop) isBest() bool { return d.Played.Column == d.Best.Column }

func (d *Drop) after() bitboard.Board { return d.Board.Play(d.Played.Column) }

// A Side is the player who makes a drop, or the other.
type Side int

// The sides.
const (
	Nobody Side = iota
	Mover
	Opponent
)

// A Finding is what shows a reason.
type Finding struct {
	Owner        Side
	Cells, Discs bitboard.Wide
	Line         []int
}

// discsOf returns the discs of a side on the board that follows the mover's drop, or precedes it.
func (d *Drop) discsOf(side Side, on bitboard.Board) bitboard.Wide {
	own, foe := on.Sides()
	if (side == Mover) == (on == d.Board) {
		return own
	}
	return foe
}

// threatsOn returns the finding of cells that each complete a line on a board.
func (d *Drop) threatsOn(b bitboard.Board, owner Side, cells bitboard.Wide, line ...int) (Finding, bool) {
	f, discs := Finding{Owner: owner, Cells: cells, Line: line}, d.discsOf(owner, b)
	for ; !cells.Empty(); cells = cells.Rest() {
		cell := bitboard.Bit(cells.First())
		for _, four := range b.Shape().LinesThrough(cells.First()) {
			if four.Without(discs) == cell {
				f.Discs = f.Discs.Or(four.And(discs))
			}
		}
	}
	return f, true
}

// wonBy returns the finding of a line that ends in a win, with the discs that stand on a board.
func (d *Drop) wonBy(line []int, owner Side, on bitboard.Board) (Finding, bool) {
	_, winner := d.Board.After(line...).Sides()
	cells := d.Board.Shape().Lines(winner)
	return Finding{owner, cells, cells.And(d.discsOf(owner, on)), line}, true
}
