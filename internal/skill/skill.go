// Package skill holds the twenty skills: how each one plays, how it chooses among scored
// moves, and how much it may search.
//
// It uses whole numbers only, so a seed gives the same choice on every platform.
package skill

import (
	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/clock"
	"github.com/connect4/connect4/internal/search"
	"github.com/connect4/connect4/internal/solve"
)

// A skill starts no deeper search once it has visited this many positions. That
// bounds its work on any board, with no clock. Both numbers were set by hand.
const (
	usualNodes   = 30_000
	insightNodes = 300_000
)

// A Player is a Profile with all that it needs to move.
type Player struct {
	Profile
	Weights search.Weights
	// Parity adds the terms for odd and even rows to the evaluation in deepSearchMove, which
	// takes the place of the solver on boards other than the standard one.
	Parity bool
	// Candidates is how many of the best moves it picks among.
	Candidates int
	Seed       uint64
	// Prover starts a query about a standard board. Only a Profile with Insight needs one.
	Prover func(bitboard.Board, clock.Limit) *solve.Query
}

// Move returns the column that p plays on b, which must not be over.
func (p Player) Move(b bitboard.Board, limit clock.Limit) int {
	if column, ok := p.InsightMove(b, limit); ok {
		return column
	}
	d := search.New(b, p.SearchSettings(), limit)
	defer d.Close()
	d.Finish()
	return p.Choose(b, d.Moves())
}

// SearchSettings returns the settings of the search that scores the moves for Choose. That search
// has one thread. With more, the count of nodes would vary, and a seed would not fix the choice.
func (p Player) SearchSettings() search.Settings {
	return search.Settings{
		Weights: p.Weights,
		Moves:   bitboard.AnyMove,
		Wanted:  bitboard.MaxSide,
		Depth:   p.Depth,
		Nodes:   usualNodes,
	}
}

// InsightMove decides at random whether p plays its best on b, which it does on Insight percent
// of its moves. If so, it returns the best move that p can find.
//
// It reports false if p should use Choose instead. Besides the roll of the dice, there are two
// reasons for that. The solver may run out of time. Or every move may lose at once, and Choose
// then blocks, as a person would.
func (p Player) InsightMove(b bitboard.Board, limit clock.Limit) (column int, ok bool) {
	// The seed is inverted so that these rolls are independent of those of the usual choice.
	dice := NewDice(^p.Seed, b)
	if !dice.Chance(p.Insight) || b.LastStand() != 0 {
		return 0, false
	}
	// With no opening book, the solver's work would have no bound.
	if b.Shape() != bitboard.Standard {
		return p.deepSearchMove(b, limit, dice), true
	}
	q := p.Prover(b, limit)
	defer q.Close()
	points, err := q.Score(b)
	if err != nil {
		return 0, false
	}
	column, err = q.FirstToKeep(b, points, dice.Shuffled(b))
	return column, err == nil
}

// deepSearchMove searches as deep as insightNodes allows, and returns one of the best moves.
func (p Player) deepSearchMove(b bitboard.Board, limit clock.Limit, dice *Dice) int {
	// This profile has no limit on depth, no taste and no oversights. With the least Slack, it
	// plays a move that is best or nearly so. Only this copy of p changes.
	p.Profile = Profile{Slack: 1}
	p.Candidates = bitboard.MaxSide
	settings := p.SearchSettings()
	settings.Nodes = insightNodes
	settings.Parity = p.Parity
	d := search.New(b, settings, limit)
	defer d.Close()
	d.Finish()
	return p.choose(b, d.Moves(), dice)
}
