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

// Evaluate returns how good b looks for the player to move if forMover is set, and
// otherwise for the opponent.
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

// grids keeps spare grids, which are large and slow to make.
var grids sync.Pool

func (w Weights) evaluate(grid *bitboard.Grid, tally *bitboard.Tally, own bitboard.Wide) int {
	sum := w.Center * own.And(grid.Shape.Center()).Count()
	for _, lines := range tally[:grid.Words] {
		sum += w.Two * bitboard.Count(lines.Own.LackTwo())
		sum += w.Three * bitboard.Count(lines.Own.LackOne())
		sum -= w.OpponentTwo * bitboard.Count(lines.Foe.LackTwo())
		sum -= w.OpponentThree * bitboard.Count(lines.Foe.LackOne())
	}
	return sum
}

// gains holds what a drop adds to the evaluation, from the side of the player who drops: for
// each line in which it makes or blocks a two or a three, and for landing in the center.
type gains struct {
	makeTwo, makeThree, blockTwo, blockThree, center int
}

// gains returns the gains of the player that w evaluates for, and of the opponent.
func (w Weights) gains() (thinker, opponent gains) {
	thinker = gains{
		makeTwo:    w.Two,
		makeThree:  w.Three - w.Two, // The line is no longer a two.
		blockTwo:   w.OpponentTwo,
		blockThree: w.OpponentThree,
		center:     w.Center,
	}
	opponent = gains{
		makeTwo:    w.OpponentTwo,
		makeThree:  w.OpponentThree - w.OpponentTwo,
		blockTwo:   w.Two,
		blockThree: w.Three,
	}
	return thinker, opponent
}

// neverHurt reports whether every drop that does not win gains 0 or more.
func (g gains) neverHurt() bool {
	return min(g.makeTwo, g.makeThree, g.blockTwo, g.blockThree, g.center) >= 0
}
