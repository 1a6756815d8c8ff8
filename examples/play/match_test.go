package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/connect4/connect4/internal/c4test"
)

const help = "Type a to g to drop, u to undo, ? for a hint, q to quit."

func transcript(ctx context.Context, t *testing.T, args string, in io.Reader, color bool) string {
	t.Helper()
	var out strings.Builder
	m, err := newMatch(strings.Fields(args), &screen{out: &out, color: color})
	require.NoError(t, err)
	require.NoError(t, m.play(ctx, in))
	return out.String()
}

func TestPlay(t *testing.T) {
	tests := []struct{ name, args, input, shows, ends string }{
		{"two people", "-opponent human", "1\n1\n2\n2\n3\n3\n4\n", "|[X][X][X][X] .  .  . |", "Red wins: 1122334"},
		{"saved on Windows", "-opponent HUMAN", "\uFEFF1\r\n\r\n 2 \r\nU\r\n3", "| X  . (O) .  .  .  . |", "-moves=13"},
		{"draw", "-opponent human -moves 44276122537725234254556347417537166663131", "1\n", "Review:", "Draw: 442761225377252342545563474175371666631311"},
		{"bad input", "-opponent human", "0\n8\n44\nx\n4\n", help + "\nRed> " + help, "-moves=4"},
		{"full column", "-opponent human -moves 111111", "1\n2\nq\n3\n", "That column is full.", "-moves=1111112"},
		{"undo takes back the reply", "-opponent easy -moves 44", "1\nu\n", "Yellow (easy) plays", "-moves=44"},
		{"nothing to undo", "-opponent perfect -color yellow", "u\n", "Nothing to undo.", "-moves=4"},
		{"hint", "-moves 4455", "h\n", "Hint: play c. With best play:\n  c: you win in 2\n  f: you win in 2", "-moves=4455"},
		{"Hard wins", "-moves 4455 -color yellow", "1\n", "Red (hard) plays c.", "Red wins: 4455312"},
		{"Hard shows its depth", "-color yellow", "", "Thinking, depth 1 2", ""},
		{"a very long line", "-opponent human", strings.Repeat("4", 1<<20) + "\nd\r", help, "-opponent=human -color=red -moves=4"},
		{"a skill", "-opponent skill12 -seed 5 -moves 1212", "1\n", "Yellow (skill12) plays a.", "-opponent=skill12 -color=red -seed=5 -moves=121211"},
		{"the reason for a hint", "-moves 4455", "h\n", "Red's drop in column c sets up a win at b1 or f1", "-moves=4455"},
		{"a missed block in a lost game", "-moves 444345414", "", "The turning point was drop 8: Yellow's drop in column a leaves d6 open", "Red wins: 444345414"},
		{"other rules", "-opponent human -rules 12x4y", "12\nk\n13\n", "Type a to l", "-moves=12x4y:lk"},
		{"resumed with its rules", "-opponent human -moves 4x4:121212", "1\n", "Review:", "Red wins: 4x4:1212121"},
		{"review", "-moves 4455316", "", "The turning point was drop 4: Yellow's drop in column e lets Red win with a row that is open at both ends, b1 and f1", "Red wins: 4455316"},
		{"accuracy", "-moves 4141414", "", "Accuracy: Red 100, Yellow ", "Red wins: 4141414"},
		{"h is a column of a wide board", "-opponent human -rules 8x7", "h\n", "Type a to h", "-moves=8x7:8"},
		{"a new puzzle resumes by its game", "-puzzle 2 -moves 4455", "a\n", "column a lets Yellow win.\nThat does not win in 2", "-puzzle=2 -moves=4455"},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			out := transcript(t.Context(), t, tt.args, strings.NewReader(tt.input), false)
			assert.Contains(t, out, tt.shows)
			assert.True(t, strings.HasSuffix(out, tt.ends+"\n"), out)
			assert.NotContains(t, out, "\x1b")
		})
	}
}

func TestSeedRepeatsAGame(t *testing.T) {
	play := func(seed string) string {
		return transcript(t.Context(), t, "-opponent easy -seed "+seed, strings.NewReader("1\n7\n2\n6\n"), true)
	}
	first := play("0")
	assert.Contains(t, first, "\x1b[1;31m")
	assert.Equal(t, first, play("0"))
	assert.NotEqual(t, first, play("1"))
}

func TestInterruptLeavesCleanly(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	silent, w := io.Pipe()
	defer func() { assert.NoError(t, w.Close()) }()
	for _, args := range []string{"-moves 44", "-moves 44 -color yellow"} {
		assert.Contains(t, transcript(ctx, t, args, silent, false), " -moves=44\n")
	}
}

func TestBadFlags(t *testing.T) {
	for args, says := range map[string]string{"-opponent grand": "or human", "-color none": "red or yellow", "4453": "-moves", "-puzzle 11": "11 is not from 1 to 10", "-puzzle 0": "0 is not", "-puzzle 3 -moves 4455": "not a win in 3", "-opponent skill21": "skill21", "-rules 8x7 -moves 6x5:1": "6x5"} {
		_, err := newMatch(strings.Fields(args), new(screen))
		assert.ErrorContains(t, err, says)
	}
}

func TestPuzzleTakesOnlyTheWin(t *testing.T) {
	puzzle, err := c4test.NewSolver(t).Puzzle(t.Context(), 3, 7)
	require.NoError(t, err)
	wrong := slices.DeleteFunc(puzzle.Game.Legal(), func(column int) bool { return column == puzzle.Line[0] })[0]
	// Whatever the last reply, one of the seven columns wins, and the others are refused.
	input := fmt.Sprintf("u\n%d\n%d\n%d\n1\n2\n3\n4\n5\n6\n7\n", wrong+1, puzzle.Line[0]+1, puzzle.Line[2]+1)
	out := transcript(t.Context(), t, "-puzzle 3 -seed 7", strings.NewReader(input), false)
	assert.Regexp(t, `(?s)to move and win in 3\..*Nothing to undo.*does not win in 3.*Solved\.`, out)
}

func TestFailedWriteEndsTheMatch(t *testing.T) {
	closed, full := io.Pipe()
	require.NoError(t, closed.CloseWithError(errors.New("disk full")))
	m, err := newMatch(nil, &screen{out: full})
	require.NoError(t, err)
	assert.ErrorContains(t, m.play(t.Context(), strings.NewReader("4\n")), "disk full")
}
