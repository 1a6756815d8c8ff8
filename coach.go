package connect4

import (
	"context"
	"fmt"

	"github.com/connect4/connect4/internal/coach"
	"github.com/connect4/connect4/internal/solve"
)

// Grade says how a drop compares with the best one.
type Grade int8

// The grades. Where scores are Unknown, a drop is a blunder only if it gives up a win that
// was seen, or meets a loss that was seen while another move does not.
const (
	GradeBest       Grade = iota // no move scores better
	GradeInaccuracy              // the same outcome, but a slower win or a faster loss
	GradeBlunder                 // a worse outcome
)

// Verdict is the judgment of one drop. The scores are from the side of
// Player, on the board before the drop.
type Verdict struct {
	Player Player    `json:"player"`
	Played MoveScore `json:"played"`
	Best   MoveScore `json:"best"` // the same as Played for GradeBest
	Grade  Grade     `json:"grade"`
}

// Cost returns how many points of [Score.Chance] the drop gave away: Best's less Played's,
// and never below 0. It says how much a drop mattered to a person, where Grade says what
// it did to perfect play. docs/coach.md suggests words for its sizes.
func (v Verdict) Cost() int { return max(0, v.Best.Score.Chance()-v.Played.Score.Chance()) }

// Review returns a verdict for each drop of g, in order. The game need not be
// over. With an error it returns the verdicts done so far, from the first drop on.
func (s *Solver) Review(ctx context.Context, g *Game) ([]Verdict, error) {
	if g == nil {
		return nil, fmt.Errorf("%w: the game to review is nil", ErrInvalidOption)
	}
	q, err := s.query(ctx, g.start())
	if err != nil {
		return nil, err
	}
	defer q.Close()

	b := g.start()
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

// Reason is why a drop is good or bad: a claim that the rules and the solver can
// check. The zero value is not valid.
type Reason int8

// The reasons, in the order that [Solver.Explain] tries them. A run is a series of
// drops by one player that each threaten to win at once, the last of which wins.
const (
	// ReasonWins means that the drop makes a line.
	ReasonWins Reason = iota + 1
	// ReasonMissesWin means that another drop would have.
	ReasonMissesWin
	// ReasonBlocks means that it takes a cell where the opponent would have won at once.
	ReasonBlocks
	// ReasonMissesBlock means that it leaves such a cell open.
	ReasonMissesBlock
	// ReasonPlaysUnder means that the opponent wins on top of it.
	ReasonPlaysUnder
	// ReasonDoubleThreat means that the player's next drop wins, whatever the reply.
	ReasonDoubleThreat
	// ReasonForces means that it starts a run.
	ReasonForces
	// ReasonAllowsForcing means that it is not best, and the opponent now has a run.
	ReasonAllowsForcing
	// ReasonMissesForcing means that it is not best, and the player had a run.
	ReasonMissesForcing
	// ReasonWaitingThreat means that best play, from the drop or from the win that it
	// missed, ends when the loser must play under a threat that stands after that first drop.
	ReasonWaitingThreat
	// ReasonOnlyMove means that every other move has a worse outcome.
	ReasonOnlyMove
	// ReasonBestPlay means that there is no short reason.
	ReasonBestPlay
)

// finders are in the order of the reasons.
func finders() [ReasonBestPlay + 1]func(*coach.Drop) (coach.Finding, bool) {
	return [...]func(*coach.Drop) (coach.Finding, bool){
		ReasonWins: (*coach.Drop).Wins, ReasonMissesWin: (*coach.Drop).MissesWin,
		ReasonBlocks: (*coach.Drop).Blocks, ReasonMissesBlock: (*coach.Drop).MissesBlock,
		ReasonPlaysUnder: (*coach.Drop).PlaysUnder, ReasonDoubleThreat: (*coach.Drop).DoubleThreat,
		ReasonForces: (*coach.Drop).Forces, ReasonAllowsForcing: (*coach.Drop).AllowsForcing, ReasonMissesForcing: (*coach.Drop).MissesForcing,
		ReasonWaitingThreat: (*coach.Drop).WaitingThreat, ReasonOnlyMove: (*coach.Drop).OnlyMove, ReasonBestPlay: (*coach.Drop).BestPlay,
	}
}

// Explanation is the verdict on one drop, and why. Its String is a sentence for a player.
type Explanation struct {
	Verdict Verdict `json:"verdict"`
	Reason  Reason  `json:"reason"`
	Cells   []Cell  `json:"cells"`            // what to highlight
	Line    []int   `json:"line"`             // legal drops from the board that show the reason
	Owner   Player  `json:"owner,omitempty"`  // whose line or threat Cells are
	Discs   []Cell  `json:"discs,omitempty"`  // the discs on the board that make it, with the drop that it is about
	Themes  []Theme `json:"themes,omitempty"` // the weightiest first
}

// explain gives the first reason that holds for a verdict on b, and the themes.
func explain(b Board, v Verdict, oracle coach.Oracle) Explanation {
	moveOf := func(m MoveScore) coach.Move {
		return coach.Move{Column: m.Column, Score: m.Score.Points, Proved: m.Score.Outcome != Unknown}
	}
	drop := &coach.Drop{Board: b.bits, Played: moveOf(v.Played), Best: moveOf(v.Best), Oracle: oracle}
	e := Explanation{Verdict: v}
	var found coach.Finding
	for ok := false; !ok; {
		e.Reason++
		found, ok = finders()[e.Reason](drop)
	}
	e.Cells, e.Line, e.Owner = b.cellsOf(found.Cells), found.Line, v.playerOn(found.Owner)
	if !found.Discs.Empty() {
		e.Discs = b.cellsOf(found.Discs)
	}
	if e.Reason > ReasonForces && b.bits.Room() > 1 { // The others say all that there is to say.
		e.Themes = themesOf(b, v, drop)
	}
	return e
}

func (v Verdict) playerOn(side coach.Side) Player {
	return [...]Player{coach.Mover: v.Player, coach.Opponent: v.Player.Opponent()}[side]
}

// Explain judges a drop in column on b, and gives the first [Reason] that holds.
// A drop that is not legal gets the error of [Board.After].
func (s *Solver) Explain(ctx context.Context, b Board, column int) (Explanation, error) {
	q, err := s.query(ctx, b)
	if err != nil {
		return Explanation{}, err
	}
	defer q.Close()
	if _, err := b.After(column); err != nil {
		return Explanation{}, err
	}
	e, err := prove(q, b, column)
	if err != nil {
		return Explanation{}, err
	}
	return e, nil
}

// prove explains a legal drop. If time runs out once the verdict is in, it returns what
// it has with the error.
func prove(q *solve.Query, b Board, column int) (Explanation, error) {
	points, err := q.Score(b.bits)
	if err != nil {
		return Explanation{}, err
	}
	verdict, err := judge(q, b, points, column)
	if err != nil {
		return Explanation{}, err
	}
	prover := &coach.Prover{Query: q, Board: b.bits}
	e := explain(b, verdict, prover)
	return e, prover.Err
}
