package search

import "github.com/connect4/connect4/internal/bitboard"

// A wideFrame is the node of a wideTree with one number of discs.
type wideFrame struct {
	occupied   bitboard.Wide
	threats    bitboard.Wide // of the mover; like the foe's, some may be filled by now
	foeThreats bitboard.Wide
	keys       bitboard.Keys
	eval       int
	tally      bitboard.Tally
}

// A wideTree is the tree of any board, and the only one that has the terms of parity.
type wideTree struct {
	worker
	grid       bitboard.Grid
	center     bitboard.Wide
	root       bitboard.Board
	withParity bool
	parity     parity
	frames     [bitboard.MaxCells + 1]wideFrame
}

func (t *wideTree) setRoot(b bitboard.Board, s *Settings) {
	t.grid.Reset(b.Shape())
	t.root = b
	t.center = b.Shape().Center()
	t.withParity = s.Parity
	weights := s.Weights
	if t.withParity {
		t.parity.reset(&t.grid)
		weights = t.parity.evened(weights)
	}
	t.reset(b, weights)

	discs := b.Discs()
	own, foe := b.Sides()
	f := &t.frames[discs]
	f.occupied = own.Or(foe)
	f.threats, f.foeThreats = b.Threats()
	f.keys = b.Keys()
	f.tally = t.grid.Tally(own, foe)
	f.eval = weights.evaluate(&t.grid, &f.tally, own)
	if t.withParity {
		f.eval += t.parity.discTerms(discs, own, foe, &f.tally)
		f.eval += t.parity.threatTerms(&t.grid, discs, f.occupied, f.threats, f.foeThreats)
		t.dropsNeverHurt = false // A drop under a threat of its own loses that threat.
	}
}

func (t *wideTree) descend(column int) {
	discs := t.root.Discs()
	cell := t.root.Landing(column).First()
	gain, _ := t.gain(discs, cell)
	t.play(discs, cell, gain)
}

// gain returns what a drop that does not win adds to the evaluation, and how many
// lines it touches.
func (t *wideTree) gain(discs, cell int) (gain, lines int) {
	g := &t.gains[discs&1]
	for i, through := range t.grid.Through[cell][:t.grid.Words] {
		counts := &t.frames[discs].tally[i]
		gain += g.makeTwo * bitboard.Count(through&counts.Own.LackThree())
		gain += g.makeThree * bitboard.Count(through&counts.Own.LackTwo())
		gain += g.blockTwo * bitboard.Count(through&counts.Foe.LackTwo())
		gain += g.blockThree * bitboard.Count(through&counts.Foe.LackOne())
		lines += bitboard.Count(through)
	}
	if t.withParity {
		gain += t.parityGain(discs, cell)
	} else if t.center.Meets(t.grid.Cell[cell]) {
		gain += g.center
	}
	return gain, lines
}

// play fills the next frame with a move that does not win.
func (t *wideTree) play(discs, cell, gain int) {
	f, next := &t.frames[discs], &t.frames[discs+1]
	next.occupied = f.occupied.Or(t.grid.Cell[cell])
	next.eval = -f.eval - gain
	next.threats = f.foeThreats
	next.foeThreats = f.threats.Or(t.grid.NewThreats(&f.tally, cell))
	next.keys.SetSum(&f.keys, &t.grid.KeySteps[discs&1][cell])
	t.grid.Play(&f.tally, &next.tally, cell)
}

func (t *wideTree) columnOf(cells bitboard.Wide) int { return int(t.grid.ColumnOf[cells.First()]) }

