package solve

import (
	"sync"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/clock"
)

// A tree is the innermost search loop, with the nodes that it works on. It has two forms:
// a tuned one for the boards that fit in a word, and a wide one for any board.
// It keeps the nodes under way by their discs, each in a slot among its siblings.
type tree interface {
	state() *worker
	// attach gives the tree the tables of s, and detach takes them away.
	attach(s *Solver, shape bitboard.Shape)
	detach()
	// plant makes b the root, in the first slot, and returns its followUp. The mover
	// must have a safe move, and no win at once.
	plant(b bitboard.Board) (followerSure int)
	// peek returns the hash of a node and what the table says of it.
	peek(discs, slot int) (hash uint64, stored Bounds)
	// searchSlot decides whether the score of a node is at least beta, by a fail-soft
	// search with a null window. It returns v with
	//
	//	beta <= v <= score, or
	//	score <= v < beta.
	//
	// If the worker is halted on return, v means nothing and was stored nowhere.
	searchSlot(discs, slot, beta int) int
}

const (
	// A fresh table causes page faults that make nodes slow, so a search looks for a cancel
	// often. Reading the clock and checking on the team cost more, and so happen less often.
	pollNodes  = 16
	clockNodes = 256
)

// A worker is what one thread's tree needs besides its nodes.
type worker struct {
	tree      tree
	lateIndex int
	clock     clock.Clock
	nodes     uint64
	maxNodes  uint64 // or 0 for no limit
	halted    bool   // every call to search returns at once
	history   history

	team        *team // nil with one thread
	sharedDiscs int   // nodes with fewer are searched with the team
	rootDiscs   int
	path        [bitboard.MaxCells]question // the shared searches under way, by discs
	shortcut    shortcut
}

func (w *worker) state() *worker { return w }

var tunedTrees, wideTrees sync.Pool

func (s *Solver) treePool(shape bitboard.Shape) *sync.Pool {
	if s.isTuned(shape) {
		return &tunedTrees
	}
	return &wideTrees
}

// takeTree returns a tree of the kind that s uses for a shape, from the pool if it has one.
func (s *Solver) takeTree(shape bitboard.Shape) tree {
	if pooled, ok := s.treePool(shape).Get().(tree); ok {
		return pooled
	}
	if s.isTuned(shape) {
		return new(tunedTree)
	}
	return new(wideTree)
}

func (s *Solver) newWorker(shape bitboard.Shape, limit clock.Limit) *worker {
	t := s.takeTree(shape)
	w := t.state()
	w.tree = t
	w.lateIndex = s.takeLate()
	w.clock = limit.Start()
	t.attach(s, shape)
	return w
}

func (s *Solver) release(w *worker, shape bitboard.Shape) {
	s.releaseLate(w.lateIndex)
	t := w.tree
	t.detach() // A pooled tree must not keep the tables alive.
	s.treePool(shape).Put(t)
}

// answer searches from root. It reports false if it was stopped.
func (w *worker) answer(root bitboard.Board, beta int) (int, bool) {
	w.rootDiscs = root.Discs()
	w.halted = false
	w.tree.plant(root)
	result := w.tree.searchSlot(w.rootDiscs, 0, beta)
	return result, !w.halted
}

// poll halts the search, or a part of it, if it is no longer wanted. It reports whether it did.
func (w *worker) poll(discs int) (halted bool) {
	if w.nodes%clockNodes != 0 {
		w.halted = w.clock.Interrupted()
		return w.halted
	}
	workSpent := w.maxNodes != 0 && w.nodes >= w.maxNodes
	w.halted = w.clock.Stopped() || workSpent
	if w.team != nil && !w.halted {
		w.syncWithTeam(discs)
	}
	return w.halted
}
