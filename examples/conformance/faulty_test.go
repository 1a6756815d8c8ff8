package main

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/connect4/connect4"
)

// An implementation is the rules as people usually write them: an array, and a walk from
// the last disc in each direction. The zero value is right, and each field adds a bug.
type implementation struct {
	skipsDirection direction
	connect        int                                      // in place of that of the rules
	locate         func(cell connect4.Cell) connect4.Cell   // where a walk really looks for a cell
	ignoresLine    func(t *table, run []connect4.Cell) bool // the last disc is run[0]
	walksOverGaps  bool
	walksOneWay    bool // it does not add up the two halves of a line

	wantsOneLine   bool // it counts the lines, and tests for one
	drawComesFirst bool
	drawAtDiscs    int // in place of the number of cells
	namesTheLoser  bool
	marksOneLine   bool

	playsOn             bool
	dropsInFullColumn   bool
	takesNegativeColumn bool
	refusalCostsTheTurn bool
	offersFullColumns   bool
	redAlwaysStarts     bool
}

// A table is one game of an implementation.
type table struct {
	implementation
	rules connect4.Rules
	cells [15][15]connect4.Player
	discs int
	state state
}

// exchange answers a request, as an adapter would.
func (impl implementation) exchange(request string) (string, error) {
	words := strings.Fields(request)
	rules, err := connect4.ParseRules(words[0])
	if err != nil {
		return "", err
	}
	t := table{implementation: impl, rules: rules, state: state{Turn: rules.First}}
	if impl.redAlwaysStarts {
		t.state.Turn = connect4.Red
	}
	for _, word := range words[1:] {
		column, err := strconv.Atoi(word)
		if err != nil {
			return "", err
		}
		if t.state.Error = t.drop(column); t.state.Error != "" {
			break
		}
	}

	if t.state.Error != "" && impl.refusalCostsTheTurn {
		t.state.Turn = t.state.Turn.Opponent()
	}
	if t.state.Over {
		t.state.Turn = connect4.None
	}
	for column := range rules.Columns {
		hasRoom := t.height(column) < rules.Rows || impl.offersFullColumns
		if hasRoom && !t.state.Over {
			t.state.Legal = append(t.state.Legal, column)
		}
	}
	line, err := json.Marshal(t.state)
	return string(line), err
}

func (t *table) height(column int) int { return slices.Index(t.cells[column][:], connect4.None) }

// drop returns the name of an error, or nothing.
func (t *table) drop(column int) string {
	if column < 0 && t.takesNegativeColumn {
		column += t.rules.Columns
	}
	switch {
	case column < 0 || column >= t.rules.Columns:
		return errorInvalidColumn
	case t.state.Over && !t.playsOn:
		return errorGameOver
	case t.height(column) == t.rules.Rows && t.state.Over:
		return errorGameOver
	case t.height(column) == t.rules.Rows && !t.dropsInFullColumn:
		return errorColumnFull
	}

	player := t.state.Turn
	cell := connect4.Cell{Column: column, Row: min(t.height(column), t.rules.Rows-1)}
	t.cells[column][cell.Row] = player
	t.discs++
	t.state.Turn = player.Opponent()

	if t.discs == cmp.Or(t.drawAtDiscs, t.rules.Columns*t.rules.Rows) {
		t.state.Over = true
		if t.drawComesFirst {
			return ""
		}
	}
	if line := t.winningCells(cell); len(line) > 0 {
		t.state.Over = true
		t.state.WinningLine = line
		t.state.Winner = player
		if t.namesTheLoser {
			t.state.Winner = player.Opponent()
		}
	}
	return ""
}

func (t *table) winningCells(last connect4.Cell) []connect4.Cell {
	var cells []connect4.Cell
	lines := 0
	for _, d := range directions {
		ahead := t.walk(last, d, 1)
		behind := t.walk(last, d, -1)
		run := slices.Concat([]connect4.Cell{last}, ahead, behind)

		length := len(run)
		if t.walksOneWay {
			length = 1 + max(len(ahead), len(behind))
		}
		isIgnored := d == t.skipsDirection || t.ignoresLine != nil && t.ignoresLine(t, run)
		if isIgnored || length < cmp.Or(t.connect, t.rules.Connect) {
			continue
		}
		cells = append(cells, run...)
		lines++
		if t.marksOneLine {
			break
		}
	}
	if t.wantsOneLine && lines != 1 {
		return nil
	}
	return cells
}

// walk returns the discs of one color that follow the disc on start.
func (t *table) walk(start connect4.Cell, d direction, sign int) []connect4.Cell {
	var run []connect4.Cell
	for steps := 1; steps < max(t.rules.Columns, t.rules.Rows); steps++ {
		cell := d.from(start, sign*steps)
		if t.locate != nil && t.rules.String() == standardRules {
			cell = t.locate(cell)
		}
		if !isOnBoard(t.rules, cell) || cell == start {
			break
		}
		holder := t.cells[cell.Column][cell.Row]
		if holder == connect4.None && t.walksOverGaps {
			continue
		}
		if holder != t.cells[start.Column][start.Row] {
			break
		}
		run = append(run, cell)
	}
	return run
}

// inFlatArray finds a cell as cells[row*7+column] does, with only the index checked.
func inFlatArray(cell connect4.Cell) connect4.Cell {
	index := cell.Row*connect4.Columns + cell.Column
	return connect4.Cell{Column: index % connect4.Columns, Row: index / connect4.Columns}
}

// inTightBitboard finds a cell as a bitboard does that has no spare bit above each column.
func inTightBitboard(cell connect4.Cell) connect4.Cell {
	index := cell.Column*connect4.Rows + cell.Row
	return connect4.Cell{Column: index / connect4.Rows, Row: index % connect4.Rows}
}

// withNegativeIndex finds a cell as Python does, where the index -1 is the last.
func withNegativeIndex(cell connect4.Cell) connect4.Cell {
	if cell.Column < 0 {
		cell.Column += connect4.Columns
	}
	return cell
}
