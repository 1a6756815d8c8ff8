package solve

import (
	"math/bits"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/widetable"
)

// A wideNode is a node of any board.
type wideNode struct {
	cell       int           // of the drop that led here
	drop       bitboard.Wide // the same, or none at the root
	occupied   bitboard.Wide
	threats    bitboard.Wide
	foeThreats bitboard.Wide
	safe       bitboard.Wide
	keys       bitboard.Keys
	key        bitboard.Wide
	bucket     *widetable.Bucket // nil if the move is forced
}

// A level holds the nodes with one number of discs, and the tally of the one that
// is being searched.
type level struct {
	nodes [maxChildren]wideNode
	tally bitboard.Tally
}

// A wideTree is the tree of any board.
type wideTree struct {
	worker
	early, late widetable.Table
	grid        bitboard.Grid
	cells       int
	marked      bitboard.Wide // the top row, and every second one under it
	columns     [bitboard.MaxSide]bitboard.Wide
	cellWeights [bitboard.WideBits]int32
	levels      []level
}

func (t *wideTree) attach(s *Solver, shape bitboard.Shape) {
	tables := s.wide.get(s)
	t.early, t.late = tables.early, tables.late[t.lateIndex]
	if t.levels != nil && t.grid.Shape == shape {
		return
	}
	t.grid.Reset(shape)
	t.cells, t.levels = shape.Cells(), make([]level, shape.Cells()+1)
	t.marked = shape.LastRows()
	for column := range shape.Columns() {
		t.columns[column] = shape.Column(column)
	}
	for cells := t.grid.All; !cells.Empty(); cells = cells.Rest() {
		t.cellWeights[cells.First()] = t.wideCellWeight(cells.First())
	}
}

func (t *wideTree) detach() {
	t.worker, t.early, t.late = worker{}, nil, nil
	for i := range t.levels {
		for slot := range t.grid.Shape.Columns() {
			t.levels[i].nodes[slot].bucket = nil
		}
	}
}

// locate finds the bucket of n. A forced move is cheaper to play again than to fetch.
func (t *wideTree) locate(n *wideNode, discs int) {
	table := t.early
	if t.cells-discs <= wideLateRoom {
		table = t.late
	}
	if n.key, n.bucket = n.keys.Folded(), nil; !n.safe.Rest().Empty() {
		n.bucket = table.Bucket(n.key.Hash())
		n.bucket.Touch()
	}
}

func (t *wideTree) stored(n *wideNode) Bounds {
	if n.bucket == nil {
		return Unbounded()
	}
	return wideBoundsOf(t.grid.Shape, n.bucket.Find(n.key))
}

func (t *wideTree) record(n *wideNode, result, beta int, startNodes uint64) int {
	if n.bucket != nil {
		known := boundsFrom(result, beta).Meet(t.stored(n))
		n.bucket.Store(n.key, wideValue(t.grid.Shape, known, uint32(bits.Len64(t.nodes-startNodes))))
	}
	return result
}

func (t *wideTree) openLines(tally *bitboard.Tally, own, foe *lineSet) {
	for i := range tally[:t.grid.Words] {
		own[i], foe[i] = tally[i].Own.Open, tally[i].Foe.Open
	}
}

func (t *wideTree) plant(b bitboard.Board) (followerSure int) {
	own, foe := b.Sides()
	threats, foeThreats := b.Threats()
	discs := b.Discs()
	here := &t.levels[discs]
	here.tally = t.grid.Tally(own, foe)
	here.nodes[0] = wideNode{
		occupied: own.Or(foe), threats: threats, foeThreats: foeThreats,
		safe: bitboard.WideSafe(b.Playable(), foeThreats), keys: b.Keys(),
	}
	t.locate(&here.nodes[0], discs)
	var ownLines, foeLines lineSet
	t.openLines(&here.tally, &ownLines, &foeLines)
	return t.followUp(&here.nodes[0], discs, &ownLines, &foeLines)
}

func (t *wideTree) peek(discs, slot int) (uint64, Bounds) {
	n := &t.levels[discs].nodes[slot]
	return n.key.Hash(), t.stored(n)
}

// expand writes the nodes after the safe moves of n, but for their keys. If a move
// leaves the foe no safe reply, it reports a win and nothing else.
func (t *wideTree) expand(n *wideNode, tally *bitboard.Tally, next *level) (count int, wins bool) {
	for moves := n.safe; !moves.Empty(); moves = moves.Rest() {
		child := &next.nodes[count&(maxChildren-1)]
		child.cell = moves.First()
		child.drop = t.grid.Cell[child.cell]
		child.occupied = n.occupied.Or(child.drop)
		child.threats = n.foeThreats.Without(child.drop)
		child.foeThreats = n.threats.Or(t.grid.NewThreats(tally, child.cell)).Without(child.occupied)
		if child.safe = bitboard.WideSafe(t.grid.Playable(child.occupied), child.foeThreats); child.safe.Empty() {
			return 0, true
		}
		count++
	}
	return count, false
}

// searchSlot takes the steps of standardTree.search.
func (t *wideTree) searchSlot(discs, slot, beta int) int {
	if lower := -WinOn(t.cells, discs+4); lower >= beta {
		return lower
	}
	start := t.nodes
	if t.nodes++; t.nodes%pollNodes == 0 {
		if t.poll(discs); t.halted {
			return 0
		}
	}

	here, next := &t.levels[discs], &t.levels[discs+1]
	n := &here.nodes[slot&(maxChildren-1)]
	if !n.drop.Empty() {
		t.grid.Play(&t.levels[discs-1].tally, &here.tally, n.cell)
	}
	count, wins := t.expand(n, &here.tally, next)
	if wins {
		return WinOn(t.cells, discs+3)
	}
	if upper := WinOn(t.cells, discs+5); upper < beta {
		return upper
	}
	children := next.nodes[:count]
	var ownLines, foeLines lineSet
	t.openLines(&here.tally, &ownLines, &foeLines)
	for i := range children {
		if lower := t.followUp(&children[i], discs+1, &foeLines, &ownLines); lower >= beta {
			return lower
		}
	}
	for i := range children {
		children[i].keys = t.grid.KeysAfter(n.keys, children[i].cell, discs)
		t.locate(&children[i], discs+1)
	}

	var open ranking
	best := -Limit
	for i := range children {
		switch known := t.stored(&children[i]).Negate(); {
		case known.Lower >= beta:
			return t.record(n, known.Lower, beta, start)
		case known.Upper < beta:
			best = max(best, known.Upper)
		default:
			open.add(i)
		}
	}
	if open.count > 1 {
		t.rank(n, discs, &open)
	}

	for turn := range open.count {
		var score int
		if discs < t.sharedDiscs {
			score = -t.searchShared(&open, turn, discs+1, 1-beta)
		} else {
			score = -t.searchSlot(discs+1, open.at(turn), 1-beta)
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
