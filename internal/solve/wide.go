package solve

import (
	"math/bits"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/widetable"
)

// A wideNode is a node of the wide tree.
type wideNode struct {
	cell       int           // of the drop that led here
	drop       bitboard.Wide // that cell as a set, which is empty at the root
	occupied   bitboard.Wide
	threats    bitboard.Wide
	foeThreats bitboard.Wide
	playable   bitboard.Wide
	safe       bitboard.Wide
	replies    int // how many moves are safe
	merit      int32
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

// A wideTree can search any board. It serves those that have no bitboard.Layout, and puzzles.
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
	t.cells = shape.Cells()
	t.levels = make([]level, t.cells+1)
	t.marked = shape.LastRows()
	for column := range shape.Columns() {
		t.columns[column] = shape.Column(column)
	}
	for cells := t.grid.All; !cells.Empty(); cells = cells.Rest() {
		column, row := shape.Place(cells.First())
		t.cellWeights[cells.First()] = otherWeights.ofCell(shape, column, row)
	}
}

func (t *wideTree) detach() {
	t.worker = worker{}
	t.early, t.late = nil, nil
	for i := range t.levels {
		for slot := range t.grid.Shape.Columns() {
			t.levels[i].nodes[slot].bucket = nil
		}
	}
}

func (t *wideTree) tableFor(discs int) widetable.Table {
	if t.cells-discs <= wideLateRoom {
		return t.late
	}
	return t.early
}

// locate finds the buckets of the children of n, and starts to fetch them. A forced
// move is cheaper to play again than to fetch.
func (t *wideTree) locate(n *wideNode, discs int, children []wideNode) {
	table := t.tableFor(discs + 1)
	steps := &t.grid.KeySteps[discs&1]
	var buckets [maxChildren]*widetable.Bucket
	count := 0
	for i := range children {
		child := &children[i]
		child.keys.SetSum(&n.keys, &steps[child.cell&cellMask])
		child.bucket = nil
		if child.replies > 1 {
			child.key = child.keys.Folded()
			child.bucket = table.Bucket(child.key.Hash())
			buckets[count&slotMask] = child.bucket
			count++
		}
	}
	widetable.Prefetch(buckets[:count])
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
		work := uint32(bits.Len64(t.nodes - startNodes))
		n.bucket.Store(n.key, wideValue(t.grid.Shape, known, work))
	}
	return result
}

func (t *wideTree) plant(b bitboard.Board) (followerSure int) {
	own, foe := b.Sides()
	threats, foeThreats := b.Threats()
	discs := b.Discs()
	here := &t.levels[discs]
	here.tally = t.grid.Tally(own, foe)
	here.nodes[0] = wideNode{
		occupied:   own.Or(foe),
		threats:    threats,
		foeThreats: foeThreats,
		playable:   b.Playable(),
		safe:       bitboard.WideSafe(b.Playable(), foeThreats),
		keys:       b.Keys(),
	}
	root := &here.nodes[0]
	root.key = root.keys.Folded()
	if root.safe.Count() > 1 {
		root.bucket = t.tableFor(discs).Bucket(root.key.Hash())
	}
	return t.followUp(root, discs, &here.tally, true)
}

func (t *wideTree) peek(discs, slot int) (uint64, Bounds) {
	n := &t.levels[discs].nodes[slot]
	return n.keys.Folded().Hash(), t.stored(n)
}

// expand writes the nodes after the safe moves of n, without their keys. If a move
// leaves the foe no safe reply, it reports a win and nothing else.
func (t *wideTree) expand(n *wideNode, tally *bitboard.Tally, next *level) (count int, wins bool) {
	// This is Grid.NewThreats and WideSafe, written out to share work among the children.
	var pairs lineSet
	for i := range tally[:t.grid.Words] {
		pairs[i] = tally[i].Own.LackTwo()
	}
	for half, moves := range [2]uint64{n.safe.Low, n.safe.High} {
		for ; moves != 0; moves &= moves - 1 {
			cell := (half*64 + bits.TrailingZeros64(moves)) & cellMask
			drop := t.grid.Cell[cell]
			threats := n.threats
			for i, through := range t.grid.Through[cell][:t.grid.Words] {
				for lines := through & pairs[i]; lines != 0; lines &= lines - 1 {
					threats = threats.Or(t.grid.Lines[i*64+bitboard.IndexOf(lines)])
				}
			}
			occupied := n.occupied.Or(drop)
			threats = threats.Without(occupied)
			playable := t.grid.Playable(occupied)
			safe := playable
			if forced := playable.And(threats); !forced.Empty() {
				if !forced.Rest().Empty() {
					return 0, true
				}
				safe = forced
			}
			safe = safe.Without(threats.Lowered())
			if safe.Empty() {
				return 0, true
			}
			child := &next.nodes[count&slotMask]
			child.cell, child.drop = cell, drop
			child.occupied, child.playable = occupied, playable
			child.threats, child.foeThreats = n.foeThreats.Without(drop), threats
			child.safe, child.replies = safe, safe.Count()
			count++
		}
	}
	return count, false
}

// searchSlot takes the same steps as tunedTree.search, which explains them.
func (t *wideTree) searchSlot(discs, slot, beta int) int {
	if lower := -WinOn(t.cells, discs+4); lower >= beta {
		return lower
	}
	start := t.nodes
	t.nodes++
	if t.nodes%pollNodes == 0 && t.poll(discs) {
		return 0
	}

	here, next := &t.levels[discs], &t.levels[discs+1]
	n := &here.nodes[slot&slotMask]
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
	// While the buckets are on their way from memory, there is time for followUp and the merits.
	t.locate(n, discs, children)
	if lower := t.bestFollowUp(children, discs+1, &here.tally, beta); lower >= beta {
		return lower
	}
	if count > 1 {
		t.rate(n, discs, children)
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
		for turn := range open.count {
			child := &children[open.at(turn)]
			open.place(turn, child.cell, child.merit)
		}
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
