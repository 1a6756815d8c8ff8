package service

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/connect4/connect4"
)

// A state is all that a front end needs to draw a game.
type state struct {
	Game        connect4.Game   `json:"game"`
	Discs       []disc          `json:"discs"` // oldest first
	Turn        connect4.Player `json:"turn"`
	Legal       []int           `json:"legal"`
	Over        bool            `json:"over"`
	Winner      connect4.Player `json:"winner"`
	WinningLine []connect4.Cell `json:"winningLine"`
	Board       connect4.Board  `json:"board"`
	Rules       connect4.Rules  `json:"rules"`
}

type disc struct {
	connect4.Cell
	Player connect4.Player `json:"player"`
}

func stateOf(g connect4.Game) state {
	s := state{g, make([]disc, g.Board().Discs()), g.Turn(), g.Legal(), g.Over(), g.Winner(), g.WinningLine(), g.Board(), g.Rules()}
	for i := len(s.Discs) - 1; i >= 0; i-- {
		cell, _ := g.Undo() // on this call's copy, which has i+1 discs
		s.Discs[i] = disc{cell, g.Turn()}
	}
	return s
}

func (j *job) state(context.Context) (state, error) { return stateOf(j.game), nil }

func (j *job) drop(context.Context) (state, error) {
	_, err := j.game.Drop(*j.column)
	return stateOf(j.game), err
}

func (j *job) undo(context.Context) (_ state, err error) {
	if j.player == connect4.None {
		_, err = j.game.Undo()
	} else {
		_, err = j.game.UndoTurn(j.player)
	}
	return stateOf(j.game), err
}

type moved struct {
	state
	Column int `json:"column"`
}

func (j *job) move(ctx context.Context) (moved, error) {
	column, err := j.choose(ctx)
	if err == nil {
		_, err = j.game.Drop(column)
	}
	return moved{stateOf(j.game), column}, err
}

func (j *job) choose(ctx context.Context) (int, error) {
	if j.progress != nil { // Only an analysis has steps to report.
		analysis, err := j.analyze(ctx)
		return analysis.Choice, err
	}
	ai, err := j.newAI(j.level, j.game.Rules())
	if err != nil {
		return -1, err
	}
	return ai.Move(ctx, j.game.Board())
}

func (j *job) analyze(ctx context.Context) (last connect4.Analysis, err error) {
	ai, err := j.newAI(j.level, j.game.Rules())
	if err != nil {
		return last, err
	}
	for last, err = range ai.Think(ctx, j.game.Board()) {
		if err == nil {
			report(j.progress, last)
		}
	}
	return last, err
}

type explanation struct {
	connect4.Explanation
	Sentence string `json:"sentence"`
}

func (j *job) explainDrop(ctx context.Context, b connect4.Board, column int) (explanation, error) {
	why, err := j.solverFor(b.Rules()).Explain(ctx, b, column)
	return explanation{why, why.String()}, err
}

func (j *job) explain(ctx context.Context) (explanation, error) {
	return j.explainDrop(ctx, j.game.Board(), *j.column)
}

type hints struct {
	connect4.Analysis
	Explanation *explanation `json:"explanation,omitempty"` // of the choice, if it could be proved
}

func (j *job) hints(ctx context.Context) (hints, error) {
	j.level = connect4.Perfect
	analysis, err := j.analyze(ctx)
	result := hints{Analysis: analysis}
	if err == nil && analysis.Moves[0].Score.Outcome != connect4.Unknown {
		// What it needs is in the table by now, or else out of reach.
		ctx, cancel := context.WithTimeout(ctx, time.Second)
		defer cancel()
		if why, err := j.explainDrop(ctx, j.game.Board(), analysis.Choice); err == nil {
			result.Explanation = &why
		}
	}
	return result, err
}

// A reviewed drop is a Verdict, with its explanation beside it.
type reviewed struct {
	connect4.Verdict
	Move     int             `json:"move"` // the number of drops before it
	Reason   connect4.Reason `json:"reason"`
	Cells    []connect4.Cell `json:"cells"`
	Line     []int           `json:"line"`
	Sentence string          `json:"sentence"`
}

type reviewProgress struct {
	Done  int `json:"done"`
	Total int `json:"total"`
}

// review goes from the last drop to the first, since on a large board only the late ones can be solved.
func (j *job) review(ctx context.Context) ([]reviewed, error) {
	drops, total := []reviewed{}, j.game.Board().Discs()
	for len(drops) < total {
		cell, _ := j.game.Undo() // There are drops left.
		why, err := j.explainDrop(ctx, j.game.Board(), cell.Column)
		if j.partial && errors.Is(err, context.DeadlineExceeded) {
			break
		} else if err != nil {
			return nil, err
		}
		drops = append(drops, reviewed{why.Verdict, j.game.Board().Discs(), why.Reason, why.Cells, why.Line, why.Sentence})
		report(j.progress, reviewProgress{len(drops), total})
	}
	slices.Reverse(drops)
	return drops, nil
}

type puzzle struct {
	connect4.Puzzle
	Moves int    `json:"moves"`
	Seed  uint64 `json:"seed"`
}

func (j *job) puzzle(ctx context.Context) (puzzle, error) {
	seed := uint64(rand.Uint32()) // JavaScript's numbers can hold it.
	if j.seed != nil {
		seed = *j.seed
	}
	found, err := j.solverFor(j.game.Rules()).Puzzle(ctx, *j.moves, seed)
	return puzzle{found, *j.moves, seed}, err
}
