package main

import (
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/connect4/connect4"
)

// The terminal's codes for styles of text.
const (
	boldRed    = "\x1b[1;31m"
	boldYellow = "\x1b[1;33m"
	inverse    = "\x1b[7m"
	plain      = "\x1b[0m"
)

var (
	playerNames  = map[connect4.Player]string{connect4.Red: "Red", connect4.Yellow: "Yellow"}
	playerStyles = map[connect4.Player]string{connect4.Red: boldRed, connect4.Yellow: boldYellow}
	discLetters  = map[connect4.Player]string{connect4.None: ".", connect4.Red: "X", connect4.Yellow: "O"}
)

// A screen writes the game for a person to read.
type screen struct {
	out      io.Writer
	terminal bool // whether a line can be written over
	color    bool
	failure  error // of the first write that failed
}

func newScreen(out *os.File) *screen {
	info, err := out.Stat()
	isDevice := err == nil && info.Mode()&os.ModeCharDevice != 0
	terminal := isDevice && os.Getenv("TERM") != "dumb"
	return &screen{out: out, terminal: terminal, color: terminal && os.Getenv("NO_COLOR") == ""}
}

func (s *screen) printf(format string, args ...any) {
	if s.failure == nil {
		_, s.failure = fmt.Fprintf(s.out, format, args...)
	}
}

// printWrapped prints plain text in lines that fit a narrow terminal, which would break them inside words.
func (s *screen) printWrapped(indent, text string) {
	const width = 79
	line := indent
	for _, word := range strings.Fields(text) {
		switch {
		case line == indent:
			line += word
		case len(line+" "+word) <= width:
			line += " " + word
		default:
			s.printf("%s\n", line)
			line = indent + word
		}
	}
	s.printf("%s\n", line)
}

// paint returns text in the color of p, if the screen has color.
func (s *screen) paint(p connect4.Player, text string) string {
	if !s.color || p == connect4.None {
		return text
	}
	return playerStyles[p] + text + plain
}

// highlight is paint with the colors of the text and its background swapped.
func (s *screen) highlight(p connect4.Player, text string) string {
	if s.color {
		text = inverse + text
	}
	return s.paint(p, text)
}

func (s *screen) name(p connect4.Player) string {
	return s.paint(p, playerNames[p])
}

func columnName(column int) string { return string(rune('a' + column)) }

// marks are what to show in some cells of a board, in place of what they hold. Each is three characters wide.
type marks map[connect4.Cell]string

// fillCell pads text of up to three characters to the width of a cell.
func fillCell(text string) string {
	return fmt.Sprintf("%3s", fmt.Sprintf("%-2s", text))
}

func (s *screen) drawBoard(b connect4.Board, marked marks) {
	rules := b.Rules()
	s.printf("\n")
	for row := rules.Rows - 1; row >= 0; row-- {
		s.printf("|")
		for column := range rules.Columns {
			cell := connect4.Cell{Column: column, Row: row}
			text, isMarked := marked[cell]
			if !isMarked {
				text = s.paint(b.At(cell), fillCell(discLetters[b.At(cell)]))
			}
			s.printf("%s", text)
		}
		s.printf("| %d\n", row+1)
	}
	s.printf("+%s+\n", strings.Repeat("---", rules.Columns))
	for column := range rules.Columns {
		s.printf("%3s", columnName(column))
	}
	s.printf("\n")
}

// drawGame shows the last drop as (X), and the discs of a winning line as [X].
func (s *screen) drawGame(g connect4.Game) {
	marked := marks{}
	if last, dropped := g.LastMove(); dropped {
		player := g.Board().At(last)
		marked[last] = s.paint(player, "("+discLetters[player]+")")
	}
	for _, cell := range g.WinningLine() {
		marked[cell] = s.highlight(g.Winner(), "["+discLetters[g.Winner()]+"]")
	}
	s.drawBoard(g.Board(), marked)
}

func (s *screen) drawDepth(depth int) {
	switch {
	case s.terminal:
		s.printf("\rThinking, depth %d", depth)
	case depth == 1:
		s.printf("Thinking, depth 1")
	default:
		s.printf(" %d", depth)
	}
}

func (s *screen) drawResult(g connect4.Game) {
	if g.Winner() == connect4.None {
		s.printf("Draw: %v\n", g)
	} else {
		s.printf("%s wins: %v\n", s.name(g.Winner()), g)
	}
}
