package search

import (
	"sync"
	"sync/atomic"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/widetable"
)

// A table remembers bounds and best moves for the threads of one search.
//
// It starts small and grows with the work done, so many searches that share a few cores
// take little memory. It never mistakes one position for another.
type table struct {
	class int                          // of its size, from 0 to tableClasses-1
	shift uint                         // that turns a hash into an index of pairs
	pairs []entryPair                  // on the standard board
	wide  widetable.Table              // on any other
	busy  [1 << busyBits]atomic.Uint64 // marks of the moves that some thread is searching
}

const (
	smallestTable = 128 << 10 // bytes
	tableClasses  = 4         // each four times the last, up to 8 MiB
	nodesPerByte  = 1.5       // A table grows once the search has visited so many nodes for each byte.
	busyBits      = 8
	hashFactor    = 0x9E3779B97F4A7C15 // 2^64 divided by the golden ratio
)

var tablePools [2][tableClasses]sync.Pool

func tablePool(class int, wide bool) *sync.Pool {
	if wide {
		return &tablePools[1][class]
	}
	return &tablePools[0][class]
}

func tableBytes(class int) int64 { return smallestTable << (2 * class) }

func newTable(class int, wide bool) *table {
	if t, ok := tablePool(class, wide).Get().(*table); ok {
		clear(t.pairs)
		clear(t.wide)
		return t
	}
	if wide {
		return &table{class: class, wide: make(widetable.Table, tableBytes(class)/widetable.BucketBytes)}
	}
	indexBits := uint(minIndexBits + 2*class)
	return &table{class: class, shift: hashBits - indexBits, pairs: make([]entryPair, 1<<indexBits)}
}

func (t *table) release() { tablePool(t.class, t.wide != nil).Put(t) }

// outgrown reports whether a search of that many nodes has earned a larger table.
func (t *table) outgrown(nodes uint64) bool {
	return t.class+1 < tableClasses && float64(nodes) > nodesPerByte*float64(tableBytes(t.class))
}

// grow releases t and returns the next size of table. On the standard board the entries are
// carried over. A wide table starts empty.
func (t *table) grow() *table {
	larger := newTable(t.class+1, t.wide != nil)
	for i := range t.pairs {
		for slot := range t.pairs[i] {
			if e := t.pairs[i][slot].Load(); e != 0 {
				hash := uint64(i)<<t.shift | e&checkMask
				larger.pairs[hash>>larger.shift][slot].Store(e)
			}
		}
	}
	t.release()
	return larger
}

// The busy marks only change the order of moves, so a lost one does no harm.

func (t *table) isBusy(mark uint64) bool { return t.busy[mark>>(64-busyBits)].Load() == mark }
func (t *table) setBusy(mark uint64)     { t.busy[mark>>(64-busyBits)].Store(mark) }
func (t *table) clearBusy(mark uint64)   { t.busy[mark>>(64-busyBits)].CompareAndSwap(mark, 0) }

// A bound is what one search of a node proved.
type bound struct {
	value  int
	lower  bool // or else upper
	column int  // the best, or noColumn
	depth  int
}

// settles reports whether b makes a search of its node needless. A bound from another depth
// counts only if it is a win or a loss, which keeps the values equal to those of plain minimax.
func (b bound) settles(depth, alpha, beta int) bool {
	if beta-alpha > 1 {
		return false // A search with a wider window must also find the line.
	}
	if b.lower {
		isWin := b.value > maxEval
		return b.value >= beta && (b.depth == depth || isWin)
	}
	isLoss := b.value < -maxEval
	return b.value <= alpha && (b.depth == depth || isLoss)
}

// orient mirrors a column if the table holds the mirror image of its position.
func orient(column, columns int, mirrored bool) int {
	if mirrored && column != noColumn {
		return columns - 1 - column
	}
	return column
}

func bit(set bool) uint64 {
	if set {
		return 1
	}
	return 0
}

// The first entry of a pair keeps the deeper search, the second the latest.
type entryPair [2]widetable.Word

