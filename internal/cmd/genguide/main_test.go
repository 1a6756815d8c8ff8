package main

import (
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/connect4/connect4/internal/guide"
)

func TestGenerateLearnsAndResumes(t *testing.T) {
	if testing.Short() {
		t.Skip("trains a net")
	}
	small, folder := plan{rounds: []int{2}, boards: 20, epochs: 20}, t.TempDir()
	generate := func() guide.Net {
		require.NoError(t, small.generate(filepath.Join(folder, "net"), folder, io.Discard))
		data, err := os.ReadFile(filepath.Join(folder, "net"))
		require.NoError(t, err)
		return guide.Net(data)
	}
	net, lessons := generate(), gather(0, small.boards, "")
	assert.Greater(t, worthOfFirst(lessons, net), worthOfFirst(lessons, "")+0.05)
	assert.Equal(t, net, generate())
}
