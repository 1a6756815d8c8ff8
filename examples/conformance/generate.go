package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/connect4/connect4"
)

const oddBoard = "5x5"

// otherRules each differ from the standard game in a way that programs get wrong.
var otherRules = []string{
	"7x6y",   // Yellow drops first.
	"6x7",    // The columns and rows are swapped.
	"8x7",    // The board is larger both ways.
	"4x4",    // A line spans the board.
	oddBoard, // The first player fills the last cell.
	"5x4c3",  // Three in a line win.
	"9x6c5",  // Four in a line do not win.
	"12x7",   // There are more than 64 cells, and columns with two digits.
}

var players = []connect4.Player{connect4.Red, connect4.Yellow}

// generateVectors returns what rules.jsonl holds.
func generateVectors() ([]vector, error) {
	var g generator
	if err := g.use(standardRules); err != nil {
		return nil, err
	}
	g.addOpenings()
	g.add("column, red", 0, 1, 0, 1, 0, 1, 0) // docs/conformance.md shows this one.
	g.addEveryLine()
	g.addEveryLastDisc()
	g.addLongLines()
	g.addCrossingLines()
	g.addBrokenLines()
	g.addWrappedLines()
	g.addFullBoards()
	g.addErrors()

	for _, rules := range otherRules {
		if err := g.use(rules); err != nil {
			return nil, err
		}
		g.addOpenings()
		g.addCornerLines()
		if rules == oddBoard {
			g.addFullBoards()
		}
		g.addErrors()
	}
	return g.vectors, g.err
}

// A generator collects vectors. Its methods add those of the rules in use.
type generator struct {
	rules   connect4.Rules
	start   position
	vectors []vector
	err     error
}

func (g *generator) use(rules string) error {
	start, err := startingPosition(rules)
	g.start = start
	g.rules = start.board.Rules()
	return err
}

func (g *generator) cells() int { return g.rules.Columns * g.rules.Rows }

// add adds the vector of a game.
func (g *generator) add(name string, moves ...int) {
	p := g.start
	for _, column := range moves {
		p = p.after(column)
	}
	if p.Rules != standardRules {
		name = p.Rules + ": " + name
	}
	g.vectors = append(g.vectors, vector{name, p.game, p.want})
}

// shortest returns the moves of a shortest game that reaches one of the goals.
func (g *generator) shortest(goals ...goal) []int {
	moves, found := shortestGame(g.start.board, goals...)
	if !found {
		failure := fmt.Errorf("under %v, no game gives %v the cells %v", g.rules, goals[0].player, goals[0].own)
		g.err = errors.Join(g.err, failure)
	}
	return moves
}

// holding returns the goals in which player holds the cells, and any of them comes last.
func holding(player connect4.Player, cells []connect4.Cell, wins bool) []goal {
	var goals []goal
	for _, last := range cells {
		goals = append(goals, goal{player: player, last: last, own: cells, wins: wins})
	}
	return goals
}

// addWin adds a win on exactly the given cells, for each player.
func (g *generator) addWin(name string, cells []connect4.Cell) {
	for _, player := range players {
		g.add(fmt.Sprintf("%s, %v", name, player), g.shortest(holding(player, cells, true)...)...)
	}
}

// lineName returns text such as "row a1-d1".
func lineName(d direction, line []connect4.Cell) string {
	return fmt.Sprintf("%s %v-%v", d.name, line[0], line[len(line)-1])
}

func (g *generator) addOpenings() {
	g.add("empty board")
	g.add("one drop", 0)
	g.add("two drops", 0, 0)
}

func (g *generator) addEveryLine() {
	for _, d := range directions {
		for _, line := range d.lines(g.rules, g.rules.Connect) {
			g.addWin(lineName(d, line), line)
		}
	}
}

// cornerLine returns the line in direction d that is furthest to the right, and then highest.
func (g *generator) cornerLine(d direction) []connect4.Cell {
	lines := d.lines(g.rules, g.rules.Connect)
	return lines[len(lines)-1]
}

// addCornerLines catches programs that hard-code the standard board size or line length.
func (g *generator) addCornerLines() {
	for _, d := range directions {
		line := g.cornerLine(d)
		if d == horizontal {
			line = d.line(connect4.Cell{Column: line[0].Column}, len(line)) // The top row takes long to reach.
		}
		eitherPlayer := slices.Concat(holding(connect4.Red, line, true), holding(connect4.Yellow, line, true))
		g.add(lineName(d, line), g.shortest(eitherPlayer...)...)
	}
	g.addShortLine(horizontal)
}

// addEveryLastDisc completes a line at each of its cells. That catches programs that search
// in only one direction from the last disc.
func (g *generator) addEveryLastDisc() {
	for _, d := range []direction{horizontal, rising, falling} {
		line := d.lines(g.rules, g.rules.Connect)[0]
		for _, win := range holding(connect4.Red, line, true) {
			g.add(fmt.Sprintf("%s, completed on %v", lineName(d, line), win.last), g.shortest(win)...)
		}
	}
}

