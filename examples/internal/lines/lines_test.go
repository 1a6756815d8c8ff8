package lines

import (
	"errors"
	"io"
	"regexp"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func FuzzNext(f *testing.F) {
	for _, text := range []string{"", "a", "a\r\nb\rc\n\n d\t\r", "\r\r\n\n", "\uFEFFa\r\n"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		want := regexp.MustCompile("\r\n|\r|\n").Split(text, -1)
		if want[len(want)-1] == "" {
			want = want[:len(want)-1]
		}
		reader := NewReader(strings.NewReader(text))
		for _, line := range want {
			got, err := reader.Next()
			if len(line) <= limit {
				require.NoError(t, err)
				require.Equal(t, strings.Trim(line, " \t\uFEFF"), got)
			}
		}
		_, err := reader.Next()
		require.ErrorIs(t, err, io.EOF)
	})
}

func echo(text string) (string, error) { return text, nil }

func TestFailedInputAndOutputAreReported(t *testing.T) {
	t.Parallel()
	closed, fullDisk := io.Pipe()
	require.NoError(t, closed.CloseWithError(errors.New("disk full")))
	tests := []struct {
		name string
		in   io.Reader
		out  io.Writer
		says string
	}{
		{"failed output", strings.NewReader("a\nb\n"), fullDisk, "p: line 1: disk full\n"},
		{"failed input", iotest.ErrReader(errors.New("unplugged")), io.Discard, "p: line 1: unplugged\n"},
	}
	for _, tt := range tests {
		var messages strings.Builder
		answerer := Answerer{Program: "p", Out: tt.out, Messages: &messages, Answer: echo}
		answerer.AnswerAll(tt.in)
		assert.Equal(t, 1, answerer.Status, tt.name)
		assert.Equal(t, tt.says, messages.String(), tt.name)
	}
}

func TestOnlyALineOverTheLimitIsSkipped(t *testing.T) {
	t.Parallel()
	longest := strings.Repeat("a", 64<<10)
	var out, messages strings.Builder
	answerer := Answerer{Program: "p", Out: &out, Messages: &messages, Answer: echo}
	answerer.AnswerAll(strings.NewReader(longest + "\n" + longest + "b\n\nc"))
	assert.Equal(t, longest+"\n\nc\n", out.String())
	assert.Equal(t, "p: line 2: the line is over the limit of 64 KiB\n", messages.String())
}
