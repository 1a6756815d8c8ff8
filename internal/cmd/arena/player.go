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

// A model is a player that does not search.
type model struct {
	seesWins   int  // percent of its wins in one
	seesBlocks int  // percent of its blocks
	copies     bool // whether it otherwise drops on top of the last disc, or at random
}

func (m model) move(_ context.Context, g connect4.Game, seed uint64) (int, error) {
	b := g.Board()
	r := testgames.Rand(seed<<7 + uint64(b.Discs())) // No board holds 2^7 discs.
	if wins := playableThreats(b, b.Turn()); len(wins) > 0 && r.IntN(100) < m.seesWins {
		return wins[0].Column, nil
	}
	if blocks := playableThreats(b, b.Turn().Opponent()); len(blocks) > 0 && r.IntN(100) < m.seesBlocks {
		return blocks[0].Column, nil
	}
	legal := b.Legal()
	last, hasLast := g.LastMove()
	if m.copies && hasLast && slices.Contains(legal, last.Column) {
		return last.Column, nil
	}
	return legal[r.IntN(len(legal))], nil
}

func randomPlayer() player { return player{"random", model{}.move} }

func modelPlayers() []player {
	return []player{
		randomPlayer(),
		{"beginner", model{seesWins: 80, seesBlocks: 50}.move},
		{"copycat", model{seesWins: 100, seesBlocks: 100, copies: true}.move},
	}
}

// playableThreats returns the cells where p would win with a drop right now.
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
	for _, p := range modelPlayers() {
		if spec == p.name {
			return p, nil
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
	name, value, _ := strings.Cut(text, "=")
	switch name {
	case "depth":
		depth, err := strconv.Atoi(value)
		return connect4.WithDepth(depth), err
	case "budget":
		budget, err := time.ParseDuration(value)
		return connect4.WithBudget(budget), err
	case "weights":
		var w connect4.Weights
		// The newline makes Sscanf refuse any text after the last number.
		_, err := fmt.Sscanf(value+"\n", "%d:%d:%d:%d:%d\n",
			&w.Two, &w.Three, &w.OpponentTwo, &w.OpponentThree, &w.Center)
		return connect4.WithWeights(w), err
	default:
		return nil, fmt.Errorf("%q is not depth, budget or weights", name)
	}
}
