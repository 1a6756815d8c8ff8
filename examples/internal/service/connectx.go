package service

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"time"

	"github.com/connect4/connect4"
)

// defaultActTimeout is that of Kaggle's ConnectX environment.
const defaultActTimeout = 2 * time.Second

type observation struct {
	Board json.RawMessage `json:"board"`
	Mark  json.RawMessage `json:"mark"`
}

// A turn is what an agent is told. The board and the mark may be at the top level, in
// "observation", or in "state"."observation", where Kaggle's runner puts them.
type turn struct {
	observation
	Observation *observation `json:"observation"`
	State       struct {
		Observation *observation `json:"observation"`
	} `json:"state"`
	Configuration struct {
		Columns, Rows, InARow json.RawMessage
		ActTimeout, Timeout   json.RawMessage
	} `json:"configuration"`
	Environment string `json:"environment"`
}

type action struct {
	Action int `json:"action"`
}

func readTurn(body []byte) (*turn, error) {
	var t *turn // It stays nil if the body is null.
	if json.Unmarshal(body, &t) != nil || t == nil {
		return nil, fail(BadRequest, `want one JSON object on each line or in each request, `+
			`in which any "observation", "state" and "configuration" are objects`)
	}
	if t.Environment != "" && t.Environment != "connectx" {
		return nil, badOption("environment", `"connectx"`)
	}
	return t, nil
}

func (t *turn) rules() (connect4.Rules, error) {
	const want = "a whole number"
	standard := connect4.Board{}.Rules()
	var f fieldReader
	columns := valueOr(readWhole[int](&f, t.Configuration.Columns, "columns", want), standard.Columns)
	rows := valueOr(readWhole[int](&f, t.Configuration.Rows, "rows", want), standard.Rows)
	inARow := valueOr(readWhole[int](&f, t.Configuration.InARow, "inarow", want), standard.Connect)
	if f.err != nil {
		return connect4.Rules{}, f.err
	}
	// As text, a 0 is out of range, where in Rules it would stand for the standard value.
	return parseRules(fmt.Sprintf("%dx%dc%d", columns, rows, inARow))
}

// configuredTime returns the time for one move that the configuration gives, or nil.
func (t *turn) configuredTime() (*time.Duration, error) {
	const want = "a number of seconds, 0 or more"
	var f fieldReader
	actTimeout := readField[float64](&f, t.Configuration.ActTimeout, "actTimeout", want)
	timeout := readField[float64](&f, t.Configuration.Timeout, "timeout", want)
	seconds := cmp.Or(actTimeout, timeout)
	if f.err != nil || seconds == nil {
		return nil, f.err
	}
	if *seconds < 0 {
		if actTimeout == nil {
			return nil, badOption("timeout", want)
		}
		return nil, badOption("actTimeout", want)
	}
	configured := time.Duration(min(*seconds, maxTimeout.Seconds()) * float64(time.Second))
	return &configured, nil
}

// budget returns how long to think: four fifths of the configured time or of the timeout,
// whichever is less. The rest is for starting up, reading and writing. Kaggle's overage time
// is left for stalls.
func (t *turn) budget(timeout *time.Duration) (time.Duration, error) {
	configured, err := t.configuredTime()
	if err != nil {
		return 0, err
	}
	allowed := defaultActTimeout
	switch {
	case configured != nil && timeout != nil:
		allowed = min(*configured, *timeout)
	case configured != nil:
		allowed = *configured
	case timeout != nil:
		allowed = *timeout
	}
	return max(time.Nanosecond, allowed-allowed/5), nil // A budget of 0 would be no limit.
}

func (t *turn) board() (connect4.Board, error) {
	seen := cmp.Or(t.State.Observation, t.Observation, &t.observation)
	rules, err := t.rules()
	if err != nil {
		return connect4.Board{}, err
	}
	if !isGiven(seen.Board) {
		return connect4.Board{}, missing("board")
	}
	p, err := readBoard(seen.Board, &rules)
	if err != nil {
		return connect4.Board{}, err
	}
	return p.board, checkMark(seen.Mark, p.board)
}

// checkMark fails unless the mark is that of the side to move. ConnectX numbers the sides
// as Player does.
func checkMark(raw json.RawMessage, b connect4.Board) error {
	const want = "1 or 2"
	var f fieldReader
	mark := valueOr(readWhole[int](&f, raw, "mark", want), 0)
	if mark != 1 && mark != 2 {
		return badOption("mark", want)
	}
	if !b.Over() && mark != int(b.Turn()) {
		return fail(BadOption, fmt.Sprintf("mark %d is not to move: it is the turn of mark %d", mark, b.Turn()))
	}
	return nil
}

func (j *job) connectX(ctx context.Context) (action, error) {
	t, err := readTurn(j.body)
	if err != nil {
		return action{}, err
	}
	b, err := t.board()
	if err != nil {
		return action{}, err
	}
	budget, err := t.budget(j.timeout)
	if err != nil {
		return action{}, err
	}
	ai, err := j.newAI(cmp.Or(j.level, connect4.Perfect), b.Rules(), connect4.WithBudget(budget))
	if err != nil {
		return action{}, err
	}
	column, err := ai.Move(ctx, b)
	return action{column}, err
}

// ConnectX answers the turn in body as the call "connectx" does, at the given level.
// The clock is the most time for the move, or 0 to leave that to the configuration.
func (s *Service) ConnectX(
	ctx context.Context, body []byte, level connect4.Difficulty, clock time.Duration,
) (int, *Failure) {
	j := &job{request: request{body: body, level: level}, service: s, solvers: s.memory.acquire()}
	defer s.memory.release(j.solvers)
	if clock > 0 {
		j.timeout = &clock
	}
	result, err := j.connectX(ctx)
	if err != nil {
		return -1, failureOf(err)
	}
	return result.Action, nil
}
