package main

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/book"
	"github.com/connect4/connect4/internal/clock"
	"github.com/connect4/connect4/internal/solve"
	"github.com/connect4/connect4/internal/testgames"
)

func smallGenerator(t *testing.T, workers int) generator {
	t.Helper()
	moves, cheapNodes := "4444433333", uint32(500)
	if testing.Short() {
		// With more discs, every position takes far fewer nodes.
		moves, cheapNodes = "444444333333", 100
	}
	root, err := testgames.Play(moves, testgames.Standard())
	require.NoError(t, err)
	return generator{
		plan: plan{
			root:        root.Position(),
			completePly: root.Discs() + 2,
			seedEvery:   10,
			waves:       3,
			waveSize:    2,
			cheapNodes:  cheapNodes,
			maxBytes:    book.MaxBytes,
			plyBatch:    8,
			waveBatch:   4,
			memory:      2 << 20,
		},
		workers:    workers,
		checkpoint: t.TempDir(),
		progress:   io.Discard,
	}
}

func TestGenerate(t *testing.T) {
	t.Parallel()
	g := smallGenerator(t, 1)
	want, err := g.generate(t.Context())
	require.NoError(t, err)

	t.Run("agrees with the solver, and goes deeper only in part", func(t *testing.T) {
		q := solve.New(16<<20, 1, nil).Query(bitboard.Standard, clock.AtDeadline(t.Context()), 1)
		defer q.Close()
		deeper := map[bool]int{}
		for discs, positions := range bitboard.Unfinished(g.root, g.completePly+1) {
			for _, p := range positions {
				score, ok := want.Lookup(p)
				if discs <= g.completePly {
					require.Equal(t, !book.Obvious(p), ok)
				} else if !book.Obvious(p) {
					deeper[ok]++
				}
				if ok {
					wantScore, err := q.Score(p.Board())
					require.NoError(t, err)
					require.Equal(t, wantScore, score)
				}
			}
		}
		assert.Len(t, deeper, 2)
	})

	t.Run("gives the same bytes with more workers", func(t *testing.T) {
		got, err := smallGenerator(t, 3).generate(t.Context())
		require.NoError(t, err)
		assert.Equal(t, want, got)
	})

	t.Run("solves again only the batch that was torn", func(t *testing.T) {
		files, err := filepath.Glob(filepath.Join(g.checkpoint, "*", "wave-2-1"))
		require.NoError(t, err)
		require.NoError(t, os.Truncate(files[0], 7))
		var progress strings.Builder
		g.progress = &progress
		got, err := g.generate(t.Context())
		require.NoError(t, err)
		assert.Equal(t, want, got)
		reports := regexp.MustCompile(`\S+: \d+ of \d+ batches`).FindAllString(progress.String(), -1)
		assert.Equal(t, []string{"wave-2: 1 of 1 batches"}, reports)
	})

	t.Run("builds on an earlier book, within its size", func(t *testing.T) {
		if testing.Short() {
			t.Skip("makes two larger books")
		}
		count := func(b book.Book) (entries int) {
			for discs := range book.MaxDiscs + 1 {
				for _, e := range b.Entries(discs) {
					score, ok := want.Lookup(e.Position)
					require.True(t, !ok || score == e.Score)
					entries++
				}
			}
			return entries
		}
		again := smallGenerator(t, 2)
		again.earlier, again.seedEvery = want, 1
		larger, err := again.generate(t.Context())
		require.NoError(t, err)
		assert.Greater(t, count(larger), count(want))
		again.maxBytes = len(larger) - 1
		smaller, err := again.generate(t.Context())
		require.NoError(t, err)
		assert.Less(t, len(smaller), len(larger))
		assert.Less(t, count(smaller), count(larger))
	})
}

func TestNeighborsOf(t *testing.T) {
	position := func(moves string) bitboard.Position {
		b, err := testgames.Play(moves, testgames.Standard())
		require.NoError(t, err)
		return b.Position()
	}
	for moves, neighbors := range map[string]string{
		"11":  "111 112 113 114 115 116 117  1  12 13 14 15 16 17",
		"12":  "121 122 123 124 125 126 127  1  11 13 14 15 16 17  32 42 52 62 72",
		"121": "1211 1212 1213 1214 1215 1216 1217  12  122 123 124 125 126 127  131 141 151 161 171",
	} {
		var want []bitboard.Position
		for _, neighbor := range strings.Fields(neighbors) {
			want = append(want, position(neighbor))
		}
		assert.ElementsMatch(t, want, neighborsOf(position(moves)), moves)
	}
}

func TestInterruptedGenerateMakesNoBook(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	made, err := smallGenerator(t, 2).generate(ctx)
	require.ErrorIs(t, err, context.Canceled)
	assert.Empty(t, made)
}
