package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/connect4/connect4"
)

// A direction is the step from one cell of a line to the next.
type direction struct {
	name          string
	columns, rows int
}

var (
	vertical   = direction{"column", 0, 1}
	horizontal = direction{"row", 1, 0}
	rising     = direction{"rising diagonal", 1, 1}
	falling    = direction{"falling diagonal", 1, -1}

	directions = []direction{vertical, horizontal, rising, falling}
)

// from returns the cell that lies the given number of steps from start, on the board or not.
func (d direction) from(start connect4.Cell, steps int) connect4.Cell {
	return connect4.Cell{Column: start.Column + steps*d.columns, Row: start.Row + steps*d.rows}
}

// line returns length cells, of which start is the first.
func (d direction) line(start connect4.Cell, length int) []connect4.Cell {
	cells := make([]connect4.Cell, length)
	for i := range cells {
		cells[i] = d.from(start, i)
	}
	return cells
}

// lines returns every line of that length in direction d that fits on the board.
func (d direction) lines(rules connect4.Rules, length int) [][]connect4.Cell {
	var lines [][]connect4.Cell
	for _, start := range allCells(rules) {
		if isOnBoard(rules, d.from(start, length-1)) {
			lines = append(lines, d.line(start, length))
		}
	}
	return lines
}

func allCells(rules connect4.Rules) []connect4.Cell {
	var cells []connect4.Cell
	for column := range rules.Columns {
		cells = append(cells, vertical.line(connect4.Cell{Column: column}, rules.Rows)...)
	}
	return cells
}

func isOnBoard(rules connect4.Rules, cell connect4.Cell) bool {
	hasColumn := 0 <= cell.Column && cell.Column < rules.Columns
	hasRow := 0 <= cell.Row && cell.Row < rules.Rows
	return hasColumn && hasRow
}

// sortedCells returns the cells by column and then row, each once.
func sortedCells(cells []connect4.Cell) []connect4.Cell {
	sorted := slices.SortedFunc(slices.Values(cells), func(a, b connect4.Cell) int {
		return cmp.Or(cmp.Compare(a.Column, b.Column), cmp.Compare(a.Row, b.Row))
	})
	return slices.Compact(sorted)
}

func containsAll(cells, wanted []connect4.Cell) bool {
	for _, cell := range wanted {
		if !slices.Contains(cells, cell) {
			return false
		}
	}
	return true
}

// cellNames returns text such as "a1 b2".
func cellNames(cells []connect4.Cell) string {
	return strings.Trim(fmt.Sprint(cells), "[]")
}
