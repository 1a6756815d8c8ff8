package coach

import "github.com/connect4/connect4/internal/bitboard"

// A Finding is what shows a reason on the board.
type Finding struct {
	Owner Side          // of the line or the threats
	Cells bitboard.Wide // the line or the threats
	Discs bitboard.Wide // the owner's discs that make them
	Line  []int         // the drops that show the reason
}

// discsOf returns the discs of a side on b, which is the board of d or the one after a drop on it.
func (d *drop) discsOf(side Side, b bitboard.Board) bitboard.Wide {
	movers, opponents := b.Sides()
	if b != d.board {
		movers, opponents = opponents, movers
	}
	if side == Mover {
		return movers
	}
	return opponents
}

// showThreats returns the finding of cells that would each complete a line of owner on b.
func (d *drop) showThreats(b bitboard.Board, owner Side, threats bitboard.Wide, line []int) *Finding {
	finding := &Finding{Owner: owner, Cells: threats, Line: line}
	discs := d.discsOf(owner, b)
	for ; !threats.Empty(); threats = threats.Rest() {
		for _, cells := range b.Shape().LinesThrough(threats.First()) {
			if cells.Without(discs) == bitboard.Bit(threats.First()) {
				finding.Discs = finding.Discs.Or(cells.And(discs))
			}
		}
	}
	return finding
}

// showWin returns the finding of drops that end in a win for owner. Its discs are those
// of the winning line that already stand on b.
func (d *drop) showWin(b bitboard.Board, owner Side, line []int) *Finding {
	_, winnersDiscs := d.board.After(line...).Sides()
	cells := d.board.Shape().Lines(winnersDiscs)
	return &Finding{Owner: owner, Cells: cells, Discs: cells.And(d.discsOf(owner, b)), Line: line}
}

// urgentThreats returns the cells where the player who moved last on b would win at once
// and, if there is only one, a threat that a block there would uncover.
func urgentThreats(b bitboard.Board) bitboard.Wide {
	_, threats := b.Threats()
	cells := threats.And(b.Playable())
	if cells.Count() == 1 {
		return cells.Or(threats.And(cells.Raised()))
	}
	return cells
}
