package connect4

import (
	"cmp"
	"errors"
	"fmt"
	"math/bits"
	"runtime"
	"time"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/search"
	"github.com/connect4/connect4/internal/solve"
)

// ErrInvalidOption means a level, option or argument that is out of range, or
// that does not apply where it was given. The error returned names it.
var ErrInvalidOption = errors.New("connect4: invalid option")

// Option changes one setting in [NewAI] or [NewSolver]. Of two that change the
// same setting, the later one holds. One that does not apply is refused only after all
// are applied, since [WithSettings] can change what is being made.
type Option interface {
	apply(c *config) error
	check(c *config) error
}

// A target is a set of the things that options configure.
type target uint8

const (
	forSearch target = 1 << iota // Easy, Medium and Hard
	forPerfect
	forSkill
	forSolver

	forAI = forSearch | forPerfect | forSkill
)

func (s Settings) target() target {
	switch {
	case s.Exact:
		return forPerfect
	case s.Skill != 0:
		return forSkill
	}
	return forSearch
}

const (
	maxThreads    = 256
	defaultMemory = 64 << 20
	// noBudget is a limit that never comes, for Perfect, whose 0 does not always say so.
	noBudget = 1_000_000 * time.Hour
)

type config struct {
	target target
	name   string // of what is being made

	Settings
	endless     bool // WithBudget(0) was given, which only configure looks at
	seed        uint64
	seeded      bool
	threads     int
	solver      *Solver
	memory      int64
	withoutBook bool
	empty       Board // of the rules that a Solver serves
}

// plainSearchSettings ask for the true value of every move.
func (c *config) plainSearchSettings() search.Settings {
	return search.Settings{Weights: search.Weights(c.Weights), Threads: c.threads, Moves: bitboard.AnyMove, Wanted: bitboard.MaxSide, Depth: c.Depth}
}

// knowsParity reports whether the terms for odd and even rows may be added. They were
// tuned to the presets' weights, and a caller's own are used just as they are.
func (c *config) knowsParity() bool { return c.Weights == Perfect.Settings().Weights }

func configure(t target, name string, s Settings, options []Option) (config, error) {
	c := config{target: t, name: name, Settings: s, threads: 1, memory: defaultMemory}
	var misfits []Option
	for i, o := range options {
		if o == nil {
			return c, fmt.Errorf("%w: option %d is nil", ErrInvalidOption, i+1)
		}
		if o.check(&c) != nil {
			misfits = append(misfits, o)
		}
		if err := o.apply(&c); err != nil {
			return c, cmp.Or(o.check(&c), err)
		}
	}
	// Settings that came later may have made it into something that they fit.
	for _, o := range misfits {
		if err := o.check(&c); err != nil {
			return c, err
		}
	}
	if c.Exact && c.endless {
		c.Budget = noBudget
	}
	return c, nil
}

type option struct {
	name    string
	targets target
	problem error // with its argument
	set     func(*config)
}

func (o option) check(c *config) error {
	if o.targets&c.target == 0 {
		return fmt.Errorf("%w: %s does not apply to %s", ErrInvalidOption, o.name, c.name)
	}
	return nil
}

func (o option) apply(c *config) error {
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

// WithDepth sets how many plies an AI looks ahead, up to 120. Zero is no limit. At 1
// it takes a win but does not see a threat. It does not apply to Perfect.
func WithDepth(plies int) Option {
	return option{"WithDepth", forSearch | forSkill, checkDepth(plies), func(c *config) { c.Depth = plies }}
}

func checkDepth(plies int) error { return checkRange(plies, 0, bitboard.MaxCells) }

// WithCandidates sets how many of its best moves an AI picks among, from 1 to 15.
// It does not apply to Perfect.
func WithCandidates(moves int) Option {
	return option{"WithCandidates", forSearch | forSkill, checkCandidates(moves), func(c *config) { c.Candidates = moves }}
}

func checkCandidates(moves int) error { return checkRange(moves, 1, bitboard.MaxSide) }

// WithBudget sets how long an AI may think in one call. Zero is no limit.
func WithBudget(budget time.Duration) Option {
	return option{"WithBudget", forAI, checkBudget(budget), func(c *config) { c.Budget, c.endless = budget, budget == 0 }}
}

func checkBudget(budget time.Duration) error {
	if budget < 0 {
		return fmt.Errorf("%v is negative", budget)
	}
	return nil
}

// WithWeights sets an AI's evaluation. Each weight is from -1000 to 1000.
// Perfect uses them only when it runs out of time.
func WithWeights(w Weights) Option {
	return option{"WithWeights", forAI, checkWeights(w), func(c *config) { c.Weights = w }}
}

func checkWeights(w Weights) (problem error) {
	for _, weight := range []int{w.Two, w.Three, w.OpponentTwo, w.OpponentThree, w.Center} {
		problem = cmp.Or(problem, checkRange(weight, -search.MaxWeight, search.MaxWeight))
	}
	return problem
}

// WithSettings replaces all of an AI's [Settings], so that saved ones can be loaded.
// The AI is then what they describe, whichever level was named. Each field has the
// range of its own option.
func WithSettings(s Settings) Option {
	field := func(name string, problem error) error {
		if problem == nil {
			return nil
		}
		return fmt.Errorf("%s: %w", name, problem)
	}
	problem := cmp.Or(field("Depth", checkDepth(s.Depth)), field("Candidates", checkCandidates(s.Candidates)),
		field("Budget", checkBudget(s.Budget)), field("Weights", checkWeights(s.Weights)), field("Skill", checkRange(s.Skill, 0, MaxSkill)))
	if s.Exact && (s.Depth != 0 || s.Candidates != 1 || s.Skill != 0) {
		problem = errors.New("with Exact, Depth and Skill are 0 and Candidates is 1")
	}
	return option{"WithSettings", forAI, problem, func(c *config) {
		if c.target != forSolver { // No settings turn a Solver into an AI.
			c.Settings, c.target, c.name, c.endless = s, s.target(), "these settings", false
		}
	}}
}

// WithSeed makes an AI's choice depend only on the seed, the board and the depth
// reached. Use a new seed for each game. Without it, Easy, Medium and the skills
// vary their games. Hard and Perfect have one choice, so it does nothing for them.
func WithSeed(seed uint64) Option {
	return option{"WithSeed", forAI, nil, func(c *config) { c.seed, c.seeded = seed, true }}
}

// WithThreads sets how many goroutines work on each search of an AI or a Solver,
// from 1, the default, to 256. More than one for each core gains nothing.
func WithThreads(threads int) Option {
	return option{"WithThreads", forAI | forSolver, checkRange(threads, 1, maxThreads), func(c *config) { c.threads = threads }}
}

// WithSolver makes Perfect or a skill use the memory of s on any board, and its threads on
// the boards that s serves. That is one table for the standard size and one for all others,
// each made when first needed. Without it, all AIs share two such tables of 64 MiB.
func WithSolver(s *Solver) Option {
	var problem error
	if !s.ready() {
		problem = errNotMade
	}
	return option{"WithSolver", forPerfect | forSkill, problem, func(c *config) { c.solver = s }}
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

// WithRules makes a Solver serve the size and length of line of r, with either
// side first. Only the standard ones have a book.
func WithRules(r Rules) Option {
	empty, problem := r.emptyBoard()
	return option{"WithRules", forSolver, problem, func(c *config) { c.empty = empty }}
}
