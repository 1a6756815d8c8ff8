package bitboard

// The open row is the first trap that people learn. Two discs lie side by side, and a third
// makes a row that wins at either end:
//
//	. . X X . . .   then   . * X X X * .
//
// OpenRow finds just this pattern, so that the coach can name it. CanForkInRows is a looser
// test, by which a skill avoids the trap without searching.

// OpenRow returns the two ends of an open row that the player to move can make with a
// safe drop, or no cells. Of several such drops, it takes the first from the center.
func (b Board) OpenRow() Wide {
	own, _ := b.Sides()
	playable := b.Playable()
	for column := range b.shape.CenterFirst(b.Safe()) {
		row := b.Height(column)
		left := b.shape.pastDiscs(own, column, row, -1)
		right := b.shape.pastDiscs(own, column, row, +1)
		onBoard := left >= 0 && right < b.shape.Columns()
		if !onBoard || right-left != b.shape.Connect() {
			continue
		}
		ends := Bit(b.shape.Index(left, row)).Or(Bit(b.shape.Index(right, row)))
		if ends.Without(playable).Empty() {
			return ends
		}
	}
	return Wide{}
}

// pastDiscs walks along a row from a column, by step, and returns the first column after it
// that holds none of discs. That column may be off the board.
func (s Shape) pastDiscs(discs Wide, column, row, step int) int {
	column += step
	for column >= 0 && column < s.Columns() && discs.Meets(Bit(s.Index(column, row))) {
		column += step
	}
	return column
}

// CanForkInRows reports whether the player to move has a drop after which two other columns
// would each complete a row at once. Every open row is such a fork. But here the two wins
// need not be the ends of one row, and the drop need not be safe.
//
// The games that puzzles come from depend on this test, so it must not change.
func (b Board) CanForkInRows() bool {
	own, _ := b.Sides()
	playable := b.Playable()
	for drops := playable; !drops.Empty(); drops = drops.Rest() {
		drop := Bit(drops.First())
		wins := b.shape.Gaps(own.Or(drop), Horizontal).And(playable.Without(drop))
		if wins.Count() >= 2 {
			return true
		}
	}
	return false
}
