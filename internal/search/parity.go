package search

import "github.com/connect4/connect4/internal/bitboard"

// parityWeights are the terms that know odd rows from even. A player's own rows are those
// that it gets if every drop is answered on top of it. The closer is the player who would
// make the last drop, and the opener is the other. A threat counts if it cannot be played
// yet, and no threat of the opponent lies under it.
type parityWeights struct {
	openerOwn, closerOwn     int // for having a threat on its own rows
	bothOwn                  int // for the opener, if both have
	secondOwn                int // for another one
	openerOther, closerOther int // for each threat on the other rows, up to two
	stacked                  int // for two threats, one on top of the other
	rowPair                  int // for each open row on its own rows that lacks two discs or one
	ownCell                  int // for each disc on its own rows
	perLine                  int // for each line through each disc
	two, three               int // on top of those of the Weights
}

// parityWeightsFor returns the weights of a shape. docs/levels.md says how they were chosen.
func parityWeightsFor(s bitboard.Shape) parityWeights {
	if s.Rows()%2 == 0 {
		return parityWeights{
			openerOwn: 150, closerOwn: 30, bothOwn: 25, secondOwn: 30, closerOther: 75, stacked: 105,
			rowPair: 28, perLine: 6, two: 8, three: 17,
		}
	}
	return parityWeights{
		openerOwn: 57, closerOwn: 125, bothOwn: 67, secondOwn: 50, openerOther: 38, closerOther: 73, stacked: 62,
		rowPair: 16, ownCell: 10, perLine: 5, two: 10, three: 30,
	}
}

// A parity holds what those terms need on one shape. Its arrays are by the number of
// discs before a player's drop, even or odd.
type parity struct {
	parityWeights
	closer   int
	rows     [2]bitboard.Wide
	rowLines [2][bitboard.LineWords]uint64 // the lines that lie within rows
	cells    [2][bitboard.WideBits]int
}

func (p *parity) reset(grid *bitboard.Grid) {
	*p = parity{parityWeights: parityWeightsFor(grid.Shape), closer: (grid.Shape.Cells() - 1) & 1}
	p.rows[p.closer] = grid.Shape.LastRows()
	p.rows[p.closer^1] = grid.All.Without(p.rows[p.closer])
	for side, rows := range p.rows {
		for i, line := range grid.Lines[:grid.Words*64] {
			if !line.Empty() && line.Without(rows).Empty() {
				p.rowLines[side][i/64] |= 1 << (i % 64)
			}
		}
		for cells := grid.All; !cells.Empty(); cells = cells.Rest() {
			cell := cells.First()
			p.cells[side][cell] = p.ownCell * rows.And(grid.Cell[cell]).Count()
			for _, lines := range grid.Through[cell] {
				p.cells[side][cell] += p.perLine * bitboard.Count(lines)
			}
		}
	}
}

// evened returns w without its bias for the player who thinks. The lines through each
// disc stand in for the center.
func (p *parity) evened(w Weights) Weights {
	two, three := (w.Two+w.OpponentTwo)/2+p.two, (w.Three+w.OpponentThree)/2+p.three
	return Weights{Two: two, Three: three, OpponentTwo: two, OpponentThree: three}
}

// holdings returns the terms of one player's discs and lines.
func (p *parity) holdings(side int, discs bitboard.Wide, tally *bitboard.Tally, counts func(*bitboard.BothCounts) bitboard.Counts) (sum int) {
	for ; !discs.Empty(); discs = discs.Rest() {
		sum += p.cells[side][discs.First()]
	}
	for i := range tally {
		c := counts(&tally[i])
		sum += p.rowPair * bitboard.Count((c.LackTwo()|c.LackOne())&p.rowLines[side][i])
	}
	return sum
}

// evaluate returns all terms but those of threats, for the player to move.
func (p *parity) evaluate(discs int, own, foe bitboard.Wide, tally *bitboard.Tally) int {
	return p.holdings(discs&1, own, tally, func(c *bitboard.BothCounts) bitboard.Counts { return c.Own }) -
		p.holdings(discs&1^1, foe, tally, func(c *bitboard.BothCounts) bitboard.Counts { return c.Foe })
}

// threats returns the terms of the threats for the player who drops after that many discs.
func (p *parity) threats(grid *bitboard.Grid, discs int, occupied, own, foe bitboard.Wide) int {
	open := grid.All.Without(occupied.Or(grid.Playable(occupied)))
	opener, closer, sign := own.And(open), foe.And(open), 1
	if opener.Or(closer).Empty() {
		return 0
	}
	if discs&1 == p.closer {
		opener, closer, sign = closer, opener, -1
	}
	openerSum, openerHas := p.threatsOf(grid, opener, closer, p.closer^1, p.openerOwn, p.openerOther)
	closerSum, closerHas := p.threatsOf(grid, closer, opener, p.closer, p.closerOwn, p.closerOther)
	if openerHas && closerHas {
		openerSum += p.bothOwn
	}
	return sign * (openerSum - closerSum)
}

func (p *parity) threatsOf(grid *bitboard.Grid, threats, foeThreats bitboard.Wide, side, perOwn, perOther int) (sum int, hasOwn bool) {
	if threats.Empty() {
		return 0, false
	}
	sound := threats.Without(grid.Above(foeThreats))
	if sound.Meets(threats.Lowered()) {
		sum = p.stacked
	}
	own := sound.And(p.rows[side&1]).Count()
	sum += perOwn*min(own, 1) + p.secondOwn*min(max(own-1, 0), 1) + perOther*min(sound.Count()-own, 2)
	return sum, own > 0
}

// parityGain returns what a drop that does not win adds to the terms of t.parity.
func (t *wideTree) parityGain(discs, cell int) int {
	p, f, side := &t.parity, &t.frames[discs], discs&1
	gain := p.cells[side][cell]
	var pairs uint64
	for i, through := range t.grid.Through[cell][:t.grid.Words] {
		counts := &f.tally[i]
		made, spoiled := counts.Own.LackThree()&p.rowLines[side][i], (counts.Foe.LackTwo()|counts.Foe.LackOne())&p.rowLines[side^1][i]
		gain += p.rowPair * bitboard.Count(through&(made|spoiled))
		pairs |= through & counts.Own.LackTwo()
	}
	drop := t.grid.Cell[cell]
	if pairs == 0 && !drop.Raised().Meets(f.threats.Or(f.foeThreats)) {
		return gain
	}
	return gain + p.threats(&t.grid, discs, f.occupied.Or(drop), f.threats.Or(t.grid.NewThreats(&f.tally, cell)), f.foeThreats) -
		p.threats(&t.grid, discs, f.occupied, f.threats, f.foeThreats)
}
