package main

import (
	"context"
	"fmt"

	"github.com/connect4/connect4"
)

// A puzzle is a game that the player to move must win with so many more discs.
type puzzle struct {
	start    connect4.Game
	moves    int
	solution connect4.Explanation // of the first drop, once the player has found it
}

// movesLeft returns how many more discs the player may use, on a board where it is their turn.
func (p *puzzle) movesLeft(b connect4.Board) int {
	dropsMade := b.Discs() - p.start.Board().Discs()
	return p.moves - dropsMade/2
}

// movesToEnd returns how many discs the winner still drops in a game that has this score.
func movesToEnd(score connect4.Score) int {
	return (score.Plies + 1) / 2
}

// setUpPuzzle puts a puzzle on the board, with Perfect to defend it.
func (m *match) setUpPuzzle() error {
	start, err := m.findPuzzle(context.Background())
	if err != nil {
		return fmt.Errorf("-puzzle: %w", err)
	}
	m.puzzle = &puzzle{start: start, moves: m.options.puzzleMoves}
	m.game = start
	m.human = start.Turn()
	return m.setOpponent(connect4.Perfect.String())
}

// findPuzzle returns the game of -moves if there is one, or else that of a new puzzle.
func (m *match) findPuzzle(ctx context.Context) (connect4.Game, error) {
	moves, seed := m.options.puzzleMoves, m.options.seed
	if m.game.Board().Discs() > 0 {
		return m.game, m.checkIsWinIn(ctx, moves)
	}
	// Puzzles gives better puzzles than Puzzle. But it has fewer lengths, and only
	// Puzzle gives the same one for a seed in every release.
	if !m.options.seedGiven {
		for found, err := range m.solver.Puzzles(ctx, moves, seed) {
			if err == nil {
				return found.Game, nil
			}
		}
	}
	found, err := m.solver.Puzzle(ctx, moves, seed)
	return found.Game, err
}

// checkIsWinIn returns an error unless the fastest win on the board takes exactly so many moves.
func (m *match) checkIsWinIn(ctx context.Context, moves int) error {
	analysis, err := m.coach.Analyze(ctx, m.game.Board())
	if err != nil {
		return err
	}
	best := analysis.Moves[0].Score
	if best.Outcome != connect4.Win || movesToEnd(best) != moves {
		return fmt.Errorf("-moves is not a win in %d", moves)
	}
	return nil
}

// tryInPuzzle makes the drop if it wins in time. It never gives the rest of the solution away.
func (m *match) tryInPuzzle(ctx context.Context, column int) error {
	why, err := m.coach.Explain(ctx, m.game.Board(), column)
	if err != nil {
		return err
	}
	score := why.Verdict.Played.Score
	movesLeft := m.puzzle.movesLeft(m.game.Board())
	if score.Outcome != connect4.Win || movesToEnd(score) > movesLeft {
		m.printf("%v\nThat does not win in %d. Try again.\n", why.Nudge(), movesLeft)
		return nil
	}
	// The explanation of a right drop names the drops that follow, so it waits for the end.
	if m.game.Board() == m.puzzle.start.Board() {
		m.puzzle.solution = why
	}
	m.printf("Right.\n")
	return m.game.Play(column)
}
