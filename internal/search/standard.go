package search

import "github.com/connect4/connect4/internal/bitboard"

// The standard board has 69 lines, which is five too many for one word. So they are kept
// in two words that overlap:
//
//	line      0   5                     63   68
//	word 0    [--------------------------]
//	word 1        [---------------------------]
//
// The first five lines lie in columns a to d, and the last five in f and g. So word 0 holds
// all lines through columns a to d, and word 1 all those through e to g. The gain of a drop is
// counted in that word alone.
const (
	standardWords  = 2
	secondWordFrom = 5
)

// wordOf returns the word that holds all lines through a cell.
func wordOf(cell int) int { return cell >> 5 & 1 } // Column e starts at bit 32.

// A frame is the node of a standardTree with one number of discs.
type frame struct {
	bitboard.Position
	tally      [standardWords]bitboard.BothCounts
	eval       int
	threats    bitboard.Set // the mover's, some of which may be filled by now
	foeThreats bitboard.Set
	safe       bitboard.Set
	column     int // to try first, and afterwards the best
}

// cellLines are the lines through one cell of the standard board.
type cellLines struct {
	byWord   [standardWords]uint64
	all      uint64 // byWord[wordOf(cell)]
	count    uint8
	inCenter uint8 // 1 for a cell of the center column
}

// A standardTree is the tree of the standard board. It is the tuned twin of wideTree.
type standardTree struct {
	worker
	rootDiscs int
	through   [64]cellLines // by the index of the cell; "&63" spares a bounds check
	grid      bitboard.Grid
	frames    [bitboard.Cells + 1]frame
}

func newStandardTree() *standardTree {
	t := new(standardTree)
	t.grid.Reset(bitboard.Standard)
	for cell := range t.through {
		low, high := t.grid.Through[cell][0], t.grid.Through[cell][1]
		lines := &t.through[cell]
		lines.byWord = [standardWords]uint64{low, bitboard.Window(low, high, secondWordFrom)}
		lines.all = lines.byWord[wordOf(cell)]
		lines.count = uint8(bitboard.Count(lines.all))
		lines.inCenter = uint8(bitboard.Center >> cell & 1)
	}
	return t
}

func (t *standardTree) setRoot(b bitboard.Board, s *Settings) {
	t.reset(b, s.Weights)
	p := b.Position()
	own, foe := b.Sides()
	tally := t.grid.Tally(own, foe)
	t.rootDiscs = p.Discs()
	t.frames[t.rootDiscs] = frame{
		Position:   p,
		tally:      [standardWords]bitboard.BothCounts{tally[0], tally.Window(secondWordFrom)},
		eval:       s.Weights.evaluate(&t.grid, &tally, own),
		threats:    bitboard.Threats(p.Own, p.Occupied),
		foeThreats: p.FoeThreats(),
	}
}

func (t *standardTree) descend(column int) {
	f := &t.frames[t.rootDiscs]
	cell := bitboard.IndexOf(f.Landing(column))
	var stakes stakes
	stakes.set(f)
	gain := stakes[wordOf(cell)].gain(&t.gains[t.rootDiscs&1], &t.through[cell])
	t.play(f, &t.frames[t.rootDiscs+1], cell, gain)
}

// play fills the frame after f with a move that does not win.
func (t *standardTree) play(f, next *frame, cell, gain int) {
	through := &t.through[cell&63]
	next.Position = f.Play(1 << (cell & 63))
	f.tally[0].Play(&next.tally[0], through.byWord[0])
	f.tally[1].Play(&next.tally[1], through.byWord[1])
	next.eval = -f.eval - gain
	next.threats = f.foeThreats
}

// stakes are the open lines in which a drop changes the evaluation, for each word of lines.
type stakes [standardWords]wordStakes

// wordStakes are named for whose discs the lines hold, and how many.
type wordStakes struct{ ownOne, ownTwo, foeTwo, foeThree uint64 }

func (s *stakes) set(f *frame) {
	s[0].set(&f.tally[0])
	s[1].set(&f.tally[1])
}

