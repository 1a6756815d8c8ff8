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

func (n *node) forced() bool { return n.safe&(n.safe-1) == 0 }

// children has room for the nodes after every move.
type children [maxChildren]node

// maxTunedCells is the most cells of a board that has a bitboard.Layout.
const maxTunedCells = 56

// A tunedTree is the tree of a board that has a bitboard.Layout.
type tunedTree struct {
	geometry // first, which aligns its vectors
	worker
	early, late table
	book        Book
	bookDiscs   int
	guide       Guide
	guideDiscs  int
	advice      [8]int32 // here, since what a Guide is handed cannot lie on the stack
	vector      bool     // expand with vector instructions
	merits      merits   // of the node expanded last
	levels      [maxTunedCells + 1]children
}

func (t *tunedTree) attach(s *Solver, shape bitboard.Shape) {
	if t.cells == 0 || t.layout.Shape != shape {
		t.geometry = newGeometry(shape)
	}
	tables := s.tuned.get(s)
	t.early, t.late = tables.early, tables.late[t.lateIndex]
	t.vector = hasVector()
	t.bookDiscs, t.guideDiscs = noDiscs, noDiscs
	if shape == bitboard.Standard {
		t.book, t.bookDiscs = s.book, s.bookDiscs
		t.guide, t.guideDiscs = s.guide, s.guideDiscs
	}
}

func (t *tunedTree) detach() { *t = tunedTree{geometry: t.geometry} }

func (t *tunedTree) tableFor(discs int) table {
	if t.cells-discs <= lateRoom {
		return t.late
	}
	return t.early
}

// locate sets the hash and the bucket of n.
func (t *tunedTree) locate(n *node, discs int) {
	key := t.layout.Key(n.Position)
	if discs <= t.slowFoldDiscs {
		key = min(key, t.layout.Mirror(key))
	}
	n.hash, n.bucket = t.format.locate(t.tableFor(discs), t.foldBytes(key))
}

func (t *tunedTree) plant(b bitboard.Board) (followerSure int) {
	p := t.layout.Position(b)
	discs := p.Discs()
	root := &t.levels[discs][0]
	root.Position = p
	root.foeThreats = t.layout.Threats(p.Foe(), p.Occupied)
	root.safe = bitboard.Safe(t.layout.Playable(p.Occupied), root.foeThreats)
	t.locate(root, discs)
	return t.followUp(root, discs)
}

func (t *tunedTree) peek(discs, slot int) (uint64, Bounds) {
	n := &t.levels[discs][slot]
	return n.hash, t.format.find(n.bucket, n.hash)
}

func (t *tunedTree) searchSlot(discs, slot, beta int) int {
	return t.search(&t.levels[discs][slot], discs, beta)
}

func (t *tunedTree) search(n *node, discs, beta int) int {
	// We have a safe move, so the foe wins on drop discs+4 at the earliest.
	if lower := -WinOn(t.cells, discs+4); lower >= beta {
		return lower
	}
	start := t.nodes
	t.nodes++
	if t.nodes%pollNodes == 0 && t.poll(discs) {
		return 0
	}

	next := &t.levels[discs+1]
	var count int
	var pairable uint
	var wins bool
	// The choice is made here, since one more call for each node costs measurable time.
	if t.vector {
		parity, threatRows := t.parityRows(n, discs), t.followerThreatRows(discs+1)
		count, pairable, wins = expandVector(&t.geometry, n, parity, threatRows, t.tableFor(discs+1), next, &t.merits)
	} else {
		count, pairable, wins = t.expand(n, discs, next)
	}
	if wins {
		// A move that fills the board also leaves no reply. WinOn then gives 0, a draw.
		return WinOn(t.cells, discs+3)
	}
	if discs < t.slowFoldDiscs {
		// Expanding cannot mirror packed columns, so locate these children again.
		for slot := range count {
			t.locate(&next[slot&slotMask], discs+1)
		}
	}
	// The foe has a safe reply to each move, so we win on drop discs+5 at the earliest.
	if upper := WinOn(t.cells, discs+5); upper < beta {
		return upper
	}
	for ; pairable != 0; pairable &= pairable - 1 {
		child := &next[bits.TrailingZeros(pairable)&slotMask]
		if lower := t.followUp(child, discs+1); lower >= beta {
			return lower
		}
	}

	// Look up all children before searching any: one may settle the question.
	var open ranking
	best := -Limit
	for slot := range count {
		child := &next[slot&slotMask]
		known := Unbounded()
		if !child.forced() {
			known = t.format.find(child.bucket, child.hash)
		}
		if discs < t.bookDiscs {
			known = t.fromBook(child, known)
		}
		switch ours := known.Negate(); {
		case ours.Lower >= beta:
			return t.record(n, ours.Lower, beta, start)
		case ours.Upper < beta:
			best = max(best, ours.Upper)
		default:
			open.add(slot)
		}
	}
	if open.count > 1 {
		if !t.vector {
			t.rateOpen(n, discs, next, &open)
		}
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
			score = -t.search(&next[open.at(turn)], discs+1, 1-beta)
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

func (t *tunedTree) fromBook(n *node, otherwise Bounds) Bounds {
	if score, ok := t.book.Lookup(n.Position); ok {
		return Bounds{score, score}
	}
	return otherwise
}

// record stores a result of search and returns it. A forced move is cheaper to
// play again than to fetch from memory.
func (t *tunedTree) record(n *node, result, beta int, startNodes uint64) int {
	if !n.forced() {
		t.format.store(n.bucket, n.hash, boundsFrom(result, beta), t.nodes-startNodes)
	}
	return result
}
