package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/connect4/connect4"
	"github.com/connect4/connect4/examples/internal/lines"
)

// patience is how long the coach gets for a hint or a report. Only other boards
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

	puzzle      *int   // its moves, or nil in a game
	puzzleStart string // its game
	fewestDiscs int    // that undo may leave
}

func (m *match) help() string {
	return fmt.Sprintf("Type a to %s to drop, u to undo, ? for a hint, q to quit.", columnName(m.game.Rules().Columns-1))
}

// resumeFlags are the flags that go on with this match.
func (m *match) resumeFlags() string {
	if m.puzzle != nil {
		return fmt.Sprintf("-puzzle=%d -moves=%s", *m.puzzle, m.puzzleStart)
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
			var report connect4.Report
			if report, err = m.adviser.Report(ctx, &m.game); err == nil {
				m.drawReport(report)
			}
		}
		m.drawResult(m.game)
	}
	if leaving(err) {
		err = nil
	}
	return errors.Join(err, m.failure)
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
		case command == "?" || command == "hint" || command == "h" && m.game.Rules().Columns < 8: // On a wider board, h is a column.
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
	// What it needs is in the table by now, or else out of reach.
	ctx, cancel := context.WithTimeout(ctx, patience/5)
	defer cancel()
	why, err := m.adviser.Explain(ctx, m.game.Board(), analysis.Choice)
	if err == nil && why.Verdict.Grade == connect4.GradeBest {
		m.printf("%v\n", why)
	}
	return err
}

// drop plays the column that command names, or says why not.
func (m *match) drop(ctx context.Context, command string) error {
	column, err := m.game.Board().ParseMove(command)
	switch {
	case errors.Is(err, connect4.ErrColumnFull):
		m.printf("That column is full.\n")
		return nil
	case err != nil:
		m.printf("%s\n", m.help())
		return nil
	case m.puzzle != nil:
		why, err := m.adviser.Explain(ctx, m.game.Board(), column)
		if err != nil {
			return err
		}
		if left := *m.puzzle - (m.game.Board().Discs()-m.fewestDiscs)/2; why.Verdict.Played.Score.Outcome != connect4.Win || why.Verdict.Played.Score.Plies > 2*left {
			why.Verdict.Best.Column = -1 // to keep the answer back
			m.printf("%v\nThat does not win in %d. Try again.\n", why, left)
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
	m.printf("%s (%v) plays %s.\n", m.name(m.game.Turn()), m.level, columnName(column))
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
