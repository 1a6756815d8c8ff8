package search

import "github.com/connect4/connect4/internal/bitboard"

// Late in a game, the players run out of safe drops, and a threat wins only if the opponent
// has to play under it. Who has to depends on whether its row is odd or even. This file adds
// terms for that to the evaluation.
//
// The closer is the player who would make the last drop of the game, and the opener is the
// other one. The closer's own rows are the top row and every second one under it, and the
// opener's are the rest. On the standard board, Red is the opener and has the odd rows.

// parityWeights are the twelve terms. A threat counts only if it cannot be played yet, and no
// threat of the opponent lies under it.
type parityWeights struct {
	openerOwn   int // for the opener, if it has a threat on its own rows
	closerOwn   int // the same for the closer
	bothOwn     int // for the opener, if both have such a threat
	secondOwn   int // for a second such threat
	openerOther int // for each threat of the opener on the other rows, up to two
	closerOther int // the same for the closer
	stacked     int // for two threats, one on top of the other
	rowPair     int // for each open horizontal line on own rows that lacks two discs or one
	ownCell     int // for each disc on own rows
	perLine     int // for each line through each disc
	two         int // added to the Two of the Weights
	three       int // added to the Three of the Weights
}

// parityWeightsFor returns the weights for a shape.
//
// The program that tuned them is not in the repository, so they cannot be derived again. It
// changed all weights at once at random (SPSA), over 9,000 pairs of games of 1,500 nodes a
// move: on 8x8, 9x6 and 10x6 for an even number of rows, and on 9x7 and 8x7 for an odd one.
// docs/levels.md says how to check a change.
func parityWeightsFor(s bitboard.Shape) parityWeights {
	if s.Rows()%2 == 0 {
		return parityWeights{
			openerOwn: 150, closerOwn: 30, bothOwn: 25, secondOwn: 30,
			openerOther: 0, closerOther: 75, stacked: 105,
			rowPair: 28, ownCell: 0, perLine: 6, two: 8, three: 17,
		}
	}
	return parityWeights{
		openerOwn: 57, closerOwn: 125, bothOwn: 67, secondOwn: 50,
		openerOther: 38, closerOther: 73, stacked: 62,
		rowPair: 16, ownCell: 10, perLine: 5, two: 10, three: 30,
	}
}

// A parity holds what those terms need on one shape. Its arrays are by side: 0 for the player
// who drops first, and 1 for the other. So the side to move is the number of discs, modulo 2.
type parity struct {
	parityWeights
	closer    int                           // a side
	ownRows   [2]bitboard.Wide              // as cells
	rowLines  [2][bitboard.LineWords]uint64 // the lines that lie within own rows
	cellWorth [2][bitboard.WideBits]int     // the terms ownCell and perLine of a disc on each cell
}

func (p *parity) reset(grid *bitboard.Grid) {
	shape := grid.Shape
	*p = parity{parityWeights: parityWeightsFor(shape), closer: (shape.Cells() - 1) & 1}
	p.ownRows[p.closer] = shape.LastRows()
	p.ownRows[p.opener()] = grid.All.Without(shape.LastRows())
	for side, rows := range p.ownRows {
		for i, line := range grid.Lines[:grid.Words*64] {
			if !line.Empty() && line.Without(rows).Empty() {
				p.rowLines[side][i/64] |= 1 << (i % 64)
			}
		}
		for cells := grid.All; !cells.Empty(); cells = cells.Rest() {
			cell := cells.First()
			if rows.Meets(grid.Cell[cell]) {
				p.cellWorth[side][cell] = p.ownCell
			}
			for _, lines := range grid.Through[cell] {
				p.cellWorth[side][cell] += p.perLine * bitboard.Count(lines)
			}
		}
	}
}

func (p *parity) opener() int { return p.closer ^ 1 }

// evened returns weights that are the same for both players: the mean of those in w, plus the
// terms two and three. They have no Center, since perLine favors the center already.
func (p *parity) evened(w Weights) Weights {
	two := (w.Two+w.OpponentTwo)/2 + p.two
	three := (w.Three+w.OpponentThree)/2 + p.three
	return Weights{Two: two, Three: three, OpponentTwo: two, OpponentThree: three}
}

