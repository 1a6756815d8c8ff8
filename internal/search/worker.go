package search

import (
	"sync/atomic"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/clock"
)

// A value is an evaluation, from -maxEval to maxEval, or lies beyond for a win or
// a loss. It is from the side of the player to move.
const (
	maxEval  = 400 * MaxWeight // over the most lines and center cells of any board
	infinity = maxEval + 2*bitboard.MaxCells
)

// winOn returns the value of a win with the given drop of the game, counted from 1.
func winOn(drop int) int { return infinity - drop }

const (
	minTableDepth  = 3 // shallower nodes cost less to search than to look up
	minSharedDepth = 5 // threads avoid each other's nodes from this depth
	clockNodes     = 256
	noColumn       = -1
)

// A tree is the innermost search, which exists for the standard board and for any.
type tree interface {
	// plant makes b the root, and evaluates for the player to move there.
	plant(b bitboard.Board, s *Settings)
	// descend plays a drop on the root that does not win.
	descend(column int)
	// search returns the minimax value v, to the given depth, of the node with the
	// given discs, if alpha < v < beta, and leaves the best play in its line.
	// Otherwise it returns a bound on v that lies outside the window on the same
	// side. Depth is at most the number of empty cells. If the worker is stopped
	// on return, the result means nothing and was not stored.
	search(discs, depth, alpha, beta int) int
	state() *worker
}

// A worker is what one thread's tree needs besides its nodes.
type worker struct {
	clock    clock.Clock
	finished *atomic.Bool // another thread has the answer; nil with one thread
	stopped  bool
	ticks    uint

	table  *table // nil in a shallow search
	nodes  uint64
	cells  int
	gains  [2]gains // by the number of discs before the drop, even or odd
	steady bool     // no drop lowers the evaluation for the player who makes it
	lines  [bitboard.MaxCells + 1]line
}

func (t *worker) state() *worker { return t }

func (t *worker) reset(b bitboard.Board, w Weights) {
	discs := b.Discs()
	t.gains[discs&1], t.gains[discs&1^1] = w.gains()
	t.steady = t.gains[0].neverHurt() && t.gains[1].neverHurt()
	t.nodes, t.cells = 0, b.Shape().Cells()
}

func (t *worker) tick() {
	if t.ticks++; t.ticks%clockNodes == 0 {
		t.check()
	}
}

func (t *worker) check() { t.stopped = t.clock.Stopped() || t.finished != nil && t.finished.Load() }

// sharing reports whether the given turn of a node should avoid other threads.
func (t *worker) sharing(turn, depth int) bool {
	return t.finished != nil && turn > 0 && depth >= minSharedDepth
}

// futile reports whether a drop that brings the evaluation to reached stays at or
// under alpha, since the reply is the last ply and can only take away from it.
func (t *worker) futile(reached, discs, depth, alpha int) bool {
	return depth == 2 && reached <= alpha && t.steady && discs+2 < t.cells
}

// outOfReach returns a bound outside the window, if there is one, given that
// neither side wins with its next drop.
func outOfReach(discs, alpha, beta int) (bound int, ok bool) {
	if upper := winOn(discs + 3); upper <= alpha {
		return upper, true
	}
	lower := -winOn(discs + 4)
	return lower, lower >= beta
}

// scout searches a move that is expected to be no better than alpha, and returns
// its value for the player who made it.
func scout(t tree, discs, depth, alpha, beta int) int {
	value := -t.search(discs, depth, -alpha-1, -alpha)
	if alpha < value && value < beta && !t.state().stopped {
		value = -t.search(discs, depth, -beta, -value+1)
	}
	return value
}

// A line is a run of drops.
type line struct {
	length  uint8
	columns [bitboard.MaxCells]uint8
}

// set makes l one drop, and then the rest, if any.
func (l *line) set(column int, rest *line) {
	l.columns[0], l.length = uint8(column), 1
	if rest != nil {
		l.length += uint8(copy(l.columns[1:], rest.columns[:rest.length]))
	}
}

// setLoss makes l a drop and the reply that wins.
func (l *line) setLoss(column, reply int) {
	l.columns[0], l.columns[1], l.length = uint8(column), uint8(reply), 2
}