func (t *wideTree) search(discs, depth, alpha, beta int) int {
	f := &t.frames[discs]
	line := &t.lines[discs]
	line.length = 0
	t.nodes++
	playable := t.grid.Playable(f.occupied)
	wins := f.threats.And(playable)
	switch {
	case playable.Empty():
		return 0
	case depth == 0:
		return f.eval
	case !wins.Empty():
		line.set(t.columnOf(wins), nil)
		return winOn(discs + 1)
	case depth == 1:
		return t.searchLastPly(discs, playable, beta)
	}

	foeThreats := f.foeThreats.Without(f.occupied)
	safe := bitboard.WideSafe(playable, foeThreats)
	if safe.Empty() {
		line.setLoss(t.losingLine(f))
		return -winOn(discs + 2)
	}
	t.tick()
	if t.stopped {
		return 0
	}
	if value, ok := outOfReach(discs, alpha, beta); ok {
		return value
	}
	var moves ranking
	if t.table == nil || depth < minTableDepth {
		t.order(&moves, safe, noColumn, discs, depth)
		value, _ := t.searchMoves(&moves, discs, depth, alpha, beta)
		return value
	}

	key := f.keys.Folded()
	columns := t.grid.Shape.Columns()
	hint := noColumn
	bucket := t.table.wide.Bucket(key.Hash())
	if found := bucket.Find(key); found != 0 {
		known := wideBoundOf(found)
		if known.settles(depth, alpha, beta) {
			return known.value
		}
		hint = orient(known.column, columns, f.keys.Mirrored())
	}
	t.order(&moves, safe, hint, discs, depth)
	value, column := t.searchMoves(&moves, discs, depth, alpha, beta)
	if !t.stopped {
		column = orient(column, columns, f.keys.Mirrored())
		bucket.Store(key, bound{value: value, lower: value > alpha, column: column, depth: depth}.wide())
	}
	return value
}

// losingLine returns a drop, which blocks if it can, and the reply that wins. No drop may be safe.
func (t *wideTree) losingLine(f *wideFrame) (column, reply int) {
	moves := t.grid.Playable(f.occupied)
	if moves.Meets(f.foeThreats) {
		moves = moves.And(f.foeThreats)
	}
	occupied := f.occupied.Or(t.grid.Cell[moves.First()])
	wins := t.grid.Playable(occupied).And(f.foeThreats)
	return t.columnOf(moves), t.columnOf(wins)
}

// searchLastPly is search at depth 1, where no move wins.
func (t *wideTree) searchLastPly(discs int, moves bitboard.Wide, beta int) int {
	if discs == t.cells-1 {
		t.lines[discs].set(t.columnOf(moves), nil)
		return 0
	}
	best := -infinity
	for ; !moves.Empty() && best < beta; moves = moves.Rest() {
		gain, _ := t.gain(discs, moves.First())
		if value := t.frames[discs].eval + gain; value > best {
			best = value
			t.lines[discs].set(t.columnOf(moves), nil)
		}
	}
	return best
}

// order puts moves into r. The hint is the column to try first, or noColumn.
func (t *wideTree) order(r *ranking, moves bitboard.Wide, hint, discs, depth int) {
	for ; !moves.Empty(); moves = moves.Rest() {
		cell := moves.First()
		gain, lines := t.gain(discs, cell)
		hinted := int(t.grid.ColumnOf[cell]) == hint
		r.insert(cell, gain, meritOf(hinted, gain, lines, depth))
	}
}

// searchMoves is the loop of search. It also returns the column that raised alpha
// last, or else the first.
func (t *wideTree) searchMoves(moves *ranking, discs, depth, alpha, beta int) (best, column int) {
	f := &t.frames[discs]
	first, _ := moves.at(0)
	best = -infinity
	column = int(t.grid.ColumnOf[first])
	for turn := range moves.count {
		var mark uint64
		if t.sharing(turn, depth) {
			mark = moves.claim(turn, f.keys.Folded().Hash(), t.table)
		}
		cell, gain := moves.at(turn)
		if t.futile(f.eval+gain, discs, depth, alpha) {
			best = max(best, f.eval+gain)
			continue
		}
		t.play(discs, cell, gain)

		var value int
		if turn == 0 {
			value = -t.search(discs+1, depth-1, -beta, -alpha)
		} else {
			value = scout(t, discs+1, depth-1, alpha, beta)
		}
		if mark != 0 {
			t.table.clearBusy(mark)
		}
		if t.stopped {
			return 0, noColumn
		}
		best = max(best, value)
		if value > alpha {
			alpha = value
			column = int(t.grid.ColumnOf[cell])
			if value >= beta {
				break
			}
			t.lines[discs].set(column, &t.lines[discs+1])
		}
	}
	return best, column
}
