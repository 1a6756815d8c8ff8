package main

import (
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/connect4/connect4"
	"github.com/connect4/connect4/internal/c4test"
)

var plies = flag.Int("plies", 8, "the length of the games that TestAgainstEveryShortGame plays")

var decodeOnce = sync.OnceValues(func() ([]vector, error) { return decodeVectors(vectorFile) })

func storedVectors(t *testing.T) []vector {
	t.Helper()
	vectors, err := decodeOnce()
	require.NoError(t, err)
	return slices.Clone(vectors)
}

func vectorNamed(t *testing.T, name string) vector {
	t.Helper()
	vectors := storedVectors(t)
	i := slices.IndexFunc(vectors, func(v vector) bool { return v.Name == name })
	require.NotEqual(t, -1, i, "there is no vector %q", name)
	return vectors[i]
}

func TestTheFileIsCurrent(t *testing.T) {
	t.Parallel()
	assert.Less(t, len(vectorFile), 500_000)
	if testing.Short() {
		t.Skip("searches for every game")
	}
	path := filepath.Join(t.TempDir(), "rules.jsonl")
	status, _, messages := runWith(t, "-write", path)
	require.Equal(t, exitPassed, status, messages)
	written, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, strings.Split(string(written), "\n"), strings.Split(string(vectorFile), "\n"),
		"run: go generate ./examples/conformance")
}

// Other people's tests read rules.jsonl, so never change testdata/stored.jsonl. It has a
// line for each value that a field can have.
func TestTheStoredForm(t *testing.T) {
	t.Parallel()
	pinned, err := os.ReadFile("testdata/stored.jsonl")
	require.NoError(t, err)
	lines := slices.Collect(strings.Lines(string(vectorFile)))
	assert.Subset(t, lines, slices.Collect(strings.Lines(string(pinned))))

	const cell = `\{"column":\d+,"row":\d+\}`
	form := regexp.MustCompile(`^\{"name":"[ -~]+","rules":"\d+x\d+(c\d)?y?","moves":\[[-\d,]*\],"legal":\[[\d,]*\],` +
		`"turn":"(red|yellow|none)","over":(true|false),"winner":"(red|yellow|none)",` +
		`"winningLine":\[(` + cell + `,?)*\](,"error":"(column-full|invalid-column|game-over)")?\}\n$`)
	for _, line := range lines {
		require.Regexp(t, form, line)
	}
}

func TestTheArrayRulesConfirmEveryVector(t *testing.T) {
	t.Parallel()
	names := map[string]bool{}
	for _, v := range storedVectors(t) {
		assert.False(t, names[v.Name], "two vectors are named %q", v.Name)
		names[v.Name] = true

		array := c4test.NewArray(c4test.Rules(t, v.Rules))
		var want state
		for _, column := range v.Moves {
			require.Empty(t, want.Error, "%s: only the last move may be illegal", v.Name)
			switch {
			case column < 0 || column >= array.Rules.Columns:
				want.Error = "invalid-column"
			case array.Over():
				want.Error = "game-over"
			case !slices.Contains(array.Legal(), column):
				want.Error = "column-full"
			default:
				array.Drop(column)
			}
		}

		want.Legal = array.Legal()
		want.Over = array.Over()
		want.Winner = array.Winner
		want.WinningLine = []connect4.Cell{}
		if !want.Over {
			want.Turn = array.Mover()
		}
		if want.Winner != connect4.None {
			want.WinningLine = array.CellsIn(want.Winner, 0, want.Winner)
		}
		assert.Equal(t, want, v.state, v.Name)
	}
}

func TestEveryLineWinsForBothPlayers(t *testing.T) {
	t.Parallel()
	wins := map[string]bool{}
	for _, v := range storedVectors(t) {
		if v.Rules == "7x6" {
			wins[fmt.Sprint(v.Winner, v.WinningLine)] = true
		}
	}
	lines := c4test.NewArray(c4test.Standard()).Lines
	require.Len(t, lines, 69)
	for _, line := range lines {
		assert.True(t, wins[fmt.Sprint(connect4.Red, line)], "red on %v", line)
		assert.True(t, wins[fmt.Sprint(connect4.Yellow, line)], "yellow on %v", line)
	}
}

