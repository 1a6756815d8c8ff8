package main

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestRun(t *testing.T) {
	t.Parallel()
	tests := []struct{ flags, set, prints, fails string }{
		{"-memory 1", "4455 18\n55466554422442623 0\n", "set.txt: 2 correct", ""},
		{"-memory 1 -book", "1\n", "mean nodes 0", ""},
		{"-memory 1 -first 1 -threads 2", "4455 18\n44553 0\n", "1 correct", ""},
		{"-memory 1", "4455 18\n44553 0\n", "", "set.txt:2: scored -18, want 0"},
		{"-memory 1 -rules 4x4 -keep", "0\n6x4: -1\n", "2 correct", ""},
		{"-memory 1 -guide=false", "44444411111177 3\n", "mean nodes 57410", ""},
		{"-rules wide", "0\n", "", "-rules"},
		{"-memory 0", "4455 18\n", "", "1 MiB"},
	}
	for _, tt := range tests {
		path := filepath.Join(t.TempDir(), "set.txt")
		require.NoError(t, os.WriteFile(path, []byte(tt.set), 0o600))
		var out strings.Builder
		err := run(append(strings.Fields(tt.flags), path), &out, io.Discard)
		if tt.fails != "" {
			require.ErrorContains(t, err, tt.fails)
			continue
		}
		require.NoError(t, err)
		assert.Contains(t, out.String(), tt.prints)
	}
}
