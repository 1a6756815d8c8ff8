package main

import (
	"context"
	"fmt"
	"slices"

	"github.com/connect4/connect4"
)

// coach prints the accuracy that Perfect's report gives each player, in games against itself.
func (a arena) coach(ctx context.Context, players []player) error {
	perfect, err := connect4.NewAI(connect4.Perfect)
	if err != nil {
		return err
	}
	for _, p := range players {
		var accuracies []int
		for i := range a.games {
			game, err := a.selfPlay(ctx, i, p)
			if err != nil {
				return err
			}
			report, err := perfect.Report(ctx, game)
			if err != nil {
				return err
			}
			accuracies = append(accuracies, report.RedAccuracy, report.YellowAccuracy)
		}
		slices.Sort(accuracies)
		quartile := func(n int) int { return accuracies[n*len(accuracies)/4] }
		_, err := fmt.Fprintf(a.out, "%s: median accuracy %d, half from %d to %d\n",
			p.name, quartile(2), quartile(1), quartile(3))
		if err != nil {
			return err
		}
	}
	return nil
}
