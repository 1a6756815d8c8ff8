package main

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/connect4/connect4"
)

func TestRequests(t *testing.T) {
	t.Parallel()
	assert.Equal(t, "7x6", game{"7x6", nil}.request())
	assert.Equal(t, "12x7 0 11 -1", game{"12x7", []int{0, 11, -1}}.request())
}

var goodReplies = map[string]reply{
	`{}`:                      {},
	`{"error":null}`:          {},
	`{"error":"illegal"}`:     {state: state{Error: "illegal"}},
	`{"error":"Column-Full"}`: {state: state{Error: "column-full"}},
	`{"winner":"RED", "turn":"none", "over":true}`: {
		state{Over: true, Winner: connect4.Red}, []string{"turn", "over", "winner"},
	},
	`{"legal":[2,0,2,1]}`: {state{Legal: []int{0, 1, 2}}, []string{"legal"}},
	`{"winningLine":[{"column":1,"row":0},{"row":3,"column":0},{"column":1,"row":0}]}`: {
		state{WinningLine: []connect4.Cell{{Column: 0, Row: 3}, {Column: 1, Row: 0}}}, []string{"winningLine"},
	},
	`{"legal":null,"turn":null,"over":null,"winner":null,"winningLine":null}`: {
		fields: []string{"legal", "turn", "over", "winner", "winningLine"},
	},
}

var badReplies = map[string]string{
	`Welcome!`:                       "not one JSON object",
	"\"\u009b2J":                     "not one JSON object",
	`null`:                           "not one JSON object",
	`[]`:                             "not one JSON object",
	`{`:                              "not one JSON object",
	`{}{}`:                           "not one JSON object",
	`{'winner': None}`:               "not one JSON object",
	`{"winning_line":[]}`:            `it has the field "winning_line", but the fields are legal,`,
	`{"winner":"draw"}`:              `"winner" must be "red", "yellow" or "none"`,
	`{"turn":1}`:                     `"turn" must be "red"`,
	`{"over":"true"}`:                `"over" must be true or false`,
	`{"legal":[true,false]}`:         `"legal" must be a list of columns`,
	`{"legal":[null]}`:               `"legal" must be a list of columns`,
	`{"winningLine":[[0,0]]}`:        `"winningLine" must be a list of cells`,
	`{"winningLine":[{"column":0}]}`: `"winningLine" must be a list of cells`,
	`{"winningLine":[{"row":0}]}`:    `"winningLine" must be a list of cells`,
	`{"error":"full"}`:               `"error" must be one of ["column-full" "invalid-column" "game-over" "illegal"]`,
	`{"error":true}`:                 `"error" must be one of`,
}

func TestParseReply(t *testing.T) {
	t.Parallel()
	for line, want := range goodReplies {
		got, err := parseReply(line)
		require.NoError(t, err, line)
		assert.Equal(t, want, got, line)
	}
	for line, says := range badReplies {
		_, err := parseReply(line)
		assert.ErrorContains(t, err, says, line)
	}
}

func FuzzParseReply(f *testing.F) {
	for line := range goodReplies {
		f.Add(line)
	}
	for line := range badReplies {
		f.Add(line)
	}
	won, err := game{"7x6", []int{0, 1, 0, 1, 0, 1, 0}}.play()
	require.NoError(f, err)

	f.Fuzz(func(t *testing.T, line string) {
		got, err := parseReply(line)
		if err != nil {
			message := err.Error() + excerpt(line)
			assert.Less(t, len(message), 2000)
			assert.False(t, strings.ContainsFunc(message, unicode.IsControl), "%q", message)
			return
		}

		written, err := json.Marshal(got.state)
		require.NoError(t, err)
		again, err := parseReply(string(written))
		require.NoError(t, err)
		assert.Equal(t, got.state, again.state)

		isRight := got.Error == "" && len(differingFields(won.want, got)) == 0
		assert.Equal(t, isRight, len(compare(won, got)) == 0)
	})
}

func linesOf(output string) ([]string, error) {
	var lines []string
	err := readLines(strings.NewReader(output), func(line string) { lines = append(lines, line) })
	return lines, err
}

func TestReadLines(t *testing.T) {
	t.Parallel()
	almostTooMany := strings.Repeat("\n", maxReplyBytes-1)
	for _, tt := range []struct {
		name, output string
		want         []string
		err          error
	}{
		{"no last line end", "a\nb", []string{"a", "b"}, nil},
		{"Windows", "\uFEFFa\r\nb\r\n", []string{"a", "b"}, nil},
		{"blanks", "\n a\t\n \n\nb\n\n", []string{"a", "b"}, nil},
		{"many blank lines", almostTooMany + "a\n" + almostTooMany + "b\n", []string{"a", "b"}, nil},
		{"too many blank lines", "a\n" + almostTooMany + "\nb\n", []string{"a"}, errLongReply},
		{"too long", "a\n" + strings.Repeat("b", maxReplyBytes+1), []string{"a"}, errLongReply},
	} {
		got, err := linesOf(tt.output)
		assert.Equal(t, tt.want, got, tt.name)
		assert.ErrorIs(t, err, tt.err, tt.name)
	}
}

func FuzzReadLines(f *testing.F) {
	f.Add("{}\n{}")
	f.Add("\uFEFF{}\r\n\r\n \t{} \n")
	f.Fuzz(func(t *testing.T, output string) {
		got, err := linesOf(output)
		if len(output) >= maxReplyBytes {
			return
		}
		require.NoError(t, err)

		var want []string
		for line := range strings.SplitSeq(output, "\n") {
			if line = strings.Trim(line, " \t\r\uFEFF"); line != "" {
				want = append(want, line)
			}
		}
		assert.True(t, slices.Equal(want, got), "want %q, got %q", want, got)
	})
}
