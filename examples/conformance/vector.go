package main

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/connect4/connect4"
)

//go:generate go run . -write rules.jsonl

//go:embed rules.jsonl
var vectorFile []byte

const standardRules = "7x6"

// Why a move is not legal, as the vectors and the replies spell it.
const (
	errorColumnFull    = "column-full"
	errorInvalidColumn = "invalid-column"
	errorGameOver      = "game-over"
	errorIllegal       = "illegal" // only in a reply, from a program that does not say why
)

// A vector is one line of rules.jsonl. Other people's tests read it, so no field may change.
type vector struct {
	Name string `json:"name"`
	game
	state
}

// A game is what a program is asked about. Only its last move may be illegal.
type game struct {
	Rules string `json:"rules"`
	Moves []int  `json:"moves"`
}

// A state is what the rules say of a game. If there is an Error, the other fields are
// those of the game before its last move.
type state struct {
	Legal       []int           `json:"legal"`
	Turn        connect4.Player `json:"turn"`
	Over        bool            `json:"over"`
	Winner      connect4.Player `json:"winner"`
	WinningLine []connect4.Cell `json:"winningLine"`
	Error       string          `json:"error,omitempty"`
}

// A position is a game that the library has played through.
type position struct {
	game
	board connect4.Board // without the last move, if that is illegal
	want  state
}

// startingPosition returns the empty board of the given rules.
func startingPosition(rulesText string) (position, error) {
	rules, err := connect4.ParseRules(rulesText)
	if err != nil {
		return position{}, err
	}
	empty, err := rules.NewGame()
	if err != nil {
		return position{}, err
	}
	start := game{Rules: rulesText, Moves: []int{}}
	return position{start, empty.Board(), stateOf(empty.Board(), nil)}, nil
}

// play returns the position at the end of g. It fails if a move before the last is illegal.
func (g game) play() (position, error) {
	start, err := startingPosition(g.Rules)
	if err != nil {
		return position{}, err
	}
	board := start.board
	var refusal error
	for _, column := range g.Moves {
		if refusal != nil {
			return position{}, refusal
		}
		board, refusal = board.After(column)
	}
	return position{g, board, stateOf(board, refusal)}, nil
}

// after returns the position after one more move, which need not be legal.
func (p position) after(column int) position {
	board, refusal := p.board.After(column)
	moves := append(slices.Clone(p.Moves), column)
	return position{game{p.Rules, moves}, board, stateOf(board, refusal)}
}

// before returns the position without its last move. It reports false if there is no move.
func (p position) before() (position, bool) {
	if len(p.Moves) == 0 {
		return position{}, false
	}
	earlier, err := game{p.Rules, p.Moves[:len(p.Moves)-1]}.play()
	return earlier, err == nil
}

func stateOf(board connect4.Board, refusal error) state {
	s := state{
		Legal:       board.Legal(),
		Turn:        board.Turn(),
		Over:        board.Over(),
		Winner:      board.Winner(),
		WinningLine: board.WinningLine(),
	}
	switch {
	case errors.Is(refusal, connect4.ErrColumnFull):
		s.Error = errorColumnFull
	case errors.Is(refusal, connect4.ErrInvalidColumn):
		s.Error = errorInvalidColumn
	case errors.Is(refusal, connect4.ErrGameOver):
		s.Error = errorGameOver
	}
	return s
}

func decodeVectors(file []byte) ([]vector, error) {
	var vectors []vector
	for line := range bytes.Lines(file) {
		var v vector
		if err := json.Unmarshal(line, &v); err != nil {
			return nil, fmt.Errorf("line %d of the vectors: %w", len(vectors)+1, err)
		}
		vectors = append(vectors, v)
	}
	return vectors, nil
}

func encodeVectors(vectors []vector) ([]byte, error) {
	var file bytes.Buffer
	encoder := json.NewEncoder(&file)
	for _, v := range vectors {
		if err := encoder.Encode(v); err != nil {
			return nil, err
		}
	}
	return file.Bytes(), nil
}
