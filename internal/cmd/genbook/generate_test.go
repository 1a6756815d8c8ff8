package main

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/book"
	"github.com/connect4/connect4/internal/clock"
	"github.com/connect4/connect4/internal/sample"
	"github.com/connect4/connect4/internal/solve"
)

func smallGenerator(t *testing.T, workers int) generator {
	t.Helper()
	root, err := sample.Play("4444433333", sample.Standard())
	require.NoError(t, err)
	return generator{
		root: root.Position(), lastPly: 12, maxBytes: 30 * book.RecordBytes,
		solver: solve.New(int64(workers)<<22, 1, nil), workers: workers,
		checkpoint: filepath.Join(t.TempDir(), "checkpoint"), progress: io.Discard,
	}
}

func TestGenerate(t *testing.T) {
	g := smallGenerator(t, 1)
	want, err := g.generate(t.Context())
	require.NoError(t, err)
	assert.Len(t, want, g.maxBytes)

	t.Run("agrees with the solver", func(t *testing.T) {
		q := g.solver.Query(bitboard.Standard, clock.AtDeadline(t.Context()), 1)
		defer q.Close()
		for _, positions := range bitboard.Unfinished(g.root, g.lastPly-1) {
			for _, p := range positions {
				wantScore, err := q.Score(p.Board())
				require.NoError(t, err)
				wantColumn, err := q.BestColumn(p.Board(), wantScore)
				require.NoError(t, err)
				score, column, ok := want.Lookup(p)
				require.True(t, ok)
				assert.Equal(t, []int{wantScore, wantColumn}, []int{score, column})
			}
		}
	})

	t.Run("resumes from a torn checkpoint with other settings", func(t *testing.T) {
		require.NoError(t, os.Truncate(g.checkpoint, 7*book.RecordBytes+3))
		other := smallGenerator(t, 3)
		other.checkpoint = g.checkpoint
		got, err := other.generate(t.Context())
		require.NoError(t, err)
		assert.Equal(t, want, got)
	})

	t.Run("solves nothing twice", func(t *testing.T) {
		g.solver = nil
		got, err := g.generate(t.Context())
		require.NoError(t, err)
		assert.Equal(t, want, got)
	})
}

func TestInterruptedGenerateMakesNoBook(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	made, err := smallGenerator(t, 2).generate(ctx)
	require.ErrorIs(t, err, context.Canceled)
	assert.Empty(t, made)
}
