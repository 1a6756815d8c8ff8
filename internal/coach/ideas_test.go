package coach_test

import (
	"slices"

	"github.com/stretchr/testify/require"

	c4 "github.com/connect4/connect4"
	"github.com/connect4/connect4/internal/c4test"
)

// These are the slow twins of the ideas, from the public rules alone.

func over(c c4.Cell) c4.Cell { return c4.Cell{Column: c.Column, Row: c.Row + 1} }

func (c checker) safeDrops(b c4.Board) []int {
	safe := slices.DeleteFunc(b.Legal(), func(column int) bool { return len(c4test.WinningMoves(c.after(b, column))) > 0 })
	slices.SortStableFunc(safe, func(x, y int) int {
		width := b.Rules().Columns - 1
		return max(2*x-width, width-2*x) - max(2*y-width, width-2*y)
	})
	return safe
}

func openLines(b c4.Board, p c4.Player, cell c4.Cell) (count int) {
	for _, line := range c4test.ArrayOf(b).Lines {
		if slices.Contains(line, cell) && len(without(b, p.Opponent(), line)) == len(line) {
			count++
		}
	}
	return count
}

func (c checker) lastingThreats(b c4.Board, column int) []c4.Cell {
	after := c.after(b, column)
	return slices.DeleteFunc(after.Threats(b.Turn()), func(threat c4.Cell) bool {
		return landing(after, threat.Column) == threat || slices.ContainsFunc(after.Threats(b.Turn().Opponent()), func(foe c4.Cell) bool {
			return foe.Column == threat.Column && foe.Row < threat.Row
		})
	})
}

func (c checker) newOwnRowThreats(b c4.Board, column int) []c4.Cell {
	r := b.Rules()
	dropsLast := (b.Turn() == r.First) == (r.Columns*r.Rows%2 == 1)
	return slices.DeleteFunc(c.lastingThreats(b, column), func(threat c4.Cell) bool {
		return slices.Contains(b.Threats(b.Turn()), threat) || ((r.Rows-1-threat.Row)%2 == 0) != dropsLast
	})
}

func (c checker) openRow(b c4.Board, column int) []c4.Cell {
	after := c.after(b, column)
	for _, reply := range c.safeDrops(after) {
		next, left, right := c.after(after, reply), landing(after, reply), landing(after, reply)
		for ; next.At(left) == after.Turn(); left.Column-- {
			for next.At(right) == after.Turn() {
				right.Column++
			}
		}
		if blocks := c4test.Blocks(next); right.Column-left.Column == b.Rules().Connect && slices.Contains(blocks, left.Column) &&
			slices.Contains(blocks, right.Column) && landing(next, left.Column) == left && landing(next, right.Column) == right {
			return []c4.Cell{left, right}
		}
	}
	return nil
}

// measure returns how much of an idea a drop has, and its cells.
func (c checker) measure(idea c4.Idea, b c4.Board, column int) (amount int, cells []c4.Cell) {
	mover, other, cell, after := b.Turn(), b.Turn().Opponent(), landing(b, column), c.after(b, column)
	switch idea {
	case c4.IdeaOpenRow:
		cells = c.openRow(b, column)
	case c4.IdeaSpoilsThreat:
		if slices.Contains(b.Threats(mover), over(cell)) && !slices.Contains(after.Threats(mover), over(over(cell))) {
			cells = []c4.Cell{over(cell)}
		}
	case c4.IdeaAllowsThreat:
		for _, reply := range slices.Backward(c.safeDrops(after)) {
			if len(c.newOwnRowThreats(after, reply)) > 0 {
				cells = []c4.Cell{landing(after, reply)}
			}
		}
	case c4.IdeaOpenLines:
		return openLines(b, mover, cell), []c4.Cell{cell}
	case c4.IdeaGoodTrade:
		return openLines(b, mover, cell) + openLines(b, other, cell) - openLines(b, mover, over(cell)) - openLines(b, other, over(cell)), []c4.Cell{cell}
	case c4.IdeaBreaksLines:
		return openLines(b, other, cell), []c4.Cell{cell}
	}
	return min(1, len(cells)), cells
}

// themes returns those that why should have. Follow-up is taken from it, and played out.
func (c checker) themes(b c4.Board, why c4.Explanation) (themes []c4.Theme) {
	if len(why.Themes) > 0 && why.Themes[0].Idea == c4.IdeaFollowUp {
		themes = append(themes, c4.Theme{Idea: c4.IdeaFollowUp, Column: why.Verdict.Best.Column, Player: b.Turn(), Cells: why.Themes[0].Cells})
		c.requireFollowUp(c.after(b, why.Verdict.Best.Column), why.Themes[0].Cells, map[c4.Board]bool{})
	}
	for idea := c4.IdeaOpenRow; idea <= c4.IdeaBreaksLines; idea++ {
		theme, rivals := c4.Theme{Idea: idea, Column: why.Verdict.Best.Column, Player: b.Turn()}, []int{why.Verdict.Played.Column}
		if idea == c4.IdeaOpenRow || idea == c4.IdeaAllowsThreat {
			theme.Player = b.Turn().Opponent()
		}
		switch counted := idea >= c4.IdeaOpenLines; {
		case theme.Player != b.Turn() || idea == c4.IdeaSpoilsThreat:
			theme.Column, rivals = why.Verdict.Played.Column, []int{why.Verdict.Best.Column}
		case why.Verdict.Grade == c4.GradeBest && counted:
			if rivals = slices.DeleteFunc(b.Legal(), func(column int) bool { return column == theme.Column }); len(rivals) == 0 {
				continue
			}
		case why.Verdict.Grade == c4.GradeBest:
			rivals = nil
		}
		var amount int
		amount, theme.Cells = c.measure(idea, b, theme.Column)
		if len(theme.Cells) > 0 && !slices.ContainsFunc(rivals, func(rival int) bool { other, _ := c.measure(idea, b, rival); return other >= amount }) {
			themes = append(themes, theme)
		}
	}
	return themes
}

// requireFollowUp plays the plan as its sentence gives it against every reply, in every way that it allows.
func (c checker) requireFollowUp(b c4.Board, claims []c4.Cell, seen map[c4.Board]bool) {
	if seen[b] || len(seen) > 200_000 {
		return
	}
	seen[b] = true
	for _, column := range b.Legal() {
		after := c.after(b, column)
		require.Equal(c.t, c4.None, after.Winner(), "%v", after)
		answers := []int{column}
		if !slices.Contains(claims, over(landing(b, column))) {
			answers = slices.DeleteFunc(after.Legal(), func(answer int) bool { return slices.Contains(claims, over(landing(after, answer))) })
			require.True(c.t, after.Over() || len(answers) > 0, "%v", after)
		}
		for _, answer := range answers {
			c.requireFollowUp(c.after(after, answer), claims, seen)
		}
	}
}
