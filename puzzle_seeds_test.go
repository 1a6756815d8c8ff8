package connect4_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	c4 "github.com/connect4/connect4"
	"github.com/connect4/connect4/internal/c4test"
)

// Links hold these seeds. A Solver searches these boards in another way than the release
// that made the file did, and its puzzles must not show it. A line of the file has the
// rules, the moves and the seed, then the game and its solution in letters.
func TestStoredPuzzleSeedsOnOtherBoards(t *testing.T) {
	t.Parallel()
	text, err := os.ReadFile("testdata/stored/v3/puzzles.txt")
	require.NoError(t, err)
	for i, line := range strings.Split(strings.TrimSpace(string(text)), "\n") {
		if testing.Short() && i%8 != 0 {
			continue
		}
		var rules, game, letters string
		var moves int
		var seed uint64
		_, err := fmt.Sscan(line, &rules, &moves, &seed, &game, &letters)
		require.NoError(t, err)
		want := c4.Puzzle{Game: *c4test.Game(t, game)}
		for _, letter := range letters {
			want.Line = append(want.Line, int(letter-'a'))
		}
		solver := c4test.NewSolver(t, c4.WithRules(c4test.Rules(t, rules)))
		got, err := solver.Puzzle(t.Context(), moves, seed)
		require.NoError(t, err)
		assert.Equal(t, want, got, line)
	}
}
