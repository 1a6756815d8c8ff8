package notation_test

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	c4 "github.com/connect4/connect4"
	"github.com/connect4/connect4/internal/c4test"
	"github.com/connect4/connect4/internal/testgames"
)

// isPictureError tells the refusal of a picture in the way that the service does.
func isPictureError(err error) bool {
	var picture interface{ IsPicture() bool }
	return errors.As(err, &picture) && picture.IsPicture()
}

func requirePictureError(t *testing.T, err error, text string) {
	t.Helper()
	require.True(t, isPictureError(err), "%q: %v", text, err)
	require.ErrorIs(t, err, c4.ErrSyntax)
	require.NotErrorAs(t, err, new(*c4.MoveError))
}

// gameLikePicture draws b at random, mostly with the symbols that a game has too.
func gameLikePicture(r *rand.Rand, b c4.Board) string {
	discs := pick(r, "1 2", "1 2", "R Y", "x o")
	picture := pick(r,
		draw(b, "- "+discs, pick(r, "", " ", ",", "|", "\t"), pick(r, "\n", "\r\n", "/", " ")),
		draw(b, "- "+discs, "", ""),
		draw(b, "␣ "+discs, pick(r, ",", ";", "\t"), "\n"),
		drawFramed(b, "␣ "+discs, "|", "|", "|"),
		drawFramed(b, "- "+discs, "| ", " | ", " |"),
	)
	if strings.Contains(picture, "\n") {
		columns := b.Rules().Columns
		letters := "abcdefghijklmno"[:columns]
		numbers := strings.Join(strings.Fields("1 2 3 4 5 6 7 8 9 10 11 12 13 14 15")[:columns], " ")
		picture += pick(r, "", "", "\n"+letters, "\n"+numbers)
	}
	return pick(r, "", "", "Board:\n", "# saved\n", b.Rules().String()+":\n") + picture
}

func TestNoPictureIsAlsoAGame(t *testing.T) {
	t.Parallel()
	trials := 3000
	if testing.Short() {
		trials = 500
	}
	r := testgames.Rand(5)
	for range trials {
		rules := pick(r, c4test.Standard(), c4test.RandomRules(r, 20), c4test.RandomRules(r, 120))
		drops := pick(r, r.IntN(6), r.IntN(rules.Columns*rules.Rows))
		want := c4test.LongGame(t, r, rules, drops).Board()
		text := gameLikePicture(r, want)

		got, err := rules.ParseBoard(text)
		require.NoError(t, err, "%v %q", rules, text)
		require.Equal(t, want, got, "%q", text)
		_, err = rules.ParseGame(text)
		requirePictureError(t, err, text)
	}
}

func TestAFaultyPictureIsNoGame(t *testing.T) {
	t.Parallel()
	lateInDigits := draw(c4test.Board(t, c4test.DrawnGame[:40]), "0 1 3", "", "\n")
	for name, text := range map[string]string{
		"a row too few":          repeatRow("| | | | | | | |", 4) + "| | | |1| | | |",
		"a short row":            repeatRow("-------", 5) + "---1--",
		"another size":           repeatRow("- - - - - - - -", 6) + "- - - 1 - - - -",
		"three rows":             repeatRow("-------", 2) + "---1---",
		"borders between rows":   repeatRow("| | | | | | | |\n---------------", 4) + "| | | |1| | | |",
		"a cell too few in line": strings.Repeat("- ", 37) + "1 - - -",
		"other letters":          repeatRow("-------", 4) + "---B---\n---A---",
		"a floating disc":        "---1---\n" + repeatRow("-------", 5),
		"the wrong side to move": "Red to move\n" + repeatRow("-------", 5) + "---1---",
		"a short spreadsheet":    repeatRow(",,,,,,", 4) + ",,2,1,,,",
		"a blue disc":            repeatRow("⚪⚪⚪⚪⚪⚪⚪", 5) + "⚪⚪⚪🔵⚪⚪⚪",
		"a blue disc in one run": strings.Repeat("⚪", 38) + "🔵⚪⚪⚪",
		"3 for Yellow":           lateInDigits,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			_, err := c4.ParseGame(text)
			requirePictureError(t, err, text)
			assert.ErrorContains(t, err, "ParseBoard")
		})
	}
}

func TestAFaultyGameIsNoPicture(t *testing.T) {
	t.Parallel()
	for _, tt := range badGames {
		_, err := c4.ParseGame(tt.text)
		assert.False(t, isPictureError(err), "%.40q", tt.text)
	}
}
