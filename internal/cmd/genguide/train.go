package main

import (
	"math"
	"slices"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/guide"
	"github.com/connect4/connect4/internal/testgames"
)

// These settings were chosen by hand.
const (
	meritPerUnit = 48 // how much of the solver's merit makes one unit of the softmax's input
	inputScale   = 64 // the byte, over guide.Zero, that stands for an input weight of 1
	// The solver gives the net's advice half its weight. With the full weight, similar
	// positions try different moves first. They then reach fewer of the same positions,
	// and the table helps less.
	outputScale  = meritPerUnit << guide.OutputShift / inputScale / 2
	learningRate = 0.02
	outputRate   = 0.1 // The output's weights learn from every lesson, so at this share of the rate.

	initialNoise = 20 // Input weights start as normal noise, divided by this.
	largestLogit = 60 // keeps its exponential within a float32
)

type row [guide.Hidden]float32

func (r *row) add(other *row, times float32) {
	for i := range r {
		r[i] += other[i] * times
	}
}

// A model is one side of a guide.Net, before rounding.
type model struct {
	inputs [guide.Inputs]row
	output row
}

// train fits a softmax over the moves of each lesson to their worth, by gradient descent.
func train(all []lesson, side, epochs int) *model {
	lessons := slices.DeleteFunc(slices.Clone(all), func(l lesson) bool { return l.Position.Discs()&1 != side })
	r := testgames.Rand(uint64(side))
	m := new(model)
	for unit := range guide.Hidden {
		m.output[unit] = float32(unit%2) - 0.5
		for input := range m.inputs {
			m.inputs[input][unit] = float32(r.NormFloat64()) / initialNoise
		}
	}
	for epoch := range epochs {
		r.Shuffle(len(lessons), func(i, j int) { lessons[i], lessons[j] = lessons[j], lessons[i] })
		for i, l := range lessons {
			if r.IntN(2) == 0 {
				l.mirror()
			}
			// The rate falls evenly to 0 over the whole run.
			epochsDone := float32(epoch) + float32(i)/float32(len(lessons))
			m.learn(&l, learningRate*(1-epochsDone/float32(epochs)))
		}
	}
	return m
}

func (l *lesson) mirror() {
	l.Position = l.Position.Mirror()
	l.Moves = bitboard.Mirror(l.Moves)
	slices.Reverse(l.Merits[:bitboard.Columns])
	slices.Reverse(l.Worth[:bitboard.Columns])
}

// A guess is the model's work on one move.
type guess struct {
	inputs []guide.Input
	units  row
	odds   float32 // of the model choosing the move, before they are scaled to sum to 1
	wanted float32 // what those odds should be, on another scale
}

// learn takes one step of gradient descent on a lesson.
func (m *model) learn(l *lesson, rate float32) {
	shared := guide.AppendShared(make([]guide.Input, 0, guide.MaxActive), l.Position, l.Beta)
	var sums, sharedStep, outputStep row
	for _, input := range shared {
		sums.add(&m.inputs[input], 1)
	}
	guesses := make([]guess, 0, bitboard.Columns)
	var allOdds, allWanted float32
	for moves := l.Moves; moves != 0; moves &= moves - 1 {
		g := m.guess(l, moves&-moves, &sums)
		guesses = append(guesses, g)
		allOdds += g.odds
		allWanted += g.wanted
	}
	for i := range guesses {
		g := &guesses[i]
		step := rate * (g.wanted/allWanted - g.odds/allOdds)
		outputStep.add(&g.units, step)
		for unit := range g.units {
			// Each unit is replaced by the slope of the output with respect to it.
			active := min(g.units[unit]*math.MaxInt32, 1) // 1 or 0, with no branch
			g.units[unit] = active * m.output[unit]
		}
		sharedStep.add(&g.units, step)
		for _, input := range g.inputs {
			m.inputs[input].add(&g.units, step)
		}
	}
	for _, input := range shared {
		m.inputs[input].add(&sharedStep, 1)
	}
	m.output.add(&outputStep, outputRate)
}

func (m *model) guess(l *lesson, move bitboard.Set, sums *row) guess {
	column := bitboard.ColumnOf(move)
	g := guess{
		inputs: guide.AppendMove(nil, l.Position, move),
		units:  *sums,
		wanted: l.Worth[column] * l.Worth[column],
	}
	for _, input := range g.inputs {
		g.units.add(&m.inputs[input], 1)
	}
	output := float32(l.Merits[column]) / meritPerUnit
	for unit := range g.units {
		g.units[unit] = max(g.units[unit], 0)
		output += g.units[unit] * m.output[unit]
	}
	g.odds = float32(math.Exp(float64(max(-largestLogit, min(output, largestLogit)))))
	return g
}

// quantized returns the bytes of m.
func (m *model) quantized() guide.Net {
	var data []byte
	write := func(r *row, scale float64) {
		for _, weight := range r {
			scaled := math.Round(float64(weight)*scale) + guide.Zero
			data = append(data, byte(max(0, min(scaled, math.MaxUint8))))
		}
	}
	for i := range m.inputs {
		write(&m.inputs[i], inputScale)
	}
	write(&m.output, outputScale)
	return guide.Net(data)
}
