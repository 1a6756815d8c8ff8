package coach_test

import (
	"slices"
	"strings"

	"github.com/stretchr/testify/require"

	c4 "github.com/connect4/connect4"
	"github.com/connect4/connect4/internal/c4test"
)

// A claim is one phrase being checked against the board that it is about.
type claim struct {
	checker
	c4.Phrase
	board c4.Board // before the drop
	why   c4.Explanation
	said  []c4.Phrase // the phrases before this one
}

func (c claim) played() int { return c.why.Verdict.Played.Column }

func (c claim) mover() c4.Player { return c.board.Turn() }

func (c claim) isAboutMover() bool { return c.Player == c.mover() }

func (c claim) namesPlayedDrop() bool { return c.isAboutMover() && c.Column == c.played() }

// outcome returns the true outcome of a drop, for the mover.
func (c claim) outcome(column int) c4.Outcome { return c.scoreOf(c.board, column).Outcome }

func (c claim) bestScore() c4.Score { return c.scores(c.board)[0].Score }

// changes reports whether the played drop has one outcome, where the named column has another.
func (c claim) changes(from, to c4.Outcome) bool {
	isFromTrue := c.bestScore().Outcome == from && c.outcome(c.Column) == from
	return c.isAboutMover() && isFromTrue && c.outcome(c.played()) == to
}

// opponentWinsAtCell reports whether the played drop lets the opponent win at once, at the one cell.
func (c claim) opponentWinsAtCell() bool {
	return len(c.Cells) == 1 && winsAt(after(c.board, c.played()), c.Player.Opponent(), c.Cells[0])
}

func (c claim) isOnlyMoveWith(outcome c4.Outcome) bool {
	return c.bestScore().Outcome == outcome && c.isOnlyMove(c.board, c.scores(c.board)[0].Column)
}

// planOf returns the plan that a phrase is about, and the winner's drops in it. The player's
// own plan starts with the named column, and the opponent's answers the played drop with it.
func (c claim) planOf(phrase c4.Phrase) (plan c4.Plan, winnersDrops int) {
	for _, plan := range c.why.Plans {
		first := 0
		if plan.Player != c.mover() {
			first = 1
		}
		if plan.Player == phrase.Player && plan.Drops[first].Column == phrase.Column {
			return plan, (len(plan.Drops) - first + 1) / 2
		}
	}
	return c4.Plan{}, 0
}

// tellsPlan reports whether the phrase is true to a plan with that finish. The plans are checked apart.
func (c claim) tellsPlan(finish c4.Finish, takesOneDrop bool) bool {
	plan, drops := c.planOf(c.Phrase)
	namesEnoughCells := len(c.Cells) >= 2 || finish == c4.FinishWait && len(c.Cells) == 1
	namesItsCells := every(c.Cells, func(cell c4.Cell) bool { return slices.Contains(plan.Cells, cell) })
	if finish == c4.FinishWait && !slices.Contains(plan.Claims, c.Cells[0]) {
		return false // The phrase about rows would seem to forbid the winning cell.
	}
	return plan.Finish == finish && (drops == 1) == takesOneDrop && namesEnoughCells && namesItsCells
}

// rowsWork takes a phrase about rows at its word: it makes the claims from the words alone,
// and plays them out. They must do what the phrase before has promised.
func (c claim) rowsWork(evenRows bool) bool {
	promise := c.said[len(c.said)-1]
	start := c.board
	if promise.Key == "cannot-lose" {
		start = after(start, promise.Column)
	} else {
		plan, _ := c.planOf(promise)
		start = c.endOf(start, plan)
	}
	claims := keep(c4test.AllCells(start.Rules()), func(cell c4.Cell) bool {
		opensLater := start.At(cell) == c4.None && landing(start, cell.Column) != cell
		isOnEvenRow := cell.Row%2 == 1
		wantsEvenRow := evenRows != (cell.Column == c.Column)
		return opensLater && isOnEvenRow == wantsEvenRow
	})
	if promise.Key == "cannot-lose" {
		c.requireFollowUp(start, claims, map[c4.Board]bool{})
		return promise.Player == c.Player
	}
	return promise.Player == c.Player && newWaiter(c.Player, claims).wins(start)
}

func (c claim) prefersBestForLinesOf(p c4.Player) bool {
	namesBest := slices.Equal(c.Cells, []c4.Cell{landing(c.board, c.why.Verdict.Best.Column)})
	return c.isAboutMover() && namesBest && len(c.why.Plans) == 0 && hasMostLines(c.board, c.why.Verdict, p)
}

