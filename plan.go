package connect4

import "github.com/connect4/connect4/internal/coach"

// A Plan is how one player wins from a board, in steps that a person can follow with no
// solver: a few drops, and then a fork, a stack or a wait.
//
// A plan is a proof. It was checked against every defense, and Drops show the one that
// makes the win hardest. To see the answer to another defense, ask for the explanation
// of that drop.
//
// A win in five moves or fewer is shown by its fastest way. A longer one is shown by the
// way with the fewest quiet drops, which are those that do not threaten to win at once.
// That may be slower than the [Score] says. The search for a plan goes up to five quiet
// drops. If its time or its fixed bound on work runs out, a plan may be missing or longer
// than it need be.
type Plan struct {
	// Player is who wins.
	Player Player `json:"player"`
	// Drops are where the discs land, with the players in turn. The first is the played
	// or the better drop, and the last is one of Player's.
	Drops []Cell `json:"drops"`
	// Finish is how Player wins after Drops.
	Finish Finish `json:"finish"`
	// Cells are where Player completes a line. For a wait, they assume that the opponent
	// makes safe drops for as long as there are any. Another defense may lose elsewhere.
	Cells []Cell `json:"cells"`
	// Claims are the cells that Player takes in a wait, each as soon as it can be played.
	// They are every second cell of each column.
	Claims []Cell `json:"claims,omitempty"`
}

// Finish is how a [Plan] ends. The zero value is not valid.
type Finish int8

// The finishes.
const (
	// FinishFork means that the player can win in two cells, and only one can be blocked.
	FinishFork Finish = iota + 1
	// FinishStack means that the player can win in one cell, and in the cell on top of it.
	FinishStack
	// FinishWait means that the player follows the waiting rule, until the opponent runs
	// out of safe drops, which are those that do not lose at once. Where the rule leaves a
	// choice, every choice wins. Its claims are the [Plan]'s Claims.
	//
	//  1. Win if you can, and block if you must.
	//  2. Never drop right under a cell where the opponent would win.
	//  3. Take a claim as soon as it can be played, first the one on top of the
	//     opponent's last disc.
	//  4. Otherwise drop anywhere that is not right under a claim.
	FinishWait
)

func finishNames() names[Finish] {
	return names[Finish]{"Finish", FinishFork, []string{"fork", "stack", "wait"}}
}

// String returns "fork", "stack" or "wait".
func (f Finish) String() string { return finishNames().format(f) }

// MarshalText returns the name of f, or an error if it has none.
func (f Finish) MarshalText() ([]byte, error) { return finishNames().marshal(f) }

// UnmarshalText reads the name of a finish in any case, or fails with [ErrSyntax].
func (f *Finish) UnmarshalText(text []byte) error { return unmarshal(f, text, finishNames().parse) }

// planOf returns the public form of a plan that starts on b.
func planOf(b Board, found coach.Plan) Plan {
	plan := Plan{Player: b.playerOn(found.Winner), Finish: Finish(found.Finish), Cells: b.cellsOf(found.Cells)}
	for _, cell := range found.Drops {
		column, row := b.bits.Shape().Place(cell)
		plan.Drops = append(plan.Drops, Cell{Column: column, Row: row})
	}
	if !found.Claims.Empty() {
		plan.Claims = b.cellsOf(found.Claims)
	}
	return plan
}
