package main

import (
	"context"
	"fmt"

	"github.com/connect4/connect4"
)

const (
	vertical = iota
	horizontal
	diagonal
	directions
)

func (a arena) blocks(ctx context.Context, players []player) error {
	for _, p := range players {
		missed, err := a.missedBlocks(ctx, p)
		if err != nil {
			return err
		}
		if _, err := fmt.Fprintf(a.out, "%s: vertical %.0f%%, horizontal %.0f%%, diagonal %.0f%% unblocked\n",
			p.name, missed[vertical], missed[horizontal], missed[diagonal]); err != nil {
			return err
		}
	}
	return nil
}

// missedBlocks returns, by direction, the percent of lone threats that p leaves open
// in games against itself, when it has no win of its own.
func (a arena) missedBlocks(ctx context.Context, p player) (percent [directions]float64, err error) {
	var met, missed [directions]int
	for pair := range a.games {
		game, _, err := a.play(ctx, 2*pair, p, p)
		if err != nil {
			return percent, err
		}
		for drops, b := range game.Boards() {
			threats := playableThreats(b, b.Turn().Opponent())
			if b.Over() || len(threats) != 1 || len(playableThreats(b, b.Turn())) > 0 {
				continue
			}
			direction := directionOf(b, threats[0])
			if met[direction]++; game.Moves()[drops] != threats[0].Column {
				missed[direction]++
			}
		}
	}
	for direction := range directions {
		percent[direction] = 100 * float64(missed[direction]) / float64(max(1, met[direction]))
	}
	return percent, nil
}

// directionOf returns how the line runs that the player who moved last threatens on a cell.
func directionOf(b connect4.Board, threat connect4.Cell) int {
	run := func(right, up int) (discs int) {
		for b.At(connect4.Cell{Column: threat.Column + right*(discs+1), Row: threat.Row + up*(discs+1)}) == b.Turn().Opponent() {
			discs++
		}
		return discs
	}
	switch others := b.Rules().Connect - 1; {
	case run(0, -1) >= others:
		return vertical
	case run(-1, 0)+run(1, 0) >= others:
		return horizontal
	}
	return diagonal
}
