package connect4

import (
	"context"
	"fmt"

	"github.com/connect4/connect4/internal/solve"
)

// Grade says how a drop compares with the best one.
type Grade int8

// The grades.
const (
	GradeBest       Grade = iota // no move scores better
	GradeInaccuracy              // the same outcome, but a slower win or a faster loss
	GradeBlunder                 // a worse outcome
)

// Verdict is the solver's judgment of one drop. The scores are from the side of
// Player, on the board before the drop.
type Verdict struct {
	Player Player    `json:"player"`
	Played MoveScore `json:"played"`
	Best   MoveScore `json:"best"` // the same as Played for GradeBest
	Grade  Grade     `json:"grade"`
}

// Review returns a verdict for each drop of g, in order. The game need not be
// over. With an error it returns the verdicts done so far, from the first drop on.
func (s *Solver) Review(ctx context.Context, g *Game) ([]Verdict, error) {
	if g == nil {
		return nil, fmt.Errorf("%w: the game to review is nil", ErrInvalidOption)
	}
	q, err := s.query(ctx, Board{})
	if err != nil {
		return nil, err
	}
	defer q.Close()

	var b Board
	verdicts := make([]Verdict, 0, g.board.Discs())
	points, err := q.Score(b.bits)
	if err != nil {
		return verdicts, err
	}
	for _, column := range g.Moves() {
		verdict, err := judge(q, b, points, column)
		if err != nil {
			return verdicts, err
		}
		verdicts = append(verdicts, verdict)
		b.bits, points = b.bits.Play(column), -verdict.Played.Score.Points
	}
	return verdicts, nil
}

// judge grades a drop in column on b, whose score is points.
func judge(q *solve.Query, b Board, points, column int) (Verdict, error) {
	played, err := scoreMove(q, b.bits, column)
	v := Verdict{Player: b.Turn(), Played: played, Best: played}
	if err != nil || played.Score.Points == points {
		return v, err
	}
	v.Best.Score, v.Grade = exactScore(b.bits, points), GradeInaccuracy
	if v.Best.Score.Outcome != played.Score.Outcome {
		v.Grade = GradeBlunder
	}
	v.Best.Column, err = q.BestColumn(b.bits, points)
	return v, err
}
