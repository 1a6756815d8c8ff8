package solve

import (
	"slices"

	"github.com/connect4/connect4/internal/bitboard"
)

// BestColumn returns the first column, center first, that keeps score, the
// exact score of b. The game must not be over.
func (q *Query) BestColumn(b bitboard.Board, score int) (int, error) {
	columns := make([]int, 0, bitboard.MaxSide)
	columns = slices.AppendSeq(columns, q.shape.CenterFirst(b.Legal()))
	return q.FirstToKeep(b, score, columns)
}

// FirstToKeep returns the first of columns that keeps score, the exact score of b. Columns
// must hold every legal column, in any order.
func (q *Query) FirstToKeep(b bitboard.Board, score int, columns []int) (int, error) {
	possible := make([]int, 0, bitboard.MaxSide)
	for _, column := range columns {
		if -q.Known(b.Play(column)).Lower >= score {
			possible = append(possible, column)
		}
	}
	// Some move keeps the score, so the last one left needs no proof.
	for ; len(possible) > 1; possible = possible[1:] {
		if keeps, err := q.Keeps(b, possible[0], score); keeps || err != nil {
			return possible[0], err
		}
	}
	return possible[0], nil
}

// Line returns a drop in column, whose score is given, and best play from there
// to the end of the game, or to an error. The loser blocks when it can.
func (q *Query) Line(b bitboard.Board, column, score int) ([]int, error) {
	line, err := q.CentralLine(b, column, score)
	return b.WithLastStand(line), err
}

// CentralLine is Line, but of equal moves it always takes the first from the center.
func (q *Query) CentralLine(b bitboard.Board, column, score int) (line []int, err error) {
	for err == nil {
		line = append(line, column)
		b = b.Play(column)
		if b.Over() {
			break
		}
		score = -score
		column, err = q.BestColumn(b, score)
	}
	return line, err
}

// Standings hold what is known of the score of each legal move, by column.
type Standings map[int]Bounds

// Standings returns what q can say of the moves on b without a search.
func (q *Query) Standings(b bitboard.Board) Standings {
	s := Standings{}
	for column := range q.shape.CenterFirst(b.Legal()) {
		s[column] = q.Known(b.Play(column)).Negate()
	}
	return s
}

// Contenders returns the moves worth playing when there is no time for a proof:
// those that are sure of the most, and those that could do better. A sure win is
// not given up for a move that might win faster, and might not win.
func (s Standings) Contenders() (moves bitboard.Moves) {
	sure := -Limit
	for _, known := range s {
		sure = max(sure, known.Lower)
	}
	for column, known := range s {
		risksTheWin := sure > 0 && known.Lower <= 0
		mayDoBetter := known.Upper > sure && !risksTheWin
		if known.Lower == sure || mayDoBetter {
			moves |= bitboard.Move(column)
		}
	}
	return moves
}
