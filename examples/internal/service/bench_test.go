package service

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/connect4/connect4"
	"github.com/connect4/connect4/internal/c4test"
	"github.com/connect4/connect4/internal/testgames"
)

// BenchmarkTableSize shows what a small table costs in time. One operation starts with
// empty tables, and makes its requests one after another.
func BenchmarkTableSize(b *testing.B) {
	const (
		positions, games = 100, 20
		drops            = 12 // just past the opening book, where proofs take longest
	)
	random := testgames.Rand(1)
	var scores, reports []string
	for range positions {
		scores = append(scores, fmt.Sprintf(`{"call": "scores", "game": "%v"}`, c4test.QuietGame(b, random, drops)))
	}
	for seed := range uint64(games) {
		player := c4test.NewAI(b, connect4.Medium, connect4.WithSeed(seed))
		game := c4test.PlayOut(b, new(connect4.Game), player, player)
		reports = append(reports, fmt.Sprintf(`{"call": "report", "game": "%v", "timeoutMs": 600000}`, game))
	}
	b.Run("Scores", func(b *testing.B) { compareTableSizes(b, scores) })
	b.Run("Reports", func(b *testing.B) { compareTableSizes(b, reports) })
	b.Run("Solve6x6", func(b *testing.B) {
		compareTableSizes(b, []string{`{"call": "solve", "game": "6x6:", "timeoutMs": 600000}`})
	})
}

// compareTableSizes also requires that every size gives the same replies.
func compareTableSizes(b *testing.B, requests []string) {
	b.Helper()
	var want []string
	for _, tableMiB := range []int{64, 16, 4, 1} {
		b.Run(fmt.Sprintf("%dMiB", tableMiB), func(b *testing.B) {
			replies := make([]string, len(requests))
			var s Service
			for b.Loop() {
				configure(b, &s, tableMiB)
				for i, request := range requests {
					replies[i] = ask(&s, request)
				}
			}
			b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*len(requests)), "ms/request")
			if want == nil {
				want = replies
			}
			for i, reply := range replies {
				require.NotContains(b, reply, `"error"`)
				require.Equal(b, want[i], reply, requests[i])
			}
		})
	}
}
