package solve

import (
	"math/bits"

	"github.com/connect4/connect4/internal/bitboard"
)

// A node is a position in which the mover cannot win at once and has a safe move.
type node struct {
	bitboard.Position
	foeThreats bitboard.Set // empty cells that would win for the player who moved last
	safe       bitboard.Set // moves that do not lose at once
	hash       uint64
	bucket     *bucket
}

// children has room for the nodes after every move. Eight, so that masking an
// index with 7 spares the bounds check.
type children [8]node

func (n *node) forced() bool { return n.safe&(n.safe-1) == 0 }

// A standardTree is the tree of the standard board.
type standardTree struct {
	worker
	early, late table
	book        Book
	bookDiscs   int
	guide       Guide
	guideDiscs  int
	advice      [8]int32 // here, since what a Guide is handed cannot lie on the stack
	vector      bool     // expand with vector instructions
	merits      merits   // of the node expanded last
	levels      [bitboard.Cells + 1]children
}

func (t *standardTree) attach(s *Solver, _ bitboard.Shape) {
	tables := s.standard.get(s)
	t.early, t.late = tables.early, tables.late[t.lateIndex]
	t.book, t.bookDiscs, t.vector = s.book, s.bookDiscs, hasVector()
	t.guide, t.guideDiscs = s.guide, s.guideDiscs
}

func (t *standardTree) detach() { *t = standardTree{} }

func (t *standardTree) tableFor(discs int) table {
	if discs >= bitboard.Cells-lateRoom {
		return t.late
	}
	return t.early
}

func (t *standardTree) plant(b bitboard.Board) (followerSure int) {
	p := b.Position()
	hash, root := hashOf(bitboard.Fold(p.Key())), &t.levels[p.Discs()][0]
	*root = node{p, p.FoeThreats(), p.Safe(), hash, t.tableFor(p.Discs()).bucket(hash)}
	return followUp(root, p.Discs())
}

func (t *standardTree) peek(discs, slot int) (uint64, Bounds) {
	n := &t.levels[discs][slot]
	return n.hash, n.bucket.find(n.hash)
}

func (t *standardTree) searchSlot(discs, slot, beta int) int {
	return t.search(&t.levels[discs][slot], discs, beta)
}

func (t *standardTree) search(n *node, discs, beta int) int {
	// A safe move outlives the foe's next drop.
	if lower := -winOn(discs + 4); lower >= beta {
		return lower
	}
	start := t.nodes
	if t.nodes++; t.nodes%pollNodes == 0 {
		if t.poll(discs); t.halted {
			return 0
		}
	}

	next := &t.levels[discs+1]
	count, guarded, wins := t.expand(n, discs, next)
	if wins {
		return winOn(discs + 3)
	}
	// Every move leaves the foe a safe reply, which outlives our next drop.
	if upper := winOn(discs + 5); upper < beta {
		return upper
	}
	for ; guarded != 0; guarded &= guarded - 1 {
		if lower := followUp(&next[bits.TrailingZeros(guarded)&7], discs+1); lower >= beta {
			return lower
		}
	}

	// Look up all children before searching any: one may settle the question.
	var open ranking
	best := -Limit
	for i := range count {
		child, known := &next[i&7], Unbounded()
		if !child.forced() {
			known = child.bucket.find(child.hash)
		}
		if discs < t.bookDiscs {
			known = t.fromBook(child, known)
		}
		switch known = known.Negate(); {
		case known.Lower >= beta:
			return t.record(n, known.Lower, beta, start)
		case known.Upper < beta:
			best = max(best, known.Upper)
		default:
			open.add(i)
		}
	}
	if open.count > 1 {
		t.rank(n, discs, next, &open)
		if discs <= t.guideDiscs {
			t.rankAgain(n, beta, &open)
		}
	}

	for turn := range open.count {
		var score int
		if discs < t.sharedDiscs {
			score = -t.searchShared(&open, turn, discs+1, 1-beta)
		} else {
			score = -t.search(&next[open.at(turn)&7], discs+1, 1-beta)
		}
		if t.halted {
			return 0
		}
		if score >= beta {
			if turn > 0 {
				t.history.learn(discs, &open, turn)
			}
			return t.record(n, score, beta, start)
		}
		best = max(best, score)
	}
	return t.record(n, best, beta, start)
}

func (t *standardTree) fromBook(n *node, otherwise Bounds) Bounds {
	if score, ok := t.book.Lookup(n.Position); ok {
		return Bounds{score, score}
	}
	return otherwise
}

// record stores a result of search and returns it. A forced move is cheaper to
// play again than to fetch from memory.
func (t *standardTree) record(n *node, result, beta int, startNodes uint64) int {
	if !n.forced() {
		n.bucket.store(n.hash, boundsFrom(result, beta), t.nodes-startNodes)
	}
	return result
}
