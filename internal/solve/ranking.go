package solve

import "github.com/connect4/connect4/internal/bitboard"

// A ranking lists the children of a node in the order to search them. An item is
//
//	31     11 10     7 6     0
//	[ merit  |  slot  | cell  ]
//
// so that items compare as their merits do.
type ranking struct {
	count int
	items [maxChildren]int32
}

const (
	maxChildren = 16
	slotShift   = 7
	meritShift  = 11

	// Masking an index with one of these changes nothing, and spares the bounds check.
	slotMask = maxChildren - 1
	cellMask = bitboard.WideBits - 1
)

func (r *ranking) add(slot int) {
	r.items[r.count&slotMask] = int32(slot) << slotShift
	r.count++
}

// at returns the slot of the child whose turn it is.
func (r *ranking) at(turn int) int {
	return int(r.items[turn&slotMask] >> slotShift & slotMask)
}

func (r *ranking) cell(turn int) int {
	return int(r.items[turn&slotMask] & cellMask)
}

func (r *ranking) merit(turn int) int32 { return r.items[turn&slotMask] >> meritShift }

func (r *ranking) forgetMerit(turn int) { r.items[turn&slotMask] &= 1<<meritShift - 1 }

// place sorts the child at turn in among those before it, without branching on the merits.
func (r *ranking) place(turn, cell int, merit int32) {
	item := merit<<meritShift | r.items[turn&slotMask] | int32(cell)
	for earlier := range turn {
		other := r.items[earlier&slotMask]
		r.items[earlier&slotMask], item = max(other, item), min(other, item)
	}
	r.items[turn&slotMask] = item
}

// promote moves an item to an earlier turn and keeps the order of the rest.
func (r *ranking) promote(from, to int) {
	for ; from > to; from-- {
		r.items[from], r.items[from-1] = r.items[from-1], r.items[from]
	}
}

// history holds, by color and cell, how often a move has lately settled a
// search that the moves ranked before it did not.
type history [2][bitboard.WideBits]int32

// These were set by trial, as the weights in order.go were.
const (
	historyWeight  = 45 // the merit of a move at the limit
	historyBits    = 8
	historyLimit   = 1 << historyBits
	historyInertia = 64 // A value moves one part in this many of the way to its limit.
)

func (h *history) bonus(discs, cell int) int32 {
	return h[discs&1][cell&cellMask] * historyWeight >> historyBits
}

// learn raises the value of the move that settled a search on the given turn, and lowers
// those of the moves before it. On the first turn that changes nothing, so callers skip the call.
func (h *history) learn(discs int, r *ranking, turn int) {
	side := &h[discs&1]
	for earlier := range turn {
		failed := &side[r.cell(earlier)]
		*failed -= (historyLimit + *failed) / historyInertia
	}
	settled := &side[r.cell(turn)]
	*settled += int32(turn) * (historyLimit - *settled) / historyInertia
}
