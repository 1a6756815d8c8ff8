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
	var numbers, letters string
	for column := range columns {
		numbers, letters = numbers+fmt.Sprintf("%3d", column+1), letters+fmt.Sprintf("%3c", 'a'+column)
	}
	s.printf("\n%s\n", numbers)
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

func (s *screen) drawHint(a connect4.Analysis) {
	s.printf("Hint: play %d.\n", a.Choice+1)
	for _, m := range a.Moves {
		s.printf("  %d: %v\n", m.Column+1, m.Score)
	}
}

// drawReview takes the explanations of the last drops of a game of that many.
func (s *screen) drawReview(explanations []connect4.Explanation, drops int) {
	s.printf("Review:\n")
	skipped := drops - len(explanations)
	if skipped > 0 {
		s.printf("  The first %d moves would take too long to solve.\n", skipped)
	}
	counts := map[connect4.Grade]int{}
	for i, why := range explanations {
		v := why.Verdict
		switch counts[v.Grade]++; {
		case v.Grade == connect4.GradeBlunder:
			s.printf("  Move %d, a blunder: %s played %d (%v); best was %d (%v).\n    %v\n",
				skipped+i+1, s.name(v.Player), v.Played.Column+1, v.Played.Score, v.Best.Column+1, v.Best.Score, why)
		case why.Reason == connect4.ReasonMissesWin || why.Reason == connect4.ReasonMissesBlock:
			s.printf("  Move %d: %v\n", skipped+i+1, why)
		}
	}
	s.printf("  Best moves: %d. Inaccuracies: %d. Blunders: %d.\n",
		counts[connect4.GradeBest], counts[connect4.GradeInaccuracy], counts[connect4.GradeBlunder])
}

func (s *screen) drawResult(g connect4.Game) {
	if g.Winner() == connect4.None {
		s.printf("Draw: %v\n", g)
	} else {
		s.printf("%s wins: %v\n", s.name(g.Winner()), g)
	}
}
