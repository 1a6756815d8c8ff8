package testgames

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestParsePlayed(t *testing.T) {
	t.Parallel()
	games, err := parsePlayed("445 hbh\r\n\n8x8:45 1500 1600 red\n")
	require.NoError(t, err)
	assert.Equal(t, []Played{
		{Moves: "445", makers: "hbh"},
		{Moves: "8x8:45", Ratings: [2]int{1500, 1600}, Winner: "red", Unseen: true},
	}, games)
	assert.True(t, games[0].ByPerson(0))
	assert.False(t, games[0].ByPerson(1))
	assert.True(t, games[1].ByPerson(1))
	for _, text := range []string{"445", "45 high 1600 red"} {
		_, err := parsePlayed(text)
		assert.ErrorContains(t, err, "line 1")
	}
}

func FuzzParsePlayed(f *testing.F) {
	f.Add("445 hbh\n8x8:45 1500 1600 red")
	f.Fuzz(func(t *testing.T, text string) {
		games, _ := parsePlayed(text)
		for _, game := range games {
			require.Contains(t, strings.Fields(text), game.Moves)
		}
	})
}
