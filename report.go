package connect4

import (
	"context"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/connect4/connect4/internal/clock"
	"github.com/connect4/connect4/internal/coach"
)

// Report is the coach's view of a whole game.
type Report struct {
	Drops []Explanation `json:"drops"` // one for each drop, always
	// An accuracy is from 0 to 100, and falls with the mean Cost of that player's drops.
	RedAccuracy    int `json:"redAccuracy"`
	YellowAccuracy int `json:"yellowAccuracy"`
	// TurningPoint is the index of the drop that decided the game, or -1: the loser's costliest
	// since its chances were last even or, with no loser, the costliest that gave up a win.
	// A missed win, a missed block or a drop under a threat counts double.
	TurningPoint int `json:"turningPoint"`
}

// Explain is [Solver.Explain] as far as ai can see in its time, on any board. A score
// that it did not prove is Unknown. Only Perfect uses the solver. The reasons from
// ReasonWins to ReasonMissesForcing are found at any level, however short the time.
func (ai *AI) Explain(ctx context.Context, b Board, column int) (Explanation, error) {
	limit, err := ai.admit(ctx, b, time.Now())
	if err != nil {
		return Explanation{}, err
	}
	if _, err := b.After(column); err != nil {
		return Explanation{}, err
	}
	// A win or a block is the whole story, and a long search would add little to it.
	if plain := b.bits.Wins()|b.bits.Blocks()|b.bits.Play(column).Wins() != 0; plain && (!ai.config.Exact || hopeless(b.bits, limit, time.Now())) {
		limit = limit.Part(time.Now(), 100)
	}
	e, proved := ai.tryToProve(b, column, limit)
	if !proved {
		e = explanationOf(b, coach.Estimate(b.bits, column, ai.player().searchSettings(), limit))
	}
	if err := limit.Cancelled(); err != nil {
		return Explanation{}, err
	}
	return e, nil
}

func (ai *AI) tryToProve(b Board, column int, limit clock.Limit) (Explanation, bool) {
	if !ai.config.Exact {
		return Explanation{}, false
	}
	q := ai.config.prover(b.bits, limit)
	defer q.Close()
	e, _ := coach.Prove(q, b.bits, column) // A verdict is worth having without all of its line.
	return explanationOf(b, e), e.Reason != 0
}

// Report explains every drop of g as [AI.Explain] does. The budget and the deadline are
// for the whole game, which need not be over. Perfect proves what it can, from the last
// drop back, and the rest share the time that is left.
func (ai *AI) Report(ctx context.Context, g *Game) (Report, error) {
	if g == nil {
		return Report{}, fmt.Errorf("%w: the game to report on is nil", ErrInvalidOption)
	}
	limit, err := ai.admit(ctx, g.start(), time.Now())
	if err != nil {
		return Report{}, err
	}
	moves, boards := g.Moves(), []Board(nil)
	for _, b := range g.Boards() {
		boards = append(boards, b)
	}
	proofs := limit.WithReserve(time.Now())
	if g.board.bits.Shape() != (Board{}).bits.Shape() {
		proofs = limit.Part(time.Now(), 2) // With no book, most drops are left to the search.
	}
	drops, unproved := make([]Explanation, len(moves)), []int(nil)
	for i, column := range slices.Backward(moves) {
		var proved bool
		if drops[i], proved = ai.tryToProve(boards[i], column, proofs); !proved {
			unproved = append(unproved, i)
		}
	}
	for done, i := range unproved {
		if limit.Cancelled() == nil {
			drops[i] = explanationOf(boards[i], coach.Estimate(boards[i].bits, moves[i], ai.player().searchSettings(), limit.Part(time.Now(), len(unproved)-done)))
		}
	}
	if err := limit.Cancelled(); err != nil {
		return Report{}, err
	}
	return Report{drops, accuracy(drops, Red), accuracy(drops, Yellow), turningPoint(drops)}, nil
}

func accuracy(drops []Explanation, p Player) int {
	const halvingCost = 7 // the mean that halves the accuracy
	cost, count := 0, 0
	for _, e := range drops {
		if e.Verdict.Player == p {
			cost, count = cost+e.Verdict.Cost(), count+1
		}
	}
	return int(math.Round(100 * math.Exp2(-float64(cost)/float64(max(1, count))/halvingCost)))
}

func turningPoint(drops []Explanation) int {
	loser, point, most := loserAfter(drops), -1, 0
	for i, e := range slices.Backward(drops) {
		v := e.Verdict
		gaveUpWin := v.Grade == GradeBlunder && seenToWin(v.Best.Score)
		weight := v.Cost()
		if e.Reason.isImmediate() { // What anyone can see counts double.
			weight *= 2
		}
		if (v.Player == loser || loser == None && gaveUpWin) && weight > most {
			point, most = i, weight
		}
		if v.Player == loser && v.Best.Score.Chance() >= 50 && point >= 0 {
			break
		}
	}
	return point
}

// loserAfter returns who has lost, or is seen to be losing, after the last of the drops.
func loserAfter(drops []Explanation) Player {
	if len(drops) == 0 {
		return None
	}
	switch last := drops[len(drops)-1].Verdict; {
	case seenToWin(last.Played.Score):
		return last.Player.Opponent()
	case seenToLose(last.Played.Score):
		return last.Player
	}
	return None
}
