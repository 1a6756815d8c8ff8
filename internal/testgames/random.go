// Package testgames supplies seeded games and published sets of positions to tests, benchmarks and the arena.
package testgames

import (
	"fmt"
	"math/rand/v2"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/notation"
)

// Play returns the board after a game, under the given rules unless it names its own.
func Play(text string, rules notation.Rules) (bitboard.Board, error) {
	record, err := notation.ReadGame(text, rules)
	if err != nil {
		return bitboard.Board{}, fmt.Errorf("move %d: %w", len(record.Moves)+1, err)
	}
	shape, err := bitboard.NewShape(record.Rules.Columns, record.Rules.Rows, record.Rules.Connect)
	if err != nil {
		return bitboard.Board{}, err
	}
	b := shape.Empty()
	for i, move := range record.Moves {
		var legal bool
		if b, legal = b.Drop(move.Column); !legal {
			return b, fmt.Errorf("move %d is not legal", i+1)
		}
	}
	return b, nil
}

// Standard returns the standard rules.
func Standard() notation.Rules {
	return notation.Rules{Columns: bitboard.Columns, Rows: bitboard.Rows, Connect: bitboard.Standard.Connect()}
}

// Rand returns a generator that gives the same numbers for the same seed.
func Rand(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// QuietGame returns a random game of up to the given drops, and its board. No drop
// lets the other player win at once, so there is something left to search. It is
// shorter only if many tries all ran out of such drops.
func QuietGame(r *rand.Rand, shape bitboard.Shape, drops int) (columns []int, b bitboard.Board) {
	const mostTries = 10_000
	b = shape.Empty()
	for tries := 0; len(columns) < min(drops, shape.Cells()-1); {
		safe := b.Safe()
		if safe == 0 {
			tries++
			if tries == mostTries {
				break
			}
			columns, b = nil, shape.Empty()
			continue
		}
		// Drop a random number of the lowest columns from the set, and play the lowest that is left.
		for range r.IntN(safe.Count()) {
			safe &= safe - 1
		}
		column := shape.Central(safe & -safe)
		columns = append(columns, column)
		b = b.Play(column)
	}
	return columns, b
}

// Quiet returns a QuietGame on the standard board, written as columns 1 to 7.
func Quiet(r *rand.Rand, drops int) (digits string, p bitboard.Position) {
	columns, b := QuietGame(r, bitboard.Standard, drops)
	for _, column := range columns {
		digits += string(rune('1' + column))
	}
	return digits, b.Position()
}
