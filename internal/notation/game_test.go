package notation_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	c4 "github.com/connect4/connect4"
	"github.com/connect4/connect4/internal/c4test"
	"github.com/connect4/connect4/internal/testgames"
)

var spellingsOf4453 = []string{
	"4453", "  4453 ", "\uFEFF4453", "4453\n", "4453\r\n", "\n\n4453\n\n", "\t4453\u00a0", `"4453"`,
	"4 4 5 3", "4,4,5,3", "4, 4, 5, 3,", "4-4-5-3", "4–4–5–3", "4;4;5;3", "4|4|5|3", "4/4/5/3", "4\t4\t5\t3", "4\n4\n5\n3", "44 53",
	"ddec", "DDEC", "d d e c", "d1 d2 e1 c1", "D1 d2 E1 c1", "d1d2e1c1", "d1-d2-e1-c1",
	"1. d1, d2 2. e1, c1", "1.d1 d2\r\n2.e1 c1", "1. 4 4 2. 5 3", "1) d 2) d 3) e 4) c",
	"```\n4453\n```", "```text\nddec\n```\n",
	"# Game 12\n4453", "Moves:\n4453", "Moves: 4453", "moves\n4453", "My game\n\nd1 d2 e1 c1", "4️⃣4️⃣5️⃣3️⃣",
	"4 - 4 - 5 - 3", "4--4--5--3", "- 4453", "d1 -d2 -e1 -c1", "4️⃣-4️⃣-5️⃣-3️⃣", "Game 12:\n4453", "Game 12: 4453", "My bad game\n4453", "7x6:4453",
	"https://example.org/en/?pos=4453", "http://localhost:8080/?game=4453&opponent=hard", "Link: HTTPS://example.org/?moves=d1+d2+e1+c1",
	"1. d1, d2 2. e1, c1.", "4453.", "4 4 5 3.", "1. 4 4 2. 5 3.", "ddec.",
	"4453 1/2-1/2", "4453 ½–½", "4453, 0-1", "4453. Black wins.", "ddec draw",
	"1) D1 D2 2) E1? C1!", "4! 4?! 5 3??", "1) D1 ..\n1) .. D2\n2) E1 C1", "1. d1\n# a comment\n1... d2 2. e1 … 2. … c1", "x3 o3 x4 o2", "X3,O3,X4,O2",
	";r[4];y[4];r[5];y[3];r[resign]", ";R[4]\r\n;Y[4]\r\n;R[5]\r\n;Y[3]\r\n", "(;FF[4]EV[four.ch.1]PB[a]PW[b];r[4];y[4];r[5];y[3])",
}

func TestParseGameSpellings(t *testing.T) {
	for _, text := range spellingsOf4453 {
		t.Run(text, func(t *testing.T) { assert.Equal(t, []int{3, 3, 4, 2}, c4test.Game(t, text).Moves()) })
	}
	for _, text := range []string{"1. a1, a2 2. b1, b2 3. c1, c2 4. d1 White wins.", "1122334 1-0", "1122334 red  wins", "Red wins: 1122334"} {
		assert.Equal(t, "1122334", c4test.Game(t, text).String())
	}
	for _, text := range []string{"", "-", "Moves:", "https://example.org/?pos=", " \r\n", "\uFEFF", "# no moves yet"} {
		assert.Equal(t, c4.NewGame(), c4test.Game(t, text))
	}
}

