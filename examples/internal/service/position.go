package service

import (
	"encoding/json"
	"errors"
	"strings"

	"github.com/connect4/connect4"
)

// A position is a board, with the game that led there if that was given.
type position struct {
	board connect4.Board
	game  *connect4.Game
}

// history returns a copy of the game or, for a board alone, one order of its drops.
func (p position) history() (connect4.Game, error) {
	g, err := p.game, error(nil)
	if g == nil {
		if g, err = p.board.Game(); err != nil {
			return connect4.Game{}, err
		}
	}
	return *g, nil
}

// These read under the given rules or, with none, under any that the text names.

func readGame(text string, rules *connect4.Rules) (position, error) {
	g, err := new(connect4.Game), error(nil)
	if rules == nil {
		err = g.UnmarshalText([]byte(text))
	} else {
		g, err = rules.ParseGame(text)
	}
	if err != nil {
		return position{}, err
	}
	return position{g.Board(), g}, nil
}

// readBoard takes JSON text, or an array.
func readBoard(raw json.RawMessage, rules *connect4.Rules) (p position, err error) {
	text := string(raw)
	if json.Unmarshal(raw, &text) != nil && raw[0] != '[' {
		return p, badOption("board", "text or an array")
	}
	if rules == nil {
		err = p.board.UnmarshalText([]byte(text))
	} else {
		p.board, err = rules.ParseBoard(text)
	}
	return p, err
}

// readPosition takes a game, or else a board. No text is both.
func readPosition(raw json.RawMessage, rules *connect4.Rules) (position, error) {
	var text *string
	if raw[0] == '[' {
		return readBoard(raw, rules)
	}
	if json.Unmarshal(raw, &text) != nil || text == nil {
		return position{}, fail(BadOption, "a position must be a game or a board, as text or an array")
	}
	p, gameErr := readGame(*text, rules)
	if gameErr == nil {
		return p, nil
	}
	p, boardErr := readBoard(raw, rules)
	var bad *connect4.MoveError
	const fewestCells = 9
	noMoves := errors.As(gameErr, &bad) && bad.Before.Board().Discs() == 0 && strings.Count(*text, ".")+strings.Count(*text, "0") >= fewestCells
	if boardErr == nil || errors.Is(boardErr, connect4.ErrInvalidBoard) || noMoves {
		return p, boardErr
	}
	return p, gameErr
}
