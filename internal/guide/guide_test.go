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

// slowAdvice is the net in plain sums.
func slowAdvice(n Net, p bitboard.Position, beta int, move bitboard.Set) int32 {
	weight := func(row, unit int) int32 { return int32(n[p.Discs()%2*SideBytes+row*Hidden+unit]) - Zero }
	var output int32
	for unit := range Hidden {
		var sum int32
		for _, input := range AppendMove(AppendShared(nil, p, beta), p, move) {
			sum += weight(int(input), unit)
		}
		output += max(0, sum) * weight(Inputs, unit)
	}
	return output >> OutputShift
}

func TestBothFormsMatchPlainSums(t *testing.T) {
	r, noise := testgames.Rand(1), make([]byte, 2*SideBytes)
	for i := range noise {
		noise[i] = byte(r.Uint32())
	}
	for i := range 400 {
		n, beta := []Net{Embedded(), Net(noise)}[i%2], r.IntN(41)-20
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
	assert.Len(t, Embedded(), 2*SideBytes)
	assert.LessOrEqual(t, len(Embedded()), 100_000)
}

func TestAdviceChangesNoScoreAndSavesNodes(t *testing.T) {
	boards := 60
	if testing.Short() {
		boards = 12
	}
	query := func(s *solve.Solver) *solve.Query {
		q := s.Query(bitboard.Standard, clock.AtDeadline(t.Context()), 1)
		t.Cleanup(q.Close)
		return q
	}
	plain, guided, r := query(solve.New(8<<20, 1, nil)), query(solve.New(8<<20, 1, nil).Guided(Embedded())), testgames.Rand(1<<40)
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
