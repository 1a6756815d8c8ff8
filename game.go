package connect4

import (
	"fmt"
	"iter"

	"github.com/connect4/connect4/internal/bitboard"
)

// Game is a [Board] with its history. The zero value is a new standard game, and
// a copy is independent of the original. A call that fails changes nothing.
//
// A Game must not be changed while another goroutine uses it. Hand out its
// Board, or a copy.
type Game struct {
	board   Board
	drops   uint8                    // the number of drops, kept so that Drop and Undo need not count discs
	columns [bitboard.MaxCells]uint8 // the column of each drop; the rest stay 0, so that equal games are ==
}

// NewGame returns a standard game with an empty board and Red to move.
func NewGame() *Game { return new(Game) }

// NewGame returns a game with an empty board under r, or an [ErrInvalidRules].
func (r Rules) NewGame() (*Game, error) {
	empty, err := r.emptyBoard()
	if err != nil {
		return nil, err
	}
	return &Game{board: empty}, nil
}

// Game returns a game whose drops build b. Most boards can be built in many orders, and this is
// one of them. On a very large board the search for an order may give up, with an [ErrInvalidBoard].
func (b Board) Game() (*Game, error) {
	columns, ok := b.bits.Order()
	if !ok {
		return nil, fmt.Errorf("%w: found no order of drops that builds it", ErrInvalidBoard)
	}
	empty := Game{board: b}.start()
	g := &Game{board: empty}
	return g, g.Play(columns...)
}

// Drop plays a disc in column for the player to move, and returns where it
// landed. It fails with [ErrInvalidColumn], [ErrGameOver] or [ErrColumnFull].
func (g *Game) Drop(column int) (Cell, error) {
	// The fast path handles only a legal drop on the standard board. For any other, cell is 0.
	cell := g.board.bits.QuickLanding(column)
	if cell == 0 {
		return g.dropSlowly(column)
	}
	g.columns[g.drops] = uint8(column)
	g.drops++
	g.board.bits.Push(cell)
	return Cell{column, bitboard.RowOf(cell)}, nil
}

// dropSlowly does the work of Drop on other boards than the standard one, and for drops that are not legal.
func (g *Game) dropSlowly(column int) (Cell, error) {
	next, err := g.board.After(column)
	if err != nil {
		return Cell{}, err
	}
	cell := Cell{column, g.board.bits.Height(column)}
	g.board = next
	g.columns[g.drops] = uint8(column)
	g.drops++
	return cell, nil
}

// Play drops a disc in each of the columns in turn, which count from 0. If one of the drops is
// not legal, it makes none of them, and returns a [MoveError] that wraps the error of [Game.Drop].
func (g *Game) Play(columns ...int) error {
	trial := *g
	for i, column := range columns {
		if _, err := trial.Drop(column); err != nil {
			return &MoveError{trial, fmt.Errorf("%w, at move %d of the %d given", err, i+1, len(columns))}
		}
	}
	*g = trial
	return nil
}

// Undo takes back the last drop, even one that ended the game, and returns the
// cell that it empties. It fails with [ErrNothingToUndo].
func (g *Game) Undo() (Cell, error) {
	if g.drops == 0 {
		return Cell{}, ErrNothingToUndo
	}
	g.drops--
	column := int(g.columns[g.drops])
	g.columns[g.drops] = 0
	if g.board.bits.Shape() != bitboard.Standard {
		return g.undoSlowly(column), nil
	}
	return Cell{column, bitboard.RowOf(g.board.bits.Pop(column))}, nil
}

// undoSlowly takes the top disc of column off any board.
func (g *Game) undoSlowly(column int) Cell {
	g.board.bits = g.board.bits.Undo(column)
	return Cell{column, g.board.bits.Height(column)}
}

// UndoTurn takes back p's last drop and the reply to it, if any, so that p is to
// move again. It is the undo button in a game against the computer. It returns
// the emptied cells, newest first, or [ErrNothingToUndo] if p has not dropped.
func (g *Game) UndoTurn(p Player) ([]Cell, error) {
	discs := g.board.Discs()
	madeFirstDrop := discs >= 1 && p == g.board.playerAfter(0)
	madeSecondDrop := discs >= 2 && p == g.board.playerAfter(1)
	if !madeFirstDrop && !madeSecondDrop {
		return nil, fmt.Errorf("%w: %v has not dropped a disc", ErrNothingToUndo, p)
	}
	var cells []Cell
	for len(cells) == 0 || g.Turn() != p {
		cell, _ := g.Undo() // It cannot fail, as p has a drop to take back.
		cells = append(cells, cell)
	}
	return cells, nil
}

// Board returns the current position.
func (g Game) Board() Board { return g.board }

// start returns the empty board of g's rules.
func (g Game) start() Board { return Board{g.board.bits.Shape().Empty(), g.board.yellowFirst} }

// Boards yields each board of the game with its number of drops, from the empty board to the current one.
func (g Game) Boards() iter.Seq2[int, Board] {
	return func(yield func(int, Board) bool) {
		b := g.start()
		for drops := 0; ; drops++ {
			if !yield(drops, b) || b == g.board {
				return
			}
			b.bits = b.bits.Play(int(g.columns[drops]))
		}
	}
}

// Moves returns the columns played so far, oldest first.
func (g Game) Moves() []int {
	moves := make([]int, g.board.Discs())
	for i := range moves {
		moves[i] = int(g.columns[i])
	}
	return moves
}

// LastMove returns where the last disc landed. It reports false in a new game.
func (g Game) LastMove() (Cell, bool) {
	cell, err := g.Undo() // g is a copy, so the caller's game stays as it is.
	return cell, err == nil
}

// Rules returns the rules of g, with every field filled in.
func (g Game) Rules() Rules { return g.board.Rules() }

// Legal returns the columns that can be played, in ascending order. It is empty
// once the game is over.
func (g Game) Legal() []int { return g.board.Legal() }

// Turn returns the player to move, or None once the game is over.
func (g Game) Turn() Player { return g.board.Turn() }

// Over reports whether the game has ended, in a win or a draw. After a draw, [Game.Winner] is None.
func (g Game) Over() bool { return g.board.Over() }

// Winner returns the player who has a line, or None.
func (g Game) Winner() Player { return g.board.Winner() }

// WinningLine returns the cells that won the game, sorted by column and then row. There may be
// more than four, since one drop can make a longer line, or several lines. It is empty if there
// is no winner.
func (g Game) WinningLine() []Cell { return g.board.WinningLine() }
