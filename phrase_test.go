package connect4_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	c4 "github.com/connect4/connect4"
	"github.com/connect4/connect4/internal/c4test"
)

// The tests of internal/coach check that each phrase is true. These pin what a player is told.
func TestWhatTheCoachSays(t *testing.T) {
	t.Parallel()
	tests := []struct {
		moves       string
		column      rune
		text, nudge string
	}{
		{
			"112233", 'd',
			"Red's drop in column d completes a line and wins.",
			"Red can win at once.",
		},
		{
			"7x6y:112233", 'g',
			"Yellow could have won at once in column d, at d1. " +
				"After Yellow's drop in column g, Red can force a win.",
			"Yellow can win at once.",
		},
		{
			"4511322334445253425372", 'f',
			"Red could have won at once in column e, at e5. Red's drop in column f lets Yellow win at once.",
			"Red can win at once.",
		},
		{
			"11223", 'd',
			"Yellow's d1 blocks Red, who would have won there.",
			"Red threatens to win at once.",
		},
		{
			"41414", 'a',
			"Yellow leaves d4 open, where Red wins: column d would have blocked it.",
			"Yellow's drop in column a lets Red win at once.",
		},
		{
			"44553", 'b',
			"Red threatens b1 and f1, and no block helps.",
			"Red can force a win.",
		},
		{
			"4434", 'g',
			"Red's drop turns a win into a loss: column e would have kept the win. " +
				"Red wins with column e, which makes a fork at b1 and f1: only one can be blocked.",
			"Red could have forced a win, but played column g.",
		},
		{
			"44725675774455522", 'a',
			"Only one move wins here. " +
				"Yellow wins with column a, which leads to a stack at c2 and c3. " +
				"It takes Yellow 4 moves.",
			"Only one move wins here.",
		},
		{
			"4442565572232332544274775", 'e',
			"Only one move wins here. " +
				"Yellow wins with column e, which leads to a stack at c5 and c6. " +
				"It takes Yellow 4 moves.",
			"Only one move wins here.",
		},
		{
			"44444531", 'b',
			"Red's drop turns a win into a loss: column e would have kept the win. " +
				"Yellow wins with column b, which leads to a fork at a2, c3 and e2. It takes Yellow 3 moves.",
			"After Red's drop in column b, Yellow can force a win.",
		},
		{
			"2534447554552273477334", 'c',
			"Red's drop turns a win into a loss: column f would have kept the win. " +
				"Yellow wins with column a, which leads to a stack at a3 and a4. It takes Yellow 3 moves.",
			"After Red's drop in column c, Yellow can force a win.",
		},
		{
			"46324454235", 'c',
			"Yellow wins with column c, which leads to a fork at f3 and g1. It takes Yellow 4 moves.",
			"Yellow can force a win.",
		},
		{
			"45533453", 'b',
			"Red's drop turns a win into a loss: column d would have kept the win. " +
				"Yellow wins with column d, and later waits for b4 until Red runs out of safe drops. " +
				"While waiting, Yellow blocks when needed, takes each even-row cell as it opens, and never drops right under one.",
			"After Red's drop in column b, Yellow can force a win.",
		},
		{
			"7264", 'f',
			"Red was losing already, but column c would have held out longer. " +
				"Yellow wins with column c, which makes a fork at a1 and e1: only one can be blocked.",
			"After Red's drop in column f, Yellow can force a win.",
		},
		{
			"4444443265", 'e',
			"Only one move wins here. With best play, column e wins for Red within 16 moves.",
			"Only one move wins here.",
		},
		{
			"24", 'a',
			"Red's drop turns a draw into a loss: column d would have kept the draw. " +
				"As a rule of thumb, d2 is strong: it lies on more lines that Red can still complete.",
			"After Red's drop in column a, Yellow can force a win.",
		},
	}
	for _, tt := range tests {
		why := explainExactly(t, tt.moves, tt.column)
		assert.Equal(t, tt.text, why.String(), tt.moves)
		assert.Equal(t, tt.nudge, why.Nudge().String(), tt.moves)
	}
}

