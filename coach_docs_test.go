package connect4_test

import (
	"fmt"
	"os"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/connect4/connect4"
	"github.com/connect4/connect4/internal/c4test"
)

func TestTheExampleOfEachIdeaHasIt(t *testing.T) {
	page, err := os.ReadFile("docs/coach.md")
	require.NoError(t, err)
	rows := regexp.MustCompile("(?m)^\\| `(\\S+)` \\|.*\\| `(5x4:\\d+)`, ([a-e]): (.*) \\|$").FindAllStringSubmatch(string(page), -1)
	require.Len(t, rows, int(connect4.IdeaBreaksLines))
	solver := c4test.NewSolver(t, connect4.WithRules(c4test.Rules(t, "5x4")), connect4.WithMemory(1<<20))
	for _, row := range rows {
		why, err := solver.Explain(t.Context(), c4test.Board(t, row[2]), int(row[3][0]-'a'))
		require.NoError(t, err)
		var themes []string
		for _, theme := range why.Themes {
			themes = append(themes, fmt.Sprintf("%v %c %s", theme.Idea, 'a'+theme.Column, c4test.CellNames(theme.Cells)))
		}
		assert.Contains(t, themes, row[1]+" "+row[3]+" "+row[4])
	}
}
