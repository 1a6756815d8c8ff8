package solve

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/connect4/connect4/internal/testgames"
)

func vectorAndPlain(t *testing.T) (vector, plain *Query) {
	t.Helper()
	if !hasVector() {
		t.Skip("this build or processor has only the pure Go expand")
	}
	vector, plain = newQuery(t, 1), newQuery(t, 1)
	standardTreeOf(plain).vector = false
	return vector, plain
}

func TestVectorExpandMatchesGo(t *testing.T) {
	q, _ := vectorAndPlain(t)
	w, r := standardTreeOf(q), testgames.Rand(4)
	for i := range 40_000 {
		discs := i % 40
		_, p := testgames.Quiet(r, discs)
		if _, safe := immediate(p.Board()); safe.Empty() {
			continue
		}
		w.plant(p.Board())
		n := w.levels[discs][0]
		var got, want children
		w.vector = false
		wantCount, _, wantWins := w.expand(&n, discs, &want)
		w.vector = true
		count, guarded, wins := w.expand(&n, discs, &got)
		require.True(t, wins == wantWins && count == wantCount && guarded>>count == 0, "%#x", p)
		for c := range count {
			if got[c] != want[c] || w.merits[c].value != meritOf(&n, &want[c], parityRows(&n, discs)) ||
				(guarded>>c&1 == 1) != (followUp(&want[c], discs+1) >= 0) {
				require.Failf(t, "the twins differ", "child %d of %#x", c, p)
			}
		}
	}
}

func TestVectorSearchVisitsTheSameNodes(t *testing.T) {
	vector, plain := vectorAndPlain(t)
	r := testgames.Rand(5)
	for range 20 {
		_, p := testgames.Quiet(r, 14)
		got, err := vector.Score(p.Board())
		require.NoError(t, err)
		want, err := plain.Score(p.Board())
		require.NoError(t, err)
		require.Equal(t, want, got)
		require.Equal(t, plain.Nodes(), vector.Nodes())
	}
}
