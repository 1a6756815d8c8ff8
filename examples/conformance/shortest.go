package main

import (
	"slices"

	"github.com/connect4/connect4"
)

// A goal describes how a game is to end. The cells that it does not name may hold anything.
type goal struct {
	player   connect4.Player // who makes the last drop
	last     connect4.Cell   // where it lands
	own      []connect4.Cell // the cells that player holds, with last among them
	opponent []connect4.Cell // the cells that the other player holds
	empty    []connect4.Cell // the cells that stay empty
	wins     bool            // whether own is exactly the winning cells; if not, nobody has won
	minDrops int
}

// lastCanLand reports whether no other cell of the goal lies on top of its last drop.
func (g goal) lastCanLand() bool {
	return !slices.ContainsFunc(slices.Concat(g.own, g.opponent), func(cell connect4.Cell) bool {
		return cell.Column == g.last.Column && cell.Row > g.last.Row
	})
}

// winsTooEarly reports whether the player's cells hold a line even without the last drop.
func (g goal) winsTooEarly(lines [][]connect4.Cell) bool {
	return slices.ContainsFunc(lines, func(line []connect4.Cell) bool {
		return containsAll(g.own, line) && !slices.Contains(line, g.last)
	})
}

// shortestGame returns the moves of a shortest game that reaches one of the goals, or
// false if there is none. It tries every length in turn, and searches each in full.
func shortestGame(start connect4.Board, goals ...goal) ([]int, bool) {
	rules := start.Rules()
	var lines [][]connect4.Cell
	for _, d := range directions {
		lines = append(lines, d.lines(rules, rules.Connect)...)
	}
	goals = slices.DeleteFunc(slices.Clone(goals), func(g goal) bool {
		return !g.lastCanLand() || g.winsTooEarly(lines)
	})

	for drops := 1; drops <= rules.Columns*rules.Rows; drops++ {
		lastPlayer := rules.First
		if drops%2 == 0 {
			lastPlayer = lastPlayer.Opponent()
		}
		for _, g := range goals {
			if g.player != lastPlayer || drops < g.minDrops {
				continue
			}
			if s := newGoalSearch(rules, lines, g); s.finish(start, drops) {
				return s.moves, true
			}
		}
	}
	return nil, false
}

// A goalSearch looks for a game of one length that reaches a goal.
type goalSearch struct {
	goal
	lines     [][]connect4.Cell                 // every line of the board
	holder    map[connect4.Cell]connect4.Player // who must hold each cell that the goal names
	minHeight []int                             // the discs that each column needs
	height    []int                             // the discs that each column has after moves
	moves     []int
	deadEnds  map[connect4.Board]bool
}

func newGoalSearch(rules connect4.Rules, lines [][]connect4.Cell, g goal) *goalSearch {
	s := &goalSearch{
		goal:      g,
		lines:     lines,
		holder:    map[connect4.Cell]connect4.Player{},
		minHeight: make([]int, rules.Columns),
		height:    make([]int, rules.Columns),
		deadEnds:  map[connect4.Board]bool{},
	}
	for _, cell := range g.own {
		s.holder[cell] = g.player
	}
	for _, cell := range g.opponent {
		s.holder[cell] = g.player.Opponent()
	}
	for cell := range s.holder {
		s.minHeight[cell.Column] = max(s.minHeight[cell.Column], cell.Row+1)
	}
	for _, cell := range g.empty {
		s.holder[cell] = connect4.None
	}
	return s
}

// finish adds exactly dropsLeft moves that reach the goal from board, if there are such moves.
func (s *goalSearch) finish(board connect4.Board, dropsLeft int) bool {
	if dropsLeft == 0 {
		return s.hasResult(board)
	}
	if !s.isInReach(dropsLeft) || s.deadEnds[board] {
		return false
	}
	for _, column := range board.Legal() {
		cell := connect4.Cell{Column: column, Row: s.height[column]}
		if !s.allows(board, cell, dropsLeft) {
			continue
		}
		next, _ := board.After(column) // The column is legal.
		s.moves = append(s.moves, column)
		s.height[column]++
		if s.finish(next, dropsLeft-1) {
			return true
		}
		s.moves = s.moves[:len(s.moves)-1]
		s.height[column]--
	}
	s.deadEnds[board] = true
	return false
}

// allows reports whether the goal lets the player to move drop on cell now.
func (s *goalSearch) allows(board connect4.Board, cell connect4.Cell, dropsLeft int) bool {
	if dropsLeft == 1 || cell == s.last {
		return dropsLeft == 1 && cell == s.last
	}
	if holder, isNamed := s.holder[cell]; isNamed {
		return holder == board.Turn()
	}
	hasSpareDrop := s.missingDiscs() < dropsLeft
	if cell.Row >= s.minHeight[cell.Column] && !hasSpareDrop {
		return false
	}
	return board.Turn() != s.player || !s.wouldAddLine(board, cell)
}

// wouldAddLine reports whether the player's disc on cell, with those on the board and
// those that the goal still asks for, would make a line that the goal does not have.
func (s *goalSearch) wouldAddLine(board connect4.Board, cell connect4.Cell) bool {
	isLacking := func(other connect4.Cell) bool {
		willHold := other == cell || board.At(other) == s.player || slices.Contains(s.own, other)
		return !willHold
	}
	return slices.ContainsFunc(s.lines, func(line []connect4.Cell) bool {
		return slices.Contains(line, cell) && !slices.ContainsFunc(line, isLacking)
	})
}

// isInReach reports whether enough drops are left to fill the cells that the goal needs.
func (s *goalSearch) isInReach(dropsLeft int) bool {
	ownDropsLeft := (dropsLeft + 1) / 2
	ownMissing := 0
	for _, cell := range s.own {
		if cell.Row >= s.height[cell.Column] {
			ownMissing++
		}
	}
	return s.missingDiscs() <= dropsLeft && ownMissing <= ownDropsLeft
}

func (s *goalSearch) missingDiscs() int {
	missing := 0
	for column, height := range s.height {
		missing += max(0, s.minHeight[column]-height)
	}
	return missing
}

func (s *goalSearch) hasResult(board connect4.Board) bool {
	if s.wins {
		return slices.Equal(board.WinningLine(), sortedCells(s.own))
	}
	return board.Winner() == connect4.None
}
