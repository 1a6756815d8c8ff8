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

// A turn is what an agent is told. The observation stands alone, under its name,
// or under "state" as Kaggle's runner posts it.
type turn struct {
	observation
	Observation *observation `json:"observation"`
	State       struct {
		Observation *observation `json:"observation"`
	} `json:"state"`
	Configuration struct{ Columns, Rows, InARow, ActTimeout, Timeout json.RawMessage } `json:"configuration"`
	Environment   string                                                               `json:"environment"`
}

type action struct {
	Action int `json:"action"`
}

func (t *turn) rules() (connect4.Rules, error) {
	var err error
	number := func(raw json.RawMessage, name string, standard int) int {
		return *cmp.Or(field[int](&err, raw, name, "a whole number"), &standard)
	}
	c := t.Configuration
	// As text, a 0 is out of range, where in Rules it would stand for the standard value.
	text := fmt.Sprintf("%dx%dc%d", number(c.Columns, "columns", connect4.Columns), number(c.Rows, "rows", connect4.Rows), number(c.InARow, "inarow", 4))
	if err != nil {
		return connect4.Rules{}, err
	}
	rules, err := connect4.ParseRules(text)
	if err != nil {
		return rules, fail(InvalidRules, cause(err))
	}
	return rules, nil
}

// budget returns how long to think: four fifths of the least time allowed. The rest
// is for starting up, reading and writing, and the overage time is left for stalls.
func (t *turn) budget(timeout *time.Duration) (time.Duration, error) {
	const want = "a number of seconds, 0 or more"
	var err error
	seconds := cmp.Or(field[float64](&err, t.Configuration.ActTimeout, "actTimeout", want), field[float64](&err, t.Configuration.Timeout, "timeout", want))
	allowed := defaultActTimeout
	if timeout != nil {
		allowed = *timeout
	}
	if seconds != nil {
		if *seconds < 0 {
			err = badOption("actTimeout", want)
		}
		if configured := time.Duration(min(*seconds, maxTimeout.Seconds()) * float64(time.Second)); timeout == nil || configured < allowed {
			allowed = configured
		}
	}
	return max(1, allowed-allowed/5), err // A budget of 0 would be no limit.
}

func (t *turn) board() (connect4.Board, error) {
	seen := cmp.Or(t.State.Observation, t.Observation, &t.observation)
	rules, err := t.rules()
	if err != nil {
		return connect4.Board{}, err
	}
	var picture *string
	if json.Unmarshal(seen.Board, &picture) != nil && seen.Board != nil {
		picture = new(string)
		*picture = string(seen.Board)
	}
	if picture == nil {
		return connect4.Board{}, missing("board")
	}
	b, err := rules.ParseBoard(*picture)
	if err != nil {
		return b, err
	}
	// ConnectX numbers the sides as Player does.
	switch mark := field[int](&err, seen.Mark, "mark", "1 or 2"); {
	case mark == nil || *mark != 1 && *mark != 2:
		return b, badOption("mark", "1 or 2")
	case !b.Over() && *mark != int(b.Turn()):
		return b, fail(BadOption, fmt.Sprintf("mark %d is not to move: it is the turn of mark %d", *mark, b.Turn()))
	}
	return b, nil
}

func (j *job) connectX(ctx context.Context) (action, error) {
	var t turn
	if json.Unmarshal(j.body, &t) != nil {
		return action{}, fail(BadRequest, `want one JSON object on each line or in each request, in which any "observation", "state" and "configuration" are objects`)
	}
	if t.Environment != "" && t.Environment != "connectx" {
		return action{}, badOption("environment", `"connectx"`)
	}
	b, err := t.board()
	budget, budgetErr := t.budget(j.timeout)
	if err := cmp.Or(err, budgetErr); err != nil {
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
func (s *Service) ConnectX(ctx context.Context, body []byte, level connect4.Difficulty, clock time.Duration) (int, *Failure) {
	j := s.newJob(request{body: body, level: level}, nil)
	if clock > 0 {
		j.timeout = &clock
	}
	result, err := j.connectX(ctx)
	if err != nil {
		return -1, failureOf(err)
	}
	return result.Action, nil
}
