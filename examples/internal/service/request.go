package service

import (
	"cmp"
	"encoding/json"
	"fmt"
	"time"

	"github.com/connect4/connect4"
)

const maxTimeout = 24 * time.Hour

// A request has the fields of every call, checked. One that was not given is nil or zero.
type request struct {
	call      call
	body      []byte
	id        string // as it was written
	position         // empty, if only rules were given
	positions []json.RawMessage
	rules     *connect4.Rules
	count     int
	column    *int
	player    connect4.Player
	level     connect4.Difficulty
	moves     int
	seed      *uint64
	timeout   *time.Duration
	partial   bool
}

// field returns the value of an option, or nil if it is missing or null. If it has
// the wrong type and *failure is nil, it sets that.
func field[T string | int | uint64 | float64 | bool](failure *error, raw json.RawMessage, name, want string) *T {
	var value *T
	if raw != nil && json.Unmarshal(raw, &value) != nil {
		*failure = cmp.Or(*failure, badOption(name, want))
		return nil
	}
	return value
}

func badOption(name, want string) error {
	return fail(BadOption, fmt.Sprintf("%q must be %s", name, want))
}

func missing(name string) error { return fail(MissingField, fmt.Sprintf("%q is missing", name)) }

// fields are those of a request as they were written.
type fields struct {
	Call, ID, Game, Board, Positions, Rules, Column, Player, Level, Moves, Count, Seed, TimeoutMs, Partial json.RawMessage
}

func given(raw json.RawMessage) bool { return raw != nil && string(raw) != "null" }

// readRequest leaves unknown fields alone, so that a caller can send one object to several
// calls. It says what the call lacks, before that waits for a turn.
func readRequest(name string, body []byte, mostPositions int) (r request, err error) {
	if len(body) > MaxRequestBytes {
		return r, fail(TooLarge, "the request is over 128 KiB")
	}
	var raw fields
	if json.Unmarshal(body, &raw) != nil {
		return r, fail(BadRequest, "cannot read the request: it must be one JSON object")
	}
	name = cmp.Or(name, *cmp.Or(field[string](&err, raw.Call, "call", "text"), new(string)))
	var known bool
	r.body = body
	r.call, known = callNamed(name)
	if err = cmp.Or(err, r.readOptions(&raw)); err != nil {
		return r, err
	}
	if !known {
		return r, fail(UnknownCall, fmt.Sprintf("there is no call %.20q", name))
	}
	err = cmp.Or(r.readPositions(&raw, mostPositions), r.readMoves(&raw, name == "puzzles"))
	for _, need := range []struct {
		needs
		name  string
		given bool
	}{{aColumn, "column", r.column != nil}, {aLevel, "level", r.level != 0}, {anID, "id", r.id != ""}} {
		if r.call.needs&need.needs != 0 && !need.given {
			err = cmp.Or(err, missing(need.name))
		}
	}
	return r, err
}

func (r *request) readOptions(raw *fields) (err error) {
	const timeoutRange = "a number of milliseconds from 0 to 86400000"
	field[string](&err, raw.Game, "game", `text, such as "4453"`)
	rules := field[string](&err, raw.Rules, "rules", `text, such as "8x7"`)
	player := field[string](&err, raw.Player, "player", `"red" or "yellow"`)
	level := field[string](&err, raw.Level, "level", `text, such as "hard" or "skill7"`)
	timeout := field[float64](&err, raw.TimeoutMs, "timeoutMs", timeoutRange)
	r.partial = *cmp.Or(field[bool](&err, raw.Partial, "partial", "true or false"), new(bool))
	r.column = field[int](&err, raw.Column, "column", "a whole number, counted from 0")
	r.seed = field[uint64](&err, raw.Seed, "seed", "a whole number from 0 to 18446744073709551615")
	if given(raw.ID) {
		r.id = string(raw.ID)
	}
	if timeout != nil {
		if *timeout < 0 || *timeout > float64(maxTimeout.Milliseconds()) {
			err = cmp.Or(err, badOption("timeoutMs", timeoutRange))
		}
		r.timeout = new(time.Duration)
		*r.timeout = time.Duration(*timeout * float64(time.Millisecond))
	}
	if player != nil {
		err = cmp.Or(err, asOption("player", r.player.UnmarshalText([]byte(*player))))
	}
	if level != nil {
		err = cmp.Or(err, asOption("level", r.level.UnmarshalText([]byte(*level))))
	}
	if rules != nil && err == nil {
		parsed, err := connect4.ParseRules(*rules)
		if r.rules = &parsed; err != nil {
			return fail(InvalidRules, cause(err))
		}
	}
	return err
}

func asOption(name string, err error) error {
	if err == nil {
		return nil
	}
	return fail(BadOption, fmt.Sprintf("%q: %s", name, cause(err)))
}

// readPositions prefers a game to a board, so that a state can be sent back as it is.
func (r *request) readPositions(raw *fields, most int) (err error) {
	switch needs := r.call.needs; {
	case needs&orPositions != 0 && given(raw.Positions):
		if json.Unmarshal(raw.Positions, &r.positions) != nil {
			return badOption("positions", "an array of games or boards")
		}
		if len(r.positions) > most {
			return fail(TooLarge, fmt.Sprintf("%d positions are over the limit of %d in one request", len(r.positions), most))
		}
	case needs&aPosition != 0 && given(raw.Game):
		r.position, err = readPosition(raw.Game, r.rules)
	case needs&aPosition != 0 && given(raw.Board):
		r.position, err = readBoard(raw.Board, r.rules)
	case needs&aGame != 0 && !given(raw.Game) && given(raw.Board):
		return fail(MissingField, `"game" is missing: this call needs the order of the drops, which a board does not have`)
	case needs&(aGame|aPosition) != 0 && !given(raw.Game):
		return fail(MissingField, `"game" is missing; a new game is ""`)
	default:
		r.position, err = readGame(*cmp.Or(field[string](&err, raw.Game, "game", "text"), new(string)), r.rules)
	}
	return err
}

func (r *request) readMoves(raw *fields, series bool) (err error) {
	const mostPuzzles = 100
	within := func(raw json.RawMessage, name string, fewest, most int) int {
		want := fmt.Sprintf("a whole number from %d to %d", fewest, most)
		value := *cmp.Or(field[int](&err, raw, name, want), &fewest)
		if value < fewest || value > most {
			err = cmp.Or(err, badOption(name, want))
		}
		return value
	}
	if r.call.moves == [2]int{} {
		return nil
	}
	if !given(raw.Moves) {
		return missing("moves")
	}
	if r.moves = within(raw.Moves, "moves", r.call.moves[0], r.call.moves[1]); series {
		r.count = within(raw.Count, "count", 1, mostPuzzles)
	}
	return err
}
