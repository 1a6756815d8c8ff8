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

// A question asks a solver about one board, and returns the reply as JSON.
type question func(ctx context.Context, solver *connect4.Solver, b connect4.Board) ([]byte, error)

func solve(ctx context.Context, solver *connect4.Solver, b connect4.Board) ([]byte, error) {
	score, err := solver.Solve(ctx, b)
	if err != nil {
		return nil, err
	}
	return json.Marshal(score)
}

type scores struct {
	Moves  []connect4.MoveScore `json:"moves"`  // best first
	Points []int                `json:"points"` // by column
}

func scoreEachMove(ctx context.Context, solver *connect4.Solver, b connect4.Board) ([]byte, error) {
	const fullColumn = -1000 // as Pascal Pons' solver prints it
	moves, err := solver.Scores(ctx, b)
	if err != nil {
		return nil, err
	}
	points := slices.Repeat([]int{fullColumn}, b.Rules().Columns)
	for _, m := range moves {
		points[m.Column] = m.Score.Points
	}
	return json.Marshal(scores{moves, points})
}

// bySolver returns an answerFunc that asks q about the one position of a request, or
// about each of its many.
func bySolver(q question) answerFunc {
	return func(j *job, ctx context.Context) ([]byte, error) {
		if j.positions == nil {
			return j.ask(ctx, q, j.board)
		}
		replies := j.askEach(ctx, q)
		if errors.Is(ctx.Err(), context.Canceled) {
			return nil, ctx.Err()
		}
		return json.Marshal(replies)
	}
}

func (j *job) ask(ctx context.Context, q question, b connect4.Board) ([]byte, error) {
	solver, done, err := j.solvers.borrow(ctx, b.Rules())
	if err != nil {
		return nil, err
	}
	defer done()
	return q(ctx, solver, b)
}

// askEach returns the reply or the failure of each position. Each core takes the next
// position as soon as it is free.
func (j *job) askEach(ctx context.Context, q question) []json.RawMessage {
	replies := make([]json.RawMessage, len(j.positions))
	var taken atomic.Int64
	work := func() {
		for {
			i := int(taken.Add(1)) - 1
			if i >= len(replies) {
				return
			}
			replies[i] = j.readAndAsk(ctx, q, j.positions[i])
		}
	}

	workers := min(runtime.GOMAXPROCS(0), len(replies))
	var others sync.WaitGroup
	for range workers - 1 { // This goroutine is a worker too.
		others.Add(1)
		go func() {
			defer others.Done()
			work()
		}()
	}
	work()
	others.Wait()
	return replies
}

func (j *job) readAndAsk(ctx context.Context, q question, raw json.RawMessage) json.RawMessage {
	p, err := readPosition(raw, j.rules)
	if err != nil {
		return failureOf(err).JSON()
	}
	reply, err := j.ask(ctx, q, p.board)
	if err != nil {
		return failureOf(err).JSON()
	}
	return reply
}
