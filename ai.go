package connect4

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math/rand/v2"
	"time"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/clock"
	"github.com/connect4/connect4/internal/search"
	"github.com/connect4/connect4/internal/skill"
)

// AI is a computer player for any board. It is safe for concurrent use.
//
// A deadline on the context of a call shortens the thinking time: the best answer
// so far comes back with a nil error, just before the deadline. Two plies are
// completed even past it, unless its depth is only one. Cancelling the context
// returns its error, and a finished board returns [ErrGameOver].
//
// Perfect, out of time, plays what Hard's search finds among the moves not proved
// worse, and the scores that it could not prove are Unknown. Off the standard size
// it has Hard's budget, unless it is given another.
type AI struct {
	config config
}

// NewAI returns a computer player of level d. It is cheap enough to call for
// each move. The error is an [ErrInvalidOption].
func NewAI(d Difficulty, options ...Option) (*AI, error) {
	settings := d.Settings()
	if settings == (Settings{}) {
		return nil, fmt.Errorf("%w: %v is not a level; skills are from 1 to %d", ErrInvalidOption, d, MaxSkill)
	}
	c, err := configure(settings.target(), d.String(), settings, options)
	if err != nil {
		return nil, err
	}
	return &AI{c}, nil
}

var errNotMade = errors.New("it is nil or a zero value")

// admit returns when thinking about b that starts now must end, or why it cannot start.
func (ai *AI) admit(ctx context.Context, b Board, now time.Time) (clock.Limit, error) {
	switch {
	case ai == nil || ai.config.Candidates == 0:
		return clock.Limit{}, fmt.Errorf("%w: an AI comes from NewAI: %w", ErrInvalidOption, errNotMade)
	case b.Over():
		return clock.Limit{}, ErrGameOver
	}
	budget := ai.config.Budget
	if ai.config.Exact && budget == 0 && !ai.config.budgeted && b.bits.Shape() != bitboard.Standard {
		budget = Hard.Settings().Budget
	}
	limit := clock.ForThinking(ctx, now, budget)
	return limit, limit.Cancelled()
}

// Move returns the column that ai plays on b, or -1 and an error.
//
// If a win is in sight, it plays the fastest. Otherwise it leaves out the moves
// seen to lose and picks evenly among its candidates. If every move loses, it
// holds out longest, and blocks if it can. A [Skill] is less sure.
//
// It returns at once when more thought cannot change its
// choice, and may look deeper than Analyze in the same time.
func (ai *AI) Move(ctx context.Context, b Board) (int, error) {
	limit, err := ai.admit(ctx, b, time.Now())
	if err != nil {
		return -1, err
	}
	column := ai.move(b.bits, limit, ai.seed())
	if err := limit.Cancelled(); err != nil {
		return -1, err
	}
	return column, nil
}

func (ai *AI) move(b bitboard.Board, limit clock.Limit, seed uint64) int {
	if column, ok := ai.insight(b, limit, seed); ok {
		return column
	}
	settings := ai.searchSettings()
	if ai.config.Exact {
		settings.Moves = ai.perfectMoves(b, limit)
	}
	if ai.config.Skill == 0 {
		settings.Wanted = ai.config.Candidates
	}
	d := search.New(b, settings, limit)
	defer d.Close()
	d.Decide()
	return ai.choose(b, d.Moves(), seed)
}

// Analyze scores every legal move on b. It goes on to the depth or the budget of
// ai, or until every move is proved, and returns the last result of [AI.Think].
func (ai *AI) Analyze(ctx context.Context, b Board) (last Analysis, err error) {
	for last, err = range ai.Think(ctx, b) {
		if err != nil {
			return Analysis{}, err
		}
	}
	return last, nil
}

// Think yields an analysis of b for each completed depth, or for Perfect each time
// a move is proved. An error comes last, with a zero Analysis. The search runs
// inside the loop, so the loop's body uses up thinking time, and break ends it.
func (ai *AI) Think(ctx context.Context, b Board) iter.Seq2[Analysis, error] {
	return func(yield func(Analysis, error) bool) {
		limit, err := ai.admit(ctx, b, time.Now())
		if err != nil {
			yield(Analysis{}, err)
			return
		}
		think := ai.thinkByDepth
		if ai.config.Exact {
			think = ai.thinkPerfectly
		}
		for analysis := range think(b.bits, limit) {
			if limit.Cancelled() != nil {
				break
			}
			if !yield(analysis, nil) {
				return
			}
		}
		if err := limit.Cancelled(); err != nil {
			yield(Analysis{}, err)
		}
	}
}

func (ai *AI) thinkByDepth(b bitboard.Board, limit clock.Limit) iter.Seq[Analysis] {
	return func(yield func(Analysis) bool) {
		seed := ai.seed()
		choice, inspired := ai.insight(b, limit, seed)
		d := search.New(b, ai.searchSettings(), limit)
		defer d.Close()
		for d.Deepen() {
			if !inspired {
				choice = ai.choose(b, d.Moves(), seed)
			}
			if !yield(analysisOf(b, d, choice)) {
				return
			}
		}
	}
}

// analysisOf reports the last depth of d, at which every move has its true value.
func analysisOf(b bitboard.Board, d *search.Deepening, choice int) Analysis {
	a := Analysis{Choice: choice, Depth: d.Depth(), Nodes: d.Nodes()}
	for _, m := range d.Moves() {
		a.Moves = append(a.Moves, MoveScore{m.Column, searchedScore(b, d, &m)})
		if m.Column == choice {
			a.Line = m.Line()
		}
	}
	return a
}

// searchSettings ask for the true value of every move.
func (ai *AI) searchSettings() search.Settings {
	c := &ai.config
	s := search.Settings{Weights: search.Weights(c.Weights), Threads: c.threads, Moves: bitboard.AnyMove, Wanted: bitboard.MaxSide, Depth: c.Depth}
	if c.Skill != 0 {
		s.Threads, s.Nodes = 1, skillNodes // Threads would make the count of nodes vary.
	}
	return s
}

func (ai *AI) seed() uint64 {
	if ai.config.seeded {
		return ai.config.seed
	}
	return rand.Uint64()
}

// choose picks a move as Move describes.
func (ai *AI) choose(b bitboard.Board, moves []search.Move, seed uint64) int {
	dice := skill.NewDice(seed, b)
	if c := &ai.config; c.Skill != 0 {
		return profileOf(c.Skill).Choose(b, moves, c.Candidates, search.Weights(c.Weights), dice)
	}
	if moves[0].Loses() && lastStand(b) != 0 {
		return b.Shape().Central(lastStand(b))
	}
	candidates := moves[:min(ai.config.Candidates, len(moves))]
	for len(candidates) > 1 && (candidates[0].Wins() || candidates[len(candidates)-1].Loses()) {
		candidates = candidates[:len(candidates)-1]
	}
	return candidates[dice.Roll(len(candidates))].Column
}

// lastStand returns the blocks on b if every move loses at once. They lose too, but
// to a person any other drop looks broken.
func lastStand(b bitboard.Board) bitboard.Moves {
	if b.Safe() != 0 || b.Wins() != 0 {
		return 0
	}
	return b.Blocks()
}
