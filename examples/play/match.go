package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/connect4/connect4"
	"github.com/connect4/connect4/examples/internal/lines"
)

// patience is how long the solver gets for a hint or a review. Only other boards
// than the standard one need it all.
const patience = 5 * time.Second

// A match is one game and who plays it.
type match struct {
	*screen
	game     connect4.Game
	human    connect4.Player
	level    connect4.Difficulty
	computer *connect4.AI // nil when two people play
	adviser  *connect4.AI
	solver   *connect4.Solver
	seed     uint64
	seeded   bool

	puzzle      *int // its moves, or nil in a game
	fewestDiscs int  // that undo may leave
}

func (m *match) help() string {
	return fmt.Sprintf("Type 1 to %d to drop, u to undo, h for a hint, q to quit.", m.game.Rules().Columns)
}

// resumeFlags are the flags that go on with this match.
func (m *match) resumeFlags() string {
	if m.puzzle != nil {
		return fmt.Sprintf("-rules=%v -puzzle=%d -seed=%d", m.game.Rules(), *m.puzzle, m.seed)
	}
	opponent := "human"
	if m.computer != nil {
		opponent = m.level.String()
	}
	flags := fmt.Sprintf("-opponent=%s -color=%v", opponent, m.human)
	if m.seeded {
		flags += fmt.Sprint(" -seed=", m.seed)
	}
	return flags + " -moves=" + m.game.String()
}

func (m *match) play(ctx context.Context, in io.Reader) error {
	typed := lines.NewReader(in)
	m.printf("Red is X and Yellow is O. %s\n", m.help())
	if m.puzzle != nil {
		m.printf("%s to move and win in %d.\n", m.name(m.human), *m.puzzle)
	}
	var err error
	for m.drawBoard(m.game); !m.game.Over() && m.failure == nil; m.drawBoard(m.game) {
		if m.computer != nil && m.game.Turn() != m.human {
			err = m.computerTurn(ctx)
		} else {
			err = m.humanTurn(ctx, typed)
		}
		if err != nil {
			m.printf("\nTo resume: %s\n", m.resumeFlags())
			break
		}
	}
	if m.game.Over() {
		if m.puzzle != nil {
			m.printf("Solved.\n")
		} else {
			m.drawReview(m.review(ctx), m.game.Board().Discs())
		}
		m.drawResult(m.game)
	}
	if leaving(err) {
		err = nil
	}
	return errors.Join(err, m.failure)
}

// review explains the drops that there is time for. The last ones cost the least.
func (m *match) review(ctx context.Context) (explanations []connect4.Explanation) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	for game := m.game; ; {
		cell, err := game.Undo()
		if err != nil {
			return explanations
		}
		why, err := m.solver.Explain(ctx, game.Board(), cell.Column)
		if err != nil {
			return explanations
		}
		explanations = slices.Insert(explanations, 0, why)
	}
}

// humanTurn asks until a command changes the game.
func (m *match) humanTurn(ctx context.Context, typed *lines.Reader) error {
	for before := m.game; m.game == before && m.failure == nil; {
		m.printf("%s> ", m.name(m.game.Turn()))
		command, err := readCommand(ctx, typed)
		switch {
		case errors.Is(err, lines.ErrTooLong):
			m.printf("%s\n", m.help())
			continue
		case err != nil:
		case command == "q" || command == "quit":
			err = io.EOF
		case command == "u" || command == "undo":
			m.undo()
		case command == "h" || command == "hint":
			err = m.hint(ctx)
		default:
			err = m.drop(ctx, command)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// readCommand reads in a goroutine, so that Ctrl-C need not wait for a line.
func readCommand(ctx context.Context, typed *lines.Reader) (string, error) {
	var line string
	read := make(chan error, 1)
	go func() {
		var err error
		line, err = typed.Next()
		read <- err
	}()
	select {
	case <-ctx.Done():
		return "", ctx.Err()
	case err := <-read:
		return strings.ToLower(line), err
	}
}

func (m *match) hint(ctx context.Context) error {
	analysis, err := m.adviser.Analyze(ctx, m.game.Board())
	if err != nil {
		return err
	}
	m.drawHint(analysis)
	if analysis.Moves[0].Score.Outcome != connect4.Unknown {
		ctx, cancel := context.WithTimeout(ctx, patience)
		defer cancel()
		if why, err := m.solver.Explain(ctx, m.game.Board(), analysis.Choice); err == nil {
			m.printf("%v\n", why)
		}
	}
	return nil
}

// drop plays the column that command names, or says why not.
func (m *match) drop(ctx context.Context, command string) error {
	column, err := m.game.Board().ParseMove(command)
	switch {
	case errors.Is(err, connect4.ErrColumnFull):
		m.printf("Column %s is full.\n", command)
		return nil
	case err != nil:
		m.printf("%s\n", m.help())
		return nil
	case m.puzzle != nil:
		why, err := m.solver.Explain(ctx, m.game.Board(), column)
		if err != nil {
			return err
		}
		if why.Verdict.Grade != connect4.GradeBest {
			m.printf("That does not win in %d. Try again.\n", (why.Verdict.Best.Score.Plies+1)/2)
			return nil
		}
		m.printf("%v\n", why)
	}
	return m.game.Play(column)
}

func (m *match) undo() {
	player := m.human
	if m.computer == nil {
		player = m.game.Turn().Opponent()
	}
	before := m.game
	if _, err := m.game.UndoTurn(player); err != nil || m.game.Board().Discs() < m.fewestDiscs {
		m.game = before
		m.printf("Nothing to undo.\n")
	}
}

func (m *match) computerTurn(ctx context.Context) error {
	think := m.computer.Move
	if m.level == connect4.Hard {
		think = m.thinkAloud
	}
	column, err := think(ctx, m.game.Board())
	if err != nil {
		return err
	}
	m.printf("%s (%v) plays %d.\n", m.name(m.game.Turn()), m.level, column+1)
	_, err = m.game.Drop(column)
	return err
}

// thinkAloud is Move, with the depths of a search beside it on show until it answers.
func (m *match) thinkAloud(ctx context.Context, b connect4.Board) (column int, err error) {
	thinking, stop := context.WithCancel(ctx)
	shown := make(chan struct{})
	go func() {
		defer close(shown)
		for a, err := range m.computer.Think(thinking, b) {
			if err == nil {
				m.drawDepth(a.Depth)
			}
		}
	}()
	column, err = m.computer.Move(ctx, b)
	stop()
	<-shown
	m.printf("\n")
	return column, err
}
