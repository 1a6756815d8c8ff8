//go:build unix

package main

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The programs here are shell scripts, because under an emulator the test binary cannot
// start itself. skipTwo leaves out two games, so that what follows is about "7x6 0 0".
const skipTwo = `read r; echo {}; read r; echo {}; read r; `

func TestProgramsThatMisbehave(t *testing.T) {
	t.Parallel()
	const thirdGame = "Request: 7x6 0 0\n"
	for _, tt := range []struct {
		name, script string
		says         []string
	}{
		{
			"crashes", skipTwo + `printf 'out of \033[2Jrange\n' >&2; exit 3`,
			[]string{"ended without a reply (exit status 3)", thirdGame, "ends with:\n    out of [2Jrange\n"},
		},
		{"says much, then crashes", `yes | head -n 5000 >&2; echo why >&2`, []string{"    y\n    why\n"}},
		{"is killed", skipTwo + `kill -9 $$`, []string{"ended without a reply (signal: killed)", thirdGame}},
		{"never starts to read", `exit 0`, []string{"ended without a reply (exit status 0)", "Request: 7x6\n"}},
		{"answers rubbish", skipTwo + `echo Hello; read r`, []string{`the reply "Hello": it is not`, thirdGame}},
		{"greets", `echo Hello; read r`, []string{`the reply "Hello": it is not`, "Request: 7x6\n"}},
		{"writes an endless line", skipTwo + `yes | tr -d '\n'`, []string{"more than 64 KiB", thirdGame}},
		{"writes endless blank lines", skipTwo + `yes ''`, []string{"more than 64 KiB", thirdGame}},
		{"writes endless replies", `yes {}`, []string{`more than one line for a request: "{}"`}},
		{"writes a line at the end", `while read r; do echo {}; done; echo bye`, []string{`for a request: "bye"`}},
		{
			"is wrong", `while read r; do case $r in 7x6) echo '{"over":true}';; *) echo {};; esac; done`,
			[]string{"The program ends the game too early.", "FAIL: 1 kind of disagreement."},
		},
	} {
		t.Run(tt.name, func(t *testing.T) {
			t.Parallel()
			status, out, _ := runWith(t, "-games", "0", "-timeout", "1m", "--", "sh", "-c", tt.script)
			assert.Equal(t, 1, status)
			for _, text := range tt.says {
				assert.Contains(t, out, text)
			}
		})
	}
}

func TestAProgramThatHangsGetsAShortMessage(t *testing.T) {
	t.Parallel()
	status, out, _ := runWith(t, "-timeout", "100ms", "--", "sh", "-c", "yes busy >&2")
	assert.Equal(t, 1, status)
	assert.Contains(t, out, "gave no reply within 100ms. It must flush its output")
	assert.Contains(t, out, "Request: 7x6\n")
	assert.Less(t, len(out), 10_000)
}

func TestAProgramThatDoesNotReadCannotBlockTheChecker(t *testing.T) {
	t.Parallel()
	p, err := startProcess([]string{"sleep", "600"}, 50*time.Millisecond)
	require.NoError(t, err)
	defer p.stop()
	_, err = p.exchange(t.Context(), strings.Repeat("0 ", 1<<20))
	assert.ErrorContains(t, err, "no reply within 50ms")
}

func TestAWaitingLineIsNotTakenForTheNextReply(t *testing.T) {
	t.Parallel()
	p := &process{hasReplied: true, lines: make(chan string, 1), stdin: discardCloser{io.Discard}, timeout: time.Minute}
	p.lines <- "{}"
	_, err := p.exchange(t.Context(), "7x6")
	assert.ErrorIs(t, err, errExtraOutput)
}

type discardCloser struct{ io.Writer }

func (discardCloser) Close() error { return nil }

func TestAnInterruptEndsTheProgramAndItsChildren(t *testing.T) {
	t.Parallel()
	// The child holds a named pipe open, so the end of the pipe shows that it is gone.
	path := filepath.Join(t.TempDir(), "pipe")
	require.NoError(t, syscall.Mkfifo(path, 0o600))

	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	report := make(chan string)
	go func() {
		_, out, _ := runIn(ctx, "-timeout", "1m", "--", "sh", "-c", `sleep 60 >"$0" & wait`, path)
		report <- out
	}()

	pipe, err := os.Open(path) // This waits for the child.
	require.NoError(t, err)
	interrupt()
	assert.Contains(t, <-report, "Stopped: interrupted.")

	ended := make(chan error, 1)
	go func() {
		_, err := io.ReadAll(pipe)
		ended <- err
	}()
	select {
	case err := <-ended:
		require.NoError(t, err)
		assert.NoError(t, pipe.Close())
	case <-time.After(30 * time.Second):
		t.Error("the child of the program still runs")
	}
}
