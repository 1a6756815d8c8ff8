package service

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"

	"github.com/connect4/connect4"
)

// An order is what a puzzle was made from.
type order struct {
	Moves int    `json:"moves"`
	Seed  uint64 `json:"seed"`
}

// order also returns a solver for its rules, whose table a puzzle never needs.
func (j *job) order() (order, *connect4.Solver) {
	seed := uint64(rand.Uint32()) // JavaScript's numbers can hold it.
	return order{j.moves, *cmp.Or(j.seed, &seed)}, solverOf(j.board.Rules(), lentMemory)
}

type puzzle struct {
	connect4.Puzzle
	order
}

func (j *job) puzzle(ctx context.Context) (puzzle, error) {
	o, solver := j.order()
	found, err := solver.Puzzle(ctx, o.Moves, o.Seed)
	return puzzle{found, o}, err
}

type puzzles struct {
	Puzzles []connect4.Puzzle `json:"puzzles"`
	order
}

// puzzles gives fewer than the count only if the rules have no more.
func (j *job) puzzles(ctx context.Context) (puzzles, error) {
	o, solver := j.order()
	reply := puzzles{order: o}
	for found, err := range solver.Puzzles(ctx, o.Moves, o.Seed) {
		if errors.Is(err, connect4.ErrNoPuzzle) && reply.Puzzles != nil {
			break
		} else if err != nil {
			return puzzles{}, err
		}
		reply.Puzzles = append(reply.Puzzles, found)
		if tell(j.progress, counted{len(reply.Puzzles), j.count}); len(reply.Puzzles) == j.count {
			break
		}
	}
	return reply, nil
}
