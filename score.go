package connect4

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/search"
	"github.com/connect4/connect4/internal/solve"
)

// Outcome is how a game ends under best play, for the player to move.
type Outcome int8

// The outcomes. Unknown means that the search did not see the end.
const (
	Unknown Outcome = iota
	Loss
	Draw
	Win
)

// Score is the value of a board or of a move on it. It is always from the side
// of the player to move on the board that was asked about.
type Score struct {
	Outcome Outcome `json:"outcome"`
	// Plies is the number of drops from that board to the end under best play,
	// or 0 while the outcome is Unknown.
	Plies int `json:"plies"`
	// Points is what other solvers print: for a win, 1 + (cells − discs at the end) / 2,
	// which on the standard board is 22 less the winner's discs. It is negative for a
	// loss, and otherwise 0.
	Points int `json:"points"`
	// Eval is the evaluation while the outcome is Unknown, and otherwise 0.
	Eval int `json:"eval"`
}

// exactScore returns the Score of a board with the given points.
func exactScore(b bitboard.Board, points int) Score {
	return Score{Outcome: outcomeOf(points), Plies: solve.Plies(b.Room(), points), Points: points}
}

// searchedScore returns the Score of a move on b that has its true value in d.
func searchedScore(b bitboard.Board, d *search.Deepening, m *search.Move) Score {
	switch points := solve.WinOn(b.Shape().Cells(), m.LastDrop()); {
	case m.Wins():
		return exactScore(b, points)
	case m.Loses():
		return exactScore(b, -points)
	case d.AtEnd():
		return exactScore(b, 0)
	}
	return Score{Eval: m.Value}
}

func outcomeOf(points int) Outcome { return Draw + Outcome(cmp.Compare(points, 0)) }

// Compare returns -1, 0 or +1 as s is worse than, as good as or better than other.
// A faster win and a slower loss are better. A draw ranks as an Eval of 0.
func (s Score) Compare(other Score) int {
	class, rank := s.order()
	otherClass, otherRank := other.order()
	return cmp.Or(cmp.Compare(class, otherClass), cmp.Compare(rank, otherRank))
}

func (s Score) order() (class Outcome, rank int) {
	switch s.Outcome {
	case Win:
		return Win, -s.Plies
	case Loss:
		return Loss, s.Plies
	case Draw:
		return Draw, 0
	default:
		return Draw, s.Eval
	}
}

// These were fitted by "go run ./internal/cmd/fit chance": the first two to games that
// visitors played on the profile page JonathanGin52/JonathanGin52, and the last to rated
// games on Little Golem, as collected in snarles/gamers.
const (
	instantWinLogit = 4.5 // the log of the odds after a win in one ply
	logitPerLog     = 1.2 // that it loses as the log of the plies grows
	evalPerLogit    = 240
)

// Chance is the percent of the points that ordinary players take from a board with this
// score: 0 to 100, and 50 for a draw. A loss mirrors the win of the same length, a faster
// win is never lower, and an Unknown one rises with Eval.
func (s Score) Chance() int {
	const surestGuess = 45 // over an even chance
	edge := func(logit float64) int { return int(math.Round(50 * math.Tanh(logit/2))) }
	winsEdge := max(1, edge(instantWinLogit-logitPerLog*math.Log(float64(max(1, s.Plies)))))
	switch s.Outcome {
	case Win:
		return 50 + winsEdge
	case Loss:
		return 50 - winsEdge
	case Draw:
		return 50
	default:
		return 50 + max(-surestGuess, min(edge(float64(s.Eval)/evalPerLogit), surestGuess))
	}
}

// String returns text such as "win in 5 plies", "loss in 2 plies", "draw" or "eval +12".
func (s Score) String() string {
	switch {
	case s.Outcome == Unknown:
		return fmt.Sprintf("eval %+d", s.Eval)
	case s.Outcome == Draw:
		return "draw"
	case s.Plies == 1:
		return s.Outcome.String() + " in 1 ply"
	}
	return fmt.Sprintf("%v in %d plies", s.Outcome, s.Plies)
}

// MoveScore is a move and its score.
type MoveScore struct {
	Column int   `json:"column"`
	Score  Score `json:"score"`
}

// Analysis is what a search found on one board.
type Analysis struct {
	// Moves holds every legal move with its true score, not a bound: best first,
	// then nearest the center, then left before right. Where Perfect has not proved
	// them all, those with the score of its Choice come first.
	Moves []MoveScore `json:"moves"`
	// Choice is the column that the level plays.
	Choice int `json:"choice"`
	// Line is the expected play, starting with Choice.
	Line []int `json:"line"`
	// Depth is the number of plies searched. For the solver it is the empty cells.
	Depth int `json:"depth"`
	// Nodes is the number of positions searched.
	Nodes uint64 `json:"nodes"`
}

// unscoredMoves returns the legal moves of b, center first.
func unscoredMoves(b bitboard.Board) []MoveScore {
	moves := make([]MoveScore, 0, b.Shape().Columns())
	for column := range b.Shape().CenterFirst(b.Legal()) {
		moves = append(moves, MoveScore{Column: column})
	}
	return moves
}

// ranked returns a copy of moves, which come center first, in the order of [Analysis].
func ranked(moves []MoveScore) []MoveScore {
	moves = slices.Clone(moves)
	slices.SortStableFunc(moves, func(a, b MoveScore) int { return b.Score.Compare(a.Score) })
	return moves
}

// rankedUnder is ranked with the score of choice on top. A score that stands in
// for a proof could otherwise outrank the move that is known to be best.
func rankedUnder(choice int, moves []MoveScore) []MoveScore {
	top := moves[indexOfColumn(moves, choice)].Score
	var first, rest []MoveScore
	for _, m := range ranked(moves) {
		if m.Score == top {
			first = append(first, m)
		} else {
			rest = append(rest, m)
		}
	}
	return append(first, rest...)
}

func indexOfColumn(moves []MoveScore, column int) int {
	return slices.IndexFunc(moves, func(m MoveScore) bool { return m.Column == column })
}

// analysisOf reports the last depth of d, at which every move has its true value.
func analysisOf(b bitboard.Board, d *search.Deepening, choice int) Analysis {
	a := Analysis{Choice: choice, Depth: d.Depth(), Nodes: d.Nodes()}
	for _, m := range d.Moves() {
		a.Moves = append(a.Moves, MoveScore{m.Column, searchedScore(b, d, &m)})
		if m.Column == choice {
			a.Line = m.Line()
		}
	}
	return a
}
