package search

import (
	"sync/atomic"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/clock"
)

// A value is from the side of the player to move. From -maxEval to maxEval it is an
// evaluation. Above that it is a win, and below it a loss.
const (
	maxEval  = 400 * MaxWeight // No board has 400 lines and center cells.
	infinity = maxEval + 2*bitboard.MaxCells
)

// winOn returns the value of a win with the given drop of the game, counted from 1.
func winOn(drop int) int { return infinity - drop }

const (
	minTableDepth  = 3   // shallower nodes cost less to search than to look up
	minSharedDepth = 5   // threads avoid each other's nodes from this depth
	clockNodes     = 256 // between two looks at the clock
	noColumn       = -1
)

// A tree is the innermost search. There are two: standardTree is tuned for the standard
// board, and wideTree serves any.
type tree interface {
	// setRoot makes b the root, and evaluates for the player to move there.
	setRoot(b bitboard.Board, s *Settings)
	// descend plays a drop on the root that does not win.
	descend(column int)
	// search looks depth plies ahead from the node that has the given number of discs.
	// The depth is at most the number of empty cells.
	//
	// If the minimax value lies between alpha and beta, search returns it, and leaves the
	// best play in the line of that node. Otherwise it returns a bound on the value, which
	// lies outside that window on the same side. If the worker is stopped on return, the
	// result means nothing and was not stored.
	search(discs, depth, alpha, beta int) int
	state() *worker
}

// A worker is what one thread's tree needs besides its nodes.
type worker struct {
	clock    clock.Clock
	finished *atomic.Bool // another thread has the answer; nil with one thread
	stopped  bool
	ticks    uint

	table *table // nil in a shallow search
	nodes uint64
	cells int
	gains [2]gains // by the number of discs before the drop, even or odd
	// dropsNeverHurt says that no drop lowers the evaluation for the player who makes it.
	dropsNeverHurt bool
	lines          [bitboard.MaxCells + 1]line // by the number of discs of the node
}

func (t *worker) state() *worker { return t }

// reset prepares for a search of b, evaluated by w for the player to move there.
func (t *worker) reset(b bitboard.Board, w Weights) {
	thinker := b.Discs() & 1
	t.gains[thinker], t.gains[1-thinker] = w.gains()
	t.dropsNeverHurt = t.gains[0].neverHurt() && t.gains[1].neverHurt()
	t.nodes = 0
	t.cells = b.Shape().Cells()
}

// join makes the worker part of a search to one depth, in place of any that it was part of.
func (t *worker) join(timer clock.Clock, finished *atomic.Bool, shared *table) {
	t.clock = timer
	t.finished = finished
	t.stopped = false
	t.table = shared
}

// leave forgets the last search, so that a worker from the pool is like a new one, and keeps
// neither the table nor the caller's context alive.
func (t *worker) leave() { t.join(clock.Clock{}, nil, nil) }

// tick counts a node, and now and then checks whether to stop.
func (t *worker) tick() {
	t.ticks++
	if t.ticks%clockNodes == 0 {
		t.check()
	}
}

func (t *worker) check() {
	answered := t.finished != nil && t.finished.Load()
	t.stopped = answered || t.clock.Stopped()
}

// sharing reports whether the given turn of a node should avoid other threads.
func (t *worker) sharing(turn, depth int) bool {
	return t.finished != nil && turn > 0 && depth >= minSharedDepth
}

// futile reports whether a drop needs no search, given the evaluation that it reaches. If the
// reply is the last ply, it can only lower that evaluation, which then stays at or under alpha.
// The exception is a reply that fills the board, since a draw is worth 0.
func (t *worker) futile(reached, discs, depth, alpha int) bool {
	return depth == 2 && reached <= alpha && t.dropsNeverHurt && discs+2 < t.cells
}

// outOfReach reports whether even the fastest win or loss lies outside the window, and
// returns that bound. Neither side may be able to win with its next drop.
func outOfReach(discs, alpha, beta int) (bound int, ok bool) {
	if upper := winOn(discs + 3); upper <= alpha {
		return upper, true
	}
	lower := -winOn(discs + 4)
	return lower, lower >= beta
}

// scout searches a move that is expected to be no better than alpha, and returns its value
// for the player who made it. It first checks just that, which is quick, and searches again
// only if the move turns out better.
func scout(t tree, discs, depth, alpha, beta int) int {
	value := -t.search(discs, depth, -alpha-1, -alpha)
	if alpha < value && value < beta && !t.state().stopped {
		value = -t.search(discs, depth, -beta, -value+1)
	}
	return value
}

// A line is a series of drops.
type line struct {
	length  uint8
	columns [bitboard.MaxCells]uint8
}

// set makes l one drop, and then the rest, if any.
func (l *line) set(column int, rest *line) {
	l.columns[0] = uint8(column)
	l.length = 1
	if rest != nil {
		l.length += uint8(copy(l.columns[1:], rest.columns[:rest.length]))
	}
}

// setLoss makes l a drop and the reply that wins.
func (l *line) setLoss(column, reply int) {
	l.columns[0] = uint8(column)
	l.columns[1] = uint8(reply)
	l.length = 2
}
