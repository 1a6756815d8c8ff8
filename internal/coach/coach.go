// Package coach finds the reason behind a drop's result, and puzzles.
package coach

import (
	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/clock"
	"github.com/connect4/connect4/internal/solve"
)

// A Reason is one of those that the root package documents, in the same order.
type Reason int8

// The reasons.
const (
	Wins Reason = iota + 1
	MissesWin
	Blocks
	MissesBlock
	PlaysUnder
	DoubleThreat
	Forces
	AllowsForcing
	MissesForcing
	WaitingThreat
	OnlyMove
	BestPlay
)

// A Move is a column and its exact score.
type Move struct{ Column, Score int }

// A Drop is the move that was played, and a best one.
type Drop struct{ Played, Best Move }

func (d Drop) missesAWin() bool { return d.Best.Score > 0 && d.Played.Score <= 0 }

// A Finding is a Reason with what shows it, or the zero value.
type Finding struct {
	Reason Reason
	Cells  bitboard.Wide
	Line   []int
}

// Explain returns the first reason that holds for a drop on b.
func Explain(q *solve.Query, b bitboard.Board, d Drop) (Finding, error) {
	if why := immediateReason(b, d.Played.Column); why.Reason != 0 {
		return why, nil
	}
	if why, err := forcingReason(b, d, q.Limit()); why.Reason != 0 || err != nil {
		return why, err
	}
	return distantReason(q, b, d)
}

// winningRun returns the finding of a line from b that ends in a win.
func winningRun(reason Reason, b bitboard.Board, line []int) Finding {
	_, winner := playOut(b, line).Sides()
	return Finding{reason, b.Shape().Lines(winner), line}
}

// immediateReason looks at the drop, the reply and the drop after that.
func immediateReason(b bitboard.Board, column int) Finding {
	after, win, block := b.Play(column), b.Shape().Central(b.Wins()), b.Shape().Central(b.Blocks())
	switch {
	case after.Lost():
		return winningRun(Wins, b, []int{column})
	case win >= 0:
		return Finding{MissesWin, b.Landing(win), []int{win}}
	case b.Blocks().Has(column):
		return Finding{Blocks, b.Landing(column), []int{column}}
	case block >= 0:
		return Finding{MissesBlock, b.Landing(block), []int{column, block}}
	case after.Wins() != 0:
		return Finding{PlaysUnder, after.Landing(column), []int{column, column}}
	}
	if threats, line := unstoppable(after); line != nil {
		return Finding{DoubleThreat, threats, append([]int{column}, line...)}
	}
	return Finding{}
}

// forcingReason looks for runs.
func forcingReason(b bitboard.Board, d Drop, limit clock.Limit) (Finding, error) {
	column := d.Played.Column
	for _, try := range []struct {
		possible bool
		reason   Reason
		before   []int
		first    bitboard.Moves
	}{
		{d.Played.Score > 0, Forces, nil, bitboard.Move(column)},
		{d.Played.Score < 0 && d.Best.Score >= 0, AllowsForcing, []int{column}, bitboard.AnyMove},
		{d.missesAWin(), MissesForcing, nil, bitboard.AnyMove},
	} {
		if !try.possible {
			continue
		}
		run, err := forcingRun(playOut(b, try.before), try.first, limit)
		if err != nil {
			return Finding{}, err
		}
		if run != nil {
			return winningRun(try.reason, b, append(try.before, run...)), nil
		}
	}
	return Finding{}, nil
}

// distantReason follows best play to the end.
func distantReason(q *solve.Query, b bitboard.Board, d Drop) (Finding, error) {
	line, err := q.Line(b, d.Played.Column, d.Played.Score)
	if threat := waitingThreat(b, line); err != nil || !threat.Empty() {
		return Finding{WaitingThreat, threat, line}, err
	}
	if d.missesAWin() {
		missed, err := q.Line(b, d.Best.Column, d.Best.Score)
		if threat := waitingThreat(b, missed); err != nil || !threat.Empty() {
			return Finding{WaitingThreat, threat, missed}, err
		}
	}
	if only, err := isOnlyMove(q, b, d.Played); err != nil || only {
		return Finding{Reason: OnlyMove, Line: line}, err
	}
	return Finding{Reason: BestPlay, Line: line}, nil
}

// isOnlyMove reports whether every other move on b has a worse outcome than m.
func isOnlyMove(q *solve.Query, b bitboard.Board, m Move) (bool, error) {
	others := b.Legal() &^ bitboard.Move(m.Column)
	if m.Score < 0 {
		return others == 0, nil
	}
	for column := range b.Shape().CenterFirst(others) {
		if asGood, err := q.Keeps(b, column, min(m.Score, 1)); asGood || err != nil {
			return false, err
		}
	}
	return true, nil
}
