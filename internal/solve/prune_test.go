package solve

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestBoundsHoldAgainstMinimax(t *testing.T) {
	type rule struct{ redFollows, wins, early bool }
	used, tree := map[rule]int{}, standardTreeOf(newQuery(t, 1))
	for p, score := range lateScores(1, 60, 25) {
		known, safe := immediate(p.Board())
		if score < known.Lower || score > known.Upper {
			require.Failf(t, "wrong bounds", "%#x scores %d, not %v", p, score, known)
		}
		if safe.Empty() {
			continue
		}
		sure := tree.plant(p.Board())
		if sure > -score {
			require.Failf(t, "wrong follow-up", "%#x scores %d, not %d or less", p, score, -sure)
		}
		if sure >= 0 {
			used[rule{p.Discs()%2 == 1, sure > 0, sure > 1}]++
		}
	}
	// Red's odd threat always wins. Yellow's claims can draw as well.
	for _, r := range []rule{{true, true, false}, {true, true, true}, {false, false, false}, {false, true, false}, {false, true, true}} {
		assert.Greater(t, used[r], 50, "%+v", r)
	}
}
