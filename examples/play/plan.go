package main

import (
	"fmt"
	"strings"

	"github.com/connect4/connect4"
)

// The signs for the cells of a plan's finish.
const (
	winSign   = "*"
	claimSign = "+"
)

// drawPlan shows a plan on the board that it starts from, with a legend under it.
func (s *screen) drawPlan(b connect4.Board, plan connect4.Plan) {
	winner := s.name(plan.Player)
	if b.Turn() == plan.Player {
		s.printf("\nHow %s wins with %v:\n", winner, plan.Drops[0])
	} else {
		s.printf("\nHow %s wins after %s's %v:\n", winner, s.name(b.Turn()), plan.Drops[0])
	}
	s.drawBoard(b, s.planMarks(b, plan))
	s.drawLegend(plan)
	s.printf("\n")
}

// planMarks tells the parts of a plan apart by their signs alone, so that it needs no color.
func (s *screen) planMarks(b connect4.Board, plan connect4.Plan) marks {
	signs := map[connect4.Cell]string{}
	for _, cell := range plan.Claims {
		signs[cell] = claimSign
	}
	for _, cell := range plan.Cells {
		signs[cell] += winSign // A wait's winning cell is often one of its claims too.
	}
	marked := marks{}
	for cell, sign := range signs {
		marked[cell] = s.paint(plan.Player, fillCell(sign))
	}

	player := b.Turn()
	for i, cell := range plan.Drops {
		marked[cell] = s.highlight(player, fillCell(fmt.Sprint(discLetters[player], i+1)))
		player = player.Opponent()
	}
	return marked
}

func (s *screen) drawLegend(plan connect4.Plan) {
	winner := s.name(plan.Player)
	loser := s.name(plan.Player.Opponent())
	cells := joinCells(plan.Cells, " and ")
	anyOfCells := joinCells(plan.Cells, " or ")

	if len(plan.Drops) == 1 {
		s.drawLegendRow("1", "The drop: %v.", plan.Drops[0])
	} else {
		numbers := fmt.Sprintf("1-%d", len(plan.Drops))
		s.drawLegendRow(numbers, "The drops, in order: %s.", joinCells(plan.Drops, ", "))
	}
	switch plan.Finish {
	case connect4.FinishFork:
		s.drawLegendRow(winSign, "A fork at %s: %s can block only one.", cells, loser)
	case connect4.FinishStack:
		s.drawLegendRow(winSign, "A stack at %s: if %s blocks the lower, %s wins on top.", cells, loser, winner)
	case connect4.FinishWait:
		s.drawLegendRow(winSign, "%s wins at %s once %s runs out of safe drops,", winner, anyOfCells, loser)
		s.drawLegendRow("", "or elsewhere against another defense.")
		s.drawWaitingRule(plan)
	}
}

func (s *screen) drawWaitingRule(plan connect4.Plan) {
	winner := s.name(plan.Player)
	loser := s.name(plan.Player.Opponent())
	hasClaims := len(plan.Claims) > 0

	if hasClaims {
		s.drawLegendRow(claimSign, "The cells for %s to take.", winner)
	}
	s.printf("  After the numbered drops, %s waits by this rule:\n", winner)
	s.printf("  - Win if you can, and block if you must.\n")
	s.printf("  - Never drop right under a cell where %s would win.\n", loser)
	if hasClaims {
		s.printf("  - Take a %s as soon as you can, first the one on top of %s's last disc.\n", claimSign, loser)
		s.printf("  - Otherwise drop anywhere that is not right under a %s.\n", claimSign)
	} else {
		s.printf("  - Otherwise drop anywhere.\n")
	}
}

func (s *screen) drawLegendRow(sign, format string, args ...any) {
	s.printf("  %-5s%s\n", sign, fmt.Sprintf(format, args...))
}

func joinCells(cells []connect4.Cell, separator string) string {
	var names []string
	for _, cell := range cells {
		names = append(names, cell.String())
	}
	return strings.Join(names, separator)
}
