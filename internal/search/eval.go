package search

import (
	"sync"

	"github.com/connect4/connect4/internal/bitboard"
)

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
	grid, pooled := grids.Get().(*bitboard.Grid)
	if !pooled {
		grid = new(bitboard.Grid)
	}
	defer grids.Put(grid)
	grid.Reset(b.Shape())
	tally := grid.Tally(own, foe)
	return w.evaluate(grid, &tally, own)
}

var grids sync.Pool

func (w Weights) evaluate(grid *bitboard.Grid, tally *bitboard.Tally, own bitboard.Wide) int {
	sum := w.Center * own.And(grid.Shape.Center()).Count()
	for _, lines := range tally[:grid.Words] {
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
