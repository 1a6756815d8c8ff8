package skill

import (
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
	for p.Seed = 0; p.Seed < trials; p.Seed++ {
		shares[choose(p)] += 100.0 / trials
	}
	return shares
}

func TestChoose(t *testing.T) {
	const win, loss = 400_200, -400_200
	plain, wary := Profile{Slack: 10}, Profile{Slack: 10, Wary: true}
	tests := []struct {
		name, moves string
		profile     Profile
		candidates  int
		scores      []search.Move
		want        []float64 // by column
	}{
		{"each Slack halves the chance", "", plain, 7, scored(0, 50, 1, 40, 2, 30), []float64{57, 29, 14}},
		{"only candidates", "", plain, 2, scored(0, 50, 1, 50, 2, 50), []float64{50, 50, 0}},
		{"the fastest wins", "", Profile{Slack: 400}, 7, scored(0, win, 1, win, 2, win-2, 3, 50), []float64{50, 50, 0, 0}},
		{"no loss", "", Profile{Slack: 400, Taste: 100}, 7, scored(0, 0, 3, loss), []float64{100, 0, 0, 0}},
		{"a block before all", "12121", plain, 7, scored(3, 50, 0, 0), []float64{100, 0, 0, 0}},
		{"an open row, unwarily", "445", plain, 7, scored(0, 0, 2, 0), []float64{50, 0, 50}},
		{"an open row, warily", "445", wary, 7, scored(0, 0, 2, 0), []float64{0, 0, 100}},
		{"wary of a row, but not into a loss", "445", wary, 7, scored(0, 0, 2, loss), []float64{100, 0, 0}},
	}
	for _, tt := range tests {
		b := board(t, tt.moves)
		got := percents(Player{Profile: tt.profile, Candidates: tt.candidates}, func(p Player) int { return p.Choose(b, tt.scores) })
		assert.InDeltaSlice(t, tt.want, got[:len(tt.want)], 2.5, tt.name)
	}
}

func playing(t *testing.T, profile Profile, moves string) [bitboard.MaxSide]float64 {
	t.Helper()
	b, limit := board(t, moves), clock.AtDeadline(t.Context())
	return percents(Player{Profile: profile, Weights: search.Weights{Two: 8, Three: 24, Center: 12}, Candidates: 7}, func(p Player) int { return p.Move(b, limit) })
}

func TestItOverlooksAsPeopleDo(t *testing.T) {
	person := Profile{Depth: 1, Slack: 400, Overlook: 100}
	for moves, want := range map[string]struct{ column, missed int }{
		"12121": {0, 20}, "11223": {3, 26}, "122343344": {3, 37}, "1223433447": {3, 15}, "112233": {3, 10},
	} {
		assert.InDelta(t, want.missed, 100-playing(t, person, moves)[want.column], 2.5, moves)
	}
	both := playing(t, person, "445531")
	assert.InDelta(t, 95, both[1]+both[5], 2, "two ways to win are missed half as often")
}

func TestEverySkillOpensAsPeopleDo(t *testing.T) {
	for n := 1; n <= 10; n++ {
		assert.InDelta(t, 70, playing(t, Row(n), "")[3], 8, "skill %d", n)
	}
}

func TestTasteDoublesTheChanceForEachUnit(t *testing.T) {
	b, taste := board(t, "4"), Taste()
	got := percents(Player{Profile: Profile{Slack: 400, Taste: 50}, Candidates: 7}, func(p Player) int { return p.Choose(b, scored(2, 0, 0, 0)) })
	traits, gap := Traits(b, b.Legal()), 0
	for trait, weight := range taste {
		gap += weight * int(traits[2][trait]-traits[0][trait])
	}
	require.Greater(t, gap, TasteUnit)
	assert.InEpsilon(t, math.Exp2(float64(gap)/2/TasteUnit), got[2]/got[0], 0.12)
}

func TestTraits(t *testing.T) {
	tests := []struct {
		moves  string
		column int
		want   map[Trait]int8
	}{
		{"", 3, map[Trait]int8{OpensInCenter: 1, InCenter: 1, OnBottom: 1, EmptyLines: 7}},
		{"4", 0, map[Trait]int8{FromCenter: 3, AtEdge: 1, OnBottom: 1, EmptyLines: 2, FoeSingles + 1: 1}},
		{"4455", 2, map[Trait]int8{
			BesideCenter: 1, FromCenter: 1, OnBottom: 1, BesideOwnDiscs: 1, EmptyLines: 1, OwnSingles + 1: 1, OwnPairs + 1: 2, FoeSingles + 2: 1,
			ThreatensAtOnce: 1, ThreatensTwice: 1, UnderFoePairs: 2,
		}},
		{"8x4:111", 0, map[Trait]int8{FromCenter: 3, AtEdge: 1, OnTop: 1, Height: 3, OnFoeDisc: 1, EmptyLines: 2}},
	}
	for _, tt := range tests {
		b, got := board(t, tt.moves), map[Trait]int8{}
		for trait, count := range Traits(b, b.Legal())[tt.column] {
			if count != 0 {
				got[Trait(trait)] = count
			}
		}
		assert.Equal(t, tt.want, got, tt.moves)
	}
}
