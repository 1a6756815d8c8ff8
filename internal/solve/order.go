package solve

import "github.com/connect4/connect4/internal/bitboard"

// The order of moves decides how long a proof takes, never its result.
//
// The weights in this file were set by trial: one was changed at a time, and kept if random
// positions took fewer nodes. No program in the repository fits them, so treat them as set by
// hand. internal/cmd/bench prints the nodes that they lead to. New weights must leave these
// in place for NewForPuzzles, whose counts of nodes may never change.
const (
	perThreat        = 30
	perParityThreat  = 36  // on the rows that the mover gets as the board fills
	perStackedThreat = 20  // directly under another
	perCoveredThreat = -25 // directly over one of the foe's
	perSpoiledThreat = -40 // directly over the move, so the foe blocks it
	perReply         = -6  // a safe move that the foe is left with

	perLineThrough = 2 // the cell of the move
	perRowUp       = 2
	onLastRows     = 6 // the top row, and every second one under it
)

// shapeWeights are the weights that differ between the standard board and the others.
type shapeWeights struct {
	perOpenPair       int // a line with two discs of the mover and none of the foe
	perColumnFromEdge int
}

var (
	standardWeights = shapeWeights{perOpenPair: 4, perColumnFromEdge: 8}
	otherWeights    = shapeWeights{perOpenPair: 7, perColumnFromEdge: 11}
)

// ofCell returns the part of a move's merit that depends only on its cell.
func (w shapeWeights) ofCell(shape bitboard.Shape, column, row int) int32 {
	weight := w.perColumnFromEdge*min(column, shape.Columns()-1-column) + perRowUp*row
	for range shape.LinesThrough(shape.Index(column, row)) {
		weight += perLineThrough
	}
	if rowsAbove := shape.Rows() - 1 - row; rowsAbove%2 == 0 {
		weight += onLastRows
	}
	return int32(weight)
}

// rateOpen sets the merits of the children in r, as expandVector does and expand does not.
func (t *tunedTree) rateOpen(n *node, discs int, next *children, r *ranking) {
	parity := t.parityRows(n, discs)
	for turn := range r.count {
		slot := r.at(turn)
		t.merits[slot].value = t.meritOf(n, &next[slot], parity)
	}
}

// rank sorts the children in r, most promising first. Their merits must be set.
func (t *tunedTree) rank(n *node, discs int, next *children, r *ranking) {
	for turn := range r.count {
		slot := r.at(turn)
		cell := bitboard.IndexOf(next[slot].Occupied ^ n.Occupied)
		merit := t.merits[slot].value + t.cellWeights[cell]
		// Where the guide advises, history would only make similar positions try different
		// moves first, so that the table helps less.
		if discs > t.guideDiscs {
			merit += t.history.bonus(discs, cell)
		}
		r.place(turn, cell, merit)
	}
}

// rankAgain sorts the children in r anew, with the advice of the guide.
func (t *tunedTree) rankAgain(n *node, beta int, r *ranking) {
	var moves bitboard.Set
	for turn := range r.count {
		moves |= 1 << r.cell(turn)
		*t.adviceFor(r.cell(turn)) = r.merit(turn)
	}
	t.guide.Advise(n.Position, beta, moves, &t.advice)
	for turn := range r.count {
		r.forgetMerit(turn)
		r.place(turn, r.cell(turn), *t.adviceFor(r.cell(turn)))
	}
}

// adviceFor returns where the guide finds the merit of a move on the standard board.
func (t *tunedTree) adviceFor(cell int) *int32 {
	column := uint(cell) / bitboard.Across
	return &t.advice[column%uint(len(t.advice))]
}

// parityRows returns the cells that the mover can expect to get as the board fills.
func (t *tunedTree) parityRows(n *node, discs int) bitboard.Set {
	rows := t.layout.LastRows
	if foeDropsLast := (t.cells-discs)&1 == 0; foeDropsLast {
		rows ^= t.layout.All
	}
	return rows &^ t.layout.Above(n.foeThreats)
}

// meritOf weighs the lines and threats that the mover of n has in child.
func (t *tunedTree) meritOf(n, child *node, parity bitboard.Set) int32 {
	own := child.Foe()
	merit := t.perOpenPair*t.layout.OpenPairs(own, child.Own) + perReply*bitboard.Count(child.safe)
	if threats := child.foeThreats; threats != 0 {
		// A move on top of two own discs makes the threat over it, and so does not spoil it.
		overTwo := (own << 1) & (own << 2)
		move := (child.Occupied ^ n.Occupied) &^ overTwo
		merit += perThreat*bitboard.Count(threats) +
			perParityThreat*bitboard.Count(threats&parity&^t.layout.Playable(child.Occupied)) +
			perStackedThreat*bitboard.Count(threats&(threats>>bitboard.Up)) +
			perCoveredThreat*bitboard.Count(threats&(n.foeThreats<<bitboard.Up)) +
			perSpoiledThreat*bitboard.Count(threats&(move<<bitboard.Up))
	}
	return int32(merit)
}

// rate sets the merit of each child, by the terms of tunedTree.meritOf.
func (t *wideTree) rate(n *wideNode, discs int, children []wideNode) {
	parity := t.marked
	if foeDropsLast := (t.cells-discs)&1 == 0; foeDropsLast {
		parity = t.grid.All.Without(parity)
	}
	if !n.foeThreats.Empty() {
		parity = parity.Without(t.grid.Above(n.foeThreats))
	}
	covered := n.foeThreats.Raised()
	// One more disc makes an open pair of a line in singles, and a threat of a line in towers.
	var singles, towers lineSet
	for i, counts := range t.levels[discs].tally[:t.grid.Words] {
		singles[i] = counts.Own.LackThree() &^ t.grid.Upright[i]
		towers[i] = counts.Own.LackTwo() & t.grid.Upright[i]
	}
	for c := range children {
		child := &children[c]
		cell := child.cell & cellMask
		merit := perReply * child.replies
		var tower uint64
		for i, through := range t.grid.Through[cell][:t.grid.Words] {
			merit += otherWeights.perOpenPair * bitboard.Count(through&singles[i])
			tower |= through & towers[i]
		}
		if threats := child.foeThreats; !threats.Empty() {
			merit += perThreat * threats.Count()
			merit += perParityThreat * threats.And(parity).Without(child.playable).Count()
			stacked := threats.And(threats.Lowered())
			over := threats.And(covered)
			if !stacked.Or(over).Empty() {
				merit += perStackedThreat*stacked.Count() + perCoveredThreat*over.Count()
			}
			if tower == 0 && threats.Meets(child.drop.Raised()) {
				merit += perSpoiledThreat
			}
		}
		child.merit = int32(merit) + t.cellWeights[cell] + t.history.bonus(discs, cell)
	}
}
