package skill

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/connect4/connect4/internal/bitboard"
)

func TestTraits(t *testing.T) {
	t.Parallel()
	tests := []struct {
		moves  string
		column int
		want   map[Trait]int8
	}{
		{"", 3, map[Trait]int8{OpensInCenter: 1, InCenter: 1, OnBottom: 1, EmptyLines: 7}},
		{"4", 0, map[Trait]int8{FromCenter: 3, AtEdge: 1, OnBottom: 1, EmptyLines: 2, FoeSingles + inRow: 1}},
		{"4455", 2, map[Trait]int8{
			BesideCenter: 1, FromCenter: 1, OnBottom: 1, BesideOwnDiscs: 1, EmptyLines: 1,
			OwnSingles + inRow: 1, OwnPairs + inRow: 2, FoeSingles + onDiagonal: 1,
			ThreatensAtOnce: 1, ThreatensTwice: 1, UnderFoePairs: 2,
		}},
		{"1", 0, map[Trait]int8{
			FromCenter: 3, AtEdge: 1, OnSecondRow: 1, Height: 1, OnFoeDisc: 1, EmptyLines: 3, FoeSingles + inColumn: 1,
		}},
		{"8x4:111", 0, map[Trait]int8{FromCenter: 3, AtEdge: 1, OnTop: 1, Height: 3, OnFoeDisc: 1, EmptyLines: 2}},
	}
	for _, tt := range tests {
		b := board(t, tt.moves)
		got := map[Trait]int8{}
		for trait, count := range Traits(b, b.Legal())[tt.column] {
			if count != 0 {
				got[Trait(trait)] = count
			}
		}
		assert.Equal(t, tt.want, got, tt.moves)
	}
}

// In each row the drop has the trait for one side only. Where the other side is to move on
// the same discs, the two counts change places.
func TestTraitsTellOwnFromFoe(t *testing.T) {
	t.Parallel()
	tests := []struct {
		name     string
		own, foe Trait
		moves    string // with Red to move; one more drop, in column g, makes it Yellow's turn
		column   int
		count    int8
	}{
		{"on a disc", OnOwnDisc, OnFoeDisc, "17", 0, 1},
		{"beside discs", BesideOwnDiscs, BesideFoeDiscs, "1737", 1, 2},
		{"under a threat", UnderOwnThreat, UnderFoeThreat, "12172337", 3, 1},
		{"under a pair", UnderOwnPairs, UnderFoePairs, "121727", 2, 1},
		{"a single in a column", OwnSingles + inColumn, FoeSingles + inColumn, "17", 0, 1},
		{"singles in a row", OwnSingles + inRow, FoeSingles + inRow, "27", 2, 2},
		{"a single on a diagonal", OwnSingles + onDiagonal, FoeSingles + onDiagonal, "12", 1, 1},
		{"a pair in a column", OwnPairs + inColumn, FoePairs + inColumn, "1717", 0, 1},
		{"a pair in a row", OwnPairs + inRow, FoePairs + inRow, "1727", 2, 1},
		{"a pair on a diagonal", OwnPairs + onDiagonal, FoePairs + onDiagonal, "122337", 2, 1},
	}
	for _, tt := range tests {
		red := Traits(board(t, tt.moves), bitboard.Move(tt.column))[tt.column]
		assert.Equal(t, []int8{tt.count, 0}, []int8{red[tt.own], red[tt.foe]}, "%s, for Red", tt.name)
		yellow := Traits(board(t, tt.moves+"7"), bitboard.Move(tt.column))[tt.column]
		assert.Equal(t, []int8{0, tt.count}, []int8{yellow[tt.own], yellow[tt.foe]}, "%s, for Yellow", tt.name)
	}
}

func TestADropThreatensTheCellAboveIt(t *testing.T) {
	t.Parallel()
	column := Traits(board(t, "1717"), bitboard.Move(0))[0]
	assert.Equal(t, []int8{1, 0}, []int8{column[ThreatensAtOnce], column[ThreatensTwice]})
}
