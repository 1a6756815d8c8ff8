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

// fullColumn is the score that -a prints for a column that has no room.
const fullColumn = -1000

func main() { os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }

// run does the work of main, and returns the exit status.
func run(args []string, in io.Reader, out, messages io.Writer) int {
	s, games, err := newScorer(args)
	if err != nil {
		fmt.Fprintln(messages, "solve:", err)
		return 2
	}
	answerer := lines.Answerer{Program: "solve", Out: out, Messages: messages, Answer: s.answerLine}
	if len(games) == 0 {
		answerer.AnswerAll(in)
	}
	for i, text := range games {
		scores, err := s.answerArgument(text)
		if !answerer.Print(fmt.Sprint("argument ", i+1), scores, err) {
			break
		}
	}
	return answerer.Status
}

// A scorer answers games as the flags ask.
type scorer struct {
	notation
	allColumns  bool
	outcomeOnly bool
	threads     int
	solver      *connect4.Solver
	solverRules connect4.Rules
}

// newScorer reads the flags in args, and returns the other arguments as games.
func newScorer(args []string) (s *scorer, games []string, err error) {
	s = new(scorer)
	flags := flag.NewFlagSet("solve", flag.ExitOnError)
	flags.BoolVar(&s.allColumns, "a", false, "score every column; a full one is -1000")
	flags.BoolVar(&s.outcomeOnly, "w", false, "find only the outcome: 1, 0 or -1")
	flags.BoolVar(&s.zero, "zero", false, "read and print columns that count from 0")
	flags.IntVar(&s.threads, "threads", 1, "threads for each search")
	flags.String("b", "", "a book `file`, which is not read: the book is built in")
	flags.Func("rules", "the `rules` of the games that name none, such as 8x7", func(text string) (err error) {
		s.rules, err = connect4.ParseRules(text)
		return err
	})
	// Parse stops at the first game. It goes on after each, or a later "-a" would be read as the game "a".
	for {
		if err := flags.Parse(args); err != nil {
			return nil, nil, err
		}
		if flags.NArg() == 0 {
			return s, games, s.useRules(s.rules)
		}
		games = append(games, flags.Arg(0))
		args = flags.Args()[1:]
	}
}

// useRules makes sure that the solver is one for rules. It keeps the solver, and all that
// it has proved, until the rules change.
func (s *scorer) useRules(rules connect4.Rules) (err error) {
	if s.solver == nil || rules != s.solverRules {
		s.solver, err = connect4.NewSolver(connect4.WithRules(rules), connect4.WithThreads(s.threads))
		s.solverRules = rules
	}
	return err
}

// answerLine answers a line of the input. A blank line, a heading or a comment gets no answer.
func (s *scorer) answerLine(text string) (string, error) {
	game, err := s.read(text)
	if err != nil {
		return "", err
	}
	if game.Board().Discs() == 0 && !standsForEmptyBoard(text) {
		return "", nil
	}
	return s.scoresOf(game)
}

func (s *scorer) answerArgument(text string) (string, error) {
	game, err := s.read(text)
	if err != nil {
		return "", err
	}
	return s.scoresOf(game)
}

// scoresOf returns the line to print for game: its moves, and then one score or one for each column.
func (s *scorer) scoresOf(game *connect4.Game) (string, error) {
	if game.Over() {
		return "", connect4.ErrGameOver
	}
	if err := s.useRules(game.Rules()); err != nil {
		return "", err
	}
	line := s.write(game)
	if !s.allColumns {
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

// pointsOfMove returns the score of a drop on b, for the player who makes it.
func (s *scorer) pointsOfMove(b connect4.Board, column int) (int, error) {
	after, err := b.After(column)
	if errors.Is(err, connect4.ErrColumnFull) {
		return fullColumn, nil
	}
	if after.Over() {
		// A drop that ends the game is a best one, so it has the score of b itself.
		return s.points(b)
	}
	points, err := s.points(after)
	return -points, err
}

// points returns the score of b for the player to move.
func (s *scorer) points(b connect4.Board) (int, error) {
	if !s.outcomeOnly {
		score, err := s.solver.Solve(context.Background(), b)
		return score.Points, err
	}
	outcome, err := s.solver.Outcome(context.Background(), b)
	switch outcome {
	case connect4.Win:
		return 1, err
	case connect4.Loss:
		return -1, err
	default:
		return 0, err
	}
}
