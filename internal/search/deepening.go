// Package search scores moves to a limited depth, with the values of plain minimax.
//
// It is an alpha-beta search that goes one ply deeper at a time. A Deepening drives it, a
// root ranks the moves of the board that was asked about, and a tree searches below them.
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
	trees    []tree // one for each thread
}

var standardTrees, wideTrees sync.Pool

// New prepares to search b, which must not be over. The caller must Close the result.
func New(b bitboard.Board, s Settings, limit clock.Limit) *Deepening {
	if s.Parity || b.Shape() != bitboard.Standard {
		s.wide = true
	}
	columns := s.Moves & b.Legal()
	d := &Deepening{
		settings: s,
		root:     root{board: b, discs: b.Discs(), wins: b.Wins(), wanted: s.Wanted},
		clock:    limit.Start(),
		moves:    make([]Move, 0, columns.Count()),
	}
	for column := range b.Shape().CenterFirst(columns) {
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

func (d *Deepening) spareTree() tree {
	if t, pooled := d.treePool().Get().(tree); pooled {
		return t
	}
	if d.settings.wide {
		return new(wideTree)
	}
	return newStandardTree()
}

func (d *Deepening) addTree() {
	t := d.spareTree()
	t.setRoot(d.root.board, &d.settings)
	d.trees = append(d.trees, t)
}

// Close gives back the scratch memory of d.
func (d *Deepening) Close() {
	if d.table != nil {
		d.table.release()
	}
	for _, t := range d.trees {
		t.state().leave()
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
	for !d.decided() {
		if !d.Deepen() {
			return
		}
	}
}

// Finish deepens for as long as it can.
func (d *Deepening) Finish() {
	for {
		if !d.Deepen() {
			return
		}
	}
}

// limitMet reports whether the depth or the nodes of the settings forbid a deeper search.
func (d *Deepening) limitMet() bool {
	s := &d.settings
	deepEnough := s.Depth != 0 && d.depth >= s.Depth
	nodesSpent := s.Nodes != 0 && d.Nodes() > s.Nodes
	return deepEnough || nodesSpent
}

// Deepen searches one ply deeper. It reports false, and keeps the last results, if
// that could change no value, or a limit is met.
func (d *Deepening) Deepen() bool {
	if d.allProved() || d.limitMet() {
		return false
	}
	depth := d.depth + 1
	var timer clock.Clock // The zero value never stops a search.
	if depth > guaranteedDepth {
		if d.clock.Stopped() {
			return false
		}
		timer = d.clock
	}
	if depth >= tableFromDepth {
		d.prepareDeepSearch()
	}
	var finished *atomic.Bool
	if len(d.trees) > 1 {
		finished = new(atomic.Bool)
	}
	for _, t := range d.trees {
		t.state().join(timer, finished, d.table)
	}

	moves := d.race(depth, finished)
	if moves == nil {
		return false
	}
	d.depth = depth
	d.moves = moves
	return true
}

// prepareDeepSearch gets a table that suits the work done so far, and a tree for each thread.
func (d *Deepening) prepareDeepSearch() {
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
		if !d.root.rank(t, moves, depth) {
			return
		}
		isFirst := finished == nil || finished.CompareAndSwap(false, true)
		if isFirst {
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
