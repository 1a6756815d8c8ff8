// Package service holds the requests and replies of every front end, and checks
// them. HTTP, WebAssembly and C only carry its JSON. docs/calls.md describes the calls.
package service

import (
	"cmp"
	"context"
	"encoding/json"
	"sync"
	"time"

	"github.com/connect4/connect4"
)

const (
	// MaxRequestBytes leaves room for the longest text that the library reads.
	MaxRequestBytes = 128 << 10
	// SolverTime is how long a call may take, unless the request gives a timeout.
	SolverTime = 15 * time.Second

	maxPositions = 1000
	// maxSearches at once bound the memory of any number of callers. The rest wait.
	maxSearches = 48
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

	// MaxPositions, if set, is a lower limit on the positions of one request.
	MaxPositions int

	made     sync.Once
	searches chan struct{} // holds a token for each under way
	solvers  *solvers
	running  registry
}

// Progress receives JSON that says how far a call has come. It may be nil.
type Progress func(report []byte)

// A job is one call under way.
type job struct {
	request
	service  *Service
	progress Progress
}

// needs are what a request must have, as a set.
type needs int

const (
	aGame       needs = 1 << iota // with its history
	aPosition                     // a game or a board
	orPositions                   // or else many of them
	aColumn
	aLevel
	anID
)

// A call is one row of the table of calls.
type call struct {
	needs  needs
	moves  [2]int // the fewest and the most, if it takes them
	cost   func(*job) Cost
	time   time.Duration // unless the request gives a timeout
	answer func(*job, context.Context) ([]byte, error)
}

func callNamed(name string) (call, bool) {
	var none [2]int
	always := func(cost Cost) func(*job) Cost { return func(*job) Cost { return cost } }
	byLevel, byRules := (*job).levelCost, (*job).solverCost
	c, ok := map[string]call{
		"state":    {aPosition, none, always(Instant), SolverTime, encoded((*job).state)},
		"drop":     {aPosition | aColumn, none, always(Instant), SolverTime, encoded((*job).drop)},
		"undo":     {aGame, none, always(Instant), SolverTime, encoded((*job).undo)},
		"move":     {aPosition | aLevel, none, byLevel, SolverTime, encoded((*job).move)},
		"analyze":  {aPosition | aLevel, none, byLevel, SolverTime, encoded((*job).analyze)},
		"hints":    {aPosition, none, byRules, SolverTime, encoded((*job).hints)},
		"explain":  {aPosition | aColumn, none, byRules, SolverTime, encoded((*job).explain)},
		"review":   {aGame, none, byRules, SolverTime, encoded((*job).review)},
		"report":   {aGame, none, byRules, SolverTime, encoded((*job).report)},
		"solve":    {aPosition | orPositions, none, byRules, SolverTime, exactly((*connect4.Solver).Solve)},
		"scores":   {aPosition | orPositions, none, byRules, SolverTime, exactly(scoresOf)},
		"puzzle":   {0, [2]int{1, 10}, byRules, SolverTime, encoded((*job).puzzle)},
		"puzzles":  {0, [2]int{2, 7}, byRules, SolverTime, encoded((*job).puzzles)},
		"connectx": {0, none, always(Long), maxTimeout, encoded((*job).connectX)}, // It has a clock of its own.
		"cancel":   {anID, none, always(Instant), SolverTime, encoded((*job).cancel)},
	}[name]
	return c, ok
}

type reply interface {
	state | moved | connect4.Analysis | hints | []reviewed | explanation | gameReport | puzzle | puzzles | action | cancelled | counted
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

func tell[Reply reply](to Progress, sofar Reply) {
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
	r, err := readRequest(name, body, cmp.Or(s.MaxPositions, maxPositions))
	if err != nil {
		return nil, err
	}
	j := s.newJob(r, progress)
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	if r.id != "" && r.call.needs&anID == 0 {
		defer s.running.add(r.id, stop)()
	}
	cost := r.call.cost(j)
	if cost != Instant && s.Admit != nil {
		done, err := s.Admit(ctx, cost)
		if err != nil {
			return nil, err
		}
		defer done()
	}
	ctx, cancel := context.WithTimeout(ctx, *cmp.Or(r.timeout, &r.call.time))
	defer cancel()
	if cost != Instant {
		select {
		case s.searches <- struct{}{}:
			defer func() { <-s.searches }()
		case <-ctx.Done(): // With no time left, it takes no memory to speak of.
		}
	}
	return r.call.answer(j, ctx)
}

func (s *Service) newJob(r request, progress Progress) *job {
	s.made.Do(func() { s.searches, s.solvers = make(chan struct{}, maxSearches), newSolvers() })
	return &job{r, s, progress}
}

func (j *job) solverCost() Cost {
	if isStandardSize(j.board.Rules()) && j.positions == nil && j.count <= 1 {
		return Short
	}
	return Long
}

func (j *job) levelCost() Cost {
	const deepestInstant, firstFarSighted = 4, 14
	switch s := j.level.Settings(); {
	case s.Exact || s.Skill >= firstFarSighted:
		return j.solverCost()
	case s.Depth == 0:
		return Long
	case s.Depth > deepestInstant:
		return Short
	}
	return Instant
}

func (j *job) newAI(level connect4.Difficulty, rules connect4.Rules, options ...connect4.Option) (*connect4.AI, error) {
	const perfectTime = 5 * time.Second
	var own []connect4.Option
	switch s := level.Settings(); {
	case s.Exact && j.timeout != nil: // It takes the time that it is given.
		own = append(own, connect4.WithBudget(0))
	case s.Exact && isStandardSize(rules):
		own = append(own, connect4.WithBudget(perfectTime))
	}
	if s := level.Settings(); s.Exact || s.Skill != 0 {
		own = append(own, connect4.WithSolver(j.service.solvers.forPlayer(rules)))
	}
	if j.seed != nil {
		own = append(own, connect4.WithSeed(*j.seed))
	}
	return connect4.NewAI(level, append(own, options...)...)
}