var badGames = []struct {
	text string
	want error
	says []string
}{
	{"3302", c4.ErrSyntax, []string{"move 3", "count from 1"}},
	{"448", c4.ErrSyntax, []string{"move 3", `"8"`}},
	{"44x", c4.ErrSyntax, []string{"move 3", `"x"`}},
	{"ddh", c4.ErrSyntax, []string{"move 3", `"h"`}},
	{"44\xff", c4.ErrSyntax, []string{"move 3", `"\xff"`}},
	{"d1 d3", c4.ErrSyntax, []string{"move 2", "lands on d2"}},
	{"d0", c4.ErrSyntax, []string{"move 1", "lands on d1"}},
	{"d12", c4.ErrSyntax, []string{"move 2", "mixes"}},
	{"44e", c4.ErrSyntax, []string{"move 3", "mixes"}},
	{"[3,3,4,2]", c4.ErrSyntax, []string{"move 1", "from 0 or from 1", "Game.Play"}},
	{"4.4.5.3", c4.ErrSyntax, []string{"move 1", "move number"}},
	{"1. d1 d2 3. e1 c1 9. c2", c4.ErrSyntax, []string{"move 5", "move number"}},
	{"1. d1 d2 2.", c4.ErrSyntax, []string{"move 3", "no move follows"}},
	{"Game 12\n4453", c4.ErrSyntax, []string{"heading"}},
	{"ddxc\nddec", c4.ErrSyntax, []string{"heading"}},
	{"```44\n53\n```", c4.ErrSyntax, []string{"move 1", "`"}},
	{"4,4,5,3,-1", c4.ErrSyntax, []string{"move 5", "negative"}},
	{"4453 -3", c4.ErrSyntax, []string{"move 5", "negative"}},
	{"4453\t–3", c4.ErrSyntax, []string{"move 5", "negative"}},
	{"4-4-5-3--1", c4.ErrSyntax, []string{"move 5", "negative"}},
	{`"4455","-2"`, c4.ErrSyntax, []string{"negative"}},
	{"-4453", c4.ErrSyntax, []string{"move 1", "negative"}},
	{"4453 +3", c4.ErrSyntax, []string{`"+"`}},
	{"4453 2.", c4.ErrSyntax, []string{"move number"}},
	{"4453 1/2", c4.ErrSyntax, []string{"moves or a result"}},
	{"44531/2-1/2", c4.ErrSyntax, []string{"moves or a result"}},
	{"44 1-0 53", c4.ErrSyntax, []string{"ends a game"}},
	{"1/2-1/2", c4.ErrSyntax, []string{"no moves"}},
	{"1122334 0-1", c4.ErrSyntax, []string{"names yellow", "give red"}},
	{"1122334 draw", c4.ErrSyntax, []string{"names none"}},
	{c4test.DrawnGame + " White wins", c4.ErrSyntax, []string{"names red"}},
	{"Moves: ddec\n44", c4.ErrSyntax, []string{"heading"}},
	{"Moves: dd\n44", c4.ErrSyntax, []string{"heading"}},
	{"Moves ddec\n44", c4.ErrSyntax, []string{"heading"}},
	{"Moves: 4453:", c4.ErrSyntax, []string{"heading"}},
	{"Moves: 44:\n53", c4.ErrSyntax, []string{"heading"}},
	{"Moves 44:", c4.ErrSyntax, []string{"heading"}},
	{"Moves d1 d2:\ne1", c4.ErrSyntax, []string{"heading"}},
	{"Moves 4453: 44", c4.ErrSyntax, []string{"heading"}},
	{"44?3", c4.ErrSyntax, []string{"move 3", `"?"`}},
	{"d1 ... e1", c4.ErrSyntax, []string{"move 2"}},
	{"1. d1 .. 2. e1", c4.ErrSyntax, []string{"move 2"}},
	{"1. .. d1", c4.ErrSyntax, []string{"move 1"}},
	{"x3 x3", c4.ErrSyntax, []string{"move 2", "out of turn"}},
	{"x3 o7", c4.ErrSyntax, []string{"move 2", "0 to 6"}},
	{";r[4];r[4]", c4.ErrSyntax, []string{"move 2", "out of turn"}},
	{";y[4]", c4.ErrSyntax, []string{"move 1", "out of turn"}},
	{";r[4];y[8]", c4.ErrSyntax, []string{"move 2", `"8"`}},
	{";r[4];y[resign];r[4]", c4.ErrSyntax, []string{"ends a game"}},
	{";r[1];y[1];r[2];y[2];r[3];y[3];r[4];r[resign]", c4.ErrSyntax, []string{"names yellow"}},
	{"x3 4", c4.ErrSyntax, []string{"move 2", "mixes"}},
	{"https://example.org/4453", c4.ErrSyntax, []string{"link"}},
	{"https://example.org/?pos=44&game=53", c4.ErrSyntax, []string{"link"}},
	{"https://example.org/?pos=44&a=b 53", c4.ErrSyntax, []string{"link"}},
	{"0x6:", c4.ErrInvalidRules, nil},
	{"4444444", c4.ErrColumnFull, []string{"move 7", "column 4"}},
	{"11223345", c4.ErrGameOver, []string{"move 8"}},
	{c4test.DrawnGame + "1", c4.ErrGameOver, []string{"move 43"}},
	{strings.Repeat(" ", 64<<10+1), c4.ErrSyntax, []string{"64 KiB"}},
	{strings.Repeat("z", 64<<10), c4.ErrSyntax, []string{"move 1"}},
	{strings.Repeat("1", 60_000) + ")", c4.ErrSyntax, []string{"move 1"}},
	{strings.Repeat("1", 60_000) + ".", c4.ErrColumnFull, []string{"move 7"}},
}

func TestParseGameRefusals(t *testing.T) {
	for _, tt := range badGames {
		t.Run(tt.text[:min(len(tt.text), 24)], func(t *testing.T) {
			g := c4test.Game(t, "12")
			c4test.RequireRefusal(t, g.UnmarshalText([]byte(tt.text)), tt.want, tt.says)
			assert.Equal(t, "12", g.String())
			_, err := c4.ParseGame(tt.text)
			c4test.RequireRefusal(t, err, tt.want, tt.says)
		})
	}
}

