package search

// A ranking holds the moves of a node in the order to search them. An item is
//
//	63     32 31     8 7    0
//	[ merit  |  gain  | cell ]
//
// so that items compare as their merits do.
type ranking struct {
	count int
	items [maxMoves]int64
}

const (
	maxMoves   = 16 // a power of two, so that a mask spares the bounds check
	meritShift = 32
	gainShift  = 8

	hintMerit    = 1 << 30
	meritPerGain = 4 // Each line through the cell has a merit of 1. This was set by hand.
)

// meritOf says how early to try a move. The hint, which is the best move of an earlier search,
// comes first. The others follow by their gain and by the number of lines through their cell.
func meritOf(hinted bool, gain, lines, depth int) int {
	switch {
	case hinted:
		return hintMerit
	case depth > 2:
		return gain*meritPerGain + lines
	}
	// This is the mover's last drop within the depth, so its lines can bring no more.
	return gain * meritPerGain
}

// insert adds a move in its place. Each slot keeps the larger of two items and passes the
// smaller on, so there is no branch for the processor to mispredict.
func (r *ranking) insert(cell, gain, merit int) {
	item := int64(merit)<<meritShift | int64(uint32(gain<<gainShift|cell))
	for slot := range r.count {
		other := r.items[slot&(maxMoves-1)]
		r.items[slot&(maxMoves-1)] = max(other, item)
		item = min(other, item)
	}
	r.items[r.count&(maxMoves-1)] = item
	r.count++
}

// at returns the move to search on the given turn, counted from 0.
func (r *ranking) at(turn int) (cell, gain int) {
	item := r.items[turn&(maxMoves-1)]
	return int(uint8(item)), int(int32(item) >> gainShift)
}

// claim gives the turn to the first move from there on that no other thread is
// searching, which spreads the threads over the tree. It marks that move as busy
// until the caller releases the mark. Node is a hash of the position.
func (r *ranking) claim(turn int, node uint64, t *table) (mark uint64) {
	markOf := func(turn int) uint64 {
		cell, _ := r.at(turn)
		return (node + uint64(cell)) * hashFactor
	}
	for later := turn; later < r.count; later++ {
		if !t.isBusy(markOf(later)) {
			item := r.items[later]
			copy(r.items[turn+1:later+1], r.items[turn:later])
			r.items[turn] = item
			break
		}
	}
	t.setBusy(markOf(turn))
	return markOf(turn)
}
