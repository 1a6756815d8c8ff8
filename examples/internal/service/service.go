// Package service holds the requests and replies of every front end, and checks
// them. HTTP, WebAssembly and C only carry its JSON. docs/calls.md describes the calls.
package service

import (
	"context"
	"encoding/json"
	"fmt"
	"sync"
	"time"

	"github.com/connect4/connect4"
)

const (
	// MaxRequestBytes leaves room for the longest text that the library reads.
	MaxRequestBytes = 128 << 10
	// SolverTime is how long a review, an explanation or a puzzle may take, unless
	// the request gives a timeout.
	SolverTime = 15 * time.Second

	perfectTime = 5 * time.Second
	// Other rules get a table for the length of a call, so that memory does not grow
	// with how many of them are asked about.
	otherRulesMemory = 8 << 20
)

// Cost is how much work a call takes.
type Cost int

// The costs.
const (
	Instant Cost = iota // microseconds
	Short               // milliseconds as a rule: the solver on the standard board
	Long                // seconds: Hard, and the solver on other boards
)

// A Service answers calls. It is safe for concurrent use, and the zero value is ready.
type Service struct {
	// Admit, if set, is asked before each call that is not Instant. The call runs
	// unless it returns an error, and then calls done.
	Admit func(ctx context.Context, cost Cost) (done func(), err error)

	made     sync.Once
	standard *connect4.Solver
}

// Progress receives JSON that says how far a call has come. It may be nil.
type Progress func(report []byte)

// A job is one call under way.
type job struct {
	request
	service  *Service
	progress Progress
	solver   *connect4.Solver // once it has needed one
}

type call struct {
	cost   func(*job) Cost
	answer func(*job, context.Context) ([]byte, error)
}

func callNamed(name string) (call, bool) {
	instant := func(*job) Cost { return Instant }
	c, ok := map[string]call{
		"state":    {instant, encoded((*job).state)},
		"drop":     {instant, encoded((*job).drop)},
		"undo":     {instant, encoded((*job).undo)},
		"move":     {(*job).levelCost, encoded((*job).move)},
		"analyze":  {(*job).levelCost, encoded((*job).analyze)},
		"hints":    {(*job).solverCost, encoded((*job).hints)},
		"review":   {(*job).solverCost, encoded((*job).review)},
		"explain":  {(*job).solverCost, encoded((*job).explain)},
		"puzzle":   {(*job).solverCost, encoded((*job).puzzle)},
		"connectx": {func(*job) Cost { return Long }, encoded((*job).connectX)},
	}[name]
	return c, ok
}

type reply interface {
	state | moved | connect4.Analysis | hints | []reviewed | explanation | puzzle | action | reviewProgress
}

func encoded[Reply reply](answer func(*job, context.Context) (Reply, error)) func(*job, context.Context) ([]byte, error) {
	return func(j *job, ctx context.Context) ([]byte, error) {
		result, err := answer(j, ctx)
		if err != nil {
			return nil, err
		}
		return json.Marshal(result)
	}
}

func report[Reply reply](to Progress, sofar Reply) {
	if to == nil {
		return
	}
	if text, err := json.Marshal(sofar); err == nil {
		to(text)
	}
}

// Call answers the named call, whose fields are the JSON object in body. If name is
// empty, the field "call" gives it.
func (s *Service) Call(ctx context.Context, name string, body []byte, progress Progress) ([]byte, *Failure) {
	result, err := s.call(ctx, name, body, progress)
	if err != nil {
		return nil, failureOf(err)
	}
	return result, nil
}

// Reply is Call for a carrier that has only text: it returns the result or the Failure.
func (s *Service) Reply(request []byte, progress Progress) []byte {
	result, failure := s.Call(context.Background(), "", request, progress)
	if failure != nil {
		return failure.JSON()
	}
	return result
}

func (s *Service) call(ctx context.Context, name string, body []byte, progress Progress) ([]byte, error) {
	r, err := readRequest(name, body)
	if err != nil {
		return nil, err
	}
	c, ok := callNamed(r.call)
	if !ok {
		return nil, fail(UnknownCall, fmt.Sprintf("there is no call %.20q", r.call))
	}
	j := &job{request: r, service: s, progress: progress}
	if err := j.checkComplete(); err != nil {
		return nil, err
	}
	if cost := c.cost(j); cost != Instant && s.Admit != nil {
		done, err := s.Admit(ctx, cost)
		if err != nil {
			return nil, err
		}
		defer done()
	}
	timeout := SolverTime
	if r.timeout != nil {
		timeout = *r.timeout
	} else if r.call == "connectx" { // It has a clock of its own.
		timeout = maxTimeout
	}
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	return c.answer(j, ctx)
}

func isStandardSize(r connect4.Rules) bool {
	r.First = connect4.Red
	return r == connect4.Board{}.Rules()
}

func (j *job) solverCost() Cost {
	if isStandardSize(j.game.Rules()) {
		return Short
	}
	return Long
}

func (j *job) levelCost() Cost {
	const deepestInstant = 4
	switch s := j.level.Settings(); {
	case s.Exact:
		return j.solverCost()
	case s.Depth == 0:
		return Long
	case s.Depth > deepestInstant:
		return Short
	}
	return Instant
}

// solverFor returns the solver of this call. Only valid rules come here.
func (j *job) solverFor(rules connect4.Rules) *connect4.Solver {
	if s := j.service; j.solver == nil && isStandardSize(rules) && rules.First == connect4.Red {
		s.made.Do(func() { s.standard, _ = connect4.NewSolver() })
		j.solver = s.standard
	} else if j.solver == nil {
		j.solver, _ = connect4.NewSolver(connect4.WithRules(rules), connect4.WithMemory(otherRulesMemory))
	}
	return j.solver
}

func (j *job) newAI(level connect4.Difficulty, rules connect4.Rules, options ...connect4.Option) (*connect4.AI, error) {
	s := level.Settings()
	if s.Exact && isStandardSize(rules) {
		options = append([]connect4.Option{connect4.WithBudget(perfectTime)}, options...)
	}
	if s.Exact || s.Skill != 0 {
		options = append(options, connect4.WithSolver(j.solverFor(rules)))
	}
	if j.seed != nil {
		options = append(options, connect4.WithSeed(*j.seed))
	}
	return connect4.NewAI(level, options...)
}
