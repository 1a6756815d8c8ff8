package service

import (
	"context"
	"errors"
	"math/rand/v2"

	"github.com/connect4/connect4"
)

// A puzzleSource is what a caller must send to get the same puzzles again.
type puzzleSource struct {
	Moves int    `json:"moves"`
	Seed  uint64 `json:"seed"`
}

func (j *job) puzzleSource() puzzleSource {
	randomSeed := uint64(rand.Uint32()) // JavaScript's numbers can hold it.
	return puzzleSource{Moves: j.moves, Seed: valueOr(j.seed, randomSeed)}
}

// puzzleSolver is not borrowed, because making puzzles never touches a Solver's own table.
func (j *job) puzzleSolver() *connect4.Solver { return newSolver(j.board.Rules(), leastTableMiB) }

type puzzle struct {
	connect4.Puzzle
	puzzleSource
}

func (j *job) puzzle(ctx context.Context) (puzzle, error) {
	source := j.puzzleSource()
	found, err := j.puzzleSolver().Puzzle(ctx, source.Moves, source.Seed)
	return puzzle{found, source}, err
}

type puzzles struct {
	Puzzles []connect4.Puzzle `json:"puzzles"`
	puzzleSource
}

// puzzles gives fewer than the count if time is up or the rules have no more. It fails
// for those reasons only if it has found none.
func (j *job) puzzles(ctx context.Context) (puzzles, error) {
	source := j.puzzleSource()
	var found []connect4.Puzzle
	for next, err := range j.puzzleSolver().Puzzles(ctx, source.Moves, source.Seed) {
		ranOut := errors.Is(err, connect4.ErrNoPuzzle) || errors.Is(err, context.DeadlineExceeded)
		if ranOut && len(found) > 0 {
			break
		}
		if err != nil {
			return puzzles{}, err
		}
		found = append(found, next)
		reportProgress(j, progressCount{Done: len(found), Total: j.count})
		if len(found) == j.count {
			break
		}
	}
	return puzzles{found, source}, nil
}
