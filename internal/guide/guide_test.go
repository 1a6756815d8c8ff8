package guide

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/clock"
	"github.com/connect4/connect4/internal/solve"
	"github.com/connect4/connect4/internal/testgames"
)

// slowInputs lists the facts of a move cell by cell. It writes out the order of the rows
// of weights, which the net that ships was trained with.
func slowInputs(p bitboard.Position, beta int, move bitboard.Set) (inputs []int) {
	const cellFacts = 6
	for column := range bitboard.Columns {
		for row := range bitboard.Rows {
			cell := bitboard.Cell(column, row)
			empty := p.Occupied&cell == 0
			supported := row == 0 || p.Occupied&bitboard.Cell(column, row-1) != 0
			facts := [cellFacts]bool{
				p.Own&cell != 0,
				p.Foe()&cell != 0,
				empty && bitboard.HasLine(p.Foe()|cell),
				empty && supported,
				empty && cell != move && bitboard.Lines(p.Own|move|cell)&cell != 0,
				cell == move,
			}
			for kind, holds := range facts {
				if holds {
					inputs = append(inputs, kind*bitboard.Cells+column*bitboard.Rows+row)
				}
			}
		}
	}
	return append(inputs, cellFacts*bitboard.Cells+9+max(-9, min(beta, 9)))
}

// slowAdvice is the net in plain sums.
func slowAdvice(n Net, p bitboard.Position, beta int, move bitboard.Set) int32 {
	weight := func(row, unit int) int32 { return int32(n[p.Discs()%2*SideBytes+row*Hidden+unit]) - Zero }
	var output int32
	inputs := slowInputs(p, beta, move)
	for unit := range Hidden {
		var sum int32
		for _, input := range inputs {
			sum += weight(input, unit)
		}
		output += max(0, sum) * weight(Inputs, unit)
	}
	return output >> OutputShift
}

func TestBothFormsMatchPlainSums(t *testing.T) {
	t.Parallel()
	r, noise := testgames.Rand(1), make([]byte, 2*SideBytes)
	for i := range noise {
		noise[i] = byte(r.Uint32())
	}
	nets := []Net{Embedded(), Net(noise)}
	for i := range 200 {
		n := nets[i%len(nets)]
		beta := r.IntN(41) - 20
		_, p := testgames.Quiet(r, r.IntN(40))
		var want [8]int32
		for moves := p.Playable(); moves != 0; moves &= moves - 1 {
			want[bitboard.ColumnOf(moves)] = slowAdvice(n, p, beta, moves&-moves)
		}
		for _, vector := range []bool{false, hasVector()} {
			var got [8]int32
			n.advise(p, beta, p.Playable(), &got, vector)
			require.Equal(t, want, got)
		}
	}
}

func TestEmbeddedFitsItsLimit(t *testing.T) {
	t.Parallel()
	assert.Len(t, Embedded(), 2*SideBytes)
	assert.LessOrEqual(t, len(Embedded()), 100_000)
}

func TestAdviceChangesNoScoreAndSavesNodes(t *testing.T) {
	t.Parallel()
	boards := 40
	if testing.Short() {
		boards = 12
	}
	query := func(s *solve.Solver) *solve.Query {
		q := s.Query(bitboard.Standard, clock.AtDeadline(t.Context()), 1)
		t.Cleanup(q.Close)
		return q
	}
	plain := query(solve.New(8<<20, 1, nil))
	guided := query(solve.New(8<<20, 1, nil).Guided(Embedded()))
	r := testgames.Rand(1 << 40) // far from the seeds of the boards that the net was trained on
	for i := range boards {
		_, b := testgames.QuietGame(r, bitboard.Standard, 11+i%4)
		want, err := plain.Score(b)
		require.NoError(t, err)
		got, err := guided.Score(b)
		require.NoError(t, err)
		require.Equal(t, want, got)
	}
	if !testing.Short() {
		assert.Less(t, guided.Nodes(), plain.Nodes()*9/10)
	}
}
