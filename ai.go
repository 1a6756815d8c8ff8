package connect4

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/clock"
	"github.com/connect4/connect4/internal/search"
)

// AI is a computer player. It keeps nothing from one call to the next, apart
// from Perfect's [Solver], and is safe for concurrent use.
//
// A deadline on the context of a call shortens the thinking time: the best answer
// so far comes back with a nil error, just before the deadline. Two plies are
// always completed, even past it. Cancelling the context returns its error, and
// a finished board returns [ErrGameOver].
//
// Perfect, out of time, plays what Hard's search finds among the moves not proved
// worse, and the scores that it could not prove are Unknown.
type AI struct {
	config config
	solver func() *Solver // nil but for Perfect
}

// NewAI returns a computer player of level d. It is cheap enough to call for
// each move, except that each Perfect makes a 64 MiB Solver on first use unless
// [WithSolver] shares one. The error is an [ErrInvalidOption].
func NewAI(d Difficulty, options ...Option) (*AI, error) {
	settings, kind := d.Settings(), forSearch
	if settings == (Settings{}) {
		return nil, fmt.Errorf("%w: %v is not a level", ErrInvalidOption, d)
	}
	if settings.Exact {
		kind = forPerfect
	}
	c, err := configure(kind, d.String(), settings, options)
	if err != nil {
		return nil, err
	}
	ai := &AI{config: c}
	if c.solver != nil {
		ai.solver = func() *Solver { return c.solver }
	} else if c.Exact {
		ai.solver = sync.OnceValue(func() *Solver { return newSolver(&ai.config) })
	}
	return ai, nil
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
	limit := clock.ForThinking(ctx, now, ai.config.Budget)
	return limit, limit.Cancelled()
}

// Move returns the column that ai plays on b, or -1 and an error.
//
// If a win is in sight, it plays the fastest. Otherwise it leaves out the moves
// seen to lose and picks evenly among its candidates. If every move loses, it
// holds out longest. It returns at once when more thought cannot change its
// choice, and may look deeper than Analyze in the same time.
func (ai *AI) Move(ctx context.Context, b Board) (int, error) {
	limit, err := ai.admit(ctx, b, time.Now())
	if err != nil {
		return -1, err
	}
	moves := bitboard.AnyMove
	if ai.config.Exact {
		moves = ai.perfectMoves(b.bits, limit)
	}
	d := search.New(b.bits, ai.searchSettings(moves, ai.config.Candidates), limit)
	defer d.Close()
	for more := true; more; {
		more = !d.Decided() && ai.deepen(d)
	}
	if err := limit.Cancelled(); err != nil {
		return -1, err
	}
	return ai.choose(b.bits, d.Moves(), ai.seed()), nil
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
		d := search.New(b, ai.searchSettings(bitboard.AnyMove, bitboard.MaxSide), limit)
		defer d.Close()
		seed := ai.seed()
		for more := true; more; {
			more = !d.AllProved() && ai.deepen(d) && yield(analysisOf(b, d, ai.choose(b, d.Moves(), seed)))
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

// searchSettings ask for the true values of the wanted best of moves.
func (ai *AI) searchSettings(moves bitboard.Moves, wanted int) search.Settings {
	return search.Settings{Weights: search.Weights(ai.config.Weights), Threads: ai.config.threads, Moves: moves, Wanted: wanted}
}

// deepen reports false at the depth limit or when time is up.
func (ai *AI) deepen(d *search.Deepening) bool {
	return (ai.config.Depth == 0 || d.Depth() < ai.config.Depth) && d.Deepen()
}

func (ai *AI) seed() uint64 {
	if ai.config.seeded {
		return ai.config.seed
	}
	return rand.Uint64()
}

// choose picks a move as Move describes.
func (ai *AI) choose(b bitboard.Board, moves []search.Move, seed uint64) int {
	candidates := moves[:min(ai.config.Candidates, len(moves))]
	for len(candidates) > 1 && (candidates[0].Wins() || candidates[len(candidates)-1].Loses()) {
		candidates = candidates[:len(candidates)-1]
	}
	// The generator's own output is the same on every platform and Go release.
	draw := rand.NewPCG(seed, b.Hash()).Uint64()
	return candidates[draw%uint64(len(candidates))].Column
}
