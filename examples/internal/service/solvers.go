package service

import (
	"context"
	"os"
	"runtime/debug"
	"slices"
	"sync"

	"github.com/connect4/connect4"
)

// With the standard solver's 64 MiB, these keep the tables to 144 MiB under any rules.
const (
	playersMemory = 32 << 20
	lentMemory    = 16 << 20
	maxLent       = 3
)

// solvers are all that a Service has.
type solvers struct {
	standard *connect4.Solver
	players  *connect4.Solver // An AI can use it on any board.

	mu       sync.Mutex
	lent     [maxLent]loan // An exact call needs one that serves its rules.
	returned chan struct{} // closed and renewed when a loan has no more users
}

type loan struct {
	rules  connect4.Rules
	solver *connect4.Solver
	users  int
}

// solverOf takes no memory until the solver searches. Only valid rules come here.
func solverOf(rules connect4.Rules, memory int64) *connect4.Solver {
	s, _ := connect4.NewSolver(connect4.WithRules(rules), connect4.WithMemory(memory))
	return s
}

func newSolvers() *solvers {
	standard, _ := connect4.NewSolver()
	return &solvers{standard: standard, players: solverOf(connect4.Rules{}, playersMemory), returned: make(chan struct{})}
}

func isStandardSize(r connect4.Rules) bool {
	r.First = connect4.Red
	return r == connect4.Board{}.Rules()
}

func (s *solvers) forPlayer(rules connect4.Rules) *connect4.Solver {
	if isStandardSize(rules) {
		return s.standard
	}
	return s.players
}

// borrow returns a solver that serves rules, once one is free. The caller must call done.
func (s *solvers) borrow(ctx context.Context, rules connect4.Rules) (_ *connect4.Solver, done func(), _ error) {
	if isStandardSize(rules) {
		return s.standard, func() {}, nil
	}
	rules.First = connect4.Red
	for {
		l, returned := s.take(rules)
		if l != nil {
			return l.solver, func() { s.giveBack(l) }, nil
		}
		select {
		case <-returned:
		case <-ctx.Done():
			return nil, nil, ctx.Err()
		}
	}
}

// take returns a loan, or else what to wait for.
func (s *solvers) take(rules connect4.Rules) (*loan, <-chan struct{}) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, fits := range []func(loan) bool{
		func(l loan) bool { return l.rules == rules },
		func(l loan) bool { return l.solver == nil },
		func(l loan) bool { return l.users == 0 },
	} {
		if i := slices.IndexFunc(s.lent[:], fits); i >= 0 {
			if s.lent[i].rules != rules {
				s.lent[i] = loan{rules: rules, solver: solverOf(rules, lentMemory)}
			}
			s.lent[i].users++
			return &s.lent[i], nil
		}
	}
	return nil, s.returned
}

func (s *solvers) giveBack(l *loan) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if l.users--; l.users == 0 {
		close(s.returned)
		s.returned = make(chan struct{})
	}
}

// LimitMemory makes the collector of a program that is all service run sooner, unless
// GOMEMLIMIT is set. Left alone, it would let garbage grow as large as the tables.
func LimitMemory() {
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(192 << 20)
	}
}
