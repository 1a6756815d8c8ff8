package main

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/connect4/connect4"
	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/skill"
)

// A choice is a person's drop on a board with no win to take or to block.
type choice struct {
	traits [][skill.TraitCount]int8 // of each legal drop
	played int                      // an index of traits
}

func choiceOf(b bitboard.Board, played int) choice {
	legal := slices.Collect(b.Shape().CenterFirst(b.Legal()))
	traits := skill.Traits(b, b.Legal())
	c := choice{played: slices.Index(legal, played)}
	for _, column := range legal {
		c.traits = append(c.traits, traits[column])
	}
	return c
}

// choicesIn returns the choices in the unseen games, or else in those to fit to.
func choicesIn(games []game, unseen bool) (choices []choice) {
	for _, g := range games {
		if g.Unseen != unseen {
			continue
		}
		b := g.start()
		for drops, column := range g.Game.Moves() {
			isFree := b.Wins() == 0 && b.Blocks() == 0
			if isFree && g.ByPerson(drops) {
				choices = append(choices, choiceOf(b, column))
			}
			b = b.Play(column)
		}
	}
	return choices
}

// weights say how much people like each trait. A weight of 1 doubles the odds of a drop.
type weights [skill.TraitCount]float64

// chances returns the chance of each drop of c. They add up to 1.
func (w *weights) chances(c choice) []float64 {
	chances := make([]float64, len(c.traits))
	total := 0.0
	for i, traits := range c.traits {
		liking := 0.0
		for trait, count := range traits {
			liking += float64(count) * w[trait]
		}
		chances[i] = math.Exp2(liking)
		total += chances[i]
	}
	for i := range chances {
		chances[i] /= total
	}
	return chances
}

// slope returns the direction in which to change w to make the choices likelier: for each
// trait, how much more of it the played drops have than w expects.
func (w *weights) slope(choices []choice) (slope weights) {
	for _, c := range choices {
		for i, chance := range w.chances(c) {
			for trait, count := range c.traits[i] {
				slope[trait] += chance * float64(c.traits[c.played][trait]-count)
			}
		}
	}
	return slope
}

// fitted returns the weights under which the choices are likeliest. It climbs the slope by
// AdaGrad, in which the steps of a weight shrink with the slopes that it has met so far.
func fitted(choices []choice) (w weights) {
	const (
		steps = 1500
		rate  = 0.5
		pull  = 0.5 // towards 0, which keeps the weight of a rare trait small
	)
	var squares weights
	for range steps {
		slope := w.slope(choices)
		for trait := range w {
			slope[trait] -= pull * w[trait]
			squares[trait] += slope[trait] * slope[trait]
			w[trait] += rate * slope[trait] / math.Sqrt(squares[trait]+1)
		}
	}
	return w
}

// taste prints the table of skill.Taste, and how well it foretells the unseen games.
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

// likeness prints how often each skill plays as the people did. It leaves out those that use the solver.
func (f fitter) likeness(ctx context.Context) error {
	const highestSkill = 13
	for n := 1; n <= highestSkill; n++ {
		casual, err := compareSkill(ctx, n, f.casual)
		if err != nil {
			return err
		}
		rated, err := compareSkill(ctx, n, f.rated)
		if err != nil {
			return err
		}
		fmt.Fprintf(f.out, "skill %d plays the person's move: casual %v, rated %v; it opens in the center: %v\n",
			n, casual.sameMove, rated.sameMove, casual.opensInCenter)
	}
	return nil
}

// A comparison holds the percent of a skill's moves that were a person's, and of its first
// drops on the standard board that were in the center.
type comparison struct{ sameMove, opensInCenter mean }

// compareSkill has skill n move, with several seeds, wherever a person did in the unseen games.
func compareSkill(ctx context.Context, n int, games []game) (comparison, error) {
	const seedsPerGame = 4
	var c comparison
	for i, g := range games {
		if !g.Unseen {
			continue
		}
		moves := g.Game.Moves()
		for drops, b := range g.Boards() {
			if drops == len(moves) || !g.ByPerson(drops) {
				continue
			}
			for try := range seedsPerGame {
				column, err := skillMove(ctx, n, uint64(i*seedsPerGame+try), b)
				if err != nil {
					return c, err
				}
				c.sameMove.addPercent(column == moves[drops])
				if b == (connect4.Board{}) {
					c.opensInCenter.addPercent(column == connect4.Columns/2)
				}
			}
		}
	}
	return c, nil
}

func skillMove(ctx context.Context, n int, seed uint64, b connect4.Board) (int, error) {
	ai, err := connect4.NewAI(connect4.Skill(n), connect4.WithSeed(seed))
	if err != nil {
		return -1, err
	}
	return ai.Move(ctx, b)
}
