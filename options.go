package connect4

import (
	"errors"
	"fmt"
	"math/bits"
	"runtime"
	"time"

	"github.com/connect4/connect4/internal/search"
	"github.com/connect4/connect4/internal/solve"
)

// ErrInvalidOption means a level, option or argument that is out of range, or
// that does not apply where it was given. The error returned names it.
var ErrInvalidOption = errors.New("connect4: invalid option")

// Option changes one setting in [NewAI] or [NewSolver]. Of two that change the
// same setting, the later one holds.
type Option interface {
	apply(c *config) error
}

// A target is a set of the things that options configure.
type target uint8

const (
	forSearch target = 1 << iota // Easy, Medium and Hard
	forPerfect
	forSolver

	forAI = forSearch | forPerfect
)

const (
	maxThreads    = 256
	defaultMemory = 64 << 20
)

type config struct {
	target target
	name   string // of what is being made

	Settings
	seed        uint64
	seeded      bool
	threads     int
	solver      *Solver
	memory      int64
	withoutBook bool
}

func configure(t target, name string, s Settings, options []Option) (config, error) {
	c := config{target: t, name: name, Settings: s, threads: 1, memory: defaultMemory}
	for i, o := range options {
		if o == nil {
			return c, fmt.Errorf("%w: option %d is nil", ErrInvalidOption, i+1)
		}
		if err := o.apply(&c); err != nil {
			return c, err
		}
	}
	return c, nil
}

type option struct {
	name    string
	targets target
	problem error // with its argument
	set     func(*config)
}

func (o option) apply(c *config) error {
	if o.targets&c.target == 0 {
		return fmt.Errorf("%w: %s does not apply to %s", ErrInvalidOption, o.name, c.name)
	}
	if o.problem != nil {
		return fmt.Errorf("%w: %s: %w", ErrInvalidOption, o.name, o.problem)
	}
	o.set(c)
	return nil
}

func checkRange[T int | int64](value, least, most T) error {
	if value < least || value > most {
		return fmt.Errorf("%d is not from %d to %d", value, least, most)
	}
	return nil
}

// WithDepth sets how many plies an AI looks ahead, up to 42. Zero is no limit.
// It does not apply to Perfect.
func WithDepth(plies int) Option {
	return option{"WithDepth", forSearch, checkRange(plies, 0, Columns*Rows), func(c *config) { c.Depth = plies }}
}

// WithCandidates sets how many of its best moves an AI picks among, from 1 to 7.
// It does not apply to Perfect.
func WithCandidates(moves int) Option {
	return option{"WithCandidates", forSearch, checkRange(moves, 1, Columns), func(c *config) { c.Candidates = moves }}
}

// WithBudget sets how long an AI may think in one call. Zero is no limit.
func WithBudget(budget time.Duration) Option {
	var problem error
	if budget < 0 {
		problem = fmt.Errorf("%v is negative", budget)
	}
	return option{"WithBudget", forAI, problem, func(c *config) { c.Budget = budget }}
}

// WithWeights sets an AI's evaluation. Each weight is from -1000 to 1000.
// Perfect uses them only when it runs out of time.
func WithWeights(w Weights) Option {
	var problem error
	for _, weight := range []int{w.Two, w.Three, w.OpponentTwo, w.OpponentThree, w.Center} {
		if problem == nil {
			problem = checkRange(weight, -search.MaxWeight, search.MaxWeight)
		}
	}
	return option{"WithWeights", forAI, problem, func(c *config) { c.Weights = w }}
}

// WithSeed makes an AI's choice depend only on the seed, the board and the depth
// reached. Use a new seed for each game. Without it, games vary.
func WithSeed(seed uint64) Option {
	return option{"WithSeed", forAI, nil, func(c *config) { c.seed, c.seeded = seed, true }}
}

// WithThreads sets how many goroutines work on each search of an AI or a Solver,
// from 1, the default, to 256. More than one for each core gains nothing.
func WithThreads(threads int) Option {
	return option{"WithThreads", forAI | forSolver, checkRange(threads, 1, maxThreads), func(c *config) { c.threads = threads }}
}

// WithSolver makes Perfect use s, with the threads and memory of s, in place of
// a Solver of its own.
func WithSolver(s *Solver) Option {
	var problem error
	if !s.ready() {
		problem = errNotMade
	}
	return option{"WithSolver", forPerfect, problem, func(c *config) { c.solver = s }}
}

// WithMemory sets the size of a Solver's table, from 1 MiB to 16 GiB, or to 1 GiB
// where addresses have 32 bits, as in WebAssembly. The default is 64 MiB.
func WithMemory(bytes int64) Option {
	most := int64(16 << 30)
	if bits.UintSize == 32 || runtime.GOARCH == "wasm" {
		most = 1 << 30
	}
	return option{"WithMemory", forSolver, checkRange(bytes, solve.MinMemory, most), func(c *config) { c.memory = bytes }}
}

// WithoutBook makes a Solver search the opening instead of looking it up. The
// answers are the same, and the first ones take seconds.
func WithoutBook() Option {
	return option{"WithoutBook", forSolver, nil, func(c *config) { c.withoutBook = true }}
}
