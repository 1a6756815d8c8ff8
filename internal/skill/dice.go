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
	// A seed must give the same game in every version of Go. The output of a PCG is fixed, but
	// the methods of rand.Rand may change, so Dice use the PCG directly.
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

// weighted returns a random index into chances. The probability of i is chances[i] over their sum.
func (d *Dice) weighted(chances []int) int {
	total := 0
	for _, chance := range chances {
		total += chance
	}
	index := 0
	for roll := d.Roll(total); roll >= chances[index]; index++ {
		roll -= chances[index]
	}
	return index
}

// pick returns one of moves, each as often as any other.
func (d *Dice) pick(b bitboard.Board, moves bitboard.Moves) int {
	columns := slices.Collect(b.Shape().CenterFirst(moves))
	return columns[d.Roll(len(columns))]
}
