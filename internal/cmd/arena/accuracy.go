package main

import (
	"context"
	"fmt"

	"github.com/connect4/connect4"
)

const (
	stages        = 4
	stagePlies    = 10
	triesPerBoard = 1000 // The tries need a bound, since a small board has no late stage.
)

// accuracy prints how often each player keeps the best outcome, by stage of the
// game. It counts only the boards on which some move throws that outcome away.
func (a arena) accuracy(ctx context.Context, players []player) error {
	solver, err := connect4.NewSolver(connect4.WithRules(a.rules))
	if err != nil {
		return err
	}
	for from := 0; from < stages*stagePlies; from += stagePlies {
		tests, err := a.criticalBoards(ctx, solver, from)
		if err != nil {
			return err
		}
		fmt.Fprintf(a.out, "%d to %d discs, %d boards:", from, from+stagePlies-1, len(tests))
		for _, p := range players {
			kept := 0
			for i, test := range tests {
				column, err := p.move(ctx, test.game, a.seed+uint64(i))
				if err != nil {
					return err
				}
				if test.keeps[column] {
					kept++
				}
			}
			fmt.Fprintf(a.out, " %s %.1f%%", p.name, 100*float64(kept)/float64(len(tests)))
		}
		if _, err := fmt.Fprintln(a.out); err != nil {
			return err
		}
	}
	return nil
}

// A criticalBoard is one on which some move throws the best outcome away.
type criticalBoard struct {
	game  connect4.Game
	keeps map[int]bool // by column, whether that move keeps the best outcome
}

// criticalBoards takes distinct boards of one stage from games of Medium against
// itself, at most one from each game.
func (a arena) criticalBoards(ctx context.Context, solver *connect4.Solver, from int) ([]criticalBoard, error) {
	medium := levelPlayer("medium", connect4.Medium)
	seen := map[connect4.Board]bool{}
	var boards []criticalBoard
	for try := 0; len(boards) < a.games && try < triesPerBoard*a.games; try++ {
		game, err := a.selfPlay(ctx, try, medium)
		if err != nil {
			return nil, err
		}
		for game.Board().Discs() > from+try%stagePlies {
			if _, err := game.Undo(); err != nil {
				return nil, err
			}
		}
		if game.Over() || seen[game.Board()] {
			continue
		}
		seen[game.Board()] = true
		scores, err := solver.Scores(ctx, game.Board())
		if err != nil {
			return nil, err
		}
		test := criticalBoard{game: *game, keeps: map[int]bool{}}
		best := scores[0].Score.Outcome
		for _, m := range scores {
			test.keeps[m.Column] = m.Score.Outcome == best
		}
		if worst := scores[len(scores)-1]; !test.keeps[worst.Column] {
			boards = append(boards, test)
		}
	}
	return boards, nil
}
