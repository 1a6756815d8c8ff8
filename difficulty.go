package connect4

import (
	"time"

	"github.com/connect4/connect4/internal/skill"
)

// Difficulty is a level for the computer player: a preset or a [Skill]. The zero value is not valid.
type Difficulty int

// The levels. Easy, Medium and Hard share one search and one evaluation.
const (
	// Easy looks 2 plies ahead and picks at random among its 4 best moves.
	Easy Difficulty = iota + 1
	// Medium looks 4 plies ahead and picks at random between its 2 best moves.
	Medium
	// Hard searches as deep as 1.5 s allows and plays its best move.
	Hard
	// Perfect uses the [Solver]. It plays the fastest win or the longest loss.
	Perfect
)

// MaxSkill is the highest skill.
const MaxSkill = 20

// Skills lie far from the presets, so that one out of range keeps its number.
const (
	skillZero  = 1 << 30
	skillReach = 1 << 29
)

// Skill returns one step of a dial, from 1, a small child's equal, to [MaxSkill],
// which plays perfectly. Each takes about two thirds of the points from the one
// below. Any other n gives a Difficulty that is not valid. Its text is "skill7".
//
// A skill varies its play, and errs as people do: low ones may miss a win or a
// block, most of all on a diagonal. Only its choice is fallible: its scores are true
// for the depth searched. It is bounded by work and not by a clock, so it is as
// strong on a phone as on a server, and [WithSeed] repeats it on every platform.
// From 14 up, that bound rests on the opening book: with a [Solver] that has none, a
// move in the opening can run to the deadline.
func Skill(n int) Difficulty { return Difficulty(skillZero + max(-skillReach, min(n, skillReach))) }

// skill returns the n of Skill(n), in range or not.
func (d Difficulty) skill() (n int, ok bool) {
	return int(d) - skillZero, d >= skillZero-skillReach && d <= skillZero+skillReach
}

// Settings are what a [Difficulty] stands for. An [Option] replaces one of them.
type Settings struct {
	Depth      int `json:"depth"`      // plies to look ahead; 0 is no limit
	Candidates int `json:"candidates"` // how many of the best moves to pick among
	// Budget is the thinking time, and 0 is no limit. With Exact off the standard size, 0
	// is Hard's budget, so there WithBudget(0) is kept as a time of over a century.
	Budget  time.Duration `json:"budget"`
	Weights Weights       `json:"weights"`
	Exact   bool          `json:"exact"`           // use the solver
	Skill   int           `json:"skill,omitempty"` // whose way of choosing to follow; 0 is none
}

// Settings returns the settings of d, or the zero value if d is not a level.
func (d Difficulty) Settings() Settings {
	// docs/levels.md says how these were chosen.
	weights := Weights{Two: 8, Three: 24, OpponentTwo: 5, OpponentThree: 24, Center: 12}
	switch d {
	case Easy:
		return Settings{Depth: 2, Candidates: 4, Weights: weights}
	case Medium:
		return Settings{Depth: 4, Candidates: 2, Weights: weights}
	case Hard:
		return Settings{Candidates: 1, Budget: 1500 * time.Millisecond, Weights: weights}
	case Perfect:
		return Settings{Candidates: 1, Weights: weights, Exact: true}
	}
	if n, _ := d.skill(); 1 <= n && n <= MaxSkill {
		return Settings{Depth: skill.Row(n).Depth, Candidates: Columns, Weights: weights, Skill: n}
	}
	return Settings{}
}
