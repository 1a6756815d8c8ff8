package service

import (
	"context"
	"errors"
	"slices"

	"github.com/connect4/connect4"
)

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
	reported, err := j.reportAsHeadStart(ctx)
	if err != nil {
		return nil, err
	}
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
		if move < len(reported) && isProved(reported[move].Verdict) {
			why = reported[move]
		} else if why, err = solver.Explain(ctx, game.Board(), cell.Column); err != nil {
			break
		}
		drops = append(drops, reviewedDropOf(why, move))
		reportProgress(j, progressCount{Done: len(drops), Total: total})
	}
	slices.Reverse(drops)
	return drops, j.unlessPartial(err)
}

// reportAsHeadStart returns the drops of Perfect's report on the standard board. A report
// proves them several times sooner than Solver.Explain, because it looks hard for plans only
// where a drop mattered. On other boards it returns none: there a report gives half of the
// time to estimates, which a review cannot use.
func (j *job) reportAsHeadStart(ctx context.Context) ([]connect4.Explanation, error) {
	if !isStandardSize(j.board.Rules()) {
		return nil, nil
	}
	report, err := j.report(ctx)
	return report.Report.Drops, err
}

func isProved(v connect4.Verdict) bool {
	return v.Played.Score.Outcome != connect4.Unknown && v.Best.Score.Outcome != connect4.Unknown
}

// unlessPartial returns err, or nil if time ran out and the caller wants what was done by then.
func (j *job) unlessPartial(err error) error {
	if j.partial && errors.Is(err, context.DeadlineExceeded) {
		return nil
	}
	return err
}
