package connect4

import (
	"context"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/clock"
	"github.com/connect4/connect4/internal/coach"
)

// Report is the coach's view of a whole game.
type Report struct {
	// Drops has one explanation for each drop of the game, however short the time was.
	Drops []Explanation `json:"drops"`
	// RedAccuracy says how well Red played, from 0 to 100. It is 100 if no drop cost
	// anything, and halves each time the mean [Verdict.Cost] of Red's drops rises by 7.
	RedAccuracy int `json:"redAccuracy"`
	// YellowAccuracy is the same for Yellow.
	YellowAccuracy int `json:"yellowAccuracy"`
	// TurningPoint is the index in Drops of the drop that decided the game, or -1.
	//
	// It is the loser's costliest drop, counting from the last time that the loser had an
	// even chance or better. If nobody has lost or is seen to be losing, it is the costliest
	// drop that gave up a win. An error that anyone could see counts double here: a missed
	// win, a missed block, or a drop that lets the opponent win on top of it.
	TurningPoint int `json:"turningPoint"`
}

// Explain judges a drop in column on b, says why it is good or bad, and looks for the
// plans that win after it and after a better drop. It works on any board, and answers
// within the budget of ai and the deadline of ctx. For a whole game, use [AI.Report].
//
// Only Perfect uses the solver. Other levels judge as far as they search, and a score that
// was not proved is Unknown. The reasons from ReasonWins to ReasonMissesForcing are found
// at any level, however short the time. A plan is always a proof, so it may show a win or
// a loss where the score is still Unknown.
func (ai *AI) Explain(ctx context.Context, b Board, column int) (Explanation, error) {
	limit, err := ai.admit(ctx, b, time.Now())
	if err != nil {
		return Explanation{}, err
	}
	if _, err := b.After(column); err != nil {
		return Explanation{}, err
	}
	verdictLimit := ai.limitForVerdict(b.bits, column, limit)
	found, proved := ai.tryToProve(b.bits, column, verdictLimit)
	if !proved {
		// The reserve is for the plans.
		found = ai.estimate(b.bits, column, verdictLimit.WithReserve(time.Now()))
	}
	found.AddPlans(b.bits, coach.FullEffort(), limit)
	if err := limit.Cancelled(); err != nil {
		return Explanation{}, err
	}
	return explanationOf(b, found), nil
}

// limitForVerdict cuts the time short where a win at once or a block is the whole story,
// and there is no proof to hope for. A long search would add little there.
func (ai *AI) limitForVerdict(b bitboard.Board, column int, limit clock.Limit) clock.Limit {
	const shortLookParts = 100 // It gets one part in so many.
	now := time.Now()
	mayProve := ai.config.Exact && !hopeless(b, limit, now)
	if coach.HasImmediateReason(b, column) && !mayProve {
		return limit.Part(now, shortLookParts)
	}
	return limit
}

func (ai *AI) tryToProve(b bitboard.Board, column int, limit clock.Limit) (found coach.Explanation, proved bool) {
	if !ai.config.Exact {
		return coach.Explanation{}, false
	}
	q := ai.config.prover(b, limit)
	defer q.Close()
	// If time runs out after the verdict, only the end of the line is missing.
	found, _ = coach.Prove(q, b, column)
	return found, found.Reason != 0
}

func (ai *AI) estimate(b bitboard.Board, column int, limit clock.Limit) coach.Explanation {
	return coach.Estimate(b, column, ai.player().searchSettings(), limit)
}

// Report explains every drop of g as [AI.Explain] does. The game need not be over. The
// budget and the deadline are for the whole game. Perfect proves what it can, from the
// last drop back, and the other drops share the time that is left.
//
// For the turning point and for each drop that costs 10 or more, Report searches for plans
// as hard as Explain does. For other drops it searches less, so Explain may find a plan
// where they have none.
func (ai *AI) Report(ctx context.Context, g *Game) (Report, error) {
	if g == nil {
		return Report{}, fmt.Errorf("%w: the game to report on is nil", ErrInvalidOption)
	}
	limit, err := ai.admit(ctx, g.start(), time.Now())
	if err != nil {
		return Report{}, err
	}
	drops := dropsOf(g)
	unproved := ai.proveDrops(drops, limit)
	ai.estimateDrops(unproved, limit)
	if err := limit.Cancelled(); err != nil {
		return Report{}, err
	}
	addPlans(drops, limit)
	if err := limit.Cancelled(); err != nil {
		return Report{}, err
	}
	return reportOf(drops), nil
}

// A reportedDrop is one drop of a report under way.
type reportedDrop struct {
	board         Board // before the drop
	column        int
	found         coach.Explanation
	hadFullEffort bool // in the search for its plans
}

func dropsOf(g *Game) []*reportedDrop {
	var drops []*reportedDrop
	moves := g.Moves()
	for i, b := range g.Boards() {
		if i < len(moves) {
			drops = append(drops, &reportedDrop{board: b, column: moves[i]})
		}
	}
	return drops
}

