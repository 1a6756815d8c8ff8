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
	small := plan{rounds: []int{2}, boards: 10, epochs: 20}
	folder := t.TempDir()
	generate := func() guide.Net {
		require.NoError(t, small.generate(filepath.Join(folder, "net"), folder, io.Discard))
		data, err := os.ReadFile(filepath.Join(folder, "net"))
		require.NoError(t, err)
		return guide.Net(data)
	}
	net := generate()
	lessons := gather(0, small.boards, "")
	assert.Greater(t, worthOfFirst(lessons, net), worthOfFirst(lessons, "")+0.05)
	assert.Equal(t, net, generate())
}