// claimsByKey says, for each key, whether its sentence is true.
var claimsByKey = map[string]func(c claim) bool{
	"can-win-at-once": func(c claim) bool { return c.isAboutMover() && canWinAtOnce(c.board) },
	"must-block":      func(c claim) bool { return c.isAboutMover() && len(c4test.Blocks(c.board)) > 0 },
	"only-win":        func(c claim) bool { return c.isOnlyMoveWith(c4.Win) },
	"only-draw":       func(c claim) bool { return c.isOnlyMoveWith(c4.Draw) },
	"can-force-win":   func(c claim) bool { return c.winner(c.board) == c.Player },
	"can-draw":        func(c claim) bool { return c.winner(c.board) == c4.None },
	"too-open":        func(c claim) bool { return c.why.Verdict.Best.Score.Outcome == c4.Unknown },

	"loses-at-once": func(c claim) bool { return c.namesPlayedDrop() && canWinAtOnce(after(c.board, c.Column)) },
	"then-loses":    func(c claim) bool { return c.namesPlayedDrop() && c.outcome(c.Column) == c4.Loss },
	"misses-forced-win": func(c claim) bool {
		return c.namesPlayedDrop() && c.bestScore().Outcome == c4.Win && c.why.Verdict.Grade != c4.GradeBest
	},
	"wins-later": func(c claim) bool {
		score := c.scoreOf(c.board, c.played())
		return c.isAboutMover() && score.Outcome == c4.Win && score.Plies > c.bestScore().Plies
	},
	"looks-worse": func(c claim) bool { return c.namesPlayedDrop() && c.why.Verdict.Grade != c4.GradeBest },

	"wins": func(c claim) bool { return c.namesPlayedDrop() && after(c.board, c.Column).Winner() == c.Player },
	"misses-win": func(c claim) bool {
		missed := after(c.board, c.played()).Winner() == c4.None
		return missed && c.Cells[0].Column == c.Column && winsAt(c.board, c.Player, c.Cells[0])
	},
	"blocks": func(c claim) bool {
		wasThreat := slices.Contains(c.board.Threats(c.Player.Opponent()), c.Cells[0])
		return c.isAboutMover() && wasThreat && landing(c.board, c.played()) == c.Cells[0]
	},
	"misses-block": func(c claim) bool { return c.opponentWinsAtCell() && landing(c.board, c.Column) == c.Cells[0] },
	"cannot-block": func(c claim) bool {
		threats := c.board.Threats(c.Player.Opponent())
		areThreats := every(c.Cells, func(cell c4.Cell) bool { return slices.Contains(threats, cell) })
		return c.isAboutMover() && areThreats && everyReplyLosesAt(c.board, c.Cells)
	},
	"plays-under": func(c claim) bool {
		return c.namesPlayedDrop() && c.opponentWinsAtCell() && c.Cells[0] == over(landing(c.board, c.Column))
	},

	"win-to-loss":  func(c claim) bool { return c.changes(c4.Win, c4.Loss) },
	"win-to-draw":  func(c claim) bool { return c.changes(c4.Win, c4.Draw) },
	"draw-to-loss": func(c claim) bool { return c.changes(c4.Draw, c4.Loss) },
	"loses-sooner": func(c claim) bool {
		lastsLonger := c.scoreOf(c.board, c.Column).Plies > c.scoreOf(c.board, c.played()).Plies
		return c.changes(c4.Loss, c4.Loss) && lastsLonger
	},

	"column-wins": func(c claim) bool {
		score := c.scoreOf(c.board, c.Column)
		moves := (score.Plies + 1) / 2
		isEstimate := c.why.Verdict.Best.Score.Outcome == c4.Unknown
		countIsTrue := moves == c.Count || isEstimate && moves < c.Count
		return c.isAboutMover() && score.Outcome == c4.Win && countIsTrue
	},
	"column-draws": func(c claim) bool { return c.outcome(c.Column) == c4.Draw },
	"column-holds-out": func(c claim) bool {
		score := c.scoreOf(c.board, c.Column)
		return c.isAboutMover() && score.Outcome == c4.Loss && score == c.bestScore()
	},
	"column-looks-best": func(c claim) bool {
		best := c.why.Verdict.Best
		return c.isAboutMover() && c.Column == best.Column && best.Score.Outcome == c4.Unknown
	},

	"makes-fork":     func(c claim) bool { return c.tellsPlan(c4.FinishFork, true) },
	"makes-stack":    func(c claim) bool { return c.tellsPlan(c4.FinishStack, true) },
	"waits":          func(c claim) bool { return c.tellsPlan(c4.FinishWait, true) },
	"leads-to-fork":  func(c claim) bool { return c.tellsPlan(c4.FinishFork, false) },
	"leads-to-stack": func(c claim) bool { return c.tellsPlan(c4.FinishStack, false) },
	"leads-to-wait":  func(c claim) bool { return c.tellsPlan(c4.FinishWait, false) },
	"ends-in-wait": func(c claim) bool {
		plan, _ := c.planOf(c.Phrase)
		return plan.Finish == c4.FinishWait
	},
	"wins-in": func(c claim) bool {
		plan, drops := c.planOf(c.said[len(c.said)-1])
		bestMoves := (c.scoreOf(c.board, plan.Drops[0].Column).Plies + 1) / 2
		return plan.Player == c.Player && c.Count == drops+1 && c.Count == bestMoves
	},
	"cannot-lose": func(c claim) bool { return c.isAboutMover() && c.outcome(c.Column) != c4.Loss },

	"even-rows":            func(c claim) bool { return c.rowsWork(true) },
	"odd-rows":             func(c claim) bool { return c.rowsWork(false) },
	"even-rows-but-column": func(c claim) bool { return c.rowsWork(true) },
	"odd-rows-but-column":  func(c claim) bool { return c.rowsWork(false) },

	"spoils-threat": func(c claim) bool {
		return c.namesPlayedDrop() && slices.Equal(c.Cells, faultCells(c4.IdeaSpoilsThreat, c.board, c.Column))
	},
	"open-lines":   func(c claim) bool { return c.prefersBestForLinesOf(c.Player) },
	"breaks-lines": func(c claim) bool { return c.prefersBestForLinesOf(c.Player.Opponent()) },
}