func TestSpellingsUnderOtherRules(t *testing.T) {
	tests := []struct{ rules, text, want string }{ // An empty want is a refusal.
		{"10x6", "4 10 5 3", "10x6:djec"},
		{"10x6", "4,10,5,3", "10x6:djec"},
		{"10x6", "1. 4 10 2. 5 10.", "10x6:djej"},
		{"10x6", "4-10-5-3 1-0", "10x6:djec"},
		{"15x7", ";r[15];y[1]", "15x7:oa"},
		{"12x6", "12 11", "12x6:lk"},
		{"12x6", "4", "12x6:d"},
		{"12x6", "12", ""},
		{"10x6", "4453", ""},
		{"10x6", "44 53", ""},
		{"10x6", "4 11", ""},
		{"10x6", "4 01", ""},
		{"10x6", "4 0", ""},
		{"8x8", ";r[4];y[8];r[resign]", "8x8:48"},
		{"7x6y", ";y[4];r[5]", "7x6y:45"},
		{"7x6y", "1122334 1-0", "7x6y:1122334"},
		{"7x6y", "1122334 yellow wins", "7x6y:1122334"},
		{"7x6y", "1122334 0-1", ""},
	}
	for _, tt := range tests {
		g, err := c4test.Rules(t, tt.rules).ParseGame(tt.text)
		if tt.want == "" {
			require.ErrorIs(t, err, c4.ErrSyntax, tt.text)
			continue
		}
		require.NoError(t, err, tt.text)
		assert.Equal(t, tt.want, g.String())
	}
}

func TestGameRoundTrips(t *testing.T) {
	var cells []c4.Cell
	c4test.RandomGames(t, 100, func(g *c4.Game) {
		if last, ok := g.LastMove(); ok {
			cells = append(cells, last)
		} else {
			cells = nil
		}
		letters := strings.Map(func(r rune) rune { return r - '1' + 'a' }, g.String())
		for _, text := range []string{g.String(), letters, c4test.CellNames(cells)} {
			require.Equal(t, g, c4test.Game(t, text))
		}
	})
}

// spell writes g in each way that the manual lists, as pieces between which a stray may fall.
func spell(g *c4.Game) (spellings [][]string) {
	var digits, letters, cells, numbered, indexes []string
	for i, b := range g.Boards() {
		if i == len(g.Moves()) {
			break
		}
		cell, _ := b.Landing(g.Moves()[i])
		if i%2 == 0 {
			numbered = append(numbered, fmt.Sprintf("%d.", i/2+1))
		}
		digits, letters = append(digits, fmt.Sprint(cell.Column+1)), append(letters, cell.String()[:1])
		cells, numbered = append(cells, cell.String()), append(numbered, cell.String())
		indexes = append(indexes, fmt.Sprintf("%c%d", "xo"[i%2], cell.Column))
	}
	return [][]string{digits, letters, cells, numbered, indexes, {g.String()}, {strings.Join(letters, "")}, {"https://example.org/?pos=" + g.String()}}
}

// A bare 1 to 7 or a to g is left out: nothing tells it from a move.
func TestAStrayGivesTheSameGameOrAnError(t *testing.T) {
	strays := strings.Fields("0 8 19 2024 -1 -3 -12 +2 –4 1.5 0.5 3% (2) 1-0 0-1 1/2-1/2 - + = * ? ! : . .. % & ( ) ] score: wins moves result Note: draw x o")
	r, refused := testgames.Rand(1), 0
	const trials = 20_000
	for range trials {
		g := c4test.QuietGame(t, r, 2+r.IntN(20))
		spellings := spell(g)
		pieces := spellings[r.IntN(len(spellings))]
		between := []string{" ", ",", ", ", ";", "|", "\t", "\n", " - "}[r.IntN(8)]
		heading := []string{"", "", "# Game 12\n", "Moves:\n", "```\n"}[r.IntN(5)]
		require.Equal(t, g, c4test.Game(t, heading+strings.Join(pieces, between)))

		text := heading + strings.Join(slices.Insert(pieces, r.IntN(len(pieces)+1), strays[r.IntN(len(strays))]), between)
		if got, err := c4.ParseGame(text); err != nil {
			refused++
		} else {
			require.Equal(t, g.String(), got.String(), "%q", text)
		}
	}
	assert.InDelta(t, trials*3/4, refused, trials/4-100, "both outcomes occur")
}

func FuzzParseGame(f *testing.F) {
	for _, text := range spellingsOf4453 {
		f.Add(text)
	}
	for _, tt := range badGames {
		f.Add(tt.text[:min(len(tt.text), 50)])
	}
	f.Fuzz(func(t *testing.T, text string) {
		g, err := c4.ParseGame(text)
		if err != nil {
			require.True(t, c4test.IsOneOf(err, c4.ErrSyntax, c4.ErrColumnFull, c4.ErrGameOver, c4.ErrInvalidRules), err)
			require.Less(t, len(err.Error()), 400)
			return
		}
		require.Equal(t, g, c4test.Game(t, g.String()))
		require.Equal(t, g.Board(), c4test.PlayLine(t, c4.Board{}, g.Moves()))
		if len(text) < 60<<10 {
			require.Equal(t, g, c4test.Game(t, "\uFEFF\r\n"+text+"\r\n"))
		}
	})
}
