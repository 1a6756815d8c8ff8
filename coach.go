package connect4

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/connect4/connect4/internal/coach"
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
	// ReasonAllowsForcing means that it is a blunder, and the opponent now has a run.
	ReasonAllowsForcing
	// ReasonMissesForcing means that it is a blunder, and the player had a run.
	ReasonMissesForcing
	// ReasonWaitingThreat means that best play, from the drop or from the win that it
	// missed, ends on a threat that stands within six drops and waits at least four.
	ReasonWaitingThreat
	// ReasonOnlyMove means that every other move has a worse outcome.
	ReasonOnlyMove
	// ReasonBestPlay means that there is no short reason.
	ReasonBestPlay
)

// Explanation is the verdict on one drop, and why.
type Explanation struct {
	Verdict Verdict `json:"verdict"`
	Reason  Reason  `json:"reason"`
	Cells   []Cell  `json:"cells"` // what to highlight
	Line    []int   `json:"line"`  // legal drops from the board that show the reason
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
	points, err := q.Score(b.bits)
	if err != nil {
		return Explanation{}, err
	}
	verdict, err := judge(q, b, points, column)
	if err != nil {
		return Explanation{}, err
	}
	moveOf := func(m MoveScore) coach.Move { return coach.Move{Column: m.Column, Score: m.Score.Points} }
	why, err := coach.Explain(q, b.bits, coach.Drop{Played: moveOf(verdict.Played), Best: moveOf(verdict.Best)})
	if err != nil {
		return Explanation{}, err
	}
	return Explanation{verdict, Reason(why.Reason), b.cellsOf(why.Cells), why.Line}, nil
}

// String returns one sentence for a player, such as "Red's d3 lets Yellow win on
// top of it, at d4." Columns are letters, as in the names of cells.
func (e Explanation) String() string {
	player, other := e.Verdict.Player.title(), e.Verdict.Player.Opponent().title()
	drop := fmt.Sprintf("%s's drop in column %c", player, letter(e.Verdict.Played.Column))
	var cell Cell
	var first, last rune
	if len(e.Cells) > 0 {
		cell = e.Cells[0]
	}
	if len(e.Line) > 0 {
		first, last = letter(e.Line[0]), letter(e.Line[len(e.Line)-1])
	}
	switch e.Reason {
	case ReasonWins:
		return drop + " completes a line and wins."
	case ReasonMissesWin:
		return fmt.Sprintf("%s could have won at once, at %v.", player, cell)
	case ReasonBlocks:
		return fmt.Sprintf("%s's %v blocks %s, who would have won there.", player, cell, other)
	case ReasonMissesBlock:
		return fmt.Sprintf("%s leaves %v open, where %s wins.", drop, cell, other)
	case ReasonPlaysUnder:
		return fmt.Sprintf("%s's %v lets %s win on top of it, at %v.", player, Cell{cell.Column, cell.Row - 1}, other, cell)
	case ReasonDoubleThreat:
		cells := strings.ReplaceAll(strings.Trim(fmt.Sprint(e.Cells), "[]"), " ", " or ")
		return fmt.Sprintf("%s sets up a win at %s, whatever %s does.", drop, cells, other)
	case ReasonForces:
		return fmt.Sprintf("%s starts a run of threats that %s must block, and the run wins in column %c.", drop, other, last)
	case ReasonAllowsForcing:
		return fmt.Sprintf("%s gives %s a run of threats that %s must block, and the run wins in column %c.", drop, other, player, last)
	case ReasonMissesForcing:
		return fmt.Sprintf("%s missed a winning run of threats, starting in column %c, that %s would have had to block.", player, first, other)
	case ReasonWaitingThreat:
		return e.waitingSentence(drop, cell)
	case ReasonOnlyMove:
		aim := map[Outcome]string{Win: "that wins", Draw: "that holds the draw", Loss: "left"}
		return fmt.Sprintf("%s is the only move %s.", drop, aim[e.Verdict.Played.Score.Outcome])
	case ReasonBestPlay:
		sentence := fmt.Sprintf("There is no short reason: with best play, %s %s", drop, e.Verdict.Played.Score.prospect())
		if best := e.Verdict.Best; e.Verdict.Grade != GradeBest {
			sentence += fmt.Sprintf(", while column %c %s", letter(best.Column), best.Score.prospect())
		}
		return sentence + "."
	}
	return e.Reason.String()
}

func (e Explanation) waitingSentence(drop string, threat Cell) string {
	if len(e.Line) == 0 {
		return e.Reason.String()
	}
	sides := [2]string{e.Verdict.Player.title(), e.Verdict.Player.Opponent().title()}
	last := len(e.Line) - 1
	sentence := "After " + drop + ", best play ends"
	if e.Line[0] != e.Verdict.Played.Column {
		sentence = fmt.Sprintf("%s missed a win in column %c, where best play ends", sides[0], letter(e.Line[0]))
	}
	sentence += fmt.Sprintf(" on %s's threat at %v, which waits on an %s row", sides[last%2], threat, [2]string{"odd", "even"}[threat.Row&1])
	for i, column := range slices.Backward(e.Line[:last]) {
		if column == threat.Column {
			return sentence + " until " + sides[i%2] + " must play under it."
		}
	}
	return sentence + "."
}

func letter(column int) rune { return 'a' + rune(column) }

func (p Player) title() string {
	name := p.String()
	return strings.ToUpper(name[:1]) + name[1:]
}

func (s Score) prospect() string {
	if s.Outcome == Draw {
		return "draws"
	}
	return fmt.Sprintf("%s in %d drops", map[Outcome]string{Win: "wins", Loss: "loses"}[s.Outcome], s.Plies)
}
