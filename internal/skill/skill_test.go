package skill

import (
	"cmp"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/clock"
	"github.com/connect4/connect4/internal/search"
	"github.com/connect4/connect4/internal/testgames"
)

func board(t *testing.T, moves string) bitboard.Board {
	t.Helper()
	b, err := testgames.Play(moves, testgames.Standard())
	require.NoError(t, err)
	return b
}

// scored returns moves from pairs of a column and a value.
func scored(pairs ...int) (moves []search.Move) {
	for pair := range slices.Chunk(pairs, 2) {
		moves = append(moves, search.Move{Column: pair[0], Value: pair[1]})
	}
	return moves
}

const trials = 4000

// percents returns how often choose gives each column, over many seeds.
func percents(p Player, choose func(Player) int) (shares [bitboard.MaxSide]float64) {
	for seed := range uint64(trials) {
		p.Seed = seed
		shares[choose(p)] += 100.0 / trials
	}
	return shares
}

func TestChoose(t *testing.T) {
	t.Parallel()
	const win, loss = 400_200, -400_200
	plain := Profile{Slack: 10}
	wary := Profile{Slack: 10, Wary: true}
	loose := Profile{Slack: 400}
	tests := []struct {
		name, moves string
		profile     Profile
		candidates  int
		scores      []search.Move
		want        []float64 // by column
	}{
		{"each Slack halves the chance", "", plain, 7, scored(0, 50, 1, 40, 2, 30), []float64{57, 29, 14}},
		{"half a Slack takes a quarter", "", plain, 7, scored(0, 50, 1, 45), []float64{57, 43}},
		{"only candidates", "", plain, 2, scored(0, 50, 1, 50, 2, 50), []float64{50, 50, 0}},
		{"the fastest wins", "", loose, 7, scored(0, win, 1, win, 2, win-2, 3, 50), []float64{50, 50, 0, 0}},
		{"the slowest losses", "", loose, 7, scored(0, loss, 1, loss, 2, loss-2), []float64{50, 50, 0}},
		{"no loss", "", Profile{Slack: 400, Taste: 100}, 7, scored(0, 0, 3, loss), []float64{100, 0, 0, 0}},
		{"a block before all", "12121", plain, 7, scored(3, 50, 0, 0), []float64{100, 0, 0, 0}},
		{"an open row, unwarily", "445", plain, 7, scored(0, 0, 2, 0), []float64{50, 0, 50}},
		{"an open row, warily", "445", wary, 7, scored(0, 0, 2, 0), []float64{0, 0, 100}},
		{"wary of a row, but not into a loss", "445", wary, 7, scored(0, 0, 2, loss), []float64{100, 0, 0}},
	}
	for _, tt := range tests {
		b := board(t, tt.moves)
		player := Player{Profile: tt.profile, Candidates: tt.candidates}
		got := percents(player, func(p Player) int { return p.Choose(b, tt.scores) })
		assert.InDeltaSlice(t, tt.want, got[:len(tt.want)], 2.5, tt.name)
	}
}

func playerOf(profile Profile) Player {
	return Player{Profile: profile, Weights: search.Weights{Two: 8, Three: 24, Center: 12}, Candidates: 7}
}

// percentsPlayed returns how often a profile plays each column after moves.
func percentsPlayed(t *testing.T, profile Profile, moves string) [bitboard.MaxSide]float64 {
	t.Helper()
	b, limit := board(t, moves), clock.AtDeadline(t.Context())
	return percents(playerOf(profile), func(p Player) int { return p.Move(b, limit) })
}

func TestItOverlooksAsPeopleDo(t *testing.T) {
	t.Parallel()
	person := Profile{Depth: 1, Slack: 400, Overlook: 100}
	tests := []struct {
		name, moves    string
		column, missed int
	}{
		{"a block in a column", "12121", 0, 20},
		{"a block in a row", "11223", 3, 26},
		{"a block on a diagonal", "122343344", 3, 37},
		{"a win on a diagonal", "1223433447", 3, 15},
		{"a win in a row", "112233", 3, 10},
	}
	for _, tt := range tests {
		assert.InDelta(t, tt.missed, 100-percentsPlayed(t, person, tt.moves)[tt.column], 2.5, tt.name)
	}
	both := percentsPlayed(t, person, "445531")
	assert.InDelta(t, 95, both[1]+both[5], 2, "two ways to win are missed half as often")
}

// docs/levels.md says this of skills 5 to 7, and that higher ones overlook nothing.
func TestOnlyAnOverlookedWinOrBlockLeadsUnderAThreat(t *testing.T) {
	t.Parallel()
	limit := clock.AtDeadline(t.Context())
	for n := 5; n <= 9; n++ {
		p, overlooked := playerOf(Row(n)), 0
		for seed := range uint64(100) {
			p.Seed = seed
			for b := bitboard.Standard.Empty(); !b.Over(); {
				column := p.Move(b, limit)
				urgent := cmp.Or(b.Wins(), b.Blocks())
				switch {
				case urgent != 0 && !urgent.Has(column):
					overlooked++
				case urgent == 0 && b.Safe() != 0:
					require.True(t, b.Safe().Has(column), "skill %d, seed %d", n, seed)
				}
				b = b.Play(column)
			}
		}
		assert.Equal(t, n <= 7, overlooked > 0, "skill %d", n)
	}
}

func TestASkillThatOverlooksItsWinMayPlayUnderAThreat(t *testing.T) {
	t.Parallel()
	// Yellow wins in column f. Its only other move, in b, lies under a threat of Red.
	played := percentsPlayed(t, Row(5), "34354357665455344457667733171111716")
	assert.Greater(t, played[5], 80.0)
	assert.Positive(t, played[1])
}

func TestEverySkillOpensAsPeopleDo(t *testing.T) {
	t.Parallel()
	for n := 1; n <= 10; n++ {
		assert.InDelta(t, 70, percentsPlayed(t, Row(n), "")[3], 8, "skill %d", n)
	}
}

func TestTasteDoublesTheChanceForEachUnit(t *testing.T) {
	t.Parallel()
	b := board(t, "4")
	traits := Traits(b, b.Legal())
	gap := 0 // in liking, between columns c and a
	for trait, weight := range Taste() {
		gap += weight * int(traits[2][trait]-traits[0][trait])
	}
	require.Greater(t, gap, TasteUnit)

	halfTaste := Player{Profile: Profile{Slack: 400, Taste: 50}, Candidates: 7}
	got := percents(halfTaste, func(p Player) int { return p.Choose(b, scored(2, 0, 0, 0)) })
	assert.InEpsilon(t, math.Exp2(float64(gap)/2/TasteUnit), got[2]/got[0], 0.12)
}
