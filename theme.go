package connect4

import "github.com/connect4/connect4/internal/coach"

// Idea is what a [Theme] is about. The zero value is not valid, and later releases may
// add values. docs/coach.md defines each, and says how often it points to the better drop.
type Idea int8

// The ideas, the weightiest first. A threat is an empty cell that would complete a line. It
// is lasting if it cannot be played yet, and no opposing threat lies under it. A player's
// own rows are, on the standard board, the odd ones for the first and the even for the second.
const (
	// IdeaFollowUp means that after the drop its player cannot lose, by taking each of the
	// cells once the opponent drops under it, and never dropping under one.
	IdeaFollowUp Idea = iota + 1
	// IdeaOpenRow means that the drop lets the opponent make a row that wins at either of the cells.
	IdeaOpenRow
	// IdeaSpoilsThreat means that it lands under its player's own threat, which can then be blocked.
	IdeaSpoilsThreat
	// IdeaAllowsThreat means that by taking the cell, the opponent can then make a lasting threat on its own rows.
	IdeaAllowsThreat
	// IdeaOpenLines means that its cell lies on more lines that its player can still complete.
	IdeaOpenLines
	// IdeaGoodTrade means that its cell lies on more open lines of both players, less those
	// of the cell on top, which it hands to the opponent.
	IdeaGoodTrade
	// IdeaBreaksLines means that its cell lies on more lines that the opponent can still complete.
	IdeaBreaksLines
)

// A Theme is a fact about one drop, the played or the better one, that the rules alone
// can check. It holds of that drop and not of the other. If the played drop is a best one,
// it holds of that, and "more" is more than any other drop has.
type Theme struct {
	Idea   Idea   `json:"idea"`
	Column int    `json:"column"` // the drop
	Player Player `json:"player"` // whose cells these are
	Cells  []Cell `json:"cells"`
}

func themeOf(b Board, t coach.Theme) Theme {
	return Theme{Idea: Idea(t.Idea), Column: t.Column, Player: b.playerOn(t.Owner), Cells: b.cellsOf(t.Cells)}
}
