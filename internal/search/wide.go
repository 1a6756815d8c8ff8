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

// A wideTree is the tree of any board.
type wideTree struct {
	worker
	grid       bitboard.Grid
	center     bitboard.Wide
	root       bitboard.Board
	withParity bool
	parity     parity
	frames     [bitboard.MaxCells + 1]wideFrame
}

func (t *wideTree) plant(b bitboard.Board, s *Settings) {
	w := s.Weights
	t.grid.Reset(b.Shape())
	if t.withParity = s.Parity; s.Parity {
		t.parity.reset(&t.grid)
		w = t.parity.evened(w)
	}
	t.reset(b, w)
	t.root, t.center = b, b.Shape().Center()
	own, foe := b.Sides()
	threats, foeThreats := b.Threats()
	tally := t.grid.Tally(own, foe)
	t.frames[b.Discs()] = wideFrame{own.Or(foe), threats, foeThreats, b.Keys(), w.evaluate(&t.grid, &tally, own), tally}
	if discs := b.Discs(); s.Parity {
		t.frames[discs].eval += t.parity.evaluate(discs, own, foe, &tally) + t.parity.threats(&t.grid, discs, own.Or(foe), threats, foeThreats)
		t.steady = false // A drop under a threat of its own loses that threat.
	}
}

func (t *wideTree) descend(column int) {
	discs, cell := t.root.Discs(), t.root.Landing(column).First()
	gain, _ := t.gain(discs, cell)
	t.play(discs, cell, gain)
}

// gain returns what a drop that does not win adds to the evaluation, and how many
// lines it touches.
func (t *wideTree) gain(discs, cell int) (gain, lines int) {
	g := &t.gains[discs&1]
	for i, through := range t.grid.Through[cell][:t.grid.Words] {
		counts := &t.frames[discs].tally[i]
		gain += g.makeTwo*bitboard.Count(through&counts.Own.LackThree()) + g.makeThree*bitboard.Count(through&counts.Own.LackTwo()) +
			g.blockTwo*bitboard.Count(through&counts.Foe.LackTwo()) + g.blockThree*bitboard.Count(through&counts.Foe.LackOne())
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
	next.occupied, next.eval = f.occupied.Or(t.grid.Cell[cell]), -f.eval-gain
	next.threats, next.foeThreats = f.foeThreats, f.threats.Or(t.grid.NewThreats(&f.tally, cell))
	next.keys.SetSum(&f.keys, &t.grid.KeySteps[discs&1][cell])
	t.grid.Play(&f.tally, &next.tally, cell)
}

func (t *wideTree) columnOf(cells bitboard.Wide) int { return int(t.grid.ColumnOf[cells.First()]) }

func (t *wideTree) search(discs, depth, alpha, beta int) int {
	f, line := &t.frames[discs], &t.lines[discs]
	line.length = 0
	t.nodes++
	playable := t.grid.Playable(f.occupied)
	switch wins := f.threats.And(playable); {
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
		if playable.Meets(foeThreats) {
			playable = playable.And(foeThreats)
		}
		after := f.occupied.Or(t.grid.Cell[playable.First()])
		line.setLoss(t.columnOf(playable), t.columnOf(t.grid.Playable(after).And(foeThreats)))
		return -winOn(discs + 2)
	}
	if t.tick(); t.stopped {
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

	key, columns, hint := f.keys.Folded(), t.grid.Shape.Columns(), noColumn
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
		bucket.Store(key, bound{value, value > alpha, orient(column, columns, f.keys.Mirrored()), depth}.wide())
	}
	return value
}

// searchLastPly is search at depth 1, where no move wins.
func (t *wideTree) searchLastPly(discs int, moves bitboard.Wide, beta int) int {
	if discs == t.cells-1 {
		t.lines[discs].set(t.columnOf(moves), nil)
		return 0
	}
	best := -infinity
	for ; !moves.Empty() && best < beta; moves = moves.Rest() {
		if gain, _ := t.gain(discs, moves.First()); t.frames[discs].eval+gain > best {
			best = t.frames[discs].eval + gain
			t.lines[discs].set(t.columnOf(moves), nil)
		}
	}
	return best
}

func (t *wideTree) order(l *ranking, moves bitboard.Wide, hint, discs, depth int) {
	for ; !moves.Empty(); moves = moves.Rest() {
		gain, lines := t.gain(discs, moves.First())
		l.insert(moves.First(), gain, meritOf(t.columnOf(moves) == hint, gain, lines, depth))
	}
}

// searchMoves is the loop of search. It also returns the column that raised alpha
// last, or else the first.
func (t *wideTree) searchMoves(moves *ranking, discs, depth, alpha, beta int) (best, column int) {
	f := &t.frames[discs]
	first, _ := moves.at(0)
	best, column = -infinity, int(t.grid.ColumnOf[first])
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
		if best = max(best, value); value > alpha {
			if alpha, column = value, int(t.grid.ColumnOf[cell]); value >= beta {
				break
			}
			t.lines[discs].set(column, &t.lines[discs+1])
		}
	}
	return best, column
}
