package bitboard_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/testgames"
)

func TestWhichShapesHaveALayout(t *testing.T) {
	t.Parallel()
	tests := []struct {
		columns, rows, connect int
		has, bytes             bool
	}{
		{7, 6, 4, true, true},
		{4, 3, 4, true, true},
		{8, 7, 4, true, true},
		{9, 6, 4, true, false},
		{7, 8, 4, true, false},
		{15, 3, 4, true, false},
		{4, 14, 4, true, false},
		{4, 15, 4, false, false},
		{8, 8, 4, false, false},
		{9, 7, 4, false, false},
		{7, 6, 3, false, true},
		{7, 6, 5, false, true},
	}
	listed := map[bitboard.Shape]bool{}
	for shape := range bitboard.ShapesWithLayout {
		listed[shape] = true
	}
	for _, tt := range tests {
		shape, err := bitboard.NewShape(tt.columns, tt.rows, tt.connect)
		require.NoError(t, err)
		assert.Equal(t, tt.has, shape.HasLayout(), "%+v", tt)
		assert.Equal(t, tt.has, listed[shape], "%+v", tt)
		assert.Equal(t, tt.bytes, shape.ColumnsAreBytes(), "%+v", tt)
	}
}

// inLayout moves cells into a layout one by one.
func inLayout(l *bitboard.Layout, cells bitboard.Wide) (s bitboard.Set) {
	for ; !cells.Empty(); cells = cells.Rest() {
		s |= 1 << l.Index(l.Shape.Place(cells.First()))
	}
	return s
}

// slowOpenPairs visits each line from its first cell.
func slowOpenPairs(shape bitboard.Shape, own, foe bitboard.Wide) (pairs int) {
	for cells := shape.All(); !cells.Empty(); cells = cells.Rest() {
		for direction, line := range shape.LinesThrough(cells.First()) {
			if line.First() != cells.First() || direction == bitboard.Vertical {
				continue
			}
			if line.And(own).Count() >= 2 && !line.Meets(foe) {
				pairs++
			}
		}
	}
	return pairs
}

func checkLayoutOfBoard(t *testing.T, l *bitboard.Layout, b bitboard.Board) {
	t.Helper()
	own, foe := b.Sides()
	threats, _ := b.Threats()
	p := l.Position(b)
	require.Equal(t, bitboard.Position{Own: inLayout(l, own), Occupied: inLayout(l, own.Or(foe))}, p)
	require.Equal(t, inLayout(l, b.Playable()), l.Playable(p.Occupied))
	require.Equal(t, inLayout(l, threats), l.Threats(p.Own, p.Occupied))
	require.Equal(t, slowOpenPairs(l.Shape, own, foe), l.OpenPairs(p.Own, p.Foe()))
	require.Zero(t, l.Key(p)>>l.Shape.LayoutKeyBits())
	mirrored := bitboard.Position{
		Own:      inLayout(l, l.Shape.Mirror(own)),
		Occupied: inLayout(l, l.Shape.Mirror(own.Or(foe))),
	}
	require.Equal(t, l.Key(mirrored), l.Mirror(l.Key(p)))
}

func checkLayoutOfRandomCells(t *testing.T, l *bitboard.Layout, r *rand.Rand) {
	t.Helper()
	// One cell in four: sparse enough that many such sets hold no line.
	cells := l.Shape.All().And(bitboard.Wide{Low: r.Uint64() & r.Uint64()})
	set := inLayout(l, cells)
	require.Equal(t, l.Shape.HasLine(cells), l.HasLine(set))
	require.Equal(t, inLayout(l, l.Shape.Above(cells)), l.Above(set))
	for ; !cells.Empty(); cells = cells.Rest() {
		column, _ := l.Shape.Place(cells.First())
		require.Equal(t, inLayout(l, l.Shape.Column(column)), l.FirstColumn(inLayout(l, cells)))
	}
}

func TestEveryLayoutMatchesTheWideSets(t *testing.T) {
	t.Parallel()
	for shape := range bitboard.ShapesWithLayout {
		t.Run(fmt.Sprintf("%dx%d", shape.Columns(), shape.Rows()), func(t *testing.T) {
			l, r := shape.Layout(), testgames.Rand(3)
			require.Equal(t, inLayout(&l, shape.All()), l.All)
			require.Equal(t, inLayout(&l, shape.LastRows()), l.LastRows)
			require.Zero(t, l.FirstColumn(0))
			require.Equal(t, bitboard.Set(1), l.Spare>>(shape.LayoutKeyBits()-1), "the top bit of the longest key")
			for b := shape.Empty(); !b.Over(); {
				checkLayoutOfBoard(t, &l, b)
				checkLayoutOfRandomCells(t, &l, r)
				b, _ = b.Drop(r.IntN(shape.Columns()))
			}
		})
	}
}
