package connect4

import "github.com/connect4/connect4/internal/search"

// Weights are the terms of the evaluation that Easy, Medium and Hard share. A
// line is a run of cells that would win, and is open for a player if it holds no
// opposing disc. On an even width, both middle columns are the center.
type Weights struct {
	Two           int `json:"two"`           // added for each open line that lacks two discs
	Three         int `json:"three"`         // added for each open line that lacks one
	OpponentTwo   int `json:"opponentTwo"`   // subtracted for each of the opponent's that lacks two
	OpponentThree int `json:"opponentThree"` // subtracted for each of the opponent's that lacks one
	Center        int `json:"center"`        // added for each own disc in the center column
}

// Evaluate returns how good b looks for p, with no search, or 0 if p is None.
// The row of a threat plays no part: that is how people can beat Hard.
func (w Weights) Evaluate(b Board, p Player) int {
	if p.Opponent() == None {
		return 0
	}
	return search.Weights(w).Evaluate(b.bits, p == b.playerAfter(b.Discs()))
}