// An entry is a bound on a standard position, in one word:
//
//	63     46   45    44      42 41     36 35      0
//	[ value  | lower | column+1 |  depth  |  check  ]
//
// No two positions have the same hash. The check holds its low bits, and the index of the
// entry's pair holds the rest, so together they identify the position.
const (
	hashBits     = bitboard.Columns * (bitboard.Rows + 1)
	minIndexBits = 13
	checkBits    = hashBits - minIndexBits
	checkMask    = 1<<checkBits - 1

	depthBits  = 6
	depthMask  = 1<<depthBits - 1
	columnBits = 3
	columnMask = 1<<columnBits - 1

	depthShift  = checkBits
	columnShift = depthShift + depthBits
	lowerShift  = columnShift + columnBits
	valueShift  = lowerShift + 1

	// No evaluation of the standard board is beyond maxStandardEval, so the values from there to
	// maxEval are never used. An entry leaves that gap out, to fit a win or a loss into its bits.
	maxStandardEval = 100 * MaxWeight
	valueGap        = maxEval - maxStandardEval
)

// shiftProved moves a value beyond limit away from 0 by gap.
func shiftProved(value, limit, gap int) int {
	switch {
	case value > limit:
		return value + gap
	case value < -limit:
		return value - gap
	}
	return value
}

// hashOf drops the spare bit of each column from a key, and scrambles the rest. Each of the
// three steps closes the gaps between groups of columns that are twice as large.
func hashOf(key uint64) uint64 {
	key = key&0x007f007f007f007f | key&0x7f007f007f007f00>>1
	key = key&0x00003fff00003fff | key&0x3fff00003fff0000>>2
	key = key&0x000000000fffffff | key&0x0fffffff00000000>>4
	return key * hashFactor & (1<<hashBits - 1)
}

// find returns the entry for hash, or 0.
func (t *table) find(hash uint64) uint64 {
	pair := &t.pairs[hash>>(t.shift&63)]
	if e := pair[0].Load(); (e^hash)&checkMask == 0 {
		return e
	}
	if e := pair[1].Load(); (e^hash)&checkMask == 0 {
		return e
	}
	return 0
}

func boundOf(entry uint64) bound {
	return bound{
		value:  shiftProved(int(int64(entry)>>valueShift), maxStandardEval, valueGap),
		lower:  entry>>lowerShift&1 != 0,
		column: int(entry>>columnShift&columnMask) - 1,
		depth:  int(entry >> depthShift & depthMask),
	}
}

func (t *table) store(hash uint64, b bound) {
	entry := uint64(shiftProved(b.value, maxEval, -valueGap))<<valueShift |
		bit(b.lower)<<lowerShift |
		uint64(b.column+1)<<columnShift |
		uint64(b.depth)<<depthShift |
		hash&checkMask
	pair := &t.pairs[hash>>(t.shift&63)]
	deepest := int(pair[0].Load() >> depthShift & depthMask)
	if b.depth >= deepest {
		pair[0].Store(entry)
	} else {
		pair[1].Store(entry)
	}
}

// On other boards a bound is a value of a widetable.Table. That table prefers to keep large
// values, so the depth comes first:
//
//	31     25 24      21   20    19               0
//	[ depth  | column+1 | lower | value+infinity   ]
const (
	wideLowerShift  = 20
	wideColumnShift = wideLowerShift + 1
	wideDepthShift  = wideColumnShift + 4
)

func (b bound) wide() uint32 {
	return uint32(b.depth)<<wideDepthShift |
		uint32(b.column+1)<<wideColumnShift |
		uint32(bit(b.lower))<<wideLowerShift |
		uint32(b.value+infinity)
}

func wideBoundOf(v uint32) bound {
	return bound{
		value:  int(v&(1<<wideLowerShift-1)) - infinity,
		lower:  v>>wideLowerShift&1 != 0,
		column: int(v>>wideColumnShift&(maxMoves-1)) - 1,
		depth:  int(v >> wideDepthShift),
	}
}
