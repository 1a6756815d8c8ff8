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
	Sound       Flaw = iota // there is no flaw
	Floats                  // a disc lies over an empty cell
	Miscounted              // turns did not alternate
	TwoWinners              // both sides have a line
	MoverHasWon             // the player to move has a line
	BuriedWin               // the other player has a line, which the last drop cannot have made
	NoOrder                 // no order of drops builds the board
)

// Floating returns the discs that lie directly over an empty cell.
func (s Shape) Floating(discs Wide) Wide { return s.All().Without(discs).Raised().And(discs) }

// Build returns the board with the given discs of the first player and the second,
// or the first reason why legal play cannot reach it.
func (s Shape) Build(first, second Wide) (Board, Flaw) {
	if !s.Floating(first.Or(second)).Empty() {
		return Board{}, Floats
	}
	var mover, lastMover Wide
	switch first.Count() - second.Count() {
	case 0:
		mover, lastMover = first, second
	case 1:
		mover, lastMover = second, first
	default:
		return Board{}, Miscounted
	}

	moverWon := s.HasLine(mover)
	lastMoverWon := s.HasLine(lastMover)
	if moverWon && lastMoverWon {
		return Board{}, TwoWinners
	}
	if moverWon {
		return Board{}, MoverHasWon
	}
	b := s.pack(mover, lastMover, lastMoverWon)
	lastDrops := b.LastDrops()
	if lastMoverWon && lastDrops == 0 {
		return Board{}, BuriedWin
	}

	// The search from the top is slow to find a flaw near the bottom, since it first tries every
	// way to take back the discs above. So a short search from the bottom goes first.
	if newSearchFromBottom(b).run(AnyMove) == impossible {
		return Board{}, NoOrder
	}
	if newSearchFromTop(b).run(lastDrops) == impossible {
		return Board{}, NoOrder
	}
	return b, Sound
}

// LastDrops returns the columns in which the last drop may have been. The top disc of such a column
// belongs to the player who moved last, and that player has no line without it.
func (b Board) LastDrops() Moves {
	_, lastMover := b.Sides()
	var columns Moves
	for column := range b.shape.Columns() {
		top := b.Landing(column).Lowered()
		if top.Meets(lastMover) && !b.shape.HasLine(lastMover.Without(top)) {
			columns |= Move(column)
		}
	}
	return columns
}

// Order returns the columns of drops that build b. It reports false if it finds none,
// which on a large board may be because it gave up.
func (b Board) Order() ([]int, bool) {
	search := newSearchFromTop(b)
	if search.run(b.LastDrops()) != orderFound {
		return nil, false
	}
	slices.Reverse(search.taken)
	return search.taken, true
}

// A search gives up after this many dead ends, and Build then accepts the board. Both numbers
// were set by hand. On the standard board the search from the top has no such limit. It needs
// none, because a dead end is a set of column heights, and there are only 7^7 of those.
const (
	maxDeadEndsFromTop    = 1 << 18
	maxDeadEndsFromBottom = 1 << 10
)

type orderResult int

const (
	impossible orderResult = iota
	orderFound
	gaveUp
)

// columnCounts holds a number from 0 to 15 for each column. It is one word, to be a quick key for a map.
type columnCounts uint64

const bitsPerCount = 4

// oneIn returns the counts that are 1 in column and 0 in the others.
func oneIn(column int) columnCounts { return 1 << (bitsPerCount * column) }

// in returns the count of one column.
func (c columnCounts) in(column int) int {
	const countMask = 1<<bitsPerCount - 1
	shifted := c >> (bitsPerCount * column)
	return int(shifted & countMask)
}

// An orderSearch looks for an order of the discs in which the players take turns. It treats each
// column as a pile, and tries to empty the piles by taking a disc of each player in turn.
type orderSearch struct {
	shape Shape
	// Each pile has a bit for each disc, which is set if the disc belongs to the player
	// who takes first. Discs are taken from the highest bit down to bit 0.
	piles       [MaxSide]uint64
	remaining   columnCounts              // how many discs each pile still has
	taken       []int                     // the columns of the discs that were taken, in order
	deadEnds    map[columnCounts]struct{} // values of remaining from which there is no way on
	maxDeadEnds int
}

// newSearchFromTop returns a search that takes back the drops of b, the last one first.
func newSearchFromTop(b Board) *orderSearch {
	s := &orderSearch{shape: b.shape, deadEnds: map[columnCounts]struct{}{}, maxDeadEnds: maxDeadEndsFromTop}
	if b.shape == Standard {
		s.maxDeadEnds = math.MaxInt
	}
	_, lastMover := b.Sides()
	for column := range b.shape.Columns() {
		s.piles[column] = b.shape.stack(lastMover, column)
		s.remaining += columnCounts(b.Height(column)) * oneIn(column)
	}
	return s
}

// newSearchFromBottom returns a short search that makes the drops of b, the first one first.
// It is the search from the top with each pile turned over.
func newSearchFromBottom(b Board) *orderSearch {
	s := newSearchFromTop(b)
	s.maxDeadEnds = maxDeadEndsFromBottom
	lastMoverWentFirst := b.Discs()%2 == 1
	for column := range b.shape.Columns() {
		// The set bits are the last mover's discs, but here they must be the first player's.
		pile := s.piles[column]
		if !lastMoverWentFirst {
			pile = ^pile
		}
		// Reversing moves the discs to the top of the word, so shift them back down.
		unusedBits := 64 - b.Height(column)
		s.piles[column] = bits.Reverse64(pile) >> unusedBits
	}
	return s
}

// run looks for a way to take all remaining discs, with the next one from one of the given columns.
func (s *orderSearch) run(columns Moves) orderResult {
	if s.remaining == 0 {
		return orderFound
	}
	if len(s.deadEnds) >= s.maxDeadEnds {
		return gaveUp
	}
	if _, isDeadEnd := s.deadEnds[s.remaining]; isDeadEnd {
		return impossible
	}

	// The highest piles go first, which keeps the most choices for later.
	order := slices.AppendSeq(make([]int, 0, MaxSide), s.shape.CenterFirst(columns))
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(s.remaining.in(b), s.remaining.in(a)) })
	for _, column := range order {
		if !s.canTake(column) {
			continue
		}
		s.remaining -= oneIn(column)
		s.taken = append(s.taken, column)
		if result := s.run(AnyMove); result != impossible {
			return result
		}
		s.remaining += oneIn(column)
		s.taken = s.taken[:len(s.taken)-1]
	}
	s.deadEnds[s.remaining] = struct{}{}
	return impossible
}

// canTake reports whether the next disc of a pile belongs to the player whose turn it is to take one.
func (s *orderSearch) canTake(column int) bool {
	discs := s.remaining.in(column)
	if discs == 0 {
		return false
	}
	nextDisc := uint64(1) << (discs - 1)
	isFirstTakersDisc := s.piles[column]&nextDisc != 0
	isFirstTakersTurn := len(s.taken)%2 == 0
	return isFirstTakersDisc == isFirstTakersTurn
}
