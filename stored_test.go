package connect4_test

import (
	"bytes"
	"encoding/gob"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	c4 "github.com/connect4/connect4"
	"github.com/connect4/connect4/internal/c4test"
)

// The files under testdata/stored are what users have saved. Never change one:
// a new format gets a new folder, and the old ones must go on opening.
func golden(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile("testdata/stored/" + name)
	require.NoError(t, err)
	return string(text)
}

func storedGames(t *testing.T) (games []c4.Game) {
	t.Helper()
	for _, moves := range [][]int{{}, {3, 3, 4, 2}, {0, 0, 1, 1, 2, 2, 3}, c4test.Game(t, c4test.DrawnGame).Moves()} {
		var g c4.Game
		for _, column := range moves {
			_, err := g.Drop(column)
			require.NoError(t, err)
		}
		games = append(games, g)
	}
	return games
}

func TestStoredText(t *testing.T) {
	lines, pictures := strings.Split(golden(t, "v1/games.txt"), "\n"), strings.Split(golden(t, "v1/boards.txt"), "\n\n")
	for i, g := range storedGames(t) {
		assert.Equal(t, lines[i], g.String())
		assert.Equal(t, g, *c4test.Game(t, lines[i]))
		assert.Equal(t, strings.TrimSpace(pictures[i]), g.Board().String())
		b, err := c4.ParseBoard(pictures[i])
		require.NoError(t, err)
		assert.Equal(t, g.Board(), b)
	}
}

func TestStoredJSON(t *testing.T) {
	type saved struct {
		Games    map[int]c4.Game  `json:"games"`
		Boards   map[int]c4.Board `json:"boards"`
		Cell     c4.Cell          `json:"cell"`
		Level    c4.Difficulty    `json:"level"`
		Settings c4.Settings      `json:"settings"`
		Analysis c4.Analysis      `json:"analysis"`
		Verdict  c4.Verdict       `json:"verdict"`
	}
	win := c4.MoveScore{Column: 2, Score: c4.Score{Outcome: c4.Win, Plies: 3, Points: 18}}
	loss := c4.MoveScore{Column: 0, Score: c4.Score{Outcome: c4.Loss, Plies: 4, Points: -17}}
	want := saved{
		Games: map[int]c4.Game{}, Boards: map[int]c4.Board{}, Cell: c4.Cell{Column: 3, Row: 1}, Level: c4.Hard,
		Settings: c4.Settings{Depth: 4, Candidates: 2, Budget: 1500e6, Weights: c4.Weights{Two: 1, Three: 2, OpponentTwo: 3, OpponentThree: 4, Center: 5}},
		Analysis: c4.Analysis{
			Moves:  []c4.MoveScore{win, {Column: 3, Score: c4.Score{Eval: 12}}, {Column: 4, Score: c4.Score{Outcome: c4.Draw, Plies: 38}}, loss},
			Choice: 2, Line: []int{2, 1, 5}, Depth: 4, Nodes: 321,
		},
		Verdict: c4.Verdict{Player: c4.Red, Played: loss, Best: win, Grade: c4.GradeBlunder},
	}
	for i, g := range storedGames(t) {
		want.Games[i], want.Boards[i] = g, g.Board()
	}

	written, err := json.Marshal(want)
	require.NoError(t, err)
	assert.JSONEq(t, golden(t, "v1/values.json"), string(written))
	var read saved
	require.NoError(t, json.Unmarshal([]byte(golden(t, "v1/values.json")), &read))
	assert.Equal(t, want, read)
}

func requireStoredFormsOpen(t *testing.T, g c4.Game) {
	t.Helper()
	type saved struct {
		Game  c4.Game
		Board c4.Board
	}
	var fromJSON, fromGob saved
	want := saved{g, g.Board()}
	text, err := json.Marshal(want)
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(text, &fromJSON))
	var data bytes.Buffer
	require.NoError(t, gob.NewEncoder(&data).Encode(want))
	require.NoError(t, gob.NewDecoder(&data).Decode(&fromGob))
	shown, err := g.Rules().ParseBoard(g.Board().String())
	require.NoError(t, err)
	require.Equal(t, []saved{want, want, want}, []saved{fromJSON, fromGob, {g, shown}})
}