// discTerms returns the terms rowPair, ownCell and perLine, for the player to move.
func (p *parity) discTerms(discs int, own, foe bitboard.Wide, tally *bitboard.Tally) int {
	side := discs & 1
	sum := p.worthOf(side, own) - p.worthOf(side^1, foe)
	for word := range tally {
		sum += p.rowPair * bitboard.Count(p.rowPairs(side, word, tally[word].Own))
		sum -= p.rowPair * bitboard.Count(p.rowPairs(side^1, word, tally[word].Foe))
	}
	return sum
}

func (p *parity) worthOf(side int, discs bitboard.Wide) (sum int) {
	for ; !discs.Empty(); discs = discs.Rest() {
		sum += p.cellWorth[side][discs.First()]
	}
	return sum
}

// rowPairs returns the lines in one word of a side's counts that earn the term rowPair.
func (p *parity) rowPairs(side, word int, counts bitboard.Counts) uint64 {
	return (counts.LackTwo() | counts.LackOne()) & p.rowLines[side][word]
}

// threatTerms returns the terms of the threats, for the player to move after that many discs.
// That player's threats are own, and the opponent's are foe.
func (p *parity) threatTerms(grid *bitboard.Grid, discs int, occupied, own, foe bitboard.Wide) int {
	notYetPlayable := grid.All.Without(occupied.Or(grid.Playable(occupied)))
	opener, closer := own.And(notYetPlayable), foe.And(notYetPlayable)
	if opener.Or(closer).Empty() {
		return 0
	}
	sign := 1
	if discs&1 == p.closer {
		opener, closer = closer, opener
		sign = -1
	}
	openerSum, openerHasOwn := p.termsOfOneSide(grid, opener, closer, p.opener(), p.openerOwn, p.openerOther)
	closerSum, closerHasOwn := p.termsOfOneSide(grid, closer, opener, p.closer, p.closerOwn, p.closerOther)
	if openerHasOwn && closerHasOwn {
		openerSum += p.bothOwn
	}
	return sign * (openerSum - closerSum)
}

// termsOfOneSide returns the terms of one side's threats, and whether one counts on its own rows.
func (p *parity) termsOfOneSide(
	grid *bitboard.Grid, threats, foeThreats bitboard.Wide, side, firstOwn, perOther int,
) (sum int, hasOwn bool) {
	if threats.Empty() {
		return 0, false
	}
	counted := threats.Without(grid.Above(foeThreats))
	if counted.Meets(threats.Lowered()) {
		sum += p.stacked
	}
	onOwnRows := counted.And(p.ownRows[side&1]).Count()
	if onOwnRows >= 1 {
		sum += firstOwn
	}
	if onOwnRows >= 2 {
		sum += p.secondOwn
	}
	onOtherRows := counted.Count() - onOwnRows
	sum += perOther * min(onOtherRows, 2)
	return sum, onOwnRows > 0
}

// parityGain returns what a drop that does not win adds to the terms of t.parity.
func (t *wideTree) parityGain(discs, cell int) int {
	p := &t.parity
	f := &t.frames[discs]
	side := discs & 1
	gain := p.cellWorth[side][cell]
	var newThrees uint64
	for word, through := range t.grid.Through[cell][:t.grid.Words] {
		counts := &f.tally[word]
		made := counts.Own.LackThree() & p.rowLines[side][word]
		spoiled := p.rowPairs(side^1, word, counts.Foe)
		gain += p.rowPair * bitboard.Count(through&(made|spoiled))
		newThrees |= through & counts.Own.LackTwo()
	}

	// The terms of the threats change only if the drop makes a threat, or lands right under one.
	drop := t.grid.Cell[cell]
	if newThrees == 0 && !drop.Raised().Meets(f.threats.Or(f.foeThreats)) {
		return gain
	}
	threats := f.threats.Or(t.grid.NewThreats(&f.tally, cell))
	before := p.threatTerms(&t.grid, discs, f.occupied, f.threats, f.foeThreats)
	after := p.threatTerms(&t.grid, discs, f.occupied.Or(drop), threats, f.foeThreats)
	return gain + after - before
}
