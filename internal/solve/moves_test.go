package solve

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/connect4/connect4/internal/bitboard"
)

func TestContenders(t *testing.T) {
	t.Parallel()
	tests := []struct {
		name      string
		standings Standings
		want      bitboard.Moves
	}{
		{"nothing known", Standings{0: {-9, 9}, 1: {-9, 9}}, 0b11},
		{"proved worse", Standings{0: {0, 0}, 1: {-9, -1}, 2: {-9, 0}, 3: {-9, 1}}, 0b1001},
		{"a sure win is kept", Standings{0: {2, 2}, 1: {0, 9}, 2: {1, 9}, 3: {1, 2}}, 0b101},
	}
	for _, tt := range tests {
		assert.Equal(t, tt.want, tt.standings.Contenders(), tt.name)
	}
}
