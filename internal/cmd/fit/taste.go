package main

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/connect4/connect4"
	"github.com/connect4/connect4/internal/skill"
)

// A choice is a person's drop on a board with no win to take or to block.
type choice struct {
	traits [][skill.TraitCount]int8 // of each legal drop
	played int
}

func choicesIn(games []game, unseen bool) (choices []choice) {
	for _, g := range games {
		b := g.start()
		for drops, column := range g.Game.Moves() {
			if g.Unseen == unseen && g.ByPerson(drops) && b.Wins()|b.Blocks() == 0 {
				legal, traits := slices.Collect(b.Shape().CenterFirst(b.Legal())), skill.Traits(b, b.Legal())
				c := choice{played: slices.Index(legal, column)}
				for _, option := range legal {
					c.traits = append(c.traits, traits[option])
				}
				choices = append(choices, c)
			}
			b = b.Play(column)
		}
	}
	return choices
}

type weights [skill.TraitCount]float64

// chances returns the softmax of the drops, in which a weight of 1 doubles the odds.
func (w *weights) chances(c choice) []float64 {
	chances, total := make([]float64, len(c.traits)), 0.0
	for i, traits := range c.traits {
		for trait, count := range traits {
			chances[i] += float64(count) * w[trait]
		}
		chances[i] = math.Exp2(chances[i])
		total += chances[i]
	}
	for i := range chances {
		chances[i] /= total
	}
	return chances
}

// fitted returns the weights under which the choices are likeliest, held a little towards 0.
func fitted(choices []choice) (w weights) {
	const steps, rate, pull = 1500, 0.5, 0.5
	var squares weights
	for range steps {
		var slope weights
		for _, c := range choices {
			for i, chance := range w.chances(c) {
				for trait, count := range c.traits[i] {
					slope[trait] += chance * float64(c.traits[c.played][trait]-count)
				}
			}
		}
		for trait := range w {
			slope[trait] -= pull * w[trait]
			squares[trait] += slope[trait] * slope[trait]
			w[trait] += rate * slope[trait] / math.Sqrt(squares[trait]+1)
		}
	}
	return w
}

func (f fitter) taste(context.Context) error {
	w := fitted(choicesIn(f.casual, false))
	fmt.Fprintf(f.out, "in the order of the traits:")
	for _, weight := range w {
		fmt.Fprintf(f.out, " %d", int(math.Round(weight*skill.TasteUnit)))
	}
	for _, games := range [][]game{f.casual, f.rated} {
		var agrees mean
		for _, c := range choicesIn(games, true) {
			agrees.add(100 * w.chances(c)[c.played])
		}
		fmt.Fprintf(f.out, "\non unseen games of %v, it makes the person's quiet drop: %v", games[0].Rules(), agrees)
	}
	_, err := fmt.Fprintln(f.out)
	return err
}

func (f fitter) likeness(ctx context.Context) error {
	const tries, highest = 4, 13
	for n := 1; n <= highest; n++ {
		var agrees [2]mean
		var center mean
		for set, games := range [][]game{f.casual, f.rated} {
			for i, g := range games {
				moves := g.Game.Moves()
				for drops, b := range g.Boards() {
					for try := 0; try < tries && g.Unseen && drops < len(moves) && g.ByPerson(drops); try++ {
						column, err := skillMove(ctx, n, uint64(i*tries+try), b)
						if err != nil {
							return err
						}
						if agrees[set].addPercent(column == moves[drops]); b == (connect4.Board{}) {
							center.addPercent(column == connect4.Columns/2)
						}
					}
				}
			}
		}
		fmt.Fprintf(f.out, "skill %d plays the person's move: casual %v, rated %v; it opens in the center: %v\n", n, agrees[0], agrees[1], center)
	}
	return nil
}

func skillMove(ctx context.Context, n int, seed uint64, b connect4.Board) (int, error) {
	ai, err := connect4.NewAI(connect4.Skill(n), connect4.WithSeed(seed))
	if err != nil {
		return -1, err
	}
	return ai.Move(ctx, b)
}