func (s *wordStakes) set(counts *bitboard.BothCounts) {
	s.ownOne = counts.Own.LackThree()
	s.ownTwo = counts.Own.LackTwo()
	s.foeTwo = counts.Foe.LackTwo()
	s.foeThree = counts.Foe.LackOne()
}

// gain returns what a drop into the given lines adds to the evaluation, if it does not win.
func (s *wordStakes) gain(g *gains, through *cellLines) int {
	return g.makeTwo*bitboard.Count(through.all&s.ownOne) +
		g.makeThree*bitboard.Count(through.all&s.ownTwo) +
		g.blockTwo*bitboard.Count(through.all&s.foeTwo) +
		g.blockThree*bitboard.Count(through.all&s.foeThree) +
		g.center*int(through.inCenter)
}

func (t *standardTree) search(discs, depth, alpha, beta int) int {
	f := &t.frames[discs]
	line := &t.lines[discs]
	line.length = 0
	t.nodes++
	playable := f.Playable()
	wins := f.threats & playable
	switch {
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
	f.safe = bitboard.Safe(playable, f.foeThreats)
	if f.safe == 0 {
		line.setLoss(f.losingLine())
		return -winOn(discs + 2)
	}
	t.tick()
	if t.stopped {
		return 0
	}
	if value, ok := outOfReach(discs, alpha, beta); ok {
		return value
	}
	f.column = noColumn
	if t.table == nil || depth < minTableDepth {
		return t.searchMoves(discs, depth, alpha, beta)
	}

	key := f.Key()
	folded := bitboard.Fold(key)
	mirrored := key != folded
	hash := hashOf(folded)
	if entry := t.table.find(hash); entry != 0 {
		known := boundOf(entry)
		if known.settles(depth, alpha, beta) {
			return known.value
		}
		f.column = orient(known.column, bitboard.Columns, mirrored)
	}
	value := t.searchMoves(discs, depth, alpha, beta)
	if !t.stopped {
		column := orient(f.column, bitboard.Columns, mirrored)
		t.table.store(hash, bound{value: value, lower: value > alpha, column: column, depth: depth})
	}
	return value
}

// losingLine returns a drop, which blocks if it can, and the reply that wins. No drop may be safe.
func (f *frame) losingLine() (column, reply int) {
	moves := f.Playable()
	if blocks := moves & f.foeThreats; blocks != 0 {
		moves = blocks
	}
	first := moves & -moves
	wins := f.Play(first).Playable() & f.foeThreats
	return bitboard.ColumnOf(first), bitboard.ColumnOf(wins)
}

// searchLastPly is search at depth 1, where no move wins.
func (t *standardTree) searchLastPly(f *frame, discs int, moves bitboard.Set, beta int) int {
	if discs == bitboard.Cells-1 {
		t.lines[discs].set(bitboard.ColumnOf(moves), nil)
		return 0
	}
	var stakes stakes
	stakes.set(f)
	best, bestCell := -infinity, 0
	for ; moves != 0 && best < beta; moves &= moves - 1 {
		cell := bitboard.IndexOf(moves)
		value := f.eval + stakes[wordOf(cell)].gain(&t.gains[discs&1], &t.through[cell&63])
		if value > best {
			best, bestCell = value, cell
		}
	}
	t.lines[discs].set(bestCell/bitboard.Across, nil)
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
		best = max(best, value)
		if value > alpha {
			alpha = value
			f.column = cell / bitboard.Across
			if value >= beta {
				break
			}
			t.lines[discs].set(f.column, &t.lines[discs+1])
		}
	}
	return best
}

// order puts the safe moves of f into r.
func (t *standardTree) order(r *ranking, f *frame, g *gains, depth int) {
	var stakes stakes
	stakes.set(f)
	for moves := f.safe; moves != 0; moves &= moves - 1 {
		cell := bitboard.IndexOf(moves)
		through := &t.through[cell&63]
		gain := stakes[wordOf(cell)].gain(g, through)
		hinted := cell/bitboard.Across == f.column
		r.insert(cell, gain, meritOf(hinted, gain, int(through.count), depth))
	}
}
