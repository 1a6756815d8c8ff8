package c4test

import (
	"cmp"
	"slices"

	c4 "github.com/connect4/connect4"
)

// win is more than any evaluation. A won game is worth win less the number of its discs.
const win = 10_000_000

// A minimax searches with no pruning. It uses Board, since Array would take minutes, and
// other tests compare those two. In one search a board is always reached at the same
// depth, so its value can be kept.
type minimax struct {
	weights c4.Weights
	thinker c4.Player // for whom the values are
	values  map[c4.Board]int
}

// value returns what b is worth to the thinker, looking depth drops ahead.
func (m minimax) value(b c4.Board, depth int) int {
	if value, known := m.values[b]; known {
		return value
	}
	switch {
	case b.Winner() == m.thinker:
		return win - b.Discs()
	case b.Winner() != c4.None:
		return b.Discs() - win
	case b.Over():
		return 0
	case depth == 0:
		m.values[b] = m.weights.Evaluate(b, m.thinker)
		return m.values[b]
	}
	least, most := win, -win
	for _, column := range b.Legal() {
		next, _ := b.After(column)
		value := m.value(next, depth-1)
		least = min(least, value)
		most = max(most, value)
	}
	best := least
	if b.Turn() == m.thinker {
		best = most
	}
	m.values[b] = best
	return best
}

// Scores returns the Moves that an Analysis of b should have: the best first, and then the most central.
func Scores(b c4.Board, depth int, w c4.Weights) []c4.MoveScore {
	m := minimax{weights: w, thinker: b.Turn(), values: map[c4.Board]int{}}
	values := map[int]int{}
	var moves []c4.MoveScore
	for _, column := range b.Legal() {
		next, _ := b.After(column)
		values[column] = m.value(next, depth-1)
		moves = append(moves, c4.MoveScore{Column: column, Score: scoreOf(b, values[column], depth)})
	}
	slices.SortStableFunc(moves, func(x, y c4.MoveScore) int {
		byValue := values[y.Column] - values[x.Column]
		byPlace := fromCenter(b.Rules(), x.Column) - fromCenter(b.Rules(), y.Column)
		return cmp.Or(byValue, byPlace)
	})
	return moves
}

// scoreOf returns the score of a move on b that a search of the given depth gave value.
func scoreOf(b c4.Board, value, depth int) c4.Score {
	cells := b.Rules().Columns * b.Rules().Rows
	discsAtEnd := win - max(value, -value)
	points := 1 + (cells-discsAtEnd)/2
	switch {
	case value > win/2:
		return c4.Score{Outcome: c4.Win, Plies: discsAtEnd - b.Discs(), Points: points}
	case value < -win/2:
		return c4.Score{Outcome: c4.Loss, Plies: discsAtEnd - b.Discs(), Points: -points}
	case b.Discs()+depth >= cells:
		return c4.Score{Outcome: c4.Draw, Plies: cells - b.Discs()}
	}
	return c4.Score{Eval: value}
}

// WinningMoves returns the columns in which the player to move wins at once.
func WinningMoves(b c4.Board) []int {
	return slices.DeleteFunc(b.Legal(), func(column int) bool {
		next, _ := b.After(column)
		return next.Winner() == c4.None
	})
}

// Blocks returns the columns in which the other player would win at once, if it were that player's turn.
func Blocks(b c4.Board) []int {
	return slices.DeleteFunc(b.Legal(), func(column int) bool {
		cell, _ := b.Landing(column)
		return !slices.Contains(b.Threats(b.Turn().Opponent()), cell)
	})
}

// Choices returns the columns that a preset may choose from the given scores.
func Choices(b c4.Board, moves []c4.MoveScore, candidates int) (columns []int) {
	best := moves[0].Score
	losesAtOnce := best.Outcome == c4.Loss && best.Plies == 2
	if losesAtOnce && len(Blocks(b)) > 0 {
		return Blocks(b)
	}
	for _, m := range moves {
		if m.Score.Outcome != c4.Loss && len(columns) < candidates {
			columns = append(columns, m.Column)
		}
	}
	if best.Outcome == c4.Win || columns == nil {
		return []int{moves[0].Column}
	}
	return columns
}