func reportOf(drops []*reportedDrop) Report {
	explanations := make([]Explanation, len(drops))
	for i, d := range drops {
		explanations[i] = explanationOf(d.board, d.found)
	}
	return Report{
		Drops:          explanations,
		RedAccuracy:    accuracy(explanations, Red),
		YellowAccuracy: accuracy(explanations, Yellow),
		TurningPoint:   turningPoint(explanations),
	}
}

// proveDrops proves what it can, and returns the other drops. It starts with the last,
// which is the cheapest, and whose proof makes the one before it cheaper.
func (ai *AI) proveDrops(drops []*reportedDrop, limit clock.Limit) (unproved []*reportedDrop) {
	if len(drops) == 0 {
		return nil
	}
	if hasBook := drops[0].board.bits.Shape() == bitboard.Standard; hasBook {
		limit = limit.WithReserve(time.Now())
	} else {
		// Most drops will be left to the search, so it keeps half of the time.
		limit = limit.Part(time.Now(), 2)
	}
	for _, d := range slices.Backward(drops) {
		var proved bool
		d.found, proved = ai.tryToProve(d.board.bits, d.column, limit)
		if !proved {
			unproved = append(unproved, d)
		}
	}
	return unproved
}

// estimateDrops gives each drop an equal share of the time, and keeps a third for the plans.
func (ai *AI) estimateDrops(drops []*reportedDrop, limit clock.Limit) {
	sharesForPlans := (len(drops) + 1) / 2
	for done, d := range drops {
		if limit.Cancelled() != nil {
			return
		}
		sharesLeft := len(drops) - done + sharesForPlans
		d.found = ai.estimate(d.board.bits, d.column, limit.Part(time.Now(), sharesLeft))
	}
}

// addPlans looks first for the plans of the drops that mattered, and then for the others.
func addPlans(drops []*reportedDrop, limit clock.Limit) {
	addPlansThatMatter(drops, limit)
	others := slices.DeleteFunc(slices.Clone(drops), func(d *reportedDrop) bool { return d.hadFullEffort })
	addPlansInTurn(others, coach.QuickEffort(), limit)
	// A plan can prove that a drop wins where it only looked like a mistake. That can move
	// the turning point to a drop that has not had the full effort.
	addPlansThatMatter(drops, limit)
}

// addPlansThatMatter spends the full effort on the turning point and on every slip or worse,
// unless they have had it.
func addPlansThatMatter(drops []*reportedDrop, limit clock.Limit) {
	const slipCost = 10
	report := reportOf(drops)
	var chosen []*reportedDrop
	for i, d := range drops {
		matters := i == report.TurningPoint || report.Drops[i].Verdict.Cost() >= slipCost
		if matters && !d.hadFullEffort {
			d.hadFullEffort = true
			chosen = append(chosen, d)
		}
	}
	addPlansInTurn(chosen, coach.FullEffort(), limit)
}

// addPlansInTurn gives each drop an equal share of the time. Late drops come first, since
// they seldom need all of theirs.
func addPlansInTurn(drops []*reportedDrop, effort coach.Effort, limit clock.Limit) {
	for earlier, d := range slices.Backward(drops) {
		if limit.Cancelled() != nil {
			return
		}
		d.found.AddPlans(d.board.bits, effort, limit.Part(time.Now(), earlier+1))
	}
}

func accuracy(drops []Explanation, p Player) int {
	// This mean cost halves the accuracy. It was set by hand, to spread people over the scale.
	const halvingCost = 7
	totalCost := 0
	count := 0
	for _, e := range drops {
		if e.Verdict.Player == p {
			totalCost += e.Verdict.Cost()
			count++
		}
	}
	meanCost := float64(totalCost) / float64(max(1, count))
	return int(math.Round(100 * math.Exp2(-meanCost/halvingCost)))
}

func turningPoint(drops []Explanation) int {
	loser := loserAfter(drops)
	point := -1
	heaviest := 0
	for i, e := range slices.Backward(drops) {
		v := e.Verdict
		gaveUpWin := v.Grade == GradeBlunder && seenToWin(v.Best.Score)
		couldDecide := v.Player == loser || (loser == None && gaveUpWin)
		if weight := weightOf(e); couldDecide && weight > heaviest {
			point = i
			heaviest = weight
		}
		// Whatever the loser did wrong before this drop, the opponent had given it back.
		loserWasLevel := v.Player == loser && v.Best.Score.Chance() >= evenChance
		if loserWasLevel && point >= 0 {
			break
		}
	}
	return point
}

// weightOf is the cost of a drop, or twice that for an error that anyone could see.
func weightOf(e Explanation) int {
	if e.Reason.isImmediate() {
		return 2 * e.Verdict.Cost()
	}
	return e.Verdict.Cost()
}

// loserAfter returns who has lost, or is seen to be losing, after the last of the drops.
func loserAfter(drops []Explanation) Player {
	if len(drops) == 0 {
		return None
	}
	last := drops[len(drops)-1].Verdict
	switch {
	case seenToWin(last.Played.Score):
		return last.Player.Opponent()
	case seenToLose(last.Played.Score):
		return last.Player
	}
	return None
}
