package solve

import (
	"cmp"

	"github.com/connect4/connect4/internal/bitboard"
)

// Limit is beyond every score. A score is points for the player to move: what
// WinOn gives, negative for a loss, and 0 for a draw.
const Limit = bitboard.MaxCells/2 + 1

// WinOn returns the points for a win by the given drop of the game, counted
// from 1, on a board of that many cells. It is 0 for the drops past the end.
func WinOn(cells, drop int) int { return max(0, cells+2-drop) >> 1 }

// Plies returns how many more drops a game lasts under best play, given the
// empty cells and the score.
func Plies(room, score int) int {
	if score == 0 {
		return room
	}
	plies := room + 2 - 2*max(score, -score)
	moverDropsLast, moverWins := plies%2 == 1, score > 0
	if moverDropsLast != moverWins {
		plies--
	}
	return plies
}

// Bounds is what is known of a score: Lower <= score <= Upper.
type Bounds struct{ Lower, Upper int }

// Unbounded returns the bounds that every score meets.
func Unbounded() Bounds { return Bounds{-Limit, Limit} }

// Exact reports whether the bounds leave one score.
func (b Bounds) Exact() bool { return b.Lower == b.Upper }

func (b Bounds) haveOneSign() bool { return cmp.Compare(b.Lower, 0) == cmp.Compare(b.Upper, 0) }

// Negate returns the same bounds from the other player's side.
func (b Bounds) Negate() Bounds { return Bounds{-b.Upper, -b.Lower} }

// Meet returns what follows from both b and other.
func (b Bounds) Meet(other Bounds) Bounds {
	return Bounds{max(b.Lower, other.Lower), min(b.Upper, other.Upper)}
}

// decide returns a result for search, if the bounds say on which side of beta
// the score lies.
func (b Bounds) decide(beta int) (result int, ok bool) {
	if b.Lower >= beta {
		return b.Lower, true
	}
	return b.Upper, b.Upper < beta
}

// boundsFrom returns what a result of search proves.
func boundsFrom(result, beta int) Bounds {
	if result >= beta {
		return Bounds{result, Limit}
	}
	return Bounds{-Limit, result}
}

// immediate returns the bounds on b that the next two drops give, and the safe
// moves. Unless the bounds are exact, b is a node.
func immediate(b bitboard.Board) (known Bounds, safe bitboard.Wide) {
	winIn := func(drops int) int { return WinOn(b.Room(), drops) }
	exactly := func(score int) (Bounds, bitboard.Wide) { return Bounds{score, score}, bitboard.Wide{} }
	threats, foeThreats := b.Threats()
	playable := b.Playable()
	safe = bitboard.WideSafe(playable, foeThreats)
	switch {
	case b.Lost():
		return exactly(-winIn(0))
	case threats.Meets(playable):
		return exactly(winIn(1))
	case safe.Empty():
		return exactly(-winIn(2))
	}
	return Bounds{-winIn(4), winIn(3)}, safe
}
