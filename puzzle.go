package connect4

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"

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

// Puzzle returns a puzzle that takes the given number of moves, from 1 to 10, out
// of a game that people could have played. It depends only on moves, seed and the
// rules of s.
// It stays as it is, for the links that hold its seeds. [Solver.Puzzles] gives better ones.
//
// Moves out of range are an [ErrInvalidOption]. If its bounded work finds no puzzle, as on
// a board that is too small, the error is an [ErrNoPuzzle]. That takes a few seconds on the
// standard board, and up to half a minute on the largest.
func (s *Solver) Puzzle(ctx context.Context, moves int, seed uint64) (puzzle Puzzle, err error) {
	for puzzle, err = range s.hunt(ctx, moves, seed, 1, 10, coach.Hunt.Plain) {
		break
	}
	return puzzle, err
}

// Puzzles yields good puzzles of that many moves, 2 to 7, without end. Each has at least
// five open columns and three drops that do not lose at once. At every later step but the
// last, only the drop in its Line wins as fast. Within a release the series depends only
// on moves, seed and the rules of s. To keep a puzzle, store it.
//
// An error comes last, with a zero Puzzle. It is an [ErrNoPuzzle] once a few seconds of
// work find no new one.
func (s *Solver) Puzzles(ctx context.Context, moves int, seed uint64) iter.Seq2[Puzzle, error] {
	return s.hunt(ctx, moves, seed, 2, 7, coach.Hunt.Good)
}

func (s *Solver) hunt(ctx context.Context, moves int, seed uint64, fewest, most int, series func(coach.Hunt) iter.Seq[coach.Puzzle]) iter.Seq2[Puzzle, error] {
	return func(yield func(Puzzle, error) bool) {
		if !s.ready() {
			yield(Puzzle{}, unmadeSolver())
			return
		}
		if err := checkRange(moves, fewest, most); err != nil {
			yield(Puzzle{}, fmt.Errorf("%w: the moves of a puzzle: %w", ErrInvalidOption, err))
			return
		}
		limit := clock.AtDeadline(ctx)
		for found := range series(coach.Hunt{Empty: s.empty.bits, Moves: moves, Seed: seed, Weights: search.Weights(Hard.Settings().Weights), Limit: limit}) {
			puzzle := Puzzle{Game{board: s.empty}, found.Line}
			_ = puzzle.Game.Play(found.Game...) // It was played.
			if !yield(puzzle, nil) {
				return
			}
		}
		yield(Puzzle{}, cmp.Or(limit.Err(), s.noPuzzle(moves)))
	}
}
