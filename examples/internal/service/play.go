package service

import (
	"context"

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

// changed returns the state after a change to a copy of the game.
func (j *job) changed(change func(*connect4.Game) error) (state, error) {
	g, err := j.history()
	if err == nil {
		err = change(&g)
	}
	return stateOf(g), err
}

func (j *job) dropped(column int) (state, error) {
	return j.changed(func(g *connect4.Game) error {
		_, err := g.Drop(column)
		return err
	})
}

func (j *job) state(context.Context) (state, error) {
	return j.changed(func(*connect4.Game) error { return nil })
}

func (j *job) drop(context.Context) (state, error) { return j.dropped(*j.column) }

func (j *job) undo(context.Context) (state, error) {
	return j.changed(func(g *connect4.Game) (err error) {
		if j.player == connect4.None {
			_, err = g.Undo()
		} else {
			_, err = g.UndoTurn(j.player)
		}
		return err
	})
}

type moved struct {
	state
	Column int `json:"column"`
}

func (j *job) move(ctx context.Context) (moved, error) {
	column, err := j.choose(ctx)
	if err != nil {
		return moved{}, err
	}
	after, err := j.dropped(column)
	return moved{after, column}, err
}

func (j *job) choose(ctx context.Context) (int, error) {
	if j.progress != nil { // Only an analysis has steps to report.
		analysis, err := j.analyze(ctx)
		return analysis.Choice, err
	}
	ai, err := j.newAI(j.level, j.board.Rules())
	if err != nil {
		return -1, err
	}
	return ai.Move(ctx, j.board)
}

func (j *job) analyze(ctx context.Context) (last connect4.Analysis, err error) {
	ai, err := j.newAI(j.level, j.board.Rules())
	if err != nil {
		return last, err
	}
	for last, err = range ai.Think(ctx, j.board) {
		if err == nil {
			tell(j.progress, last)
		}
	}
	return last, err
}
