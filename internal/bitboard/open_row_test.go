package bitboard_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/testgames"
)

func TestOpenRow(t *testing.T) {
	t.Parallel()
	tests := []struct {
		name, moves string
		ends        [][2]int // as column and row
		fork        bool
	}{
		{"two in the middle", "4455", [][2]int{{1, 0}, {5, 0}}, true},
		{"two with a gap", "3355", [][2]int{{1, 0}, {5, 0}}, true},
		{"one side is closed", "4453", nil, false},
		{"against the edge", "1122", nil, false},
		{"the player must block first", "414151", nil, true},
		{"two wins that are not the ends of one row", "11447722", nil, true},
		{"five in a line", "9x6c5:445566", [][2]int{{1, 0}, {6, 0}}, true},
	}
	for _, tt := range tests {
		b, err := testgames.Play(tt.moves, testgames.Standard())
		require.NoError(t, err, tt.name)
		var want bitboard.Wide
		for _, end := range tt.ends {
			want = want.Or(bitboard.Bit(b.Shape().Index(end[0], end[1])))
		}
		assert.Equal(t, want, b.OpenRow(), tt.name)
		assert.Equal(t, tt.fork, b.CanForkInRows(), tt.name)
	}
}

// rowText writes a row of b, with X for a disc of the player who moved last, * for a cell
// that can be played, and a dot for any other.
func rowText(b bitboard.Board, row int) string {
	_, discs := b.Sides()
	var text strings.Builder
	for column := range b.Shape().Columns() {
		switch {
		case discs.Meets(bitboard.Bit(b.Shape().Index(column, row))):
			text.WriteByte('X')
		case b.Height(column) == row:
			text.WriteByte('*')
		default:
			text.WriteByte('.')
		}
	}
	return text.String()
}

// slowOpenRow looks for the pattern in the text of the row of each safe drop.
func slowOpenRow(b bitboard.Board) bitboard.Wide {
	shape := b.Shape()
	pattern := "*" + strings.Repeat("X", shape.Connect()-1) + "*"
	for column := range shape.CenterFirst(b.Safe()) {
		row := b.Height(column)
		text := rowText(b.Play(column), row)
		for left := max(0, column-shape.Connect()+1); left < column; left++ {
			if strings.HasPrefix(text[left:], pattern) {
				right := left + shape.Connect()
				return bitboard.Bit(shape.Index(left, row)).Or(bitboard.Bit(shape.Index(right, row)))
			}
		}
	}
	return bitboard.Wide{}
}

func TestOpenRowMatchesTheText(t *testing.T) {
	t.Parallel()
	r := testgames.Rand(1)
	for _, size := range [][3]int{{7, 6, 4}, {5, 4, 3}, {15, 7, 4}, {12, 4, 5}} {
		shape, err := bitboard.NewShape(size[0], size[1], size[2])
		require.NoError(t, err)
		found := 0
		for range 400 {
			_, b := testgames.QuietGame(r, shape, r.IntN(shape.Cells()/2))
			ends := b.OpenRow()
			require.Equal(t, slowOpenRow(b), ends)
			if !ends.Empty() {
				found++
				require.True(t, b.CanForkInRows())
			}
		}
		assert.Positive(t, found, size)
	}
}
