package search

import (
	"cmp"
	"slices"

	"github.com/connect4/connect4/internal/bitboard"
)

// A Move is a drop on the board that was asked about.
type Move struct {
	Column int
	Value  int // the true value if the move is among those wanted, or else an upper bound

	place  int    // its rank from the center outwards, which breaks ties
	exact  bool   // whether Value is the true value, and line is valid
	recent [2]int // the values at the last two depths, latest first
	line   line
}

// Wins reports whether the value of m is a win.
func (m *Move) Wins() bool { return m.Value > maxEval }

// Loses reports whether m is sure to lose.
func (m *Move) Loses() bool { return m.Value < -maxEval }

// Steadied returns the mean of the values at the last two depths. The evaluation favors the
// player who dropped last, and the mean cancels that. The move must have had its true value
// at both depths, and must neither win nor lose.
func (m *Move) Steadied() int { return (m.recent[0] + m.recent[1]) / 2 }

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
			floor = m.floorToPass(&moves[r.wanted-1])
		}
		if !m.proved() {
			r.score(t, m, depth, floor)
		}
		if t.state().stopped {
			return false
		}
		slices.SortFunc(moves[:i+1], bestFirst)
	}
	return true
}

func bestFirst(a, b Move) int { return cmp.Or(b.Value-a.Value, a.place-b.place) }

// floorToPass returns the value that m must exceed to come before rival. A tie is enough
// if m is nearer the center.
func (m *Move) floorToPass(rival *Move) int {
	if m.place < rival.place {
		return rival.Value - 1
	}
	return rival.Value
}

// score finds the true value of m if it is over floor, and otherwise an upper bound.
func (r *root) score(t tree, m *Move, depth, floor int) {
	if r.wins.Has(m.Column) {
		m.Value = winOn(r.discs + 1)
		m.exact = true
		m.line.set(m.Column, nil)
		return
	}
	t.descend(m.Column)
	w := window{alpha: floor, beta: infinity, width: firstWidth}
	if floor > -infinity {
		// Most such moves stay under the floor, and the narrowest window shows that fastest.
		w.beta = floor + 1
	} else if depth >= tableFromDepth {
		// The value swings with who drops last, so the best guess is that of two depths ago.
		w.centerOn(m.recent[1])
	}
	for !t.state().stopped {
		m.Value = -t.search(r.discs+1, depth-1, -w.beta, -w.alpha)
		m.exact = w.alpha < m.Value && m.Value < w.beta
		if m.exact || m.Value <= floor {
			break
		}
		w.widenPast(m.Value, floor)
	}
	m.recent = [2]int{m.Value, m.recent[0]}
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
	w.alpha = max(-infinity, guess-w.width)
	w.beta = min(infinity, guess+w.width)
}

// widenPast moves w to the side where bound says that the value lies, but not under floor.
func (w *window) widenPast(bound, floor int) {
	w.width *= widening
	if bound >= w.beta {
		w.alpha = bound - 1
		w.beta = min(infinity, bound+w.width)
	} else {
		w.alpha = max(floor, bound-w.width)
		w.beta = bound + 1
	}
}
