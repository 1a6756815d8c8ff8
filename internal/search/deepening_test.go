package search

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/clock"
	"github.com/connect4/connect4/internal/testgames"
)

func finished(t *testing.T, b bitboard.Board, s Settings) *Deepening {
	t.Helper()
	s.Weights, s.Moves, s.Wanted = Weights{8, 24, 5, 24, 12}, bitboard.AnyMove, bitboard.MaxSide
	d := New(b, s, clock.AtDeadline(t.Context()))
	t.Cleanup(d.Close)
	d.Finish()
	return d
}

func valuesOf(d *Deepening) (values [][2]int) {
	for _, m := range d.Moves() {
		values = append(values, [2]int{m.Column, m.Value})
	}
	return values
}

func TestGeneralTreeMatchesTheTunedOne(t *testing.T) {
	r := testgames.Rand(1)
	for i := range 40 {
		_, b := testgames.QuietGame(r, bitboard.Standard, i)
		depth := 9 + i/4
		require.Equal(t, valuesOf(finished(t, b, Settings{Depth: depth})), valuesOf(finished(t, b, Settings{Depth: depth, Threads: 1 + i%2, wide: true})))
	}
}

func TestTableAndThreadsFollowTheWork(t *testing.T) {
	for _, wide := range []bool{false, true} {
		shallow := finished(t, bitboard.Board{}, Settings{Depth: 4, Threads: 3, wide: wide})
		assert.Nil(t, shallow.table)
		assert.Len(t, shallow.trees, 1)
		assert.Len(t, finished(t, bitboard.Board{}, Settings{Depth: 5, Threads: 3, wide: wide}).trees, 3)
		assert.Zero(t, finished(t, bitboard.Board{}, Settings{Depth: 6, wide: wide}).table.class)
		assert.Positive(t, finished(t, bitboard.Board{}, Settings{Nodes: 400_000, wide: wide}).table.class)
	}
}

func TestBoundsSurvivePacking(t *testing.T) {
	table := newTable(0, false)
	defer table.release()
	for i, value := range []int{0, -1, maxStandardEval, -maxStandardEval, winOn(7), -winOn(7), winOn(42), -winOn(42)} {
		want := bound{value, i%2 == 0, i - 1, 42 - i}
		table.store(hashOf(uint64(i+1)), want)
		assert.Equal(t, want, boundOf(table.find(hashOf(uint64(i+1)))))
	}
	for _, want := range []bound{{-winOn(5), false, noColumn, 3}, {winOn(5), true, 14, 120}, {-maxEval, true, 0, 64}} {
		assert.Equal(t, want, wideBoundOf(want.wide()))
	}
}

func TestEveryTreeStopsWithinADepth(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, wide := range []bool{false, true} {
		d := New(bitboard.Board{}, Settings{Weights: Weights{8, 24, 5, 24, 12}, Moves: bitboard.AnyMove, Wanted: 1, wide: wide}, clock.AtDeadline(ctx))
		d.trees[0].state().clock = d.clock
		assert.Nil(t, d.race(12, nil))
		assert.Less(t, d.Nodes(), uint64(20*clockNodes))
		d.Close()
	}
}

// slowParity evaluates b for the player to move, from the cells and the lines alone.
func slowParity(b bitboard.Board, w Weights) (sum int) {
	shape, p := b.Shape(), parityWeightsFor(b.Shape())
	var discs, threats [2]bitboard.Wide // the mover's first
	discs[0], discs[1] = b.Sides()
	threats[0], threats[1] = b.Threats()
	var grid bitboard.Grid
	grid.Reset(shape)
	closer, owns := (b.Room()+1)%2, [2]int{}
	for side, sign := range [2]int{1, -1} {
		isOwnRow := func(cell int) bool {
			_, row := shape.Place(cell)
			return ((shape.Rows()-row)%2 == 1) == (side == closer)
		}
		for _, line := range grid.Lines {
			if lacks := shape.Connect() - line.And(discs[side]).Count(); !line.Empty() {
				sum += sign * p.perLine * (shape.Connect() - lacks)
				_, firstRow := shape.Place(line.First())
				if _, nextRow := shape.Place(line.Rest().First()); !line.Meets(discs[1-side]) && lacks <= 2 {
					sum += sign * map[int]int{1: (w.Three+w.OpponentThree)/2 + p.three, 2: (w.Two+w.OpponentTwo)/2 + p.two}[lacks]
					if firstRow == nextRow && isOwnRow(line.First()) {
						sum += sign * p.rowPair
					}
				}
			}
		}
		others, stacked := 0, 0
		for cell := range bitboard.WideBits {
			bit, waiting := bitboard.Bit(cell), threats[side].Without(b.Playable())
			if bit.Meets(discs[side]) && isOwnRow(cell) {
				sum += sign * p.ownCell
			}
			if !bit.Meets(waiting) || bit.Meets(shape.Above(threats[1-side].Without(b.Playable()))) {
				continue
			}
			if bit.Raised().Meets(waiting) {
				stacked = p.stacked
			}
			if isOwnRow(cell) {
				owns[side]++
			} else {
				others++
			}
		}
		first, other := p.openerOwn, p.openerOther
		if side == closer {
			first, other = p.closerOwn, p.closerOther
		}
		sum += sign * (stacked + []int{0, first, first + p.secondOwn}[min(owns[side], 2)] + other*min(others, 2))
	}
	if owns[0] > 0 && owns[1] > 0 {
		sum += (2*closer - 1) * p.bothOwn
	}
	return sum
}

func slowMinimax(b bitboard.Board, depth int, w Weights) int {
	switch {
	case b.Lost():
		return -winOn(b.Discs())
	case b.Over():
		return 0
	case depth == 0:
		return slowParity(b, w)
	}
	best := -infinity
	for column := range b.Shape().CenterFirst(b.Legal()) {
		best = max(best, -slowMinimax(b.Play(column), depth-1, w))
	}
	return best
}

func TestParityMatchesMinimax(t *testing.T) {
	r := testgames.Rand(2)
	for i := range 60 {
		size := [][3]int{{7, 6, 4}, {8, 8, 4}, {9, 7, 4}, {6, 5, 4}, {9, 6, 5}}[i%5]
		shape, err := bitboard.NewShape(size[0], size[1], size[2])
		require.NoError(t, err)
		_, b := testgames.QuietGame(r, shape, r.IntN(shape.Cells()*2/3))
		d := finished(t, b, Settings{Depth: 1 + i%3, Parity: true})
		for _, m := range d.Moves() {
			require.Equal(t, -slowMinimax(b.Play(m.Column), d.Depth()-1, d.settings.Weights), m.Value, "board %d", i)
		}
	}
}
