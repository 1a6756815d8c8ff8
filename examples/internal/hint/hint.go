// Package hint makes the hint that every front end shows: a move, and why it is good.
package hint

import (
	"context"
	"time"

	"github.com/connect4/connect4"
)

// After the analysis, what an explanation needs is either in the solver's table or out
// of reach, so it gets little time. These were set by hand.
const (
	timeToExplainProof    = time.Second
	timeToExplainEstimate = 100 * time.Millisecond
)

// A Hint is the analysis of a board, and the explanation of its Choice.
type Hint struct {
	Analysis connect4.Analysis
	// Explanation is nil if the coach does not grade the Choice as best. That can happen
	// where nothing was proved, because the coach then makes a search of its own.
	Explanation *connect4.Explanation
}

// For returns the hint that ai gives on b. If onProgress is not nil, it gets each
// analysis on the way.
func For(ctx context.Context, ai *connect4.AI, b connect4.Board, onProgress func(connect4.Analysis)) (Hint, error) {
	var h Hint
	for analysis, err := range ai.Think(ctx, b) {
		if err != nil {
			return Hint{}, err
		}
		h.Analysis = analysis
		if onProgress != nil {
			onProgress(analysis)
		}
	}

	allowed := timeToExplainProof
	if h.Analysis.Moves[0].Score.Outcome == connect4.Unknown {
		allowed = timeToExplainEstimate
	}
	ctx, cancel := context.WithTimeout(ctx, allowed)
	defer cancel()
	why, err := ai.Explain(ctx, b, h.Analysis.Choice)
	if err != nil {
		return Hint{}, err
	}
	if why.Verdict.Grade == connect4.GradeBest {
		h.Explanation = &why
	}
	return h, nil
}
