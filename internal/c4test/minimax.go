package c4test

import (
	"slices"

	c4 "github.com/connect4/connect4"
)

const win = 10_000_000

// A minimax has no pruning. It walks the tree with Board, which other tests hold to
// Array, as that would take minutes. A board always lies at one depth, so its value
// can be kept.
type minimax struct {
	weights c4.Weights
	thinker c4.Player
	values  map[c4.Board]int
}

// value returns the evaluation, or win less the discs at the end of a won game.
func (m minimax) value(b c4.Board, depth int) int {
	switch value, ok := m.values[b]; {
	case ok:
		return value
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
		least, most = min(least, value), max(most, value)
	}
	if m.values[b] = least; b.Turn() == m.thinker {
		m.values[b] = most
	}
	return m.values[b]
}

// Scores returns the Moves of an Analysis of b, from minimax.
func Scores(b c4.Board, depth int, w c4.Weights) []c4.MoveScore {
	m, values, cells := minimax{w, b.Turn(), map[c4.Board]int{}}, map[int]int{}, b.Rules().Columns*b.Rules().Rows
	var moves []c4.MoveScore
	for _, column := range b.Legal() {
		next, _ := b.After(column)
		value := m.value(next, depth-1)
		score := c4.Score{Eval: value}
		switch end := win - max(value, -value); {
		case value > win/2:
			score = c4.Score{Outcome: c4.Win, Plies: end - b.Discs(), Points: 1 + (cells-end)/2}
		case value < -win/2:
			score = c4.Score{Outcome: c4.Loss, Plies: end - b.Discs(), Points: -1 - (cells-end)/2}
		case b.Discs()+depth >= cells:
			score = c4.Score{Outcome: c4.Draw, Plies: cells - b.Discs()}
		}
		values[column], moves = value, append(moves, c4.MoveScore{Column: column, Score: score})
	}
	slices.SortStableFunc(moves, func(x, y c4.MoveScore) int { return fromCenter(b.Rules(), x.Column) - fromCenter(b.Rules(), y.Column) })
	slices.SortStableFunc(moves, func(x, y c4.MoveScore) int { return values[y.Column] - values[x.Column] })
	return moves
}

// WinningMoves returns the columns in which the player to move wins at once.
func WinningMoves(b c4.Board) []int {
	return slices.DeleteFunc(b.Legal(), func(column int) bool {
		next, _ := b.After(column)
		return next.Winner() == c4.None
	})
}

// Blocks returns the columns in which the other player would.
func Blocks(b c4.Board) []int {
	return slices.DeleteFunc(b.Legal(), func(column int) bool {
		cell, _ := b.Landing(column)
		return !slices.Contains(b.Threats(b.Turn().Opponent()), cell)
	})
}

// Choices returns the columns that a preset may choose from the given scores.
func Choices(b c4.Board, moves []c4.MoveScore, candidates int) (columns []int) {
	if best := moves[0].Score; best.Outcome == c4.Loss && best.Plies == 2 && len(Blocks(b)) > 0 {
		return Blocks(b)
	}
	for _, m := range moves {
		if m.Score.Outcome != c4.Loss && len(columns) < candidates {
			columns = append(columns, m.Column)
		}
	}
	if moves[0].Score.Outcome == c4.Win || columns == nil {
		return []int{moves[0].Column}
	}
	return columns
}
