package bitboard

// A Flaw is why legal play cannot reach a board.
type Flaw int

// The flaws, in the order that Build looks for them.
const (
	Sound       Flaw = iota
	Floats           // a disc lies over an empty cell
	Miscounted       // turns did not alternate
	TwoWinners       // both sides have a line
	MoverHasWon      // the player to move has a line
	BuriedWin        // the other has one, which the last drop cannot have made
	NoOrder          // no order of drops builds the board
)

// Floating returns the discs that lie directly over an empty cell.
func (s Shape) Floating(discs Wide) Wide { return s.All().Without(discs).Raised().And(discs) }

// Build returns the board with the given discs of the first player and the second.
func (s Shape) Build(first, second Wide) (Board, Flaw) {
	lead := first.Count() - second.Count()
	own, foe := first, second
	if lead == 1 {
		own, foe = second, first
	}
	moverWon, won := !s.Lines(own).Empty(), !s.Lines(foe).Empty()
	switch {
	case !s.Floating(own.Or(foe)).Empty():
		return Board{}, Floats
	case lead != 0 && lead != 1:
		return Board{}, Miscounted
	case moverWon && won:
		return Board{}, TwoWinners
	case moverWon:
		return Board{}, MoverHasWon
	}
	b := s.pack(own, foe, won)
	lastDrops := b.LastDrops()
	switch {
	case won && lastDrops == 0:
		return Board{}, BuriedWin
	case !newUnstacking(b).succeeds(lastDrops):
		return Board{}, NoOrder
	}
	return b, Sound
}

// LastDrops returns the columns whose top disc is of the player who moved last,
// and without which that player has no line.
func (b Board) LastDrops() (m Moves) {
	_, foe := b.Sides()
	for column := range b.shape.Columns() {
		if top := b.Landing(column).Lowered(); top.Meets(foe) && b.shape.Lines(foe.Without(top)).Empty() {
			m |= Move(column)
		}
	}
	return m
}

// maxDeadEnds cuts the proof short on a large board, which is then accepted. The
// standard board is always proved, as it has only 7^7 ways to set its heights.
const maxDeadEnds = 1 << 18

// An unstacking takes turns back, down to the empty board.
type unstacking struct {
	shape    Shape
	lastSide [MaxSide]uint64 // by column, the rows of the player who moved last
	heights  uint64          // four bits for each column
	taken    int
	deadEnds map[uint64]struct{} // heights from which there is no way down
}

func newUnstacking(b Board) *unstacking {
	u := &unstacking{shape: b.shape, deadEnds: map[uint64]struct{}{}}
	_, foe := b.Sides()
	for column := range b.shape.Columns() {
		u.lastSide[column] = b.shape.stack(foe, column)
		u.heights |= uint64(b.Height(column)) << (4 * column)
	}
	return u
}

// succeeds reports whether there is a way down that starts in one of the columns.
func (u *unstacking) succeeds(columns Moves) bool {
	if u.heights == 0 || u.shape != Standard && len(u.deadEnds) >= maxDeadEnds {
		return true
	}
	if _, dead := u.deadEnds[u.heights]; dead {
		return false
	}
	for column := range u.shape.Columns() {
		height := u.heights >> (4 * column) & 15
		if height == 0 || !columns.Has(column) || int(u.lastSide[column]>>(height-1)&1) == u.taken&1 {
			continue
		}
		u.heights, u.taken = u.heights-1<<(4*column), u.taken+1
		if u.succeeds(AnyMove) {
			return true
		}
		u.heights, u.taken = u.heights+1<<(4*column), u.taken-1
	}
	u.deadEnds[u.heights] = struct{}{}
	return false
}
