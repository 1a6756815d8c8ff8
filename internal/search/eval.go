package search

import "github.com/connect4/connect4/internal/bitboard"

// MaxWeight bounds each of the Weights, either way.
const MaxWeight = 1000

// Weights are the terms of the evaluation. Two and Three count the open lines that
// lack two discs and one.
type Weights struct{ Two, Three, OpponentTwo, OpponentThree, Center int }

// Evaluate returns how good b looks for the player to move, or else for the other.
func (w Weights) Evaluate(b bitboard.Board, forMover bool) int {
	own, foe := b.Sides()
	if !forMover {
		own, foe = foe, own
	}
	if b.Shape() == bitboard.Standard {
		return w.evaluateStandard(own.Low, foe.Low)
	}
	var grid bitboard.Grid
	grid.Reset(b.Shape())
	return w.evaluateWide(&grid, own, foe)
}

func (w Weights) evaluateStandard(ownDiscs, foeDiscs bitboard.Set) int {
	own, foe := tallyOf(ownDiscs), tallyOf(foeDiscs)
	// These hold two discs or three, and the ones digit tells which.
	openOwn, openFoe := own.twos.without(linesThrough(foeDiscs)), foe.twos.without(linesThrough(ownDiscs))
	return w.Two*openOwn.without(own.ones).count() + w.Three*openOwn.and(own.ones).count() -
		w.OpponentTwo*openFoe.without(foe.ones).count() - w.OpponentThree*openFoe.and(foe.ones).count() +
		w.Center*bitboard.Count(ownDiscs&bitboard.Center)
}

func (w Weights) evaluateWide(grid *bitboard.Grid, own, foe bitboard.Wide) int {
	sum := w.Center * own.And(grid.Shape.Center()).Count()
	for _, lines := range grid.Tally(own, foe) {
		sum += w.Two*bitboard.Count(lines.Own.LackTwo()) + w.Three*bitboard.Count(lines.Own.LackOne()) -
			w.OpponentTwo*bitboard.Count(lines.Foe.LackTwo()) - w.OpponentThree*bitboard.Count(lines.Foe.LackOne())
	}
	return sum
}

// gains holds what a drop does to the evaluation, from the side of who drops.
type gains struct {
	makeTwo, makeThree, blockTwo, blockThree, center int
}

// gains returns the gains of the player that w evaluates for, and of the opponent.
func (w Weights) gains() (thinker, opponent gains) {
	return gains{w.Two, w.Three - w.Two, w.OpponentTwo, w.OpponentThree, w.Center},
		gains{w.OpponentTwo, w.OpponentThree - w.OpponentTwo, w.Two, w.Three, 0}
}

// neverHurt reports whether every drop that does not win gains 0 or more.
func (g gains) neverHurt() bool {
	return min(g.makeTwo, g.makeThree, g.blockTwo, g.blockThree, g.center) >= 0
}
