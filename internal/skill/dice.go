package skill

import (
	"math/rand/v2"
	"slices"

	"github.com/connect4/connect4/internal/bitboard"
)

// Dice make the random choices for one board.
type Dice struct{ source rand.PCG }

// NewDice returns the Dice for a seed and a board.
func NewDice(seed uint64, b bitboard.Board) *Dice {
	// Unlike math/rand's other methods, the generator's own output never changes.
	return &Dice{*rand.NewPCG(seed, b.Hash())}
}

// Roll returns a number from 0 to n-1.
func (d *Dice) Roll(n int) int { return int(d.source.Uint64() % uint64(n)) }

// Chance reports true in the given percent of calls.
func (d *Dice) Chance(percent int) bool { return d.Roll(100) < percent }

// Shuffled returns the legal columns of b in a random order.
func (d *Dice) Shuffled(b bitboard.Board) []int {
	columns := slices.Collect(b.Shape().CenterFirst(b.Legal()))
	for i := range columns {
		j := d.Roll(i + 1)
		columns[i], columns[j] = columns[j], columns[i]
	}
	return columns
}

func (d *Dice) pick(b bitboard.Board, moves bitboard.Moves) int {
	return slices.Collect(b.Shape().CenterFirst(moves))[d.Roll(moves.Count())]
}
