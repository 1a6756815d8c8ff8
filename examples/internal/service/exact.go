package service

import (
	"context"
	"encoding/json"
	"errors"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/connect4/connect4"
)

type scores struct {
	Moves  []connect4.MoveScore `json:"moves"`  // best first
	Points []int                `json:"points"` // by column
}

func scoresOf(solver *connect4.Solver, ctx context.Context, b connect4.Board) (scores, error) { //nolint:revive // It has the form of a method of Solver.
	const fullColumn = -1000 // as Pascal Pons' solver prints it
	moves, err := solver.Scores(ctx, b)
	points := slices.Repeat([]int{fullColumn}, b.Rules().Columns)
	for _, m := range moves {
		points[m.Column] = m.Score.Points
	}
	return scores{moves, points}, err
}

// exactly returns the answer of a call that asks a solver about one position, or about many.
func exactly[Reply connect4.Score | scores](ask func(*connect4.Solver, context.Context, connect4.Board) (Reply, error)) func(*job, context.Context) ([]byte, error) {
	return func(j *job, ctx context.Context) ([]byte, error) {
		answer := func(b connect4.Board) ([]byte, error) {
			solver, done, err := j.service.solvers.borrow(ctx, b.Rules())
			if err != nil {
				return nil, err
			}
			defer done()
			reply, err := ask(solver, ctx, b)
			if err != nil {
				return nil, err
			}
			return json.Marshal(reply)
		}
		if j.positions == nil {
			return answer(j.board)
		}
		replies := j.answerEach(answer)
		if errors.Is(ctx.Err(), context.Canceled) {
			return nil, ctx.Err()
		}
		return json.Marshal(replies)
	}
}

// answerEach returns the reply or the failure of each position. Every core takes the next in turn.
func (j *job) answerEach(answer func(connect4.Board) ([]byte, error)) []json.RawMessage {
	replies, next := make([]json.RawMessage, len(j.positions)), new(atomic.Int64)
	work := func() {
		for i := next.Add(1) - 1; i < int64(len(replies)); i = next.Add(1) - 1 {
			p, err := readPosition(j.positions[i], j.rules)
			if err == nil {
				replies[i], err = answer(p.board)
			}
			if err != nil {
				replies[i] = failureOf(err).JSON()
			}
		}
	}
	var helpers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), len(replies)) - 1 {
		helpers.Add(1)
		go func() {
			defer helpers.Done()
			work()
		}()
	}
	work()
	helpers.Wait()
	return replies
}
