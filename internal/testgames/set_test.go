package testgames

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestQuietGamesReplay(t *testing.T) {
	t.Parallel()
	r := Rand(1)
	for drops := range 42 {
		digits, p := Quiet(r, drops)
		replayed, err := Play(digits, Standard())
		require.NoError(t, err)
		assert.Equal(t, p, replayed.Position())
		assert.Equal(t, drops, p.Discs())
		assert.Zero(t, p.Wins())
	}
}

func TestParseSetRefusals(t *testing.T) {
	t.Parallel()
	for text, says := range map[string]string{
		"\n":         "no positions",
		"4 1\n48 1":  "line 2: move 2",
		"4444444 0":  "move 7",
		"11223345 0": "move 8",
		"2x9:1 0":    "columns",
		"44 win":     "win",
	} {
		_, err := parseSet(text, Standard())
		assert.ErrorContains(t, err, says)
	}
}

func FuzzParseSet(f *testing.F) {
	f.Add("4455 18\r\n\n1\n")
	f.Fuzz(func(t *testing.T, text string) {
		problems, _ := parseSet(text, Standard())
		for _, p := range problems {
			again, err := parseSet(fmt.Sprintln(p.Moves, p.Score), Standard())
			require.NoError(t, err)
			p.Line = 1
			require.Equal(t, []Problem{p}, again)
		}
	})
}
