package search

import "github.com/connect4/connect4/internal/bitboard"

// A frame is the node of a standardTree with one number of discs.
type frame struct {
	bitboard.Position
	tally      bitboard.StandardTally
	eval       int
	threats    bitboard.Set // the mover's, some of which may be filled by now
	foeThreats bitboard.Set
	safe       bitboard.Set
	column     int // to try first, and afterwards the best
}

// A standardTree is the tree of the standard board.
type standardTree struct {
	worker
	rootDiscs  int
	through    [64]lines
	lineCounts [64]uint8
	grid       bitboard.Grid
	frames     [bitboard.Cells + 1]frame
}

// lines is a set of the 69 lines of the standard board.
type lines struct{ low, high uint64 }

func (l lines) shared(m lines) int {
	return bitboard.Count(l.low&m.low) + bitboard.Count(l.high&m.high)
}

func newStandardTree() *standardTree {
	t := new(standardTree)
	t.grid.Reset(bitboard.Standard)
	for cell, through := range t.grid.Through[:len(t.through)] {
		t.through[cell] = lines{through[0], through[1]}
		t.lineCounts[cell] = uint8(t.through[cell].shared(t.through[cell]))
	}
	return t
}

func (t *standardTree) plant(b bitboard.Board, s *Settings) {
	w := s.Weights
	t.reset(b, w)
	p := b.Position()
	own, foe := b.Sides()
	tally := t.grid.Tally(own, foe)
	t.rootDiscs = p.Discs()
	t.frames[t.rootDiscs] = frame{
		Position: p, tally: bitboard.StandardTally(tally[:]), eval: w.evaluate(&t.grid, &tally, own),
		threats: bitboard.Threats(p.Own, p.Occupied), foeThreats: p.FoeThreats(),
	}
}

func (t *standardTree) descend(column int) {
	f := &t.frames[t.rootDiscs]
	move := f.Landing(column)
	var stakes stakes
	stakes.set(&f.tally)
	cell := bitboard.IndexOf(move)
	t.play(f, &t.frames[t.rootDiscs+1], cell, stakes.gain(&t.gains[t.rootDiscs&1], move, t.through[cell]))
}

// play fills the frame after f with a move that does not win.
func (t *standardTree) play(f, next *frame, cell, gain int) {
	next.Position = f.Play(1 << (cell & 63))
	f.tally[0].Play(&next.tally[0], t.through[cell&63].low)
	f.tally[1].Play(&next.tally[1], t.through[cell&63].high)
	next.eval, next.threats = -f.eval-gain, f.foeThreats
}

// stakes are the open lines in which a drop changes the evaluation, by their discs.
type stakes struct{ ownOne, ownTwo, foeTwo, foeThree lines }

func (s *stakes) set(t *bitboard.StandardTally) {
	s.ownOne, s.ownTwo = lines{t[0].Own.LackThree(), t[1].Own.LackThree()}, lines{t[0].Own.LackTwo(), t[1].Own.LackTwo()}
	s.foeTwo, s.foeThree = lines{t[0].Foe.LackTwo(), t[1].Foe.LackTwo()}, lines{t[0].Foe.LackOne(), t[1].Foe.LackOne()}
}

// gain returns what a drop on cell that does not win adds to the evaluation.
func (s *stakes) gain(g *gains, cell bitboard.Set, through lines) int {
	gain := g.makeTwo*through.shared(s.ownOne) + g.makeThree*through.shared(s.ownTwo) +
		g.blockTwo*through.shared(s.foeTwo) + g.blockThree*through.shared(s.foeThree)
	if cell&bitboard.Center != 0 {
		gain += g.center
	}
	return gain
}

