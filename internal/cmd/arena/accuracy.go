package main

import (
	"context"
	"fmt"

	"github.com/connect4/connect4"
)

const (
	stagePlies    = 10
	triesPerBoard = 1000 // A small board has no late stage.
)

// accuracy prints how often each player keeps the best outcome, by stage of the
// game. It counts only the boards on which some move throws that outcome away.
func (a arena) accuracy(ctx context.Context, players []player) error {
	solver, err := connect4.NewSolver(connect4.WithRules(a.rules))
	if err != nil {
		return err
	}
	for from := 0; from < 4*stagePlies; from += stagePlies {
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

type criticalBoard struct {
	game  connect4.Game
	keeps map[int]bool
}

// criticalBoards takes distinct boards of one stage from games of Medium against
// itself, at most one from each game.
func (a arena) criticalBoards(ctx context.Context, solver *connect4.Solver, from int) ([]criticalBoard, error) {
	medium := levelPlayer("medium", connect4.Medium)
	seen := map[connect4.Board]bool{}
	var boards []criticalBoard
	for pair := 0; len(boards) < a.games && pair < triesPerBoard*a.games; pair++ {
		game, _, err := a.play(ctx, 2*pair, medium, medium)
		for err == nil && game.Board().Discs() > from+pair%stagePlies {
			_, err = game.Undo()
		}
		if err != nil {
			return nil, err
		}
		if game.Over() || seen[game.Board()] {
			continue
		}
		seen[game.Board()] = true
		scores, err := solver.Scores(ctx, game.Board())
		if err != nil {
			return nil, err
		}
		test, best := criticalBoard{*game, map[int]bool{}}, scores[0].Score.Outcome
		for _, m := range scores {
			test.keeps[m.Column] = m.Score.Outcome == best
		}
		if worst := scores[len(scores)-1]; !test.keeps[worst.Column] {
			boards = append(boards, test)
		}
	}
	return boards, nil
}
