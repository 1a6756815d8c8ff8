package coach

import (
	"cmp"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/solve"
)

// A Prover is the Oracle of a solver. Once its time is up it claims nothing more, and keeps the error.
type Prover struct {
	Query *solve.Query
	Board bitboard.Board
	Err   error
}

// Line returns best play from m.
func (p *Prover) Line(m Move) []int {
	line, err := p.Query.Line(p.Board, m.Column, m.Score)
	p.Err = cmp.Or(p.Err, err)
	return line
}

// IsOnly reports whether every other move has a worse outcome than m.
func (p *Prover) IsOnly(m Move) bool {
	only, err := isOnlyMove(p.Query, p.Board, m.Column, min(m.Score, 1))
	p.Err = cmp.Or(p.Err, err)
	return only
}

// isOnlyMove reports whether no move on b but column reaches score. Every move reaches a loss.
func isOnlyMove(q *solve.Query, b bitboard.Board, column, score int) (bool, error) {
	others := b.Legal() &^ bitboard.Move(column)
	if score < 0 {
		return others == 0, nil
	}
	for other := range b.Shape().CenterFirst(others) {
		if asGood, err := q.Keeps(b, other, score); asGood || err != nil {
			return false, err
		}
	}
	return true, nil
}