func (t *standardTree) search(discs, depth, alpha, beta int) int {
	f, line := &t.frames[discs], &t.lines[discs]
	line.length = 0
	t.nodes++
	playable := f.Playable()
	switch wins := f.threats & playable; {
	case playable == 0:
		return 0
	case depth == 0:
		return f.eval
	case wins != 0:
		line.set(bitboard.ColumnOf(wins), nil)
		return winOn(discs + 1)
	case depth == 1:
		return t.searchLastPly(f, discs, playable, beta)
	}

	f.foeThreats = f.FoeThreats()
	if f.safe = bitboard.Safe(playable, f.foeThreats); f.safe == 0 {
		if blocks := playable & f.foeThreats; blocks != 0 {
			playable = blocks
		}
		line.setLoss(bitboard.ColumnOf(playable), bitboard.ColumnOf(f.Play(playable&-playable).Playable()&f.foeThreats))
		return -winOn(discs + 2)
	}
	if t.tick(); t.stopped {
		return 0
	}
	if value, ok := outOfReach(discs, alpha, beta); ok {
		return value
	}
	if f.column = noColumn; t.table == nil || depth < minTableDepth {
		return t.searchMoves(discs, depth, alpha, beta)
	}

	key := f.Key()
	folded := bitboard.Fold(key)
	hash := hashOf(folded)
	if entry := t.table.find(hash); entry != 0 {
		known := boundOf(entry)
		if known.settles(depth, alpha, beta) {
			return known.value
		}
		f.column = orient(known.column, bitboard.Columns, key != folded)
	}
	value := t.searchMoves(discs, depth, alpha, beta)
	if !t.stopped {
		t.table.store(hash, bound{value, value > alpha, orient(f.column, bitboard.Columns, key != folded), depth})
	}
	return value
}

// searchLastPly is search at depth 1, where no move wins.
func (t *standardTree) searchLastPly(f *frame, discs int, moves bitboard.Set, beta int) int {
	if discs == bitboard.Cells-1 {
		t.lines[discs].set(bitboard.ColumnOf(moves), nil)
		return 0
	}
	var stakes stakes
	stakes.set(&f.tally)
	best, bestMove := -infinity, moves
	for ; moves != 0 && best < beta; moves &= moves - 1 {
		move := moves & -moves
		if value := f.eval + stakes.gain(&t.gains[discs&1], move, t.through[bitboard.IndexOf(move)]); value > best {
			best, bestMove = value, move
		}
	}
	t.lines[discs].set(bitboard.ColumnOf(bestMove), nil)
	return best
}

// searchMoves is the loop of search, over the safe moves of the frame.
func (t *standardTree) searchMoves(discs, depth, alpha, beta int) int {
	f := &t.frames[discs]
	var moves ranking
	t.order(&moves, f, &t.gains[discs&1], depth)
	best := -infinity
	for turn := range moves.count {
		var mark uint64
		if t.sharing(turn, depth) {
			mark = moves.claim(turn, f.Key()*hashFactor, t.table)
		}
		cell, gain := moves.at(turn)
		if t.futile(f.eval+gain, discs, depth, alpha) {
			best = max(best, f.eval+gain)
			continue
		}
		t.play(f, &t.frames[discs+1], cell, gain)

		var value int
		if turn == 0 || beta-alpha == 1 {
			value = -t.search(discs+1, depth-1, -beta, -alpha)
		} else {
			value = scout(t, discs+1, depth-1, alpha, beta)
		}
		if mark != 0 {
			t.table.clearBusy(mark)
		}
		if t.stopped {
			return 0
		}
		if best = max(best, value); value > alpha {
			if alpha, f.column = value, cell/bitboard.Across; value >= beta {
				break
			}
			t.lines[discs].set(f.column, &t.lines[discs+1])
		}
	}
	return best
}

func (t *standardTree) order(l *ranking, f *frame, g *gains, depth int) {
	var stakes stakes
	stakes.set(&f.tally)
	for moves := f.safe; moves != 0; moves &= moves - 1 {
		cell := bitboard.IndexOf(moves)
		gain := stakes.gain(g, moves&-moves, t.through[cell])
		l.insert(cell, gain, meritOf(cell/bitboard.Across == f.column, gain, int(t.lineCounts[cell]), depth))
	}
}
