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
	call    string
	body    []byte
	game    connect4.Game // with no moves, if only rules were given
	hasGame bool
	column  *int
	player  connect4.Player
	level   connect4.Difficulty
	moves   *int
	seed    *uint64
	timeout *time.Duration
	partial bool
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

// readRequest leaves unknown fields alone, so that a caller can send one object to several calls.
func readRequest(name string, body []byte) (r request, err error) {
	if len(body) > MaxRequestBytes {
		return r, fail(TooLarge, "the request is over 128 KiB")
	}
	var raw struct{ Call, Game, Rules, Column, Player, Level, Moves, Seed, TimeoutMs, Partial json.RawMessage }
	if json.Unmarshal(body, &raw) != nil {
		return r, fail(BadRequest, "cannot read the request: it must be one JSON object")
	}
	const timeoutRange = "a number of milliseconds from 0 to 86400000"
	call := field[string](&err, raw.Call, "call", "text")
	game := field[string](&err, raw.Game, "game", `text, such as "4453"`)
	rules := field[string](&err, raw.Rules, "rules", `text, such as "8x7"`)
	player := field[string](&err, raw.Player, "player", `"red" or "yellow"`)
	level := field[string](&err, raw.Level, "level", `text, such as "hard" or "skill7"`)
	timeout := field[float64](&err, raw.TimeoutMs, "timeoutMs", timeoutRange)
	partial := field[bool](&err, raw.Partial, "partial", "true or false")
	r = request{call: name, body: body, hasGame: game != nil, partial: partial != nil && *partial}
	r.column = field[int](&err, raw.Column, "column", "a whole number, counted from 0")
	r.seed = field[uint64](&err, raw.Seed, "seed", "a whole number from 0 to 18446744073709551615")
	if name == "" && call != nil {
		r.call = *call
	}
	if r.call == "puzzle" {
		r.moves = field[int](&err, raw.Moves, "moves", "a whole number from 1 to 10")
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
	err = cmp.Or(err, r.readGame(*cmp.Or(game, new(string)), rules))
	return r, err
}

func asOption(name string, err error) error {
	if err == nil {
		return nil
	}
	return fail(BadOption, fmt.Sprintf("%q: %s", name, cause(err)))
}

// readGame reads a game under the given rules or, with none, under any that it names.
func (r *request) readGame(text string, rulesText *string) error {
	if rulesText == nil {
		return r.game.UnmarshalText([]byte(text))
	}
	rules, err := connect4.ParseRules(*rulesText)
	if err != nil {
		return fail(InvalidRules, cause(err))
	}
	game, err := rules.ParseGame(text)
	if err == nil {
		r.game = *game
	}
	return err
}

// checkComplete says what the call needs and lacks, before it waits for a turn.
func (r *request) checkComplete() error {
	switch call := r.call; {
	case call == "connectx":
	case call == "puzzle" && r.moves == nil:
		return missing("moves")
	case call == "puzzle" && (*r.moves < 1 || *r.moves > 10):
		return badOption("moves", "a whole number from 1 to 10")
	case call != "puzzle" && !r.hasGame:
		return fail(MissingField, `"game" is missing; a new game is ""`)
	case (call == "drop" || call == "explain") && r.column == nil:
		return missing("column")
	case (call == "move" || call == "analyze") && r.level == 0:
		return missing("level")
	}
	return nil
}
