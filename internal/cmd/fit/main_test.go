package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/connect4/connect4/internal/skill"
	"github.com/connect4/connect4/internal/testgames"
)

func TestCommands(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	require.NoError(t, os.Mkdir(filepath.Join(folder, "human-games"), 0o755))
	for name, text := range map[string]string{
		testgames.CasualGames: strings.Repeat("4141414 hhhhhhh\n", 2) + strings.Repeat("4455316 hhhhhbh\n", 2),
		testgames.RatedGames:  strings.Repeat("8x8:4141414 1900 1300 red\n", 2),
	} {
		require.NoError(t, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600))
	}
	for command, prints := range map[string]string{
		"chance":   `(?s)logitPerLog = \d.*from 80: Chance 9\d\.\d of \d+, taken 100.*evalPerLogit`,
		"plans":    `(?s)casual, 2 games: costly drops shown 100\.0 of 2, .*rated, 1 games: .*turning points shown 100\.0 of 1`,
		"ideas":    `open-row favors the better drop: casual 100\.0 of 2`,
		"accuracy": `(?s)more accurate: 100\.0 of 1.*from 1200: .*from 1800: `,
		"taste":    `order of the traits: [1-9]`,
		"likeness": `skill 13 plays the person's move: casual [1-9]`,
	} {
		var out strings.Builder
		require.NoError(t, run(t.Context(), []string{"-data", folder, "-budget", "1ns", command}, &out))
		assert.Regexp(t, prints, out.String())
	}
	require.ErrorContains(t, run(t.Context(), []string{"-data", folder, "luck"}, nil), "need")
}

func TestFittedRecoversTheOdds(t *testing.T) {
	t.Parallel()
	var choices []choice
	for i := range 500 {
		c := choice{traits: [][skill.TraitCount]int8{{skill.OnTop: 1}, {}}}
		if i%5 == 4 {
			c.played = 1
		}
		choices = append(choices, c)
	}
	assert.InDelta(t, 2, fitted(choices)[skill.OnTop], 0.05, "four to one is two doublings")
}
