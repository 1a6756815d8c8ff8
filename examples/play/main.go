// Play is Connect Four in a terminal.
//
//	play [-opponent easy|medium|hard|perfect|skill7|human] [-color red|yellow]
//	     [-rules 8x7] [-moves 4453] [-puzzle 3] [-seed n]
//
// Type a column to drop, u to undo, ? for a hint and q to quit, each with Enter.
// It reads from a pipe as well, and honors NO_COLOR.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/signal"
	"strconv"
	"strings"

	"github.com/connect4/connect4"
)

func main() {
	info, err := os.Stdout.Stat()
	terminal := err == nil && info.Mode()&os.ModeCharDevice != 0 && os.Getenv("TERM") != "dumb"
	m, err := newMatch(os.Args[1:], &screen{out: os.Stdout, terminal: terminal, color: terminal && os.Getenv("NO_COLOR") == ""})
	if err != nil {
		fmt.Fprintln(os.Stderr, "play:", err)
		os.Exit(2)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err = m.play(ctx, os.Stdin)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "play:", err)
		os.Exit(1)
	}
}

func newMatch(args []string, s *screen) (*match, error) {
	m := &match{screen: s, seed: rand.Uint64()}
	var rules connect4.Rules
	flags := flag.NewFlagSet("play", flag.ExitOnError)
	opponent := flags.String("opponent", "hard", "easy, medium, hard, perfect, skill1 to skill20, or human")
	moves := flags.String("moves", "", "a `game` to resume, such as 4453")
	flags.TextVar(&m.human, "color", connect4.Red, "your `side`: red or yellow")
	flags.Func("rules", "the `rules`, such as 8x7, 9x6c5 or 7x6y; the standard ones unless given", func(text string) (err error) {
		rules, err = connect4.ParseRules(text)
		return err
	})
	flags.Func("puzzle", "solve a puzzle of so many `moves`, from 1 to 10", func(text string) (err error) {
		m.puzzle = new(int)
		*m.puzzle, err = strconv.Atoi(text)
		return err
	})
	flags.Func("seed", "a `number` that makes the computer's choices, or the puzzle, repeat", func(text string) error {
		_, err := fmt.Sscanln(text, &m.seed)
		m.seeded = true
		return err
	})
	switch err := flags.Parse(args); {
	case err != nil:
		return nil, err
	case flags.NArg() > 0:
		return nil, fmt.Errorf("unexpected argument %q; use -moves to resume a game", flags.Arg(0))
	case m.human == connect4.None:
		return nil, errors.New("-color must be red or yellow")
	}
	if err := m.resume(*moves, rules); err != nil {
		return nil, fmt.Errorf("-moves: %w", err)
	}
	if m.puzzle != nil {
		*opponent = connect4.Perfect.String()
	}
	if err := m.seat(*opponent); err != nil {
		return nil, err
	}
	if m.puzzle != nil {
		puzzle, err := m.findPuzzle()
		if err != nil {
			return nil, fmt.Errorf("-puzzle: %w", err)
		}
		m.game, m.human, m.fewestDiscs = puzzle.Game, puzzle.Game.Turn(), puzzle.Game.Board().Discs()
		m.puzzleStart = puzzle.Game.String()
	}
	return m, nil
}

// findPuzzle gives a good one where it can, but a seed keeps the puzzle that it has always had.
func (m *match) findPuzzle() (connect4.Puzzle, error) {
	if m.game.Board().Discs() > 0 {
		return connect4.Puzzle{Game: m.game}, m.checkPuzzle()
	}
	if !m.seeded {
		for puzzle, err := range m.solver.Puzzles(context.Background(), *m.puzzle, m.seed) {
			if err == nil {
				return puzzle, nil
			}
		}
	}
	return m.solver.Puzzle(context.Background(), *m.puzzle, m.seed)
}

// checkPuzzle says why the game that was given is no win in the moves of the puzzle, if so.
func (m *match) checkPuzzle() error {
	analysis, err := m.adviser.Analyze(context.Background(), m.game.Board())
	if err == nil && (analysis.Moves[0].Score.Outcome != connect4.Win || analysis.Moves[0].Score.Plies != 2**m.puzzle-1) {
		err = fmt.Errorf("-moves is not a win in %d", *m.puzzle)
	}
	return err
}

// resume reads a game under rules or, if none were given, under any that it names.
func (m *match) resume(moves string, rules connect4.Rules) error {
	if rules == (connect4.Rules{}) {
		return m.game.UnmarshalText([]byte(moves))
	}
	game, err := rules.ParseGame(moves)
	if err == nil {
		m.game = *game
	}
	return err
}

// seat makes the solver, the adviser and the opponent.
func (m *match) seat(opponent string) (err error) {
	if m.solver, err = connect4.NewSolver(connect4.WithRules(m.game.Rules())); err != nil {
		return err
	}
	if m.adviser, err = connect4.NewAI(connect4.Perfect, connect4.WithSolver(m.solver), connect4.WithBudget(patience)); err != nil {
		return err
	}
	if strings.EqualFold(opponent, "human") {
		return nil
	}
	if m.level, err = connect4.ParseDifficulty(opponent); err != nil {
		return fmt.Errorf("-opponent: %w, or human", err)
	}
	options := []connect4.Option{connect4.WithSeed(m.seed)}
	if s := m.level.Settings(); s.Exact || s.Skill != 0 {
		options = append(options, connect4.WithSolver(m.solver))
	}
	m.computer, err = connect4.NewAI(m.level, options...)
	return err
}

// leaving reports whether err only means that the player wants to stop.
func leaving(err error) bool { return errors.Is(err, io.EOF) || errors.Is(err, context.Canceled) }