// addLongLines adds wins with five to seven discs in a line. None is vertical, since the
// fourth disc in a column ends the game.
func (g *generator) addLongLines() {
	for _, d := range []direction{horizontal, rising, falling} {
		for length := g.rules.Connect + 1; length < 2*g.rules.Connect; length++ {
			lines := d.lines(g.rules, length)
			if d == horizontal && length == g.rules.Columns {
				lines = lines[1:] // Yellow never holds the whole bottom row, where Red's first disc is.
			}
			if len(lines) > 0 {
				g.addWin(fmt.Sprintf("%d in a line: %s", length, lineName(d, lines[0])), lines[0])
			}
		}
	}
}

// addCrossingLines adds a drop on d4 that completes two lines, for each pair of directions.
func (g *generator) addCrossingLines() {
	crossing := connect4.Cell{Column: 3, Row: 3}
	lineThrough := func(d direction) []connect4.Cell {
		if d == falling {
			return d.line(crossing, g.rules.Connect)
		}
		return d.line(d.from(crossing, 1-g.rules.Connect), g.rules.Connect)
	}
	for i, first := range directions {
		for _, second := range directions[i+1:] {
			one := lineThrough(first)
			other := lineThrough(second)
			name := fmt.Sprintf("two lines: %s and %s", lineName(first, one), lineName(second, other))
			win := goal{player: connect4.Red, last: crossing, own: sortedCells(slices.Concat(one, other)), wins: true}
			g.add(name, g.shortest(win)...)
		}
	}
}

func (g *generator) addShortLine(d direction) {
	line := d.lines(g.rules, g.rules.Connect-1)[0]
	name := fmt.Sprintf("no line: %s is one disc short", lineName(d, line))
	g.add(name, g.shortest(holding(g.rules.First, line, false)...)...)
}

// addBrokenLines adds lines that are too short, and four discs with a break in the middle.
func (g *generator) addBrokenLines() {
	for _, d := range directions {
		g.addShortLine(d)

		line := d.lines(g.rules, 5)[0]
		middle := line[2:3]
		ends := slices.Concat(line[:2], line[3:])

		blocked := holding(connect4.Red, ends, false)
		for i := range blocked {
			blocked[i].opponent = middle
		}
		g.add(fmt.Sprintf("no line: %s has yellow on %v", lineName(d, line), middle[0]), g.shortest(blocked...)...)

		if d == vertical {
			continue // A column has no gaps.
		}
		open := holding(connect4.Red, ends, false)
		for i := range open {
			open[i].empty = middle
		}
		g.add(fmt.Sprintf("no line: %s has a gap on %v", lineName(d, line), middle[0]), g.shortest(open...)...)
	}
}

// lastPlayer returns who fills the last cell of the board.
func (g *generator) lastPlayer() connect4.Player {
	if g.cells()%2 == 0 {
		return g.rules.First.Opponent()
	}
	return g.rules.First
}

// addFullBoards adds a draw, and in each direction a win on the last cell.
func (g *generator) addFullBoards() {
	corner := connect4.Cell{Column: g.rules.Columns - 1, Row: g.rules.Rows - 1}
	draw := g.shortest(goal{player: g.lastPlayer(), last: corner, own: []connect4.Cell{corner}, minDrops: g.cells()})
	if len(draw) == 0 {
		return
	}
	g.add("one cell left", draw[:len(draw)-1]...)
	g.add("draw", draw...)
	g.add("drop after a draw", append(draw, 0)...)

	for _, d := range directions {
		line := g.cornerLine(d)
		top := slices.MaxFunc(line, func(a, b connect4.Cell) int { return a.Row - b.Row })
		win := goal{player: g.lastPlayer(), last: top, own: line, wins: true, minDrops: g.cells()}
		g.add("win on the last cell: "+lineName(d, line), g.shortest(win)...)
	}
}

// addErrors adds a full column, and each kind of move that is not legal.
func (g *generator) addErrors() {
	for column := range g.rules.Columns {
		moves := slices.Repeat([]int{column}, g.rules.Rows)
		g.add(fmt.Sprintf("column %c is full", 'a'+column), moves...)
		g.add(fmt.Sprintf("drop in the full column %c", 'a'+column), append(moves, column)...)
	}

	line := vertical.lines(g.rules, g.rules.Connect)[0]
	for _, player := range players {
		win := g.shortest(holding(player, line, true)...)
		g.add(fmt.Sprintf("drop after %v has won", player), append(win, g.rules.Columns-1)...)
	}

	g.add("drop to the left of the board", -1)
	g.add("drop to the right of the board", g.rules.Columns)
}
