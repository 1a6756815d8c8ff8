//go:build amd64 && !purego

package solve

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/testgames"
)

func skipWithoutVector(t *testing.T) {
	t.Helper()
	if !hasVector() {
		t.Skip("this processor has only the pure Go expand")
	}
}

// requireSameExpansion expands b, which must be a node, both ways.
func requireSameExpansion(t *testing.T, tree *tunedTree, b bitboard.Board) {
	t.Helper()
	discs := b.Discs()
	tree.plant(b)
	n := &tree.levels[discs][0]
	var got, want children
	wantCount, _, wantWins := tree.expand(n, discs, &want)
	parity, threatRows := tree.parityRows(n, discs), tree.followerThreatRows(discs+1)
	buckets := tree.tableFor(discs + 1)
	count, pairable, wins := expandVector(&tree.geometry, n, parity, threatRows, buckets, &got, &tree.merits)
	if wins != wantWins || count != wantCount || pairable>>count != 0 {
		require.Failf(t, "the twins differ", "on %#x", n.Position)
	}
	for slot := range count {
		child := &want[slot]
		sameMerit := count == 1 || tree.merits[slot].value == tree.meritOf(n, child, parity)
		samePairing := (pairable>>slot&1 == 1) == (tree.followUp(child, discs+1) >= 0)
		if got[slot] != *child || !sameMerit || !samePairing {
			require.Failf(t, "the twins differ", "on child %d of %#x", slot, n.Position)
		}
	}
}

func TestVectorExpandMatchesGo(t *testing.T) {
	t.Parallel()
	skipWithoutVector(t)
	s := smallSolver()
	forEachShape(t, func(t *testing.T, shape bitboard.Shape) {
		t.Helper()
		tree, r := tunedTreeOf(t, newQuery(t, s, shape, 1)), testgames.Rand(4)
		for range 30 {
			for b := shape.Empty(); !b.Over() && b.Safe() != 0; {
				requireSameExpansion(t, tree, b)
				column := r.IntN(shape.Columns())
				for safe := b.Safe(); !safe.Has(column); {
					column = r.IntN(shape.Columns())
				}
				b = b.Play(column)
			}
		}
	})
}

func TestVectorSearchVisitsTheSameNodes(t *testing.T) {
	t.Parallel()
	skipWithoutVector(t)
	for _, moves := range []string{"44444411111177", "6x5:33", "9x5:hhbcdcfhfbffbfaad", "9x4:55554"} {
		b := boardAfter(t, moves)
		vector := newQuery(t, smallSolver(), b.Shape(), 1)
		plain := newQuery(t, smallSolver(), b.Shape(), 1)
		tunedTreeOf(t, plain).vector = false
		require.Equal(t, scoreOf(t, plain, b), scoreOf(t, vector, b), moves)
		require.Equal(t, plain.Nodes(), vector.Nodes(), moves)
	}
}
