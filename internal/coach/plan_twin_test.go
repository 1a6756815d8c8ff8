package coach_test

import (
	"slices"

	"github.com/stretchr/testify/require"

	c4 "github.com/connect4/connect4"
	"github.com/connect4/connect4/internal/c4test"
)

// These are the slow twins of the plans. They follow the words of docs/coach.md.

// A waiter follows the waiting rule with one set of claims.
type waiter struct {
	player c4.Player
	claims []c4.Cell
	won    map[c4.Board]bool // the boards, with the opponent to move, that were played out
	ends   map[c4.Cell]bool  // where the win came against an opponent with no safe drop
}

func newWaiter(player c4.Player, claims []c4.Cell) *waiter {
	return &waiter{player: player, claims: claims, won: map[c4.Board]bool{}, ends: map[c4.Cell]bool{}}
}

// allowedDrops returns every drop that the rule allows on b, if the waiter cannot win at once.
func (w *waiter) allowedDrops(b c4.Board, opponentsLastColumn int) []int {
	if blocks := c4test.Blocks(b); len(blocks) > 0 {
		return blocks
	}
	threats := b.Threats(w.player.Opponent())
	drops := keep(b.Legal(), func(column int) bool { return !slices.Contains(threats, over(landing(b, column))) })
	claims := keep(drops, func(column int) bool { return slices.Contains(w.claims, landing(b, column)) })
	switch {
	case slices.Contains(claims, opponentsLastColumn):
		return []int{opponentsLastColumn}
	case len(claims) > 0:
		return claims
	}
	return keep(drops, func(column int) bool { return !slices.Contains(w.claims, over(landing(b, column))) })
}

// wins reports whether the rule beats every defense on b, where the opponent is to move,
// whichever of the allowed drops is taken.
func (w *waiter) wins(b c4.Board) bool {
	if b.Over() {
		return false
	}
	if w.won[b] {
		return true
	}
	var ends []c4.Cell
	hadSafeDrop := false
	for _, defense := range b.Legal() {
		defended := after(b, defense)
		if defended.Over() {
			return false
		}
		if wins := c4test.WinningMoves(defended); len(wins) > 0 {
			for _, column := range wins {
				ends = append(ends, landing(defended, column))
			}
			continue
		}
		hadSafeDrop = true
		answers := w.allowedDrops(defended, defense)
		answerWins := func(answer int) bool { return w.wins(after(defended, answer)) }
		if len(answers) == 0 || !every(answers, answerWins) {
			return false
		}
	}
	for _, cell := range ends {
		w.ends[cell] = w.ends[cell] || !hadSafeDrop
	}
	w.won[b] = true
	return true
}

// endOf plays the drops of a plan from b, and requires that each lands where it says.
func (c checker) endOf(b c4.Board, plan c4.Plan) c4.Board {
	for _, cell := range plan.Drops {
		require.Equal(c.t, cell, landing(b, cell.Column))
		b = after(b, cell.Column)
		require.False(c.t, b.Over() || canWinAtOnce(b), "a drop of %v lets the game end at once", plan)
	}
	require.Equal(c.t, plan.Player.Opponent(), b.Turn(), "the last drop of %v is the winner's", plan)
	return b
}

// checkPlan requires that each drop of a plan keeps the win, and that its finish beats every defense.
func (c checker) checkPlan(b c4.Board, plan c4.Plan) {
	end := c.endOf(b, plan)
	for _, cell := range plan.Drops {
		b = after(b, cell.Column)
		require.Equal(c.t, plan.Player, c.winner(b), "%v on\n%v", plan, b)
	}
	c.checkFinish(end, plan)
}

func (c checker) checkFinish(end c4.Board, plan c4.Plan) {
	if plan.Finish == c4.FinishWait {
		w := newWaiter(plan.Player, plan.Claims)
		require.True(c.t, w.wins(end), "%v on\n%v", plan, end)
		require.NotEmpty(c.t, plan.Cells)
		require.True(c.t, every(plan.Cells, func(cell c4.Cell) bool { return w.ends[cell] }), "%v on\n%v", plan, end)
		require.True(c.t, every(plan.Claims, func(cell c4.Cell) bool { return end.At(cell) == c4.None }))
		return
	}
	require.Empty(c.t, plan.Claims)
	require.Equal(c.t, waysToWin(end), plan.Cells)
	require.True(c.t, everyReplyLosesAt(end, plan.Cells), "%v on\n%v", plan, end)
	isStack := len(c4test.Blocks(end)) == 1
	require.Equal(c.t, map[bool]c4.Finish{true: c4.FinishStack, false: c4.FinishFork}[isStack], plan.Finish)
}

