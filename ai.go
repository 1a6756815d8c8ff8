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
// so far comes back with a nil error, just before the deadline. Even past the deadline,
// an AI looks two plies (drops) ahead, unless its depth is only one. Cancelling the
// context returns its error, and a finished board returns [ErrGameOver].
//
// [Perfect] has no time limit on the standard board, and 1.5 s on any other. [WithBudget]
// sets another limit. If the solver cannot find the best move in time, Perfect leaves out
// the moves that the solver has ruled out, and chooses among the rest by a search like
// Hard's. Unlike Hard's, that search knows which rows favor which player. A score that
// Perfect could not prove is Unknown.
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

// Settings returns the settings of the level of ai, with its options applied. Save them
// and give them to [WithSettings] to make the same player again. For an AI that did not
// come from [NewAI], it returns the zero value.
func (ai *AI) Settings() Settings {
	if ai == nil {
		return Settings{}
	}
	return ai.config.Settings
}

// ready reports whether ai came from NewAI, which never leaves Candidates at 0.
func (ai *AI) ready() bool { return ai != nil && ai.config.Candidates != 0 }

// errNotMade says what is wrong with an AI or a Solver that did not come from its constructor.
var errNotMade = errors.New("it is nil or a zero value")

// admit checks that ai can start to think about b, and returns when that thinking must end.
func (ai *AI) admit(ctx context.Context, b Board, now time.Time) (clock.Limit, error) {
	switch {
	case !ai.ready():
		return clock.Limit{}, fmt.Errorf("%w: an AI comes from NewAI: %w", ErrInvalidOption, errNotMade)
	case b.Over():
		return clock.Limit{}, ErrGameOver
	}
	budget := ai.config.Budget
	mayNeverFinish := ai.config.Exact && b.bits.Shape() != bitboard.Standard
	if budget == 0 && mayNeverFinish {
		budget = Hard.Settings().Budget
	}
	limit := clock.ForThinking(ctx, now, budget)
	return limit, limit.Cancelled()
}

// Move returns the column that ai plays on b, or -1 and an error.
//
// If ai sees a win, it plays the fastest. Otherwise it avoids every move that it can see
// will lose, and picks at random among the best of the rest. [WithCandidates] sets how many
// those are. If every move loses, it plays the one that loses latest. If they all lose at
// once, it still blocks where it can. A [Skill] chooses in its own way, and a low one may
// miss a win or a block.
//
// Move returns as soon as more thought cannot change its choice. It does not have to
// score every move, so it may look deeper than [AI.Analyze] in the same time.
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

// Analyze scores every legal move on b. It stops when it reaches the depth of ai, uses up
// its time, or has proved every move. To show progress meanwhile, use [AI.Think]: its last
// result is what Analyze returns. If you need only the column to play, use [AI.Move].
func (ai *AI) Analyze(ctx context.Context, b Board) (Analysis, error) {
	var last Analysis
	for analysis, err := range ai.Think(ctx, b) {
		if err != nil {
			return Analysis{}, err
		}
		last = analysis
	}
	return last, nil
}

// Think is like [AI.Analyze], but yields an analysis of b each time that the search
// completes a depth. Perfect also yields one each time that it proves a move, and nothing
// while it works on that proof. If there is an error, it is the last thing yielded, and comes
// with a zero Analysis.
//
// The search runs inside the loop, so the loop's body uses up thinking time, and break ends it.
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

// A player is the way in which one kind of level thinks and chooses. It lasts for one call.
type player interface {
	move(b bitboard.Board, limit clock.Limit) int
	think(b bitboard.Board, limit clock.Limit) iter.Seq[Analysis]
	// searchSettings returns the settings for a search as deep as this player looks. That
	// search gives every move its own value, and does not stop at finding the best one.
	searchSettings() search.Settings
}

func (ai *AI) player() player {
	c := &ai.config
	seed := c.seed
	if !c.seeded {
		seed = rand.Uint64()
	}
	switch {
	case c.Exact:
		return perfectPlayer{c}
	case c.Skill != 0:
		return newSkillPlayer(c, seed)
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
	best := &moves[0]
	if best.Wins() {
		return best.Column
	}
	if best.Loses() {
		// If every move loses at once, a block loses no later, but it is what a person would play.
		if blocks := b.LastStand(); blocks != 0 {
			return b.Shape().Central(blocks)
		}
		return best.Column
	}
	// The moves come best first, so any that lose are at the end.
	candidates := min(p.Candidates, len(moves))
	for moves[candidates-1].Loses() {
		candidates--
	}
	return moves[skill.NewDice(p.seed, b).Roll(candidates)].Column
}

// A skillPlayer is one of the skills.
type skillPlayer struct{ skill.Player }

func newSkillPlayer(c *config, seed uint64) skillPlayer {
	profile := skill.Row(c.Skill)
	profile.Depth = c.Depth
	return skillPlayer{skill.Player{
		Profile:    profile,
		Weights:    search.Weights(c.Weights),
		Parity:     c.knowsParity(),
		Candidates: c.Candidates,
		Seed:       seed,
		Prover:     c.prover,
	}}
}

func (p skillPlayer) searchSettings() search.Settings { return p.SearchSettings() }

func (p skillPlayer) move(b bitboard.Board, limit clock.Limit) int { return p.Move(b, limit) }

func (p skillPlayer) think(b bitboard.Board, limit clock.Limit) iter.Seq[Analysis] {
	// If the skill plays its best on this board, that is its choice at every depth. The
	// search is then only there to give the scores.
	choose := p.Choose
	if column, ok := p.InsightMove(b, limit); ok {
		choose = func(bitboard.Board, []search.Move) int { return column }
	}
	return thinkByDepth(b, p.searchSettings(), limit, choose)
}

// A chooser picks a column from the legal moves on b, which come best first.
type chooser func(b bitboard.Board, moves []search.Move) int

// thinkByDepth yields an analysis for each depth that the search completes.
func thinkByDepth(b bitboard.Board, settings search.Settings, limit clock.Limit, choose chooser) iter.Seq[Analysis] {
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
