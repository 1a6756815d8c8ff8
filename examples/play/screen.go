package main

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/connect4/connect4"
)

// A screen writes the game for a person to read.
type screen struct {
	out      io.Writer
	terminal bool // a line can be written over
	color    bool
	failure  error // of the first write that failed
}

func (s *screen) printf(format string, args ...any) {
	if s.failure == nil {
		_, s.failure = fmt.Fprintf(s.out, format, args...)
	}
}

// paint shows text in the color of p.
func (s *screen) paint(p connect4.Player, text string, inverse bool) string {
	if !s.color || p == connect4.None {
		return text
	}
	style := [...]string{connect4.Red: "1;31", connect4.Yellow: "1;33"}[p]
	if inverse {
		style += ";7"
	}
	return "\x1b[" + style + "m" + text + "\x1b[0m"
}

func (s *screen) name(p connect4.Player) string {
	return s.paint(p, [...]string{connect4.Red: "Red", connect4.Yellow: "Yellow"}[p], false)
}

// drawBoard marks the last drop (X) and the winning line [X].
func (s *screen) drawBoard(g connect4.Game) {
	last, dropped := g.LastMove()
	line := g.WinningLine()
	columns := g.Rules().Columns
	var letters string
	for column := range columns {
		letters += fmt.Sprintf("%3s", columnName(column))
	}
	s.printf("\n")
	for row := g.Rules().Rows - 1; row >= 0; row-- {
		s.printf("|")
		for column := range columns {
			cell := connect4.Cell{Column: column, Row: row}
			frame, wins := " %c ", slices.Contains(line, cell)
			if wins {
				frame = "[%c]"
			} else if dropped && cell == last {
				frame = "(%c)"
			}
			p := g.Board().At(cell)
			s.printf("%s", s.paint(p, fmt.Sprintf(frame, ".XO"[p]), wins))
		}
		s.printf("| %d\n", row+1)
	}
	s.printf("+%s+\n%s\n", strings.Repeat("---", columns), letters)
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

func columnName(column int) string { return string(rune('a' + column)) }

func (s *screen) drawHint(a connect4.Analysis) {
	s.printf("Hint: play %s. With best play:\n", columnName(a.Choice))
	for _, m := range a.Moves {
		prospect := map[connect4.Outcome]string{
			connect4.Win: fmt.Sprint("you win in ", (m.Score.Plies+1)/2), connect4.Loss: fmt.Sprint("you lose in ", m.Score.Plies/2),
			connect4.Draw: "a draw", connect4.Unknown: fmt.Sprintf("not solved, about %d%%", m.Score.Chance()),
		}
		s.printf("  %s: %s\n", columnName(m.Column), prospect[m.Score.Outcome])
	}
}

func (s *screen) drawReport(r connect4.Report) {
	const shown = 3
	s.printf("Review:\n  Accuracy: %s %d, %s %d.\n", s.name(connect4.Red), r.RedAccuracy, s.name(connect4.Yellow), r.YellowAccuracy)
	if r.TurningPoint >= 0 {
		s.printf("  The turning point was drop %d: %v\n", r.TurningPoint+1, r.Drops[r.TurningPoint])
	}
	var costly []int
	for i, why := range r.Drops {
		if why.Verdict.Cost() > 0 {
			costly = append(costly, i)
		}
	}
	slices.SortStableFunc(costly, func(a, b int) int { return r.Drops[b].Verdict.Cost() - r.Drops[a].Verdict.Cost() })
	for _, i := range costly[:min(shown, len(costly))] {
		s.printf("  Drop %d cost %d points of winning chance", i+1, r.Drops[i].Verdict.Cost())
		if i == r.TurningPoint {
			s.printf(".\n")
		} else {
			s.printf(": %v\n", r.Drops[i])
		}
	}
}

func (s *screen) drawResult(g connect4.Game) {
	if g.Winner() == connect4.None {
		s.printf("Draw: %v\n", g)
	} else {
		s.printf("%s wins: %v\n", s.name(g.Winner()), g)
	}
}
