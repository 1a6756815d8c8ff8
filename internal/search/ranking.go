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
	meritPerGain = 4 // against 1 for each line through its cell
)

// meritOf puts the hint first, then moves by their gain and the lines they touch.
func meritOf(hinted bool, gain, lines, depth int) int {
	switch {
	case hinted:
		return hintMerit
	case depth > 2:
		return gain*meritPerGain + lines
	}
	return gain * meritPerGain // The mover's last drop is worth only its gain.
}

// insert adds a move in its place, without branching on the merits.
func (l *ranking) insert(cell, gain, merit int) {
	item := int64(merit)<<meritShift | int64(uint32(gain<<gainShift|cell))
	for slot := range l.count {
		other := l.items[slot&(maxMoves-1)]
		l.items[slot&(maxMoves-1)], item = max(other, item), min(other, item)
	}
	l.items[l.count&(maxMoves-1)] = item
	l.count++
}

func (l *ranking) at(turn int) (cell, gain int) {
	item := l.items[turn&(maxMoves-1)]
	return int(uint8(item)), int(int32(item) >> gainShift)
}

// claim gives the turn to the first move from there on that no other thread is
// searching, which spreads the threads over the tree. It marks that move as busy
// until the caller releases the mark. Node is a hash of the position.
func (l *ranking) claim(turn int, node uint64, t *table) (mark uint64) {
	markOf := func(turn int) uint64 {
		cell, _ := l.at(turn)
		return (node + uint64(cell)) * hashFactor
	}
	for later := turn; later < l.count; later++ {
		if !t.isBusy(markOf(later)) {
			item := l.items[later]
			copy(l.items[turn+1:later+1], l.items[turn:later])
			l.items[turn] = item
			break
		}
	}
	t.setBusy(markOf(turn))
	return markOf(turn)
}
