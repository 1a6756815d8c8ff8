package solve

import "github.com/connect4/connect4/internal/bitboard"

// The order of moves decides how long a proof takes, never its result. The
// weights come from a coordinate search for the fewest nodes on random positions.
const (
	perThreat        = 30
	perParityThreat  = 36  // on the rows that the mover gets as the board fills
	perStackedThreat = 20  // directly under another
	perCoveredThreat = -25 // directly over one of the foe's
	perReply         = -6
	perOpenPair      = 4   // a line with two discs of the mover and none of the foe
	perSpoiledThreat = -40 // directly over the move, so the foe blocks it

	perWideOpenPair = 7 // Boards that are not standard do better with more.
)

// cellWeights, which is never written, has a line for each column. A cell gets 2
// for each line through it, 8 for each column from the edge, 2 for each row
// from the bottom, and 6 on an even row.
var cellWeights = [64]int32{
	6, 16, 14, 22, 16, 22, 0, 0,
	16, 28, 28, 36, 28, 32, 0, 0,
	26, 40, 42, 50, 40, 42, 0, 0,
	38, 52, 54, 62, 52, 54, 0, 0,
	26, 40, 42, 50, 40, 42, 0, 0,
	16, 28, 28, 36, 28, 32, 0, 0,
	6, 16, 14, 22, 16, 22, 0, 0,
}

// rank sorts the children in r, most promising first.
func (t *standardTree) rank(n *node, discs int, next *children, r *ranking) {
	for turn := range r.count {
		slot := r.at(turn) & 7
		merit := t.merits[slot].value
		if !t.vector {
			merit = meritOf(n, &next[slot], parityRows(n, discs))
		}
		cell := bitboard.IndexOf(next[slot].Occupied ^ n.Occupied)
		// Beside the guide, history only makes like positions choose unlike moves.
		if discs > t.guideDiscs {
			merit += t.history.bonus(discs, cell)
		}
		r.place(turn, cell, merit+cellWeights[cell])
	}
}

// rankAgain sorts the children in r anew, with the advice of the guide.
func (t *standardTree) rankAgain(n *node, beta int, r *ranking) {
	var moves bitboard.Set
	for turn := range r.count {
		moves |= 1 << r.cell(turn)
		t.advice[r.cell(turn)/bitboard.Across&7] = r.merit(turn)
	}
	t.guide.Advise(n.Position, beta, moves, &t.advice)
	for turn := range r.count {
		r.items[turn] &= 1<<meritShift - 1
		r.place(turn, r.cell(turn), t.advice[r.cell(turn)/bitboard.Across&7])
	}
}

// parityRows returns the cells that the mover can expect to get as the board fills.
func parityRows(n *node, discs int) bitboard.Set {
	return bitboard.OddRows << (discs & 1) &^ bitboard.Above(n.foeThreats)
}

// meritOf weighs the lines and threats that the mover of n has in child.
func meritOf(n, child *node, parity bitboard.Set) int32 {
	own, notFoe := child.Foe(), bitboard.All^child.Own
	across := bitboard.Starts(notFoe, bitboard.Across) & twoOrMore(own, bitboard.Across)
	rising := bitboard.Starts(notFoe, bitboard.Rising) & twoOrMore(own, bitboard.Rising)
	falling := bitboard.Starts(notFoe, bitboard.Falling) & twoOrMore(own, bitboard.Falling)
	// Lines that are not vertical start on four columns, so two sets fit in a word.
	merit := perOpenPair*(bitboard.Count(across|rising<<32)+bitboard.Count(falling)) +
		perReply*bitboard.Count(child.safe)
	if threats := child.foeThreats; threats != 0 {
		// A tower's threat is made by the move, not spoiled by it.
		move := (child.Occupied ^ n.Occupied) &^ ((own << 1) & (own << 2))
		merit += perThreat*bitboard.Count(threats) +
			perParityThreat*bitboard.Count(threats&parity&^child.Playable()) +
			perStackedThreat*bitboard.Count(threats&(threats>>bitboard.Up)) +
			perCoveredThreat*bitboard.Count(threats&(n.foeThreats<<bitboard.Up)) +
			perSpoiledThreat*bitboard.Count(threats&(move<<bitboard.Up))
	}
	return int32(merit)
}

// twoOrMore returns the starts of the runs of four that hold two or more of discs.
func twoOrMore(discs bitboard.Set, step uint) bitboard.Set {
	both, either := discs&(discs>>step), discs|discs>>step
	return both | both>>(2*step) | either&(either>>(2*step))
}

// wideCellWeight is cellWeights for any board, with more for the center.
func (t *wideTree) wideCellWeight(cell int) int32 {
	s := t.grid.Shape
	column, row := s.Place(cell)
	weight := 11*min(column, s.Columns()-1-column) + 2*row
	for _, lines := range t.grid.Through[cell] {
		weight += 2 * bitboard.Count(lines)
	}
	if t.marked.Meets(t.grid.Cell[cell]) {
		weight += 6
	}
	return int32(weight)
}

// rate sets the merit of each child, by the terms of meritOf.
func (t *wideTree) rate(n *wideNode, discs int, children []wideNode) {
	parity := t.marked
	if (t.cells-discs)&1 == 0 {
		parity = t.grid.All.Without(parity)
	}
	if !n.foeThreats.Empty() {
		parity = parity.Without(t.grid.Above(n.foeThreats))
	}
	covered := n.foeThreats.Raised()
	var singles, towers lineSet
	for i, counts := range t.levels[discs].tally[:t.grid.Words] {
		singles[i], towers[i] = counts.Own.LackThree()&^t.grid.Upright[i], counts.Own.LackTwo()&t.grid.Upright[i]
	}
	for c := range children {
		child := &children[c]
		cell := child.cell & (bitboard.WideBits - 1)
		merit := perReply * child.replies
		var tower uint64
		for i, through := range t.grid.Through[cell][:t.grid.Words] {
			merit += perWideOpenPair * bitboard.Count(through&singles[i])
			tower |= through & towers[i]
		}
		if threats := child.foeThreats; !threats.Empty() {
			merit += perThreat*threats.Count() + perParityThreat*threats.And(parity).Without(child.playable).Count()
			if stacked, over := threats.And(threats.Lowered()), threats.And(covered); !stacked.Or(over).Empty() {
				merit += perStackedThreat*stacked.Count() + perCoveredThreat*over.Count()
			}
			if tower == 0 && threats.Meets(child.drop.Raised()) {
				merit += perSpoiledThreat
			}
		}
		child.merit = int32(merit) + t.cellWeights[cell] + t.history.bonus(discs, cell)
	}
}
