package coach

import (
	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/solve"
)

// An Idea is something that a drop can have, which the rules alone can check.
type Idea struct {
	Owner   Side // of its cells
	Fault   bool // It speaks against the drop that has it.
	counted bool // Most drops have some of it, so it is a theme only of one that has more.
	measure func(b bitboard.Board, column int) (amount int, cells bitboard.Wide)
}

// Ideas returns them all, in the order of the root package's.
func Ideas() []Idea {
	return []Idea{followUp(), openRow(), spoilsThreat(), allowsThreat(), openLines(), goodTrade(), breaksLines()}
}

// A Theme is an Idea that one drop has.
type Theme struct {
	Column int
	Cells  bitboard.Wide
}

// Favors returns the theme, if any, in which i speaks for one drop on b over another.
// Neither may end the game.
func (i Idea) Favors(b bitboard.Board, better, worse int) (Theme, bool) {
	if i.Fault {
		better, worse = worse, better
	}
	more, cells := i.measure(b, better)
	less, _ := i.measure(b, worse)
	return Theme{better, cells}, more > less
}

// Theme returns what i says for the best drop over the played one or, if they are one, for that.
func (d *Drop) Theme(i Idea) (Theme, bool) {
	if !d.isBest() {
		return i.Favors(d.Board, d.Best.Column, d.Played.Column)
	}
	amount, cells := i.measure(d.Board, d.Played.Column)
	others := d.Board.Legal() &^ bitboard.Move(d.Played.Column)
	if i.Fault || i.counted && others == 0 {
		return Theme{}, false
	}
	if !i.counted {
		return Theme{d.Played.Column, cells}, amount > 0
	}
	for other := range d.Board.Shape().CenterFirst(others) {
		if rival, _ := i.measure(d.Board, other); rival >= amount {
			return Theme{}, false
		}
	}
	return Theme{d.Played.Column, cells}, true
}

// having turns a function that finds cells into a measure.
func having(find func(b bitboard.Board, column int) bitboard.Wide) func(bitboard.Board, int) (int, bitboard.Wide) {
	return func(b bitboard.Board, column int) (int, bitboard.Wide) {
		cells := find(b, column)
		return min(1, cells.Count()), cells
	}
}

// followUp is that the mover, by answering each drop with its paired cell, cannot lose.
func followUp() Idea {
	return Idea{Owner: Mover, measure: having(func(b bitboard.Board, column int) bitboard.Wide {
		if claims, holds := solve.Claims(b.Play(column)); holds {
			return claims
		}
		return bitboard.Wide{}
	})}
}

// openRow is that the opponent can safely make a row that wins at either end.
func openRow() Idea {
	return Idea{Owner: Opponent, Fault: true, measure: having(func(b bitboard.Board, column int) bitboard.Wide {
		after, shape := b.Play(column), b.Shape()
		for reply := range shape.CenterFirst(after.Safe()) {
			next := after.Play(reply)
			_, discs := next.Sides()
			ends := shape.Gaps(discs, bitboard.Horizontal).And(next.Playable())
			for rest := ends; !rest.Empty(); rest = rest.Rest() {
				left, row := shape.Place(rest.First())
				right := left + shape.Connect()
				if both := bitboard.Bit(rest.First()).Or(bitboard.Bit(shape.Index(right, row))); right < shape.Columns() &&
					both.Without(ends).Empty() && left < reply && reply < right && after.Height(reply) == row && isRow(shape, discs, left+1, right, row) {
					return both
				}
			}
		}
		return bitboard.Wide{}
	})}
}

func isRow(shape bitboard.Shape, discs bitboard.Wide, from, to, row int) bool {
	for column := from; column < to; column++ {
		if !discs.Meets(bitboard.Bit(shape.Index(column, row))) {
			return false
		}
	}
	return true
}

// newOwnRowThreats returns the threats that a drop makes on the mover's own rows, which
// cannot be played yet and have no opposing threat under them.
func newOwnRowThreats(b bitboard.Board, column int) bitboard.Wide {
	after := b.Play(column)
	before, _ := b.Threats()
	foe, own := after.Threats()
	lasting := own.Without(before).Without(after.Playable()).Without(b.Shape().Above(foe))
	if moverDropsLast := b.Room()%2 == 1; moverDropsLast {
		return lasting.And(b.Shape().LastRows())
	}
	return lasting.Without(b.Shape().LastRows())
}

// allowsThreat is that the opponent can safely make such a threat. Its cell is where.
func allowsThreat() Idea {
	return Idea{Owner: Opponent, Fault: true, measure: having(func(b bitboard.Board, column int) bitboard.Wide {
		after := b.Play(column)
		for reply := range b.Shape().CenterFirst(after.Safe()) {
			if !newOwnRowThreats(after, reply).Empty() {
				return after.Landing(reply)
			}
		}
		return bitboard.Wide{}
	})}
}

// spoilsThreat is that the drop lands under a threat of the mover, with no second one on top.
func spoilsThreat() Idea {
	return Idea{Owner: Mover, Fault: true, measure: having(func(b bitboard.Board, column int) bitboard.Wide {
		threats, _ := b.Threats()
		_, later := b.Play(column).Threats()
		return threats.And(b.Landing(column).Raised()).Without(later.Lowered())
	})}
}

// counting returns the idea of a count at the cell where a drop lands.
func counting(count func(shape bitboard.Shape, cell int, own, foe bitboard.Wide) int) Idea {
	return Idea{Owner: Mover, counted: true, measure: func(b bitboard.Board, column int) (int, bitboard.Wide) {
		own, foe := b.Sides()
		return count(b.Shape(), b.Landing(column).First(), own, foe), b.Landing(column)
	}}
}

// linesWithout counts the lines through a cell that hold none of discs.
func linesWithout(shape bitboard.Shape, cell int, discs bitboard.Wide) (count int) {
	for _, line := range shape.LinesThrough(cell) {
		if !line.Meets(discs) {
			count++
		}
	}
	return count
}

// openLines counts the lines through the cell that the mover can still complete.
func openLines() Idea {
	return counting(func(shape bitboard.Shape, cell int, _, foe bitboard.Wide) int { return linesWithout(shape, cell, foe) })
}

// goodTrade counts the open lines of both players through the cell, less those through the cell on top.
func goodTrade() Idea {
	return counting(func(shape bitboard.Shape, cell int, own, foe bitboard.Wide) int {
		count := linesWithout(shape, cell, foe) + linesWithout(shape, cell, own)
		if _, row := shape.Place(cell); row+1 < shape.Rows() {
			count -= linesWithout(shape, cell+1, foe) + linesWithout(shape, cell+1, own)
		}
		return count
	})
}

// breaksLines counts the lines through the cell that the opponent can still complete.
func breaksLines() Idea {
	return counting(func(shape bitboard.Shape, cell int, own, _ bitboard.Wide) int { return linesWithout(shape, cell, own) })
}
