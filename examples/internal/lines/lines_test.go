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

func TestFailedInputAndOutputAreReported(t *testing.T) {
	closed, full := io.Pipe()
	require.NoError(t, closed.CloseWithError(errors.New("disk full")))
	for says, streams := range map[string]struct {
		in  io.Reader
		out io.Writer
	}{
		"p: line 1: disk full\n": {strings.NewReader("a\nb\n"), full},
		"p: line 1: unplugged\n": {iotest.ErrReader(errors.New("unplugged")), io.Discard},
	} {
		var messages strings.Builder
		a := Answerer{Program: "p", Out: streams.out, Messages: &messages, Answer: func(text string) (string, error) { return text, nil }}
		a.AnswerAll(streams.in)
		assert.Equal(t, 1, a.Status)
		assert.Equal(t, says, messages.String())
	}
}
