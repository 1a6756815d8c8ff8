package main

import (
	"fmt"
	"slices"

	"github.com/connect4/connect4"
)

// A wrap is one way in which a program's line can leave the board and come back on the
// other side. A negative index comes back level with where it left. In a flat array or a
// bitboard, the line comes back one row or column further on.
type wrap struct {
	edge string
	jump connect4.Cell // what is added to each cell that is off the board
}

func (g *generator) wraps() []wrap {
	var wraps []wrap
	for _, shift := range []int{0, 1, -1} {
		wraps = append(wraps,
			wrap{"the side", connect4.Cell{Column: -g.rules.Columns, Row: shift}},
			wrap{"the top", connect4.Cell{Column: shift, Row: -g.rules.Rows}},
			wrap{"the bottom", connect4.Cell{Column: shift, Row: g.rules.Rows}},
		)
	}
	return wraps
}

// split returns the cells of line that are on the board, and the rest as w brings them
// back. It reports false unless there are some of each.
func (w wrap) split(rules connect4.Rules, line []connect4.Cell) (near, far []connect4.Cell, ok bool) {
	for _, cell := range line {
		wrapped := connect4.Cell{Column: cell.Column + w.jump.Column, Row: cell.Row + w.jump.Row}
		switch {
		case isOnBoard(rules, cell):
			near = append(near, cell)
		case isOnBoard(rules, wrapped):
			far = append(far, wrapped)
		default:
			return nil, nil, false
		}
	}
	return near, far, len(near) > 0 && len(far) > 0
}

// addWrappedLines adds every line that exists only for a program that wraps around an edge.
func (g *generator) addWrappedLines() {
	for _, w := range g.wraps() {
		for _, d := range directions {
			for _, start := range allCells(g.rules) {
				near, far, ok := w.split(g.rules, d.line(start, g.rules.Connect))
				if !ok {
					continue
				}
				cells := slices.Concat(near, far)
				name := fmt.Sprintf("no line: %s %s wraps around %s", d.name, cellNames(cells), w.edge)

				// A program may wrap in one direction only, so the last disc comes once on each side.
				g.addNearMiss(name, holding(connect4.Red, cells, false)[:len(near)])
				g.addNearMiss(name, holding(connect4.Yellow, cells, false)[len(near):])
			}
		}
	}
}

// addNearMiss adds a vector for the goals, unless each has a disc on top of its last one.
func (g *generator) addNearMiss(name string, goals []goal) {
	if slices.ContainsFunc(goals, goal.lastCanLand) {
		g.add(fmt.Sprintf("%s, %v", name, goals[0].player), g.shortest(goals...)...)
	}
}
