package service

import (
	"context"
	"errors"
	"slices"

	"github.com/connect4/connect4"
	"github.com/connect4/connect4/examples/internal/hint"
)

// methodResults are what the methods of an Explanation return. Callers in other
// languages cannot call those, so they get the results as fields.
type methodResults struct {
	Phrases  []connect4.Phrase `json:"phrases"`
	Sentence string            `json:"sentence"`
	Nudge    string            `json:"nudge"`  // what is at stake, without any good move
	Chance   int               `json:"chance"` // of the player, after the drop
	Cost     int               `json:"cost"`
}

func methodResultsOf(why connect4.Explanation) methodResults {
	return methodResults{
		Phrases:  why.Phrases(),
		Sentence: why.String(),
		Nudge:    why.Nudge().String(),
		Chance:   why.Verdict.Played.Score.Chance(),
		Cost:     why.Verdict.Cost(),
	}
}

type explanation struct {
	connect4.Explanation
	methodResults
}

func explanationOf(why connect4.Explanation) explanation {
	return explanation{why, methodResultsOf(why)}
}

func (j *job) explain(ctx context.Context) (explanation, error) {
	if j.partial {
		return j.explainOrEstimate(ctx)
	}
	solver, done, err := j.solvers.borrow(ctx, j.board.Rules())
	if err != nil {
		return explanation{}, err
	}
	defer done()
	why, err := solver.Explain(ctx, j.board, *j.column)
	return explanationOf(why), err
}

func (j *job) explainOrEstimate(ctx context.Context) (explanation, error) {
	ai, err := j.newAI(connect4.Perfect, j.board.Rules())
	if err != nil {
		return explanation{}, err
	}
	why, err := ai.Explain(ctx, j.board, *j.column)
	return explanationOf(why), err
}

type hints struct {
	connect4.Analysis
	Explanation *explanation `json:"explanation,omitempty"` // of the choice, if the coach grades it as best
}

func (j *job) hints(ctx context.Context) (hints, error) {
	ai, err := j.newAI(connect4.Perfect, j.board.Rules())
	if err != nil {
		return hints{}, err
	}
	found, err := hint.For(ctx, ai, j.board, func(step connect4.Analysis) { reportProgress(j, step) })
	if err != nil {
		return hints{}, err
	}
	result := hints{Analysis: found.Analysis}
	if found.Explanation != nil {
		why := explanationOf(*found.Explanation)
		result.Explanation = &why
	}
	return result, nil
}

type gameReport struct {
	connect4.Report
	Drops []explanation `json:"drops"` // In JSON, these stand in place of the Report's own.
}

func (j *job) report(ctx context.Context) (gameReport, error) {
	ai, err := j.newAI(connect4.Perfect, j.board.Rules())
	if err != nil {
		return gameReport{}, err
	}
	report, err := ai.Report(ctx, j.game)
	if err != nil {
		return gameReport{}, err
	}
	drops := make([]explanation, len(report.Drops))
	for i, why := range report.Drops {
		drops[i] = explanationOf(why)
	}
	return gameReport{report, drops}, nil
}

// A reviewedDrop is an explanation, with the fields of its Verdict beside the others.
type reviewedDrop struct {
	connect4.Verdict
	Move   int              `json:"move"` // the number of drops before it
	Reason connect4.Reason  `json:"reason"`
	Cells  []connect4.Cell  `json:"cells"`
	Line   []int            `json:"line"`
	Owner  connect4.Player  `json:"owner,omitempty"`
	Discs  []connect4.Cell  `json:"discs,omitempty"`
	Themes []connect4.Theme `json:"themes,omitempty"`
	Plans  []connect4.Plan  `json:"plans,omitempty"`
	methodResults
}

func reviewedDropOf(why connect4.Explanation, move int) reviewedDrop {
	return reviewedDrop{
		Verdict:       why.Verdict,
		Move:          move,
		Reason:        why.Reason,
		Cells:         why.Cells,
		Line:          why.Line,
		Owner:         why.Owner,
		Discs:         why.Discs,
		Themes:        why.Themes,
		Plans:         why.Plans,
		methodResults: methodResultsOf(why),
	}
}

// review explains every drop exactly. It goes from the last drop back, because late
// boards are quick to prove, and what they leave in the table helps with earlier ones.
func (j *job) review(ctx context.Context) ([]reviewedDrop, error) {
	drops := []reviewedDrop{}
	solver, done, err := j.solvers.borrow(ctx, j.board.Rules())
	if err != nil {
		return drops, j.unlessPartial(err)
	}
	defer done()

	game := *j.game
	total := game.Board().Discs()
	for move := total - 1; move >= 0; move-- {
		cell, _ := game.Undo() // It cannot fail, as there are drops left.
		var why connect4.Explanation
		if why, err = solver.Explain(ctx, game.Board(), cell.Column); err != nil {
			break
		}
		drops = append(drops, reviewedDropOf(why, move))
		reportProgress(j, count{Done: len(drops), Total: total})
	}
	slices.Reverse(drops)
	return drops, j.unlessPartial(err)
}

// unlessPartial returns err, or nil if time ran out and the caller wants what was done by then.
func (j *job) unlessPartial(err error) error {
	if j.partial && errors.Is(err, context.DeadlineExceeded) {
		return nil
	}
	return err
}
