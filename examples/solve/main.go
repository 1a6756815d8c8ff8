// Solve prints the exact scores of games, in the format of Pascal Pons' solver.
//
//	solve [-a] [-w] [-zero] [-rules 8x7] [-threads n] [moves ...]
//
// With no arguments it reads one game from each line, and skips those with no
// moves, such as blank lines and # comments. A lone - is the empty board. It prints
// the moves and the score for the player to move: positive for a win, negative for
// a loss, 0 for a draw.
//
// A bad line gets a message on standard error and an empty line of output. The
// rest go on, and the exit status is 1.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"

	"github.com/connect4/connect4"
	"github.com/connect4/connect4/examples/internal/lines"
)

const fullColumn = -1000 // what -a prints for it

func main() { os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }

func run(args []string, in io.Reader, out, messages io.Writer) int {
	s, games, err := newScorer(args)
	if err != nil {
		fmt.Fprintln(messages, "solve:", err)
		return 2
	}
	a := lines.Answerer{Program: "solve", Out: out, Messages: messages, Answer: func(line string) (string, error) { return s.answer(line, true) }}
	if len(games) == 0 {
		a.AnswerAll(in)
	}
	for i, text := range games {
		if scores, err := s.answer(text, false); !a.Print(fmt.Sprint("argument ", i+1), scores, err) {
			break
		}
	}
	return a.Status
}

type scorer struct {
	notation
	all, weak bool
	threads   int
	solver    *connect4.Solver
	serves    connect4.Rules
}

func newScorer(args []string) (s *scorer, games []string, err error) {
	s = new(scorer)
	flags := flag.NewFlagSet("solve", flag.ExitOnError)
	flags.BoolVar(&s.all, "a", false, "score every column; a full one is -1000")
	flags.BoolVar(&s.weak, "w", false, "find only the outcome: 1, 0 or -1")
	flags.BoolVar(&s.zero, "zero", false, "read and print columns that count from 0")
	flags.IntVar(&s.threads, "threads", 1, "threads for each search")
	flags.String("b", "", "a book `file`, which is not read: the book is built in")
	flags.Func("rules", "the `rules` of the games that name none, such as 8x7", func(text string) (err error) {
		s.rules, err = connect4.ParseRules(text)
		return err
	})
	// Flags may follow games, where "-a" would otherwise be the game "a".
	for err = flags.Parse(args); err == nil && flags.NArg() > 0; err = flags.Parse(flags.Args()[1:]) {
		games = append(games, flags.Arg(0))
	}
	return s, games, errors.Join(err, s.serve(s.rules))
}

// serve keeps the solver, and what it has proved, until the rules change.
func (s *scorer) serve(rules connect4.Rules) (err error) {
	if s.solver == nil || rules != s.serves {
		s.solver, err = connect4.NewSolver(connect4.WithRules(rules), connect4.WithThreads(s.threads))
		s.serves = rules
	}
	return err
}

func (s *scorer) answer(text string, skipEmpty bool) (string, error) {
	game, err := s.read(text)
	switch {
	case err != nil:
		return "", err
	case game.Over():
		return "", connect4.ErrGameOver
	case skipEmpty && game.Board().Discs() == 0 && !standsForEmptyBoard(text):
		return "", nil
	}
	if err := s.serve(game.Rules()); err != nil {
		return "", err
	}
	line := s.write(game)
	if !s.all {
		points, err := s.points(game.Board())
		if err != nil {
			return "", err
		}
		return fmt.Sprint(line, " ", points), nil
	}
	for column := range game.Rules().Columns {
		points, err := s.pointsOfMove(game.Board(), column)
		if err != nil {
			return "", err
		}
		line += fmt.Sprint(" ", points)
	}
	return line, nil
}

func (s *scorer) pointsOfMove(b connect4.Board, column int) (int, error) {
	after, err := b.After(column)
	if errors.Is(err, connect4.ErrColumnFull) {
		return fullColumn, nil
	}
	if after.Over() { // A move that ends the game is a best one.
		return s.points(b)
	}
	points, err := s.points(after)
	return -points, err
}

func (s *scorer) points(b connect4.Board) (int, error) {
	if s.weak {
		outcome, err := s.solver.Outcome(context.Background(), b)
		return map[connect4.Outcome]int{connect4.Win: 1, connect4.Loss: -1}[outcome], err
	}
	score, err := s.solver.Solve(context.Background(), b)
	return score.Points, err
}
