package solve

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/clock"
	"github.com/connect4/connect4/internal/testgames"
)

// slowSolver is plain minimax with a memo, and no pruning of any kind.
type slowSolver map[bitboard.Board]int

func (memo slowSolver) score(b bitboard.Board) int {
	switch score, ok := memo[b]; {
	case ok:
		return score
	case b.Lost():
		return -1 - b.Room()/2
	case b.Over():
		return 0
	}
	best := -Limit
	for column := range b.Shape().Columns() {
		if after, legal := b.Drop(column); legal {
			best = max(best, -memo.score(after))
		}
	}
	memo[b] = best
	return best
}

// lateScores returns the scores of at least count unfinished positions: all those that
// follow from some random boards with that many empty cells.
func lateScores(shape bitboard.Shape, room, count int) slowSolver {
	memo, r := slowSolver{}, testgames.Rand(1)
	for len(memo) < count {
		memo.score(quietBoard(r, shape, room))
	}
	return memo
}

// quietBoard returns a random board with that many empty cells, or else the empty board.
func quietBoard(r *rand.Rand, shape bitboard.Shape, room int) bitboard.Board {
	_, b := testgames.QuietGame(r, shape, max(0, shape.Cells()-room))
	return b
}

func boardAfter(t *testing.T, moves string) bitboard.Board {
	t.Helper()
	b, err := testgames.Play(moves, testgames.Standard())
	require.NoError(t, err)
	return b
}

func nameOf(shape bitboard.Shape) string { return fmt.Sprintf("%dx%d", shape.Columns(), shape.Rows()) }

// forEachShape runs test in parallel for the shapes of the tuned tree. With -short it takes
// only the standard board and those at the limits of a layout.
func forEachShape(t *testing.T, test func(t *testing.T, shape bitboard.Shape)) {
	t.Helper()
	atLimits := map[string]bool{"7x6": true, "8x7": true, "9x6": true, "7x8": true, "15x3": true, "3x4": true}
	for shape := range bitboard.ShapesWithLayout {
		if testing.Short() && !atLimits[nameOf(shape)] {
			continue
		}
		t.Run(nameOf(shape), func(t *testing.T) {
			t.Parallel()
			test(t, shape)
		})
	}
}

// fewerIfShort returns count, or a fifth of it with -short.
func fewerIfShort(count int) int {
	if testing.Short() {
		return count / 5
	}
	return count
}

func smallSolver() *Solver { return New(MinMemory, 1, nil) }

// wideSolver returns a Solver that uses the wide tree on every board.
func wideSolver() *Solver {
	s := smallSolver()
	s.isTuned = func(bitboard.Shape) bool { return false }
	return s
}

func newQuery(t *testing.T, s *Solver, shape bitboard.Shape, threads int) *Query {
	t.Helper()
	q := s.Query(shape, clock.AtDeadline(t.Context()), threads)
	t.Cleanup(q.Close)
	return q
}

func tunedTreeOf(t *testing.T, q *Query) *tunedTree {
	t.Helper()
	tree, ok := q.leader().tree.(*tunedTree)
	require.True(t, ok, "the tree is not the tuned one")
	return tree
}

func scoreOf(t *testing.T, q *Query, b bitboard.Board) int {
	t.Helper()
	score, err := q.Score(b)
	require.NoError(t, err)
	return score
}
