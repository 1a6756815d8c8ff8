package coach

import (
	"cmp"
	"slices"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/clock"
	"github.com/connect4/connect4/internal/search"
	"github.com/connect4/connect4/internal/solve"
)

// Estimate explains a legal drop with the depth-limited search, and no solver.
func Estimate(b bitboard.Board, column int, settings search.Settings, limit clock.Limit) Explanation {
	const depthToSeeBlock = 2
	if settings.Depth == 1 {
		settings.Depth = depthToSeeBlock
	}
	result := searchAll(b, settings, limit)
	v := Verdict{Played: result.scoreWithRuns(column), Best: result.best()}
	if v.Played.compare(v.Best) >= 0 {
		v.Best = v.Played
	}
	return explain(b, v, result)
}

// SearchedMove returns a move on b with its score. Its value in d must be exact, not a bound.
func SearchedMove(b bitboard.Board, d *search.Deepening, m *search.Move) Move {
	points := solve.WinOn(b.Shape().Cells(), m.LastDrop())
	switch {
	case m.Wins():
		return Move{Column: m.Column, Proved: true, Points: points}
	case m.Loses():
		return Move{Column: m.Column, Proved: true, Points: -points}
	case d.AtEnd():
		return Move{Column: m.Column, Proved: true}
	}
	return Move{Column: m.Column, Eval: m.Value}
}

// A searchResult is what the depth-limited search saw of the moves on a board.
// It serves as the oracle where there is no solver.
type searchResult struct {
	board bitboard.Board
	depth int
	moves []Move        // best first
	lines map[int][]int // the expected play, by its first column
}

func searchAll(b bitboard.Board, settings search.Settings, limit clock.Limit) searchResult {
	d := search.New(b, settings, limit)
	defer d.Close()
	d.Finish()

	result := searchResult{board: b, depth: d.Depth(), lines: map[int][]int{}}
	for _, searched := range d.Moves() {
		m := SearchedMove(b, d, &searched)
		// Easy, Medium and Hard promise the scores of one depth. The players that
		// know odd rows from even are free to use a steadier figure.
		if settings.Parity && !m.Proved {
			m.Eval = searched.Steadied()
		}
		result.moves = append(result.moves, m)
		result.lines[m.Column] = searched.Line()
	}
	slices.SortStableFunc(result.moves, func(x, y Move) int { return y.compare(x) })
	return result
}

// best returns the best move, with runs taken into account.
func (r searchResult) best() Move {
	if r.moves[0].Proved {
		return r.moves[0]
	}
	if run := shortestRun(r.board, bitboard.AnyMove); run != nil {
		return r.scoreWithRuns(run[0])
	}
	var losing []Move
	for _, searched := range r.moves {
		m := r.scoreWithRuns(searched.Column)
		if !m.seenToLose() {
			return m
		}
		losing = append(losing, m)
	}
	return slices.MaxFunc(losing, Move.compare)
}

// scoreWithRuns returns the move in column, with the score of any run that it starts or allows.
func (r searchResult) scoreWithRuns(column int) Move {
	index := slices.IndexFunc(r.moves, func(m Move) bool { return m.Column == column })
	searched := r.moves[index]
	if searched.Proved {
		return searched
	}
	plies := pliesToForcedEnd(r.board, column)
	if plies == 0 {
		return searched
	}
	// A player's wins come two plies apart. So if the run ends within two plies past the
	// depth, a faster end would lie within the depth, and the search would have seen it.
	length := max(plies, -plies)
	if length > r.depth+2 {
		return Move{Column: column, Eval: RunEval(plies)}
	}
	points := solve.WinOn(r.board.Room(), length)
	if plies < 0 {
		points = -points
	}
	return Move{Column: column, Proved: true, Points: points}
}

// pliesToForcedEnd returns the length of the run that a drop starts or, as a negative
// number, of the one that it allows, counted from b. It returns 0 if there is neither.
func pliesToForcedEnd(b bitboard.Board, column int) int {
	after := b.Play(column)
	everyReplyLoses := after.Safe() == 0 && after.Wins() == 0
	if everyReplyLoses {
		return dropReplyAndWin
	}
	if run := shortestRun(b, bitboard.Move(column)); run != nil {
		return len(run)
	}
	if run := shortestRun(after, bitboard.AnyMove); run != nil {
		return -(1 + len(run))
	}
	return 0
}

func (r searchResult) line(m Move) []int { return r.board.WithLastStand(r.lines[m.Column]) }

func (r searchResult) isOnly(m Move) bool {
	for _, other := range r.moves {
		worseOutcome := other.Proved && cmp.Compare(other.Points, 0) < cmp.Compare(m.Points, 0)
		if other.Column != m.Column && !worseOutcome {
			return false
		}
	}
	return true
}
