package search

import (
	"cmp"
	"slices"

	"github.com/connect4/connect4/internal/bitboard"
)

// A Move is a drop on the board that was asked about.
type Move struct {
	Column int
	Value  int // an upper bound, unless the move is among those wanted

	place int    // in the order from the center
	exact bool   // and line is valid
	older [2]int // the values at the last two depths, latest first
	line  line
}

// Wins reports whether the value of m is a win.
func (m *Move) Wins() bool { return m.Value > maxEval }

// Loses reports whether m is sure to lose.
func (m *Move) Loses() bool { return m.Value < -maxEval }

// Steadied returns the mean of the values at the last two depths, since the evaluation
// favors who dropped last. m must have had its true value at both, and not be proved.
func (m *Move) Steadied() int { return (m.older[0] + m.older[1]) / 2 }

// LastDrop returns the drop of the game, counted from 1, on which m wins or loses.
func (m *Move) LastDrop() int { return infinity - max(m.Value, -m.Value) }

// Line returns the expected play, starting with m, which must have its true value.
func (m *Move) Line() []int {
	columns := make([]int, m.line.length)
	for i := range columns {
		columns[i] = int(m.line.columns[i])
	}
	return columns
}

func (m *Move) proved() bool { return m.exact && (m.Wins() || m.Loses()) }

// A root is the board that was asked about.
type root struct {
	board  bitboard.Board
	discs  int
	wins   bitboard.Moves
	wanted int
}

// rank gives the wanted best moves their true values and sorts them to the front.
// The others get upper bounds. It reports false if it was stopped.
func (r *root) rank(t tree, moves []Move, depth int) bool {
	for i := range moves {
		m := &moves[i]
		floor := -infinity
		if i >= r.wanted {
			// To get in, a move must beat the last of the wanted, or tie it nearer the center.
			rival := &moves[r.wanted-1]
			if floor = rival.Value; m.place < rival.place {
				floor--
			}
		}
		if !m.proved() {
			r.score(t, m, depth, floor)
		}
		if t.state().stopped {
			return false
		}
		slices.SortFunc(moves[:i+1], func(a, b Move) int { return cmp.Or(b.Value-a.Value, a.place-b.place) })
	}
	return true
}

// score finds the true value of m if it is over floor.
func (r *root) score(t tree, m *Move, depth, floor int) {
	if r.wins.Has(m.Column) {
		m.Value, m.exact = winOn(r.discs+1), true
		m.line.set(m.Column, nil)
		return
	}
	t.descend(m.Column)
	w := window{floor, infinity, firstWidth}
	if floor > -infinity {
		w.beta = floor + 1 // Most likely it stays out.
	} else if depth >= tableFromDepth {
		w.centerOn(m.older[1]) // The value swings with who drops last.
	}
	for !t.state().stopped {
		m.Value = -t.search(r.discs+1, depth-1, -w.beta, -w.alpha)
		if m.exact = w.alpha < m.Value && m.Value < w.beta; m.exact || m.Value <= floor {
			break
		}
		w.widenPast(m.Value, floor)
	}
	m.older = [2]int{m.Value, m.older[0]}
	m.line.set(m.Column, &t.state().lines[r.discs+1])
}

// A window is a guess at where a value lies. A narrow one makes a quick search, but
// a miss gives only a bound, from which a wider one starts:
//
//	first    (--guess--)
//	                      bound
//	second               (--------------------)
type window struct{ alpha, beta, width int }

const (
	firstWidth = 4
	widening   = 4 // times the width, after each miss
)

func (w *window) centerOn(guess int) {
	w.alpha, w.beta = max(-infinity, guess-w.width), min(infinity, guess+w.width)
}

// widenPast moves w to the side where bound says that the value lies.
func (w *window) widenPast(bound, floor int) {
	if w.width *= widening; bound >= w.beta {
		w.alpha, w.beta = bound-1, min(infinity, bound+w.width)
	} else {
		w.alpha, w.beta = max(floor, bound-w.width), bound+1
	}
}
