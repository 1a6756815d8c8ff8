package service

import (
	"cmp"
	"context"
	"time"

	"github.com/connect4/connect4"
)

// words are what only Go could work out from an Explanation.
type words struct {
	Sentence string `json:"sentence"`
	Nudge    string `json:"nudge"`  // the sentence, without the better move
	Chance   int    `json:"chance"` // of the player, after the drop
	Cost     int    `json:"cost"`
}

func wordsOf(why connect4.Explanation) words {
	w := words{Sentence: why.String(), Chance: why.Verdict.Played.Score.Chance(), Cost: why.Verdict.Cost()}
	why.Verdict.Best.Column = -1
	w.Nudge = why.String()
	return w
}

type explanation struct {
	connect4.Explanation
	words
}

func explained(why connect4.Explanation) explanation { return explanation{why, wordsOf(why)} }

func (j *job) estimate(ctx context.Context, column int, options ...connect4.Option) (explanation, error) {
	ai, err := j.newAI(connect4.Perfect, j.board.Rules(), options...)
	if err != nil {
		return explanation{}, err
	}
	why, err := ai.Explain(ctx, j.board, column)
	return explained(why), err
}

func (j *job) explain(ctx context.Context) (explanation, error) {
	if j.partial {
		return j.estimate(ctx, *j.column)
	}
	solver, done, err := j.service.solvers.borrow(ctx, j.board.Rules())
	if err != nil {
		return explanation{}, err
	}
	defer done()
	why, err := solver.Explain(ctx, j.board, *j.column)
	return explained(why), err
}

type hints struct {
	connect4.Analysis
	Explanation *explanation `json:"explanation,omitempty"` // of the choice, unless a second look prefers another
}

func (j *job) hints(ctx context.Context) (hints, error) {
	j.level = connect4.Perfect
	analysis, err := j.analyze(ctx)
	if err != nil {
		return hints{}, err
	}
	// What it needs is in the table by now, or else out of reach.
	budget := time.Second
	if analysis.Moves[0].Score.Outcome == connect4.Unknown {
		budget /= 10
	}
	why, err := j.estimate(ctx, analysis.Choice, connect4.WithBudget(budget))
	if why.Verdict.Grade != connect4.GradeBest {
		return hints{Analysis: analysis}, err
	}
	return hints{analysis, &why}, err
}

type gameReport struct {
	connect4.Report
	Drops []explanation `json:"drops"`
}

func (j *job) report(ctx context.Context) (gameReport, error) {
	ai, err := j.newAI(connect4.Perfect, j.board.Rules())
	if err != nil {
		return gameReport{}, err
	}
	r := gameReport{Drops: []explanation{}}
	r.Report, err = ai.Report(ctx, j.game)
	for _, why := range r.Report.Drops {
		r.Drops = append(r.Drops, explained(why))
	}
	return r, err
}

// A reviewed drop has the fields of its Verdict beside those of its explanation.
type reviewed struct {
	connect4.Verdict
	Move   int              `json:"move"` // the number of drops before it
	Reason connect4.Reason  `json:"reason"`
	Cells  []connect4.Cell  `json:"cells"`
	Line   []int            `json:"line"`
	Owner  connect4.Player  `json:"owner,omitempty"`
	Discs  []connect4.Cell  `json:"discs,omitempty"`
	Themes []connect4.Theme `json:"themes,omitempty"`
	words
}

type counted struct {
	Done  int `json:"done"`
	Total int `json:"total"`
}

// review gives the last drops of the report, as far back as they are proved.
func (j *job) review(ctx context.Context) ([]reviewed, error) {
	j.timeout = cmp.Or(j.timeout, &j.call.time)
	r, err := j.report(ctx)
	if err != nil {
		return nil, err
	}
	first := len(r.Drops)
	for first > 0 && isProved(r.Drops[first-1].Verdict) {
		first--
	}
	if first > 0 && !j.partial {
		return nil, context.DeadlineExceeded
	}
	drops := []reviewed{}
	for i, why := range r.Drops[first:] {
		drops = append(drops, reviewed{why.Verdict, first + i, why.Reason, why.Cells, why.Line, why.Owner, why.Discs, why.Themes, why.words})
		tell(j.progress, counted{len(drops), len(r.Drops)})
	}
	return drops, nil
}

func isProved(v connect4.Verdict) bool {
	return v.Played.Score.Outcome != connect4.Unknown && v.Best.Score.Outcome != connect4.Unknown
}