func TestStoredVersion2(t *testing.T) {
	type saved struct {
		Games       []c4.Game      `json:"games"`
		Boards      []c4.Board     `json:"boards"`
		Rules       c4.Rules       `json:"rules"`
		Level       c4.Difficulty  `json:"level"`
		Settings    c4.Settings    `json:"settings"`
		Explanation c4.Explanation `json:"explanation"`
		Puzzle      c4.Puzzle      `json:"puzzle"`
	}
	win := c4.MoveScore{Column: 3, Score: c4.Score{Outcome: c4.Win, Plies: 1, Points: 18}}
	want := saved{
		Rules: c4.Rules{Columns: 9, Rows: 6, Connect: 5, First: c4.Yellow}, Level: c4.Skill(7),
		Settings: c4.Settings{Depth: 2, Candidates: 7, Skill: 7},
		Explanation: c4.Explanation{
			Verdict: c4.Verdict{Player: c4.Red, Played: win, Best: win}, Reason: c4.ReasonMissesWin, Cells: []c4.Cell{{Column: 3}}, Line: []int{3},
		},
		Puzzle: c4.Puzzle{Game: *c4test.Game(t, "112233"), Line: []int{3}},
	}
	for _, rules := range []c4.Rules{{}, {Columns: 5, Rows: 4}, {First: c4.Yellow}, {Columns: 10, Rows: 3, Connect: 5, First: c4.Yellow}} {
		g, err := rules.NewGame()
		require.NoError(t, err)
		require.NoError(t, g.Play(3, 3, 4, 2))
		want.Games, want.Boards = append(want.Games, *g), append(want.Boards, g.Board())
	}

	text := golden(t, "v2/values.json")
	written, err := json.Marshal(want)
	require.NoError(t, err)
	assert.JSONEq(t, text, string(written))
	var read saved
	require.NoError(t, json.Unmarshal([]byte(text), &read))
	assert.Equal(t, want, read)

	wantBytes := strings.Fields(golden(t, "v2/binary.txt"))
	for i := range want.Games {
		game, gameErr := want.Games[i].MarshalBinary()
		board, boardErr := want.Boards[i].MarshalBinary()
		require.NoError(t, errors.Join(gameErr, boardErr, read.Games[0].UnmarshalBinary(game), read.Boards[0].UnmarshalBinary(board)))
		assert.Equal(t, wantBytes[2*i], string(game))
		assert.Equal(t, wantBytes[2*i+1], string(board))
		assert.Equal(t, want.Games[i], read.Games[0])
		assert.Equal(t, want.Boards[i], read.Boards[0])
	}
}

func TestStoredVersion3(t *testing.T) {
	want := c4.Report{RedAccuracy: 100, YellowAccuracy: 7, Drops: []c4.Explanation{{
		Verdict: c4.Verdict{
			Player: c4.Yellow, Grade: c4.GradeBlunder,
			Played: c4.MoveScore{Score: c4.Score{Outcome: c4.Loss, Plies: 4, Points: -18}}, Best: c4.MoveScore{Column: 4, Score: c4.Score{Eval: -40}},
		},
		Reason: c4.ReasonAllowsForcing, Cells: []c4.Cell{{Column: 4}}, Line: []int{0, 4}, Owner: c4.Red, Discs: []c4.Cell{{Column: 3}},
		Themes: []c4.Theme{{Idea: c4.IdeaOpenRow, Player: c4.Red, Cells: []c4.Cell{{Column: 1}}}},
	}}}
	written, err := json.Marshal(want)
	require.NoError(t, err)
	assert.JSONEq(t, golden(t, "v3/report.json"), string(written))
	var read c4.Report
	require.NoError(t, json.Unmarshal([]byte(golden(t, "v3/report.json")), &read))
	assert.Equal(t, want, read)
}

// Links hold these seeds. A line has the rules, moves and seed, then the game and its line in letters.
func TestStoredPuzzleSeeds(t *testing.T) {
	for i, line := range strings.Split(strings.TrimSpace(golden(t, "v2/puzzles.txt")), "\n") {
		if testing.Short() && i%4 != 0 {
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
		got, err := c4test.NewSolver(t, c4.WithRules(c4test.Rules(t, rules))).Puzzle(t.Context(), moves, seed)
		require.NoError(t, err)
		assert.Equal(t, want, got, line)
	}
}

func FuzzStoredForms(f *testing.F) {
	for _, text := range []string{"4453", "8x7:4453", "12x9c5y:lab", "3x3c3:.../.Y./RR.", "4x3:[0,0,0,0,0,0,0,0,1,-1,0,0]"} {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var g c4.Game
		if err := g.UnmarshalBinary(data); err == nil {
			requireStoredFormsOpen(t, g)
		} else {
			require.Zero(t, g)
		}
		var b, again c4.Board
		if err := b.UnmarshalBinary(data); err != nil {
			require.True(t, c4test.IsOneOf(err, c4.ErrSyntax, c4.ErrInvalidBoard, c4.ErrInvalidRules), err)
		}
		text, err := b.MarshalText()
		require.NoError(t, errors.Join(err, again.UnmarshalText(text)))
		require.Equal(t, b, again)
	})
}
