package connect4

import (
	"context"
	"errors"
	"fmt"

	"github.com/connect4/connect4/internal/clock"
	"github.com/connect4/connect4/internal/coach"
	"github.com/connect4/connect4/internal/search"
)

// Puzzle is a "win in N": the player to move in Game wins with N more discs, and
// only one first move wins at all.
type Puzzle struct {
	Game Game  `json:"game"`
	Line []int `json:"line"` // best play, to the win
}

// ErrNoPuzzle means that bounded work found no puzzle of that length under those
// rules. The error returned matches [ErrInvalidRules] too.
var ErrNoPuzzle = errors.New("connect4: no puzzle")

func (s *Solver) noPuzzle(moves int) error {
	return alsoMatching{fmt.Errorf("%w: found no puzzle of %d moves for %v", ErrInvalidRules, moves, s.empty.Rules()), ErrNoPuzzle}
}

const maxPuzzleMoves = 10

// Puzzle returns a puzzle that takes the given number of moves, from 1 to 10, out
// of a game that people could have played. It depends only on moves, seed and the
// rules of s, so the date makes a puzzle of the day.
//
// Moves out of range are an [ErrInvalidOption]. If a few seconds of work find no
// puzzle, as on a board that is too small, the error is an [ErrNoPuzzle].
func (s *Solver) Puzzle(ctx context.Context, moves int, seed uint64) (Puzzle, error) {
	if !s.ready() {
		return Puzzle{}, unmadeSolver()
	}
	if err := checkRange(moves, 1, maxPuzzleMoves); err != nil {
		return Puzzle{}, fmt.Errorf("%w: the moves of a puzzle: %w", ErrInvalidOption, err)
	}
	found, err := coach.FindPuzzle(s.empty.bits, moves, seed, search.Weights(Hard.Settings().Weights), clock.AtDeadline(ctx))
	if err != nil {
		return Puzzle{}, err
	}
	if found.Line == nil {
		return Puzzle{}, s.noPuzzle(moves)
	}
	puzzle := Puzzle{Game{board: s.empty}, found.Line}
	err = puzzle.Game.Play(found.Game...)
	return puzzle, err
}
