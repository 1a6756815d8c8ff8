package coach

import (
	"slices"
	"sync"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/clock"
)

// This file proves that one player, the attacker, wins against every defense. The attacker
// needs one drop that works, and every safe reply of the defender must fail. It asks no
// solver: with few quiet drops allowed, trying them all is faster than asking.

// Terms limit what a proof may use. The tighter they are, the easier it is to follow.
type terms struct {
	// fastest asks only for a win by lastDisc, with any number of quiet drops. A wait
	// must then be over by that disc too.
	fastest bool
	quiet   int8 // the quiet drops that are left: those that do not threaten to win at once
	waits   bool // whether a proof may end in a wait
	// lastDisc is how many discs the board may hold when a fork or a stack has won. A wait
	// must start at least two plies before it.
	lastDisc uint8
}

// noLastDisc is more discs than any board holds.
const noLastDisc = bitboard.MaxCells + 2

// The fewest plies in which the attacker can win, if not at once.
const (
	replyAndWin     = 2 // with the defender to move
	dropReplyAndWin = 3 // with the attacker to move
)

// A question is whether the attacker wins from a position on some terms.
type question struct {
	position bitboard.Wide
	terms    terms
}

// A planSearch looks for the plans of one player on boards of one shape.
type planSearch struct {
	grid     bitboard.Grid
	columns  []bitboard.Wide // the cells of each, center first
	lastRows bitboard.Wide   // the top row, and every second one under it

	answers  map[question]bool
	waits    map[question]wait // whose terms hold only the disc by which the wait must win
	playOuts playOutTable

	clock       clock.Clock
	boards      int // visited so far
	boardLimit  int // past which the budget is spent
	outOfTime   bool
	budgetSpent bool // Once this is set, a failure proves nothing.
}

var planSearches = sync.Pool{New: func() any { return new(planSearch) }}

// newPlanSearch returns a search that knows nothing yet, so that what it finds does not
// depend on earlier calls. The caller must close it.
func newPlanSearch(shape bitboard.Shape, limit clock.Limit) *planSearch {
	s := planSearches.Get().(*planSearch)
	s.grid.Reset(shape)
	s.lastRows = shape.LastRows()
	s.columns = s.columns[:0]
	for column := range shape.CenterFirst(bitboard.AnyMove) {
		s.columns = append(s.columns, shape.Column(column))
	}
	s.answers = map[question]bool{}
	s.waits = map[question]wait{}
	s.playOuts.forget()
	s.clock = limit.Start()
	s.boards = 0
	s.outOfTime = false
	return s
}

func (s *planSearch) close() {
	s.answers = nil
	s.waits = nil
	s.clock = clock.Clock{}
	planSearches.Put(s)
}

// setBudget lets s visit that many boards from now on, in place of any that it had left.
func (s *planSearch) setBudget(boards int) {
	s.boardLimit = s.boards + boards
	s.budgetSpent = s.outOfTime
}

// play returns the position after a drop that lands on cell, and counts it as work.
func (s *planSearch) play(p *position, cell bitboard.Wide) position {
	// The first boards are visited even if time is up. That is enough for most short plans.
	const boardsBetweenClockReads = 512
	s.boards++
	if s.boards%boardsBetweenClockReads == 0 && s.clock.Stopped() {
		s.outOfTime = true
	}
	if s.outOfTime || s.boards > s.boardLimit {
		s.budgetSpent = true
	}
	return p.play(&s.grid, cell)
}

// remember keeps an answer, unless it is a failure that more work might have turned into a proof.
func (s *planSearch) remember(q question, wins bool) {
	if wins || !s.budgetSpent {
		s.answers[q] = wins
	}
}

// A choice is a safe drop, and the position that it leads to.
type choice struct {
	cell  bitboard.Wide
	after position
}

// appendChoices appends the safe drops on p, center first.
func (s *planSearch) appendChoices(choices []choice, p *position) []choice {
	safe := p.safe()
	for _, column := range s.columns {
		if cell := safe.And(column); !cell.Empty() {
			choices = append(choices, choice{cell: cell, after: s.play(p, cell)})
		}
	}
	return choices
}

// mostThreatsFirst orders choices so that those most likely to settle a question come first.
func mostThreatsFirst(x, y choice) int {
	return y.after.foeThreats.Count() - x.after.foeThreats.Count()
}

// after returns the terms that are left after a drop of the attacker, or false if they do not allow it.
func (t terms) after(c *choice) (terms, bool) {
	threatensToWin := !c.after.blocks().Empty()
	if !threatensToWin && !t.fastest {
		t.quiet--
	}
	return t, t.quiet >= 0
}

// withOneQuietDropLess returns tighter terms. t must allow a quiet drop.
func (t terms) withOneQuietDropLess() terms {
	t.quiet--
	return t
}

func (t terms) withWaits(allowed bool) terms {
	t.waits = allowed
	return t
}

func (t terms) withLastDisc(lastDisc uint8) terms {
	t.lastDisc = lastDisc
	return t
}

// attackWins reports whether the attacker, who is to move on p and cannot win at once,
// is proved to win on those terms.
func (s *planSearch) attackWins(p *position, t terms) bool {
	if p.discs()+dropReplyAndWin > int(t.lastDisc) {
		return false
	}
	q := question{p.key(), t}
	if wins, known := s.answers[q]; known || s.budgetSpent {
		return wins
	}
	// Most of the defender's replies are weak, and lose to a much smaller proof.
	wins := t.quiet > 0 && s.attackWins(p, t.withOneQuietDropLess())
	if !wins {
		var room [bitboard.MaxSide]choice
		choices := s.appendChoices(room[:0], p)
		slices.SortStableFunc(choices, mostThreatsFirst)
		wins = s.firstWinning(choices, t) != nil
	}
	s.remember(q, wins)
	return wins
}

// firstWinning returns the first of the attacker's choices that is proved to win, or nil.
func (s *planSearch) firstWinning(choices []choice, t terms) *choice {
	for i := range choices {
		c := &choices[i]
		if left, allowed := t.after(c); allowed && s.defenseFails(&c.after, left) {
			return c
		}
	}
	return nil
}

// defenseFails reports whether the defender, who is to move on p and cannot win at once,
// is proved to lose on those terms.
func (s *planSearch) defenseFails(p *position, t terms) bool {
	if p.playable.Empty() || p.discs()+replyAndWin > int(t.lastDisc) {
		return false
	}
	if p.safe().Empty() {
		return true
	}
	q := question{p.key(), t}
	if fails, known := s.answers[q]; known || s.budgetSpent {
		return fails
	}
	fails := s.findWait(p, t).wins || s.everyReplyFails(p, t)
	s.remember(q, fails)
	return fails
}

func (s *planSearch) everyReplyFails(p *position, t terms) bool {
	var room [bitboard.MaxSide]choice
	replies := s.appendChoices(room[:0], p)
	slices.SortStableFunc(replies, mostThreatsFirst)
	for i := range replies {
		if !s.attackWins(&replies[i].after, t) {
			return false
		}
	}
	return true
}
