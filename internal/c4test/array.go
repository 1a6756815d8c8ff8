// Package c4test holds slow, obvious versions of the rules and the search, which tests compare
// with the fast ones. It also holds the helpers that those tests share. It uses only the public API.
package c4test

import (
	"slices"

	c4 "github.com/connect4/connect4"
)

// Array is a slow, obvious version of Board: an array of cells, and loops over every possible line.
type Array struct {
	Rules  c4.Rules
	Cells  [15][15]c4.Player // by column, then row
	Discs  int
	Winner c4.Player
	Lines  [][]c4.Cell
}

// AllCells returns the cells under r, by column and then row.
func AllCells(r c4.Rules) (cells []c4.Cell) {
	for column := range r.Columns {
		for row := range r.Rows {
			cells = append(cells, c4.Cell{Column: column, Row: row})
		}
	}
	return cells
}

// NewArray returns the empty board of r, which has every field filled in.
func NewArray(r c4.Rules) Array {
	a := Array{Rules: r}
	for _, start := range AllCells(r) {
		for _, step := range []c4.Cell{{Column: 1}, {Row: 1}, {Column: 1, Row: 1}, {Column: 1, Row: -1}} {
			line := make([]c4.Cell, r.Connect)
			for i := range line {
				line[i] = c4.Cell{Column: start.Column + i*step.Column, Row: start.Row + i*step.Row}
			}
			end := line[r.Connect-1]
			if end.Column < r.Columns && 0 <= end.Row && end.Row < r.Rows {
				a.Lines = append(a.Lines, line)
			}
		}
	}
	return a
}

// Copy returns a with the discs and the winner of b, which must have the same rules.
func (a Array) Copy(b c4.Board) Array {
	a.Discs, a.Winner = b.Discs(), b.Winner()
	for _, c := range AllCells(a.Rules) {
		a.Cells[c.Column][c.Row] = b.At(c)
	}
	return a
}

// ArrayOf returns b as an Array.
func ArrayOf(b c4.Board) Array { return NewArray(b.Rules()).Copy(b) }

// At returns who holds c.
func (a *Array) At(c c4.Cell) c4.Player { return a.Cells[c.Column][c.Row] }

// Over reports whether the game has ended.
func (a *Array) Over() bool { return a.Winner != c4.None || a.Discs == a.Rules.Columns*a.Rules.Rows }

// Mover returns whose turn it is, or would be.
func (a *Array) Mover() c4.Player {
	return []c4.Player{a.Rules.First, a.Rules.First.Opponent()}[a.Discs%2]
}

// Legal returns the columns that can be played.
func (a *Array) Legal() []int {
	columns := []int{}
	for column := range a.Rules.Columns {
		if !a.Over() && a.Cells[column][a.Rules.Rows-1] == c4.None {
			columns = append(columns, column)
		}
	}
	return columns
}

func (a *Array) count(line []c4.Cell, p c4.Player) (n int) {
	for _, c := range line {
		if a.At(c) == p {
			n++
		}
	}
	return n
}

// Drop plays a legal column.
func (a *Array) Drop(column int) c4.Cell {
	p := a.Mover()
	row := slices.Index(a.Cells[column][:], c4.None)
	a.Cells[column][row] = p
	a.Discs++
	for _, line := range a.Lines {
		if a.At(line[0]) == p && a.count(line, p) == a.Rules.Connect {
			a.Winner = p
		}
	}
	return c4.Cell{Column: column, Row: row}
}

// Undo takes back the last drop, which landed on c.
func (a *Array) Undo(c c4.Cell) {
	a.Cells[c.Column][c.Row], a.Winner = c4.None, c4.None
	a.Discs--
}

// CellsIn looks at the lines in which p lacks that many discs, and returns their cells that holder has.
// So lacking 0 and holder p give the winning cells, and lacking 1 and None give the threats.
func (a *Array) CellsIn(p c4.Player, lacking int, holder c4.Player) []c4.Cell {
	found := map[c4.Cell]bool{}
	for _, line := range a.Lines {
		if a.count(line, p) == a.Rules.Connect-lacking {
			for _, c := range line {
				found[c] = a.At(c) == holder
			}
		}
	}
	return slices.DeleteFunc(AllCells(a.Rules), func(c c4.Cell) bool { return !found[c] })
}

// Evaluate is a slow version of Weights.Evaluate.
func (a *Array) Evaluate(w c4.Weights, p c4.Player) (sum int) {
	for _, line := range a.Lines {
		own := a.count(line, p)
		other := a.count(line, p.Opponent())
		switch {
		case other == 0 && own == a.Rules.Connect-2:
			sum += w.Two
		case other == 0 && own == a.Rules.Connect-1:
			sum += w.Three
		case own == 0 && other == a.Rules.Connect-2:
			sum -= w.OpponentTwo
		case own == 0 && other == a.Rules.Connect-1:
			sum -= w.OpponentThree
		}
	}
	for _, c := range AllCells(a.Rules) {
		if a.At(c) == p && fromCenter(a.Rules, c.Column) <= 1 {
			sum += w.Center
		}
	}
	return sum
}

// fromCenter returns how far a column is from the center, in half columns.
func fromCenter(r c4.Rules, column int) int {
	offset := 2*column - (r.Columns - 1)
	return max(offset, -offset)
}
