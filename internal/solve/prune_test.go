package solve

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// A followUpCase is one of the ways in which followUp can give a bound.
type followUpCase struct{ needsThreat, wins, winsEarly bool }

// The threat that a follower needs always wins. Without one, the claims can draw as well.
var followUpCases = []followUpCase{
	{needsThreat: true, wins: true},
	{needsThreat: true, wins: true, winsEarly: true},
	{},
	{wins: true},
	{wins: true, winsEarly: true},
}

func TestBoundsHoldAgainstMinimax(t *testing.T) {
	t.Parallel()
	// Rows and columns are each odd and even, in every combination.
	samples := map[string]int{"7x6:": 500_000, "8x7:": 100_000, "9x5:": 100_000, "6x6:": 100_000}
	if testing.Short() {
		samples = map[string]int{"8x7:": 50_000}
	}
	for rules, positions := range samples {
		t.Run(rules, func(t *testing.T) {
			t.Parallel()
			shape := boardAfter(t, rules).Shape()
			tree := tunedTreeOf(t, newQuery(t, smallSolver(), shape, 1))
			used := map[followUpCase]int{}
			for b, score := range lateScores(shape, 13, positions) {
				known, safe := immediate(b)
				if score < known.Lower || score > known.Upper {
					require.Failf(t, "wrong bounds", "%#v scores %d, not %v", b, score, known)
				}
				if safe.Empty() {
					continue
				}
				sure := tree.plant(b)
				if sure > -score {
					require.Failf(t, "wrong follow-up", "%#v scores %d, not %d or less", b, score, -sure)
				}
				if sure >= 0 {
					used[followUpCase{b.Room()%2 == 1, sure > 0, sure > 1}]++
				}
			}
			for _, c := range followUpCases {
				assert.GreaterOrEqual(t, used[c], positions/5000, "%+v", c)
			}
		})
	}
}
