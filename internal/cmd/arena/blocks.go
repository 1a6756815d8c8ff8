package main

import (
	"context"
	"fmt"

	"github.com/connect4/connect4"
)

// The directions of a line. The two diagonals count as one.
const (
	vertical = iota
	horizontal
	diagonal
	directions
)

// blocks prints how often each player leaves a threat open.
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
	for i := range a.games {
		game, err := a.selfPlay(ctx, i, p)
		if err != nil {
			return percent, err
		}
		for drops, b := range game.Boards() {
			threats := playableThreats(b, b.Turn().Opponent())
			canWin := len(playableThreats(b, b.Turn())) > 0
			if b.Over() || canWin || len(threats) != 1 {
				continue
			}
			direction := directionOf(b, threats[0])
			met[direction]++
			if game.Moves()[drops] != threats[0].Column {
				missed[direction]++
			}
		}
	}
	for direction := range directions {
		percent[direction] = 100 * float64(missed[direction]) / float64(max(1, met[direction]))
	}
	return percent, nil
}

// directionOf returns the direction of the line that the player who moved last would complete on a cell.
func directionOf(b connect4.Board, threat connect4.Cell) int {
	// discsToward counts that player's discs next to the threat, in steps of so many columns and rows.
	discsToward := func(right, up int) (discs int) {
		for cell := threat; ; discs++ {
			cell.Column += right
			cell.Row += up
			if b.At(cell) != b.Turn().Opponent() {
				return discs
			}
		}
	}
	needed := b.Rules().Connect - 1
	switch {
	case discsToward(0, -1) >= needed:
		return vertical
	case discsToward(-1, 0)+discsToward(1, 0) >= needed:
		return horizontal
	}
	return diagonal
}
