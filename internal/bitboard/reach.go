package bitboard

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
)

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
	if won && lastDrops == 0 {
		return Board{}, BuriedWin
	}
	// A search stuck near the far end would spend its work on the way there, so one
	// starts from each end.
	if newStacking(b).search(AnyMove) == none || newUnstacking(b).search(lastDrops) == none {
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

// Order returns the columns of drops that build b. It reports false if bounded work finds none.
func (b Board) Order() ([]int, bool) {
	down := newUnstacking(b)
	if down.search(b.LastDrops()) != found {
		return nil, false
	}
	slices.Reverse(down.columns)
	return down.columns, true
}

// These cut a search short on a large board, which Build then accepts. The standard
// board is always proved, as it has only 7^7 ways to set its heights.
const (
	maxDeadEnds   = 1 << 18
	quickDeadEnds = 1 << 10
)

type verdict int

const (
	none verdict = iota
	found
	cutShort
)

// A dealing takes discs off the ends of the columns, from each player in turn.
type dealing struct {
	shape       Shape
	starter     [MaxSide]uint64 // by column, the discs of who goes first: bit 0 is the last to be taken
	left        uint64          // how many discs, in four bits for each column
	columns     []int           // of those taken
	deadEnds    map[uint64]struct{}
	maxDeadEnds int
}

// newUnstacking takes the turns of b back, from the top.
func newUnstacking(b Board) *dealing {
	d := &dealing{shape: b.shape, deadEnds: map[uint64]struct{}{}, maxDeadEnds: maxDeadEnds}
	if b.shape == Standard {
		d.maxDeadEnds = math.MaxInt
	}
	_, lastMover := b.Sides()
	for column := range b.shape.Columns() {
		d.starter[column] = b.shape.stack(lastMover, column)
		d.left |= uint64(b.Height(column)) << (4 * column)
	}
	return d
}

// newStacking makes the turns of b, from the bottom. It is only a quick check.
func newStacking(b Board) *dealing {
	d := newUnstacking(b)
	d.maxDeadEnds = quickDeadEnds
	for column := range b.shape.Columns() {
		if b.Discs()%2 == 0 { // The other player was first.
			d.starter[column] = ^d.starter[column]
		}
		d.starter[column] = bits.Reverse64(d.starter[column]) >> (64 - b.Height(column))
	}
	return d
}

func (d *dealing) leftIn(column int) uint64 { return d.left >> (4 * column) & 15 }

// search looks for a way to take every disc that starts in one of the columns.
func (d *dealing) search(columns Moves) verdict {
	switch _, dead := d.deadEnds[d.left]; {
	case d.left == 0:
		return found
	case len(d.deadEnds) >= d.maxDeadEnds:
		return cutShort
	case dead:
		return none
	}
	// The fullest columns go first, which keeps the most choices for later.
	order := slices.AppendSeq(make([]int, 0, MaxSide), d.shape.CenterFirst(columns))
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(d.leftIn(b), d.leftIn(a)) })
	for _, column := range order {
		if left := d.leftIn(column); left == 0 || int(d.starter[column]>>(left-1)&1) == len(d.columns)&1 {
			continue
		}
		d.left, d.columns = d.left-1<<(4*column), append(d.columns, column)
		if v := d.search(AnyMove); v != none {
			return v
		}
		d.left, d.columns = d.left+1<<(4*column), d.columns[:len(d.columns)-1]
	}
	d.deadEnds[d.left] = struct{}{}
	return none
}
