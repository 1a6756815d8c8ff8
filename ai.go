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

// Settings returns those of the level of ai, with its options applied. Saved and given
// to [WithSettings], they make the same player. An AI that is not from NewAI has zero ones.
func (ai *AI) Settings() Settings {
	if ai == nil {
		return Settings{}
	}
	return ai.config.Settings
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
	if ai.config.Exact && budget == 0 && b.bits.Shape() != bitboard.Standard {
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
	column := ai.player().move(b.bits, limit)
	if err := limit.Cancelled(); err != nil {
		return -1, err
	}
	return column, nil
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
		for analysis := range ai.player().think(b.bits, limit) {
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

// A player is one way from scores to a choice, for the length of a call.
type player interface {
	move(b bitboard.Board, limit clock.Limit) int
	think(b bitboard.Board, limit clock.Limit) iter.Seq[Analysis]
	// searchSettings asks for the true value of every move, as far as this player searches.
	searchSettings() search.Settings
}

func (ai *AI) player() player {
	c, seed := &ai.config, ai.config.seed
	if !c.seeded {
		seed = rand.Uint64()
	}
	switch {
	case c.Exact:
		return perfectPlayer{c}
	case c.Skill != 0:
		p := skill.Player{
			Profile: skill.Row(c.Skill), Weights: search.Weights(c.Weights), Parity: c.knowsParity(),
			Candidates: c.Candidates, Seed: seed, Prover: c.prover,
		}
		p.Depth = c.Depth
		return skillPlayer{p}
	}
	return presetPlayer{c, seed}
}

// A presetPlayer is Easy, Medium or Hard.
type presetPlayer struct {
	*config
	seed uint64
}

func (p presetPlayer) searchSettings() search.Settings { return p.plainSearchSettings() }

func (p presetPlayer) move(b bitboard.Board, limit clock.Limit) int {
	settings := p.searchSettings()
	settings.Wanted = p.Candidates
	d := search.New(b, settings, limit)
	defer d.Close()
	d.Decide()
	return p.choose(b, d.Moves())
}

func (p presetPlayer) think(b bitboard.Board, limit clock.Limit) iter.Seq[Analysis] {
	return thinkByDepth(b, p.searchSettings(), limit, p.choose)
}

// choose picks a move as AI.Move describes.
func (p presetPlayer) choose(b bitboard.Board, moves []search.Move) int {
	if moves[0].Loses() && b.LastStand() != 0 {
		return b.Shape().Central(b.LastStand())
	}
	candidates := moves[:min(p.Candidates, len(moves))]
	for len(candidates) > 1 && (candidates[0].Wins() || candidates[len(candidates)-1].Loses()) {
		candidates = candidates[:len(candidates)-1]
	}
	return candidates[skill.NewDice(p.seed, b).Roll(len(candidates))].Column
}

type skillPlayer struct{ skill.Player }

func (p skillPlayer) searchSettings() search.Settings { return p.SearchSettings() }

func (p skillPlayer) move(b bitboard.Board, limit clock.Limit) int { return p.Move(b, limit) }

func (p skillPlayer) think(b bitboard.Board, limit clock.Limit) iter.Seq[Analysis] {
	if column, inspired := p.Inspiration(b, limit); inspired {
		return thinkByDepth(b, p.searchSettings(), limit, func(bitboard.Board, []search.Move) int { return column })
	}
	return thinkByDepth(b, p.searchSettings(), limit, p.Choose)
}

func thinkByDepth(b bitboard.Board, settings search.Settings, limit clock.Limit, choose func(bitboard.Board, []search.Move) int) iter.Seq[Analysis] {
	return func(yield func(Analysis) bool) {
		d := search.New(b, settings, limit)
		defer d.Close()
		for d.Deepen() {
			if !yield(analysisOf(b, d, choose(b, d.Moves()))) {
				return
			}
		}
	}
}
