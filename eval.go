package connect4

import "github.com/connect4/connect4/internal/search"

// Weights are the terms of the evaluation, by which an [AI] rates a board when it does not
// see the end of the game. Easy, Medium, Hard and the skills have the same weights, which
// [WithWeights] replaces.
//
// A line is any straight row of cells that is long enough to win. It is open for a player if
// it holds no opposing disc. On a board of even width, both middle columns are the center.
type Weights struct {
	Two           int `json:"two"`           // added for each open line that lacks two discs
	Three         int `json:"three"`         // added for each open line that lacks one
	OpponentTwo   int `json:"opponentTwo"`   // subtracted for each of the opponent's that lacks two
	OpponentThree int `json:"opponentThree"` // subtracted for each of the opponent's that lacks one
	Center        int `json:"center"`        // added for each own disc in the center column
}

// Evaluate returns how good b looks for p, with no search, or 0 if p is None.
// It ignores which row a threat lies on. Late in a game that row often decides who wins,
// which is how people can beat Hard.
func (w Weights) Evaluate(b Board, p Player) int {
	if p != Red && p != Yellow {
		return 0
	}
	isMover := p == b.playerAfter(b.Discs())
	return search.Weights(w).Evaluate(b.bits, isMover)
}
