package connect4

import (
	"encoding/json"
	"os"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// Translators start from the manual or from the example, so both must have every key and no other.
func TestTranslatorsGetEveryPhrase(t *testing.T) {
	t.Parallel()
	file, err := os.ReadFile("examples/coach/en.json")
	require.NoError(t, err)
	var example struct{ Phrases map[string]string }
	require.NoError(t, json.Unmarshal(file, &example))
	assert.Equal(t, english(), example.Phrases)

	page, err := os.ReadFile("docs/coach.md")
	require.NoError(t, err)
	rowOfTwoCells := regexp.MustCompile("(?m)^\\| `([a-z-]+)` \\| ([^|]*) \\|$")
	listed := map[string]string{}
	for _, row := range rowOfTwoCells.FindAllStringSubmatch(string(page), -1) {
		listed[row[1]] = row[2]
	}
	assert.Equal(t, english(), listed)
}
