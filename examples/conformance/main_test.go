package main

import (
	"context"
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func runIn(ctx context.Context, args ...string) (status int, out, messages string) {
	var stdout, stderr strings.Builder
	status = run(ctx, args, &stdout, &stderr)
	return status, stdout.String(), stderr.String()
}

func runWith(t *testing.T, args ...string) (status int, out, messages string) {
	t.Helper()
	return runIn(t.Context(), args...)
}

func TestBadArguments(t *testing.T) {
	t.Parallel()
	for args, says := range map[string]string{
		"":                          "usage: conformance",
		"--":                        "usage: conformance",
		"-rounds 3 -- x":            "flag provided but not defined: -rounds",
		"-games -1 -- x":            "-games must be 0 or more",
		"-timeout 0 -- x":           "-timeout must be more than 0",
		"-write rules.jsonl -- x":   "-write takes no program",
		"-- ./there-is-no-such-one": "cannot start the program",
	} {
		status, out, messages := runWith(t, strings.Fields(args)...)
		assert.Equal(t, 2, status, args)
		assert.Empty(t, out, args)
		assert.Contains(t, messages, says, args)
	}

	status, _, messages := runWith(t, "-h")
	assert.Equal(t, 0, status)
	assert.Contains(t, messages, "-timeout")
}

func TestTheExampleAdapterPasses(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("runs Python")
	}
	if exec.Command("python3", "-c", "import sys; assert sys.version_info >= (3, 10)").Run() != nil {
		t.Skip("needs python3, version 3.10 or later")
	}
	status, out, messages := runWith(t, "-games", "20", "-timeout", "1m", "--", "python3", "-B", "example/adapter.py")
	assert.Equal(t, 0, status, out)
	assert.Contains(t, out, "fields: legal, turn, over, winner, error (the reason for a refusal)\n")
	assert.Regexp(t, `vectors: 8\d\d of 8\d\d\n`, messages)
	assert.Contains(t, messages, "random games: 20 of 20\n")
}