// isShortWin reports whether the winner needs five drops or fewer, counting from the drop that has the score.
func isShortWin(score c4.Score) bool { return (score.Plies+1)/2 <= 5 }

// checkPlans requires that an exact explanation has its plans in order, that they are true,
// and that every short win has one, by its fastest way.
func (c checker) checkPlans(b c4.Board, why c4.Explanation) {
	v := why.Verdict
	moves := []c4.MoveScore{v.Played}
	if v.Grade != c4.GradeBest && v.Best.Score.Outcome == c4.Win {
		moves = append(moves, v.Best)
	}
	plans := why.Plans
	for _, m := range moves {
		needsPlan := m.Score.Outcome != c4.Draw && m.Score.Plies > 2
		hasPlan := len(plans) > 0 && plans[0].Drops[0].Column == m.Column
		if !hasPlan {
			require.False(c.t, needsPlan && isShortWin(m.Score), "column %d has no plan on\n%v", m.Column, b)
			continue
		}
		require.True(c.t, needsPlan)
		c.checkPlan(b, plans[0])
		if isShortWin(m.Score) {
			c.requireBestPlay(b, plans[0])
		}
		plans = plans[1:]
	}
	require.Empty(c.t, plans)
}

// requireBestPlay requires that a plan is the start of best play, and as fast.
func (c checker) requireBestPlay(b c4.Board, plan c4.Plan) {
	line := c.bestPlay(b, plan.Drops[0].Column, true)
	if plan.Finish != c4.FinishWait {
		require.Len(c.t, plan.Drops, len(line)-2, "%v on\n%v", plan, b)
	}
	for i, cell := range plan.Drops[1:] {
		b = after(b, plan.Drops[i].Column)
		require.Equal(c.t, c.scores(b)[0].Score, c.scoreOf(b, cell.Column), "%v on\n%v", plan, b)
	}
}

// quietDrops counts the winner's drops in a plan that do not threaten to win at once.
func quietDrops(b c4.Board, plan c4.Plan) int {
	count := 0
	for _, cell := range plan.Drops {
		isWinners := b.Turn() == plan.Player
		b = after(b, cell.Column)
		if isWinners && len(c4test.Blocks(b)) == 0 {
			count++
		}
	}
	return count
}

// A slowProver tries every drop, with no order and no bound on its work.
type slowProver struct {
	player c4.Player
	waits  bool
	known  map[slowQuestion]bool
}

type slowQuestion struct {
	board c4.Board
	quiet int
}

// someWaitWins tries the last rows as claims, and the same with the other rows in one column.
func (p slowProver) someWaitWins(b c4.Board) bool {
	rules := b.Rules()
	later := keep(c4test.AllCells(rules), func(cell c4.Cell) bool {
		return b.At(cell) == c4.None && landing(b, cell.Column) != cell
	})
	for exception := -1; exception < rules.Columns; exception++ {
		claims := keep(later, func(cell c4.Cell) bool { return isLastRow(rules, cell) != (cell.Column == exception) })
		claimsThere := slices.ContainsFunc(claims, func(cell c4.Cell) bool { return cell.Column == exception })
		if (exception < 0 || claimsThere) && newWaiter(p.player, claims).wins(b) {
			return true
		}
	}
	return false
}

// winsAfterDrop reports whether the player wins after a drop on b, with at most so many quiet drops.
func (p slowProver) winsAfterDrop(b c4.Board, column, quiet int) bool {
	next := after(b, column)
	if next.Over() || canWinAtOnce(next) {
		return next.Turn() == p.player || next.Winner() == p.player
	}
	if b.Turn() == p.player && len(c4test.Blocks(next)) == 0 {
		quiet--
	}
	if quiet < 0 {
		return false
	}
	question := slowQuestion{next, quiet}
	wins, known := p.known[question]
	if known {
		return wins
	}
	dropWins := func(column int) bool { return p.winsAfterDrop(next, column, quiet) }
	if next.Turn() == p.player {
		wins = slices.ContainsFunc(next.Legal(), dropWins)
	} else {
		wins = p.waits && p.someWaitWins(next) || every(next.Legal(), dropWins)
	}
	p.known[question] = wins
	return wins
}
