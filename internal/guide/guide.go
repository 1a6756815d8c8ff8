// Package guide holds a small net that says which early move of the standard board
// is likely to settle the solver's question with the least work.
//
// It has one hidden layer, and separate weights for each side to move. It counts in
// whole numbers, so every platform searches the same nodes. A side's weights are
//
//	[ Inputs rows of Hidden bytes | one row for the output ]
//
// and each byte is a weight plus Zero. internal/cmd/genguide makes them.
package guide

import "github.com/connect4/connect4/internal/bitboard"

// The form of a Net.
const (
	Hidden    = 176 // units
	Zero      = 128 // the byte that stands for a weight of 0
	SideBytes = (Inputs + 1) * Hidden
	// OutputShift scales the output down to the solver's units of merit.
	OutputShift = 7
)

// maxDiscs was set by hand: with more discs, the net saves too few nodes to pay for its time.
const maxDiscs = 18

// Net is the bytes of the weights, read in place. It is a solve.Guide.
type Net string

// MaxDiscs returns the most discs at which advice is worth its cost.
func (Net) MaxDiscs() int { return maxDiscs }

// Advise adds to the merit of each of moves, by column. The question on p is whether
// the mover scores at least beta.
func (n Net) Advise(p bitboard.Position, beta int, moves bitboard.Set, merits *[8]int32) {
	n.advise(p, beta, moves, merits, hasVector())
}

func (n Net) advise(p bitboard.Position, beta int, moves bitboard.Set, merits *[8]int32, vector bool) {
	side := p.Discs() % 2
	weights := string(n[side*SideBytes:][:SideBytes])
	var buffer [MaxActive]Input
	var shared layer
	inputs := AppendShared(buffer[:0], p, beta)
	if vector {
		sumVector(&shared, weights, inputs)
	} else {
		shared.add(weights, inputs)
	}
	sharedCount := len(inputs)
	for ; moves != 0; moves &= moves - 1 {
		inputs = AppendMove(buffer[:0], p, moves&-moves)
		// Each byte that goes into a sum is its weight plus Zero.
		excess := Zero * (sharedCount + len(inputs))
		var output int32
		if vector {
			output = outputVector(&shared, weights, inputs, excess)
		} else {
			output = shared.output(weights, inputs, excess)
		}
		merits[bitboard.ColumnOf(moves)] += output >> OutputShift
	}
}
