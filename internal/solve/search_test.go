package solve

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/clock"
	"github.com/connect4/connect4/internal/testgames"
)

func TestEveryQuestionMatchesMinimax(t *testing.T) {
	q := newQuery(t, 1)
	scores := lateScores(2, 100, 28)
	require.Greater(t, len(scores), 10_000)
	for p, score := range scores {
		known, _ := immediate(p.Board())
		for beta := known.Lower + 1; beta <= known.Upper; beta++ {
			result, err := q.ask(p.Board(), beta)
			if proved := boundsFrom(result, beta); err != nil || score < proved.Lower || score > proved.Upper {
				require.Failf(t, "wrong answer", "%#x scores %d, but at %d got %d, %v", p, score, beta, result, err)
			}
		}
	}
}

func TestTeamsAgreeWithOneThread(t *testing.T) {
	alone, r := newQuery(t, 1), testgames.Rand(3)
	for i := range 60 {
		_, p := testgames.Quiet(r, 12+i%6)
		want, err := alone.Score(p.Board())
		require.NoError(t, err)
		got, err := newQuery(t, 2+i%4).Score(p.Board())
		require.NoError(t, err)
		require.Equal(t, want, got)
	}
}

// oneEntryBook knows one position, rightly or not.
type oneEntryBook struct {
	position bitboard.Position
	score    int
}

func (b oneEntryBook) MaxDiscs() int { return b.position.Discs() }

func (b oneEntryBook) Lookup(p bitboard.Position) (score int, ok bool) {
	return b.score, p == b.position
}

func TestSearchConsultsTheBookInsideTheTree(t *testing.T) {
	draw, err := testgames.Play("55466554422442623", testgames.Standard())
	require.NoError(t, err)
	q := New(MinMemory, 1, oneEntryBook{draw.Play(1).Position(), -1}).Query(bitboard.Standard, clock.AtDeadline(t.Context()), 1)
	defer q.Close()
	score, err := q.Score(draw)
	require.NoError(t, err)
	assert.Equal(t, 1, score)
}

// Solver.Puzzle passes over boards by their nodes, so these counts are part of people's links.
func TestNodesOfTheSmallSolverNeverChange(t *testing.T) {
	for moves, want := range map[string]uint64{"44444411111177": 57410, "6x5:33": 71190, "7x4:44": 52756, "5x5c3:": 72, "10x4:eeeeffffaaaajj": 1} {
		b, err := testgames.Play(moves, testgames.Standard())
		require.NoError(t, err)
		q := New(MinMemory, 1, nil).Query(b.Shape(), clock.AtDeadline(t.Context()), 1)
		_, err = q.Score(b)
		require.NoError(t, err)
		assert.Equal(t, want, q.Nodes(), moves)
		q.Close()
	}
}
