// Package skill is all that a skill is: its twenty rows, its choice among scored
// moves, and its bound on work.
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
// bounds its work on any board, with no clock.
const (
	usualNodes   = 30_000
	insightNodes = 300_000
)

// A Player is a Profile with all that it needs to move.
type Player struct {
	Profile
	Weights    search.Weights
	Parity     bool // whether its Insight off the standard size knows odd rows from even
	Candidates int  // how many of the best moves it picks among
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

// SearchSettings are those of the search that p chooses from. It has one thread, as
// more would make the count of nodes vary.
func (p Player) SearchSettings() search.Settings {
	return search.Settings{Weights: p.Weights, Moves: bitboard.AnyMove, Wanted: bitboard.MaxSide, Depth: p.Depth, Nodes: usualNodes}
}

// InsightMove returns a move of the best kind, if this is one of the boards on which
// p sees as far as it can, and there is time.
func (p Player) InsightMove(b bitboard.Board, limit clock.Limit) (column int, ok bool) {
	dice := NewDice(^p.Seed, b) // apart from those of the usual choice
	if !dice.Chance(p.Insight) || b.LastStand() != 0 {
		return 0, false
	}
	if b.Shape() != bitboard.Standard { // The solver's work has no bound here.
		return p.farSightedMove(b, limit, dice), true
	}
	q := p.Prover(b, limit)
	defer q.Close()
	points, err := q.Score(b)
	if err == nil {
		column, err = q.FirstToKeep(b, points, dice.Shuffled(b))
	}
	return column, err == nil
}

func (p Player) farSightedMove(b bitboard.Board, limit clock.Limit, dice *Dice) int {
	p.Profile, p.Candidates = Profile{Slack: 1}, bitboard.MaxSide
	settings := p.SearchSettings()
	settings.Nodes, settings.Parity = insightNodes, p.Parity
	d := search.New(b, settings, limit)
	defer d.Close()
	d.Finish()
	return p.choose(b, d.Moves(), dice)
}
