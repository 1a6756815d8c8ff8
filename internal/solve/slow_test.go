package solve

import (
	"testing"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/clock"
	"github.com/connect4/connect4/internal/testgames"
)

// slowSolver is plain minimax with a memo, and no pruning of any kind.
type slowSolver map[bitboard.Position]int

func (memo slowSolver) score(p bitboard.Position) int {
	switch score, ok := memo[p]; {
	case ok:
		return score
	case p.Lost():
		return bitboard.Count(p.Foe()) - 22
	case p.Over():
		return 0
	}
	best := -Limit
	for moves := p.Playable(); moves != 0; moves &= moves - 1 {
		best = max(best, -memo.score(p.Play(moves&-moves)))
	}
	memo[p] = best
	return best
}

// lateScores returns the score of every unfinished position under some late ones.
func lateScores(seed uint64, roots, discs int) slowSolver {
	memo, r := slowSolver{}, testgames.Rand(seed)
	for range roots {
		_, p := testgames.Quiet(r, discs)
		memo.score(p)
	}
	return memo
}

func standardTreeOf(q *Query) *standardTree {
	t, _ := q.leader().tree.(*standardTree)
	return t
}

func newQuery(t *testing.T, threads int) *Query {
	t.Helper()
	q := New(MinMemory, 1, nil).Query(bitboard.Standard, clock.AtDeadline(t.Context()), threads)
	t.Cleanup(q.Close)
	return q
}
