// Package search scores moves to a limited depth, with the values of plain minimax.
//
// It is alpha-beta with iterative deepening and null-window scouts.
package search

import (
	"slices"
	"sync"
	"sync/atomic"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/clock"
)

const (
	// guaranteedDepth is completed whatever the clock says, so that a win in one
	// and a block are never missed.
	guaranteedDepth = 2
	// Shallower searches need no table and no threads.
	tableFromDepth = 5
)

// Settings say what a Deepening looks for.
type Settings struct {
	Weights Weights
	Parity  bool // even the weights out, and add the terms that know odd rows from even
	Threads int
	Moves   bitboard.Moves // the columns to search, of which at least one is legal
	Wanted  int            // how many of the best of them need true values
	Depth   int            // the most plies, or 0 for no limit
	Nodes   uint64         // past which no deeper search starts, or 0 for no limit

	wide bool // use the general tree, even on the standard board
}

// A Deepening searches one board to one depth after another.
type Deepening struct {
	settings Settings
	root     root
	clock    clock.Clock
	depth    int    // completed
	moves    []Move // best first
	table    *table
	trees    []tree
}

var standardTrees, wideTrees sync.Pool

// New prepares to search b, which must not be over. The caller must Close the result.
func New(b bitboard.Board, s Settings, limit clock.Limit) *Deepening {
	s.wide = s.wide || s.Parity || b.Shape() != bitboard.Standard
	d := &Deepening{settings: s, root: root{b, b.Discs(), b.Wins(), s.Wanted}, clock: limit.Start()}
	s.Moves &= b.Legal()
	d.moves = make([]Move, 0, s.Moves.Count())
	for column := range b.Shape().CenterFirst(s.Moves) {
		d.moves = append(d.moves, Move{Column: column, place: len(d.moves)})
	}
	d.addTree()
	return d
}

func (d *Deepening) treePool() *sync.Pool {
	if d.settings.wide {
		return &wideTrees
	}
	return &standardTrees
}

func (d *Deepening) addTree() {
	t, pooled := d.treePool().Get().(tree)
	switch {
	case pooled:
	case d.settings.wide:
		t = new(wideTree)
	default:
		t = newStandardTree()
	}
	t.plant(d.root.board, &d.settings)
	d.trees = append(d.trees, t)
}

// Close gives back the scratch memory of d.
func (d *Deepening) Close() {
	if d.table != nil {
		d.table.release()
	}
	for _, t := range d.trees {
		t.state().table, t.state().clock = nil, clock.Clock{}
		d.treePool().Put(t)
	}
}

// Depth returns the number of plies completed.
func (d *Deepening) Depth() int { return d.depth }

// Moves returns the moves at the last depth: best first, then center first.
func (d *Deepening) Moves() []Move { return d.moves }

// Nodes returns the number of positions searched.
func (d *Deepening) Nodes() (nodes uint64) {
	for _, t := range d.trees {
		nodes += t.state().nodes
	}
	return nodes
}

// AtEnd reports whether the search has reached the last cell.
func (d *Deepening) AtEnd() bool { return d.depth == d.root.board.Room() }

func (d *Deepening) allProved() bool {
	return d.AtEnd() || !slices.ContainsFunc(d.moves, func(m Move) bool { return !m.proved() })
}

// decided reports whether a deeper search would choose the same move: the best
// one wins, or all others lose.
func (d *Deepening) decided() bool {
	return len(d.moves) == 1 || d.AtEnd() || d.moves[0].Wins() || d.moves[1].Loses()
}

// Decide deepens until the choice is decided, or a limit is met.
func (d *Deepening) Decide() {
	for more := true; more; {
		more = !d.decided() && d.Deepen()
	}
}

// Finish deepens for as long as it can.
func (d *Deepening) Finish() {
	for more := true; more; {
		more = d.Deepen()
	}
}

// Deepen searches one ply deeper. It reports false, and keeps the last results, if
// that could change no value, or a limit is met.
func (d *Deepening) Deepen() bool {
	depth, s := d.depth+1, d.settings
	if d.allProved() || s.Depth != 0 && depth > s.Depth || s.Nodes != 0 && d.Nodes() > s.Nodes {
		return false
	}
	var timer clock.Clock
	if depth > guaranteedDepth {
		if d.clock.Stopped() {
			return false
		}
		timer = d.clock
	}
	if depth >= tableFromDepth {
		d.provision()
	}
	var finished *atomic.Bool
	if len(d.trees) > 1 {
		finished = new(atomic.Bool)
	}
	for _, t := range d.trees {
		s := t.state()
		s.clock, s.finished, s.stopped, s.table = timer, finished, false, d.table
	}

	moves := d.race(depth, finished)
	if moves == nil {
		return false
	}
	d.depth, d.moves = depth, moves
	return true
}

// provision gets the table and the threads for a deep search.
func (d *Deepening) provision() {
	if d.table == nil {
		d.table = newTable(0, d.settings.wide)
	} else if d.table.outgrown(d.Nodes()) {
		d.table = d.table.grow()
	}
	for len(d.trees) < d.settings.Threads {
		d.addTree()
	}
}

// race has every thread search to depth, and returns the moves of the first to
// finish, or nil. They share their work through the table.
func (d *Deepening) race(depth int, finished *atomic.Bool) []Move {
	var result []Move
	run := func(t tree) {
		moves := slices.Clone(d.moves)
		if d.root.rank(t, moves, depth) && (finished == nil || finished.CompareAndSwap(false, true)) {
			result = moves
		}
	}
	var helpers sync.WaitGroup
	for _, t := range d.trees[1:] {
		helpers.Add(1)
		go func() {
			defer helpers.Done()
			run(t)
		}()
	}
	run(d.trees[0])
	helpers.Wait()
	return result
}