func TestTheNamesAreTrue(t *testing.T) {
	t.Parallel()
	cellName := regexp.MustCompile(`\b[a-o]\d\b`)
	claims := map[string]func(v vector, p position, cells []string) bool{
		`^no line`: func(v vector, _ position, _ []string) bool { return !v.Over && v.Error == "" },
		`wraps around`: func(v vector, p position, cells []string) bool {
			player := v.Turn.Opponent()
			var held []string
			for _, cell := range c4test.AllCells(p.board.Rules()) {
				if p.board.At(cell) == player && slices.Contains(cells, cell.String()) {
					held = append(held, cell.String())
				}
			}
			return len(held) == 4 && strings.HasSuffix(v.Name, player.String())
		},
		`^(\S+: )?(column|row|\w+ diagonal) \w\d-`: func(v vector, _ position, cells []string) bool {
			line := cellNames(v.WinningLine)
			return strings.HasPrefix(line, cells[0]) && strings.HasSuffix(line, cells[1])
		},
		`completed on`: func(_ vector, p position, cells []string) bool {
			before, _ := p.before()
			cell, _ := before.board.Landing(p.Moves[len(p.Moves)-1])
			return cell.String() == cells[2]
		},
		`^5 in a line`: func(v vector, _ position, _ []string) bool { return len(v.WinningLine) == 5 },
		`^6 in a line`: func(v vector, _ position, _ []string) bool { return len(v.WinningLine) == 6 },
		`^7 in a line`: func(v vector, _ position, _ []string) bool { return len(v.WinningLine) == 7 },
		`^two lines`:   func(v vector, _ position, _ []string) bool { return len(v.WinningLine) == 7 },
		`has a gap`: func(_ vector, p position, cells []string) bool {
			return p.board.At(cellNamed(cells[2])) == connect4.None
		},
		`has yellow`: func(_ vector, p position, cells []string) bool {
			return p.board.At(cellNamed(cells[2])) == connect4.Yellow
		},
		`^(\S+: )?draw`: func(v vector, _ position, _ []string) bool { return v.Over && v.Winner == connect4.None },
		`win on the last cell`: func(v vector, p position, _ []string) bool {
			return v.Winner != connect4.None && len(v.Moves) == len(c4test.AllCells(p.board.Rules()))
		},
		`drop in the full`: func(v vector, _ position, _ []string) bool { return v.Error == "column-full" },
		`drop after`:       func(v vector, _ position, _ []string) bool { return v.Error == "game-over" },
		`drop to the`:      func(v vector, _ position, _ []string) bool { return v.Error == "invalid-column" },
	}

	for pattern, isTrue := range claims {
		matcher := regexp.MustCompile(pattern)
		matches := 0
		for _, v := range storedVectors(t) {
			if !matcher.MatchString(v.Name) {
				continue
			}
			matches++
			p, err := v.play()
			require.NoError(t, err)
			assert.True(t, isTrue(v, p, cellName.FindAllString(v.Name, -1)), v.Name)
		}
		assert.NotZero(t, matches, pattern)
	}
}

func cellNamed(name string) connect4.Cell {
	return connect4.Cell{Column: int(name[0] - 'a'), Row: int(name[1] - '1')}
}

// TestAgainstEveryShortGame plays all games of up to -plies drops. It checks that the
// vectors' wins are the shortest possible, and that the counts in docs/conformance.md are right.
func TestAgainstEveryShortGame(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("visits a quarter of a million positions")
	}
	manual, err := os.ReadFile("../../docs/conformance.md")
	require.NoError(t, err)
	table := strings.ReplaceAll(string(manual), ",", "")

	shortestWin := map[string]int{}
	gamesTo := map[connect4.Board]int{{}: 1}
	for ply := 0; ply <= *plies; ply++ {
		next := map[connect4.Board]int{}
		games := 0
		finished := 0
		for board, count := range gamesTo {
			games += count
			if board.Over() {
				finished++
				win := fmt.Sprint(board.Winner(), board.WinningLine())
				shortestWin[win] = cmp.Or(shortestWin[win], ply)
			}
			for column := 0; column < connect4.Columns && ply < *plies; column++ {
				if after, err := board.After(column); err == nil {
					next[after] += count
				}
			}
		}
		row := fmt.Sprintf("\n| %d | %d | %d | %d |\n", ply, games, len(gamesTo), finished)
		assert.Contains(t, table, row)
		gamesTo = next
	}

	for _, v := range storedVectors(t) {
		isWin := v.Rules == "7x6" && v.Winner != connect4.None && v.Error == ""
		if !isWin || strings.Contains(v.Name, "last cell") {
			continue
		}
		if shortest, isShort := shortestWin[fmt.Sprint(v.Winner, v.WinningLine)]; isShort {
			assert.Len(t, v.Moves, shortest, v.Name)
		} else {
			assert.Greater(t, len(v.Moves), *plies, v.Name)
		}
	}
}

func TestTheManualsVectorIsInTheFile(t *testing.T) {
	t.Parallel()
	manual, err := os.ReadFile("../../docs/conformance.md")
	require.NoError(t, err)
	line, err := json.Marshal(vectorNamed(t, "column, red"))
	require.NoError(t, err)
	assert.Contains(t, string(manual), "\n"+string(line)+"\n")
}