// checkWords requires that every phrase of an explanation is true and well made, and that
// the nudge gives nothing away.
func (c checker) checkWords(b c4.Board, why c4.Explanation) {
	phrases := why.Phrases()
	require.NotEmpty(c.t, phrases)
	require.LessOrEqual(c.t, len(phrases), 3)
	for i, phrase := range phrases {
		c.checkClaim(claim{checker: c, Phrase: phrase, board: b, why: why, said: phrases[:i]})
	}
	nudge := why.Nudge()
	c.checkClaim(claim{checker: c, Phrase: nudge, board: b, why: why})
	require.Empty(c.t, nudge.Cells)
	if nudge.Column >= 0 {
		require.NotEqual(c.t, c4.GradeBest, why.Verdict.Grade, nudge)
		require.Equal(c.t, why.Verdict.Played.Column, nudge.Column)
	}

	if why.Verdict.Grade != c4.GradeBest && why.Verdict.Best.Score.Outcome != c4.Unknown {
		namesBest := func(p c4.Phrase) bool { return p.Column == why.Verdict.Best.Column && p.Player == b.Turn() }
		require.True(c.t, slices.ContainsFunc(phrases, namesBest), "%q does not name the better drop", why)
	}

	why.Line = nil
	require.Equal(c.t, phrases, why.Phrases(), "the words must not need the line")
	why.Verdict.Best.Column = -1
	require.Equal(c.t, []c4.Phrase{nudge}, why.Phrases())
}

func (c checker) checkClaim(claim claim) {
	sentence := claim.String()
	isTrue, known := claimsByKey[claim.Key]
	require.True(c.t, known, "no check for %q", claim.Key)
	require.True(c.t, isTrue(claim), "%q is false of column %d on\n%v", sentence, claim.played(), claim.board)
	require.LessOrEqual(c.t, len(strings.Fields(sentence)), 25, sentence)
	require.True(c.t, claim.Count == 0 || claim.Count >= 2, sentence)

	// A phrase has just the fields that its sentence uses: a change to any other changes no word.
	changes := func(change func(p *c4.Phrase)) bool {
		changed := claim.Phrase
		change(&changed)
		return changed.String() != sentence
	}
	require.Equal(c.t, claim.Column >= 0, changes(func(p *c4.Phrase) { p.Column++ }), sentence)
	require.Equal(c.t, claim.Count > 0, changes(func(p *c4.Phrase) { p.Count++ }), sentence)
	require.Equal(c.t, len(claim.Cells) > 0, changes(func(p *c4.Phrase) { p.Cells = []c4.Cell{{Row: 99}} }), sentence)
}