func TestAWaitIsToldAtEachOfItsDrops(t *testing.T) {
	t.Parallel()
	const game = "44444432655555323332267623526661117777711"
	const rows = "While waiting, Red blocks when needed, takes odd rows in column a and even rows elsewhere, and never drops right under those cells."
	// By drop 39 only column a is left, and drop 41 wins.
	for drop := 29; drop <= 37; drop += 2 {
		column := 'a' + rune(game[drop-1]-'1')
		wait := fmt.Sprintf("Red wins with column %c, and just waits for a5 until Yellow runs out of safe drops. ", column)
		assert.Equal(t, wait+rows, explainExactly(t, game[:drop-1], column).String(), drop)
	}
	plans := explainExactly(t, game[:28], 'f').Plans
	require.Len(t, plans, 1)
	assert.Equal(t, "a3 a5 f6 g4 g6", c4test.CellNames(plans[0].Claims))
}

func TestWordsWithNoSolver(t *testing.T) {
	t.Parallel()
	ai := c4test.NewAI(t, c4.Medium)
	why, err := ai.Explain(t.Context(), c4test.Board(t, "5x15:2355533"), 1)
	require.NoError(t, err)
	assert.Equal(t, "Yellow wins with column b, and just waits for d2 until Red runs out of safe drops. "+
		"While waiting, Yellow blocks when needed, takes even rows in column d and odd rows elsewhere, and never drops right under those cells.", why.String())
	require.Len(t, why.Plans, 1)
	assert.Len(t, why.Plans[0].Claims, 32)

	why, err = ai.Explain(t.Context(), c4test.Board(t, "8x8:53676655"), 0)
	require.NoError(t, err)
	assert.Regexp(t, `^Red's drop in column a does not look best. Column . looks best for Red, but that is an estimate.`, why.String())
}

func TestPlansAndPhrasesInJSON(t *testing.T) {
	t.Parallel()
	a1, a2 := c4.Cell{}, c4.Cell{Row: 1}
	tests := []struct {
		value any
		want  string
	}{
		{
			c4.Plan{Player: c4.Red, Drops: []c4.Cell{a1}, Finish: c4.FinishStack, Cells: []c4.Cell{a2}},
			`{"player":"red","drops":[{"column":0,"row":0}],"finish":"stack","cells":[{"column":0,"row":1}]}`,
		},
		{
			c4.Plan{Player: c4.Yellow, Finish: c4.FinishWait, Claims: []c4.Cell{a2}},
			`{"player":"yellow","drops":null,"finish":"wait","cells":null,"claims":[{"column":0,"row":1}]}`,
		},
		{
			explainExactly(t, "4444443265", 'e').Nudge(),
			`{"key":"only-win","player":"red","column":-1,"cells":[],"count":0}`,
		},
	}
	for _, tt := range tests {
		written, err := json.Marshal(tt.value)
		require.NoError(t, err)
		assert.JSONEq(t, tt.want, string(written))
	}

	var finish c4.Finish
	_, err := finish.MarshalText()
	require.Error(t, err)
	require.ErrorIs(t, finish.UnmarshalText([]byte("run")), c4.ErrSyntax)
	require.NoError(t, finish.UnmarshalText([]byte("Fork")))
	assert.Equal(t, c4.FinishFork, finish)
}

func TestAPhraseOfALaterReleaseShowsItsKey(t *testing.T) {
	t.Parallel()
	assert.Equal(t, "not-known-yet", c4.Phrase{Key: "not-known-yet"}.String())
}

// An explanation may come from a file, so every field may hold anything.
func FuzzWordsOfAnyExplanation(f *testing.F) {
	f.Add(`{}`)
	f.Add(`{"reason":"misses-block","verdict":{"best":{"column":-1}},"themes":[{"idea":"follow-up"}]}`)
	f.Add(`{"reason":"plays-under","cells":[{"column":-5,"row":-5}],"plans":[{"finish":"wait"}]}`)
	f.Add(`{"verdict":{"grade":"blunder"},"plans":[{"finish":"wait","drops":[{},{}],"cells":[{}],"claims":[{}]}]}`)
	f.Fuzz(func(t *testing.T, text string) {
		var why c4.Explanation
		if json.Unmarshal([]byte(text), &why) != nil {
			return
		}
		require.NotEmpty(t, why.Phrases())
		require.LessOrEqual(t, len(why.Phrases()), 3)
		require.NotEmpty(t, why.String())
		require.Empty(t, why.Nudge().Cells)
	})
}
