package coach_test

import (
	"slices"

	"github.com/stretchr/testify/require"

	c4 "github.com/connect4/connect4"
	"github.com/connect4/connect4/internal/c4test"
)

// These are the slow twins of the ideas.

// openLines counts the lines through a cell that p can still complete.
func openLines(b c4.Board, p c4.Player, cell c4.Cell) int {
	isOpen := func(line []c4.Cell) bool {
		return every(line, func(c c4.Cell) bool { return b.At(c) != p.Opponent() })
	}
	return len(keep(c4test.ArrayOf(b).Lines, func(line []c4.Cell) bool {
		return slices.Contains(line, cell) && isOpen(line)
	}))
}

// isLastRow reports whether a cell is on the top row, or an even number of rows under it.
func isLastRow(r c4.Rules, cell c4.Cell) bool { return (r.Rows-1-cell.Row)%2 == 0 }

// makesOwnRowThreat reports whether a drop makes a threat on its player's own rows that
// cannot be played yet, and has no opposing threat under it.
func makesOwnRowThreat(b c4.Board, column int) bool {
	rules := b.Rules()
	player := b.Turn()
	next := after(b, column)
	oddCells := rules.Columns*rules.Rows%2 == 1
	dropsLast := (player == rules.First) == oddCells
	return slices.ContainsFunc(next.Threats(player), func(threat c4.Cell) bool {
		isNew := !slices.Contains(b.Threats(player), threat)
		isPlayable := landing(next, threat.Column) == threat
		isUndercut := slices.ContainsFunc(next.Threats(player.Opponent()), func(other c4.Cell) bool {
			return other.Column == threat.Column && other.Row < threat.Row
		})
		return isNew && !isPlayable && !isUndercut && isLastRow(rules, threat) == dropsLast
	})
}

// openRow returns the ends of a row that the player to move can safely make, and that wins at both.
func openRow(b c4.Board) []c4.Cell {
	for _, column := range safeDrops(b) {
		next := after(b, column)
		left, right := landing(b, column), landing(b, column)
		for next.At(left) == b.Turn() {
			left.Column--
		}
		for next.At(right) == b.Turn() {
			right.Column++
		}
		isPlayable := func(cell c4.Cell) bool {
			landsOn, open := next.Landing(cell.Column)
			return open && landsOn == cell
		}
		if right.Column-left.Column == b.Rules().Connect && isPlayable(left) && isPlayable(right) {
			return []c4.Cell{left, right}
		}
	}
	return nil
}

// faultCells returns the cells that show an idea which speaks against a drop, or none.
func faultCells(idea c4.Idea, b c4.Board, column int) []c4.Cell {
	next := after(b, column)
	switch idea {
	case c4.IdeaOpenRow:
		return openRow(next)
	case c4.IdeaSpoilsThreat:
		opened := over(landing(b, column))
		if slices.Contains(b.Threats(b.Turn()), opened) && !slices.Contains(next.Threats(b.Turn()), over(opened)) {
			return []c4.Cell{opened}
		}
	case c4.IdeaAllowsThreat:
		for _, reply := range safeDrops(next) {
			if makesOwnRowThreat(next, reply) {
				return []c4.Cell{landing(next, reply)}
			}
		}
	}
	return nil
}

// hasMostLines reports whether the best drop lies on more of p's open lines than the played
// one or, if they are the same, than any other.
func hasMostLines(b c4.Board, v c4.Verdict, p c4.Player) bool {
	rivals := []int{v.Played.Column}
	if v.Grade == c4.GradeBest {
		rivals = keep(b.Legal(), func(column int) bool { return column != v.Best.Column })
	}
	lines := openLines(b, p, landing(b, v.Best.Column))
	hasFewer := func(rival int) bool { return openLines(b, p, landing(b, rival)) < lines }
	return len(rivals) > 0 && every(rivals, hasFewer)
}

// gaveUpWinAt reports whether the played drop gave up a win that best play ends on cell.
func (c checker) gaveUpWinAt(b c4.Board, v c4.Verdict, cell c4.Cell) bool {
	if v.Grade != c4.GradeBlunder || v.Best.Score.Outcome != c4.Win {
		return false
	}
	line := c.bestPlay(b, v.Best.Column, true)
	last := len(line) - 1
	return landing(after(b, line[:last]...), line[last]) == cell
}

// checkThemes requires that why has just the themes that hold. Follow-up is taken from it, and played out.
func (c checker) checkThemes(b c4.Board, why c4.Explanation) {
	v := why.Verdict
	if saysAll(why.Reason) || after(b, v.Played.Column).Over() {
		require.Empty(c.t, why.Themes)
		return
	}
	var want []c4.Theme
	add := func(idea c4.Idea, column int, owner c4.Player, cells ...c4.Cell) {
		want = append(want, c4.Theme{Idea: idea, Column: column, Player: owner, Cells: cells})
	}
	if len(why.Themes) > 0 && why.Themes[0].Idea == c4.IdeaFollowUp {
		claims := why.Themes[0].Cells
		c.requireFollowUp(after(b, v.Best.Column), claims, map[c4.Board]bool{})
		add(c4.IdeaFollowUp, v.Best.Column, v.Player, claims...)
	}
	for _, idea := range []c4.Idea{c4.IdeaOpenRow, c4.IdeaSpoilsThreat, c4.IdeaAllowsThreat} {
		cells := faultCells(idea, b, v.Played.Column)
		switch {
		case cells == nil || faultCells(idea, b, v.Best.Column) != nil:
		case idea != c4.IdeaSpoilsThreat:
			add(idea, v.Played.Column, v.Player.Opponent(), cells...)
		case c.gaveUpWinAt(b, v, cells[0]):
			add(idea, v.Played.Column, v.Player, cells...)
		}
	}
	if len(why.Plans) == 0 && hasMostLines(b, v, v.Player) {
		add(c4.IdeaOpenLines, v.Best.Column, v.Player, landing(b, v.Best.Column))
	}
	if len(why.Plans) == 0 && hasMostLines(b, v, v.Player.Opponent()) {
		add(c4.IdeaBreaksLines, v.Best.Column, v.Player, landing(b, v.Best.Column))
	}
	require.Equal(c.t, want, why.Themes, "column %d on\n%v", v.Played.Column, b)
}

// requireFollowUp requires that the player to move on b never wins, if the other takes each
// claim when it opens and never drops under one. It tries every way that this allows.
func (c checker) requireFollowUp(b c4.Board, claims []c4.Cell, seen map[c4.Board]bool) {
	const mostBoards = 200_000
	if seen[b] || len(seen) > mostBoards {
		return
	}
	seen[b] = true
	isUnderClaim := func(b c4.Board, column int) bool { return slices.Contains(claims, over(landing(b, column))) }
	for _, column := range b.Legal() {
		next := after(b, column)
		answers := keep(next.Legal(), func(answer int) bool { return !isUnderClaim(next, answer) })
		if isUnderClaim(b, column) {
			answers = []int{column}
		}
		hasNoAnswer := !next.Over() && len(answers) == 0
		if next.Winner() != c4.None || hasNoAnswer {
			require.FailNow(c.t, "follow-up fails", "claims %v on\n%v", claims, next)
		}
		for _, answer := range answers {
			c.requireFollowUp(after(next, answer), claims, seen)
		}
	}
}
