package main

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/connect4/connect4"
	"github.com/connect4/connect4/internal/testgames"
)

// A player moves as a function of the game and its seed.
type player struct {
	name string
	move func(ctx context.Context, g connect4.Game, seed uint64) (int, error)
}

// modelPlayer sees the given percent of its wins in one and of its blocks. Otherwise it
// drops at random or, if it copies, on top of the last disc.
func modelPlayer(name string, wins, blocks int, copies bool) player {
	return player{name, func(_ context.Context, g connect4.Game, seed uint64) (int, error) {
		b := g.Board()
		r, legal := testgames.Rand(seed<<7+uint64(b.Discs())), b.Legal()
		if cells := playableThreats(b, b.Turn()); len(cells) > 0 && r.IntN(100) < wins {
			return cells[0].Column, nil
		}
		if cells := playableThreats(b, b.Turn().Opponent()); len(cells) > 0 && r.IntN(100) < blocks {
			return cells[0].Column, nil
		}
		if last, ok := g.LastMove(); copies && ok && slices.Contains(legal, last.Column) {
			return last.Column, nil
		}
		return legal[r.IntN(len(legal))], nil
	}}
}

func randomPlayer() player { return modelPlayer("random", 0, 0, false) }

func playableThreats(b connect4.Board, p connect4.Player) []connect4.Cell {
	return slices.DeleteFunc(b.Threats(p), func(c connect4.Cell) bool {
		landing, _ := b.Landing(c.Column)
		return landing != c
	})
}

func levelPlayer(name string, level connect4.Difficulty, options ...connect4.Option) player {
	return player{name, func(ctx context.Context, g connect4.Game, seed uint64) (int, error) {
		ai, err := connect4.NewAI(level, append(slices.Clip(options), connect4.WithSeed(seed))...)
		if err != nil {
			return -1, err
		}
		return ai.Move(ctx, g.Board())
	}}
}

func parsePlayer(spec string) (player, error) {
	for _, model := range []player{randomPlayer(), modelPlayer("beginner", 80, 50, false), modelPlayer("copycat", 100, 100, true)} {
		if spec == model.name {
			return model, nil
		}
	}
	parts := strings.Split(spec, ",")
	level, err := connect4.ParseDifficulty(parts[0])
	if err != nil {
		return player{}, err
	}
	var options []connect4.Option
	for _, part := range parts[1:] {
		option, err := parseOption(part)
		if err != nil {
			return player{}, fmt.Errorf("%q: %w", part, err)
		}
		options = append(options, option)
	}
	if _, err := connect4.NewAI(level, options...); err != nil {
		return player{}, err
	}
	return levelPlayer(spec, level, options...), nil
}

func parseOption(text string) (connect4.Option, error) {
	switch name, value, _ := strings.Cut(text, "="); name {
	case "depth":
		depth, err := strconv.Atoi(value)
		return connect4.WithDepth(depth), err
	case "budget":
		budget, err := time.ParseDuration(value)
		return connect4.WithBudget(budget), err
	case "weights":
		var w connect4.Weights
		_, err := fmt.Sscanf(value+"\n", "%d:%d:%d:%d:%d\n", &w.Two, &w.Three, &w.OpponentTwo, &w.OpponentThree, &w.Center)
		return connect4.WithWeights(w), err
	default:
		return nil, fmt.Errorf("%q is not depth, budget or weights", name)
	}
}
