package search

import (
	"sync"
	"sync/atomic"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/widetable"
)

// A table remembers bounds and best moves for the threads of one search.
//
// It starts small and grows with the work done, so many searches that share a
// few cores take little memory. A hit is exact.
type table struct {
	class int
	shift uint
	pairs []entryPair     // on the standard board
	wide  widetable.Table // on any other
	busy  [1 << busyBits]atomic.Uint64
}

const (
	smallestTable = 128 << 10 // bytes
	tableClasses  = 4         // each four times the last, up to 8 MiB
	nodesPerByte  = 1.5       // of a table, before it grows
	busyBits      = 8
	hashFactor    = 0x9E3779B97F4A7C15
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

// grow releases t and returns the next size of table. Only pairs are carried over.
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

// settles reports whether b spares a search. Inside a wider window than one the
// search goes on, to find the line. A bound from another depth holds only if it
// is a proved result, which keeps the values equal to those of plain minimax.
func (b bound) settles(depth, alpha, beta int) bool {
	if b.lower {
		return beta-alpha == 1 && b.value >= beta && (b.depth == depth || b.value > maxEval)
	}
	return beta-alpha == 1 && b.value <= alpha && (b.depth == depth || b.value < -maxEval)
}

// orient takes a column to or from the side of a mirror pair that the table holds.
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
// The hash is one-to-one, and the check is the bits of it that the index lacks.
const (
	hashBits     = bitboard.Columns * (bitboard.Rows + 1)
	minIndexBits = 13
	checkBits    = hashBits - minIndexBits
	checkMask    = 1<<checkBits - 1

	depthShift, depthMask   = checkBits, 1<<6 - 1
	columnShift, columnMask = depthShift + 6, 1<<3 - 1
	lowerShift              = columnShift + 3
	valueShift              = lowerShift + 1

	// The standard board's evaluations end here. To fit in an entry, wins and
	// losses close up to them.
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

// hashOf drops the spare bit of each column from a key, and scrambles the rest.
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
		shiftProved(int(int64(entry)>>valueShift), maxStandardEval, valueGap), entry>>lowerShift&1 != 0,
		int(entry>>columnShift&columnMask) - 1, int(entry >> depthShift & depthMask),
	}
}

func (t *table) store(hash uint64, b bound) {
	entry := uint64(shiftProved(b.value, maxEval, -valueGap))<<valueShift | bit(b.lower)<<lowerShift |
		uint64(b.column+1)<<columnShift | uint64(b.depth)<<depthShift | hash&checkMask
	pair := &t.pairs[hash>>(t.shift&63)]
	if b.depth >= int(pair[0].Load()>>depthShift&depthMask) {
		pair[0].Store(entry)
	} else {
		pair[1].Store(entry)
	}
}

// On other boards a bound is a value of a widetable.Table, which so keeps the deepest:
//
//	31     25 24      21   20    19               0
//	[ depth  | column+1 | lower | value+infinity   ]
const (
	wideLowerShift  = 20
	wideColumnShift = wideLowerShift + 1
	wideDepthShift  = wideColumnShift + 4
)

func (b bound) wide() uint32 {
	return uint32(b.depth)<<wideDepthShift | uint32(b.column+1)<<wideColumnShift |
		uint32(bit(b.lower))<<wideLowerShift | uint32(b.value+infinity)
}

func wideBoundOf(v uint32) bound {
	return bound{
		int(v&(1<<wideLowerShift-1)) - infinity, v>>wideLowerShift&1 != 0,
		int(v>>wideColumnShift&(maxMoves-1)) - 1, int(v >> wideDepthShift),
	}
}
