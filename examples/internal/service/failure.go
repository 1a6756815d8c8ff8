package service

import (
	"context"
	"encoding/json"
	"errors"
	"strings"

	"github.com/connect4/connect4"
)

// A Code names a kind of Failure for programs. Codes never change.
type Code string

// The codes.
const (
	BadRequest    Code = "bad-request"
	TooLarge      Code = "too-large"
	UnknownCall   Code = "unknown-call"
	MissingField  Code = "missing-field"
	BadOption     Code = "bad-option"
	Syntax        Code = "syntax"
	InvalidRules  Code = "invalid-rules"
	InvalidBoard  Code = "invalid-board"
	InvalidColumn Code = "invalid-column"
	ColumnFull    Code = "column-full"
	GameOver      Code = "game-over"
	NothingToUndo Code = "nothing-to-undo"
	NoPuzzle      Code = "no-puzzle"
	Timeout       Code = "timeout"
	Cancelled     Code = "cancelled"
	Busy          Code = "busy"
)

// A Failure is the reply to a call that cannot be answered.
type Failure struct {
	Message string `json:"error"` // for people
	Code    Code   `json:"code"`
}

// Error returns the message.
func (f *Failure) Error() string { return f.Message }

// JSON returns f as a reply.
func (f *Failure) JSON() []byte {
	text, _ := json.Marshal(f) // Two strings always can be.
	return text
}

func failureOf(err error) *Failure {
	var failure *Failure
	switch {
	case errors.As(err, &failure):
		return failure
	case errors.Is(err, context.DeadlineExceeded):
		return &Failure{"there was not enough time to solve this", Timeout}
	case errors.Is(err, context.Canceled):
		return &Failure{"the call was cancelled", Cancelled}
	}
	for _, kind := range []struct {
		err  error
		code Code
	}{
		{connect4.ErrInvalidRules, InvalidRules}, {connect4.ErrSyntax, Syntax}, {connect4.ErrInvalidBoard, InvalidBoard},
		{connect4.ErrInvalidColumn, InvalidColumn}, {connect4.ErrColumnFull, ColumnFull}, {connect4.ErrGameOver, GameOver},
		{connect4.ErrNothingToUndo, NothingToUndo},
	} {
		if errors.Is(err, kind.err) {
			return &Failure{cause(err), kind.code}
		}
	}
	return &Failure{cause(err), BadOption}
}

// cause returns the text of a library error, less what only a Go programmer can use.
func cause(err error) string {
	text := strings.TrimPrefix(strings.TrimPrefix(err.Error(), "connect4: "), "syntax error: ")
	for _, advice := range []string{", or use Game.", "; use Game.", "; use BoardFromCells", "; if they are", "; if the board", ", and BoardFromCells", "; read it with"} {
		text, _, _ = strings.Cut(text, advice)
	}
	return text
}
