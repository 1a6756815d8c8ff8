package connect4_test

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	c4 "github.com/connect4/connect4"
	"github.com/connect4/connect4/internal/c4test"
	"github.com/connect4/connect4/internal/testgames"
)

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

// One operation plays a game of 42 drops. Those named DropUndo take it back too.
func BenchmarkRules(b *testing.B) {
	moves, full := c4test.Game(b, c4test.DrawnGame).Moves(), c4test.Board(b, c4test.DrawnGame)
	b.Run("DropUndo", func(b *testing.B) {
		var g c4.Game
		var reached c4.Board
		for b.Loop() {
			for _, column := range moves {
				_, _ = g.Drop(column)
			}
			reached = g.Board()
			for range moves {
				_, _ = g.Undo()
			}
		}
		assert.Equal(b, []c4.Board{full, {}}, []c4.Board{reached, g.Board()})
	})
	b.Run("After", func(b *testing.B) {
		var board c4.Board
		for b.Loop() {
			board = c4.Board{}
			for _, column := range moves {
				board, _ = board.After(column)
			}
		}
		assert.Equal(b, full, board)
	})
	b.Run("ArrayDropUndo", func(b *testing.B) {
		s := c4test.NewArray(c4test.Standard())
		cells := make([]c4.Cell, len(moves))
		for b.Loop() {
			for i, column := range moves {
				cells[i] = s.Drop(column)
			}
			for _, cell := range slices.Backward(cells) {
				s.Undo(cell)
			}
		}
		assert.Zero(b, s.Cells)
	})
}

func quietBoards(b *testing.B, fewest, most int) []c4.Board {
	b.Helper()
	r := testgames.Rand(1)
	boards := make([]c4.Board, 1<<14)
	for i := range boards {
		boards[i] = c4test.QuietGame(b, r, fewest+i%(most-fewest+1)).Board()
	}
	return boards
}

func BenchmarkNewAIAndMove(b *testing.B) {
	boards := quietBoards(b, 0, 24)
	for _, level := range []c4.Difficulty{c4.Easy, c4.Medium} {
		b.Run(level.String(), func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				ai, _ := c4.NewAI(level)
				if _, err := ai.Move(b.Context(), boards[i%len(boards)]); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func BenchmarkSkills(b *testing.B) {
	for n := 1; n <= c4.MaxSkill; n++ {
		b.Run(c4.Skill(n).String(), func(b *testing.B) {
			b.ReportAllocs()
			var g c4.Game
			for seed := uint64(0); b.Loop(); seed++ {
				column, err := c4test.NewAI(b, c4.Skill(n), c4.WithSeed(seed)).Move(b.Context(), g.Board())
				require.NoError(b, errors.Join(err, g.Play(column)))
				if g.Over() {
					g = c4.Game{}
				}
			}
		})
	}
}

// One operation is a game of two middling skills, with a new Solver for each way.
func BenchmarkReportAgainstReview(b *testing.B) {
	var reviews, reports time.Duration
	for seed := uint64(0); b.Loop(); seed++ {
		g := c4test.PlayOut(b, c4.NewGame(), seededSkill(b, 6, seed), seededSkill(b, 10, seed))
		start := time.Now()
		_, err := c4test.NewSolver(b).Review(b.Context(), g)
		require.NoError(b, err)
		reviews += time.Since(start)
		start = time.Now()
		_, err = c4test.NewAI(b, c4.Perfect, c4.WithSolver(c4test.NewSolver(b))).Report(b.Context(), g)
		require.NoError(b, err)
		reports += time.Since(start)
	}
	b.ReportMetric(milliseconds(reviews)/float64(b.N), "review-ms")
	b.ReportMetric(milliseconds(reports)/float64(b.N), "report-ms")
}

// One operation explains every drop of such a game, in the order of play, with a new Solver.
func BenchmarkExplain(b *testing.B) {
	var times []time.Duration
	for seed := uint64(0); b.Loop(); seed++ {
		g := c4test.PlayOut(b, c4.NewGame(), seededSkill(b, 6, seed), seededSkill(b, 10, seed))
		perfect := c4test.NewAI(b, c4.Perfect, c4.WithSolver(c4test.NewSolver(b)))
		moves := g.Moves()
		for i, column := range moves {
			board := c4test.PlayLine(b, c4.Board{}, moves[:i])
			start := time.Now()
			_, err := perfect.Explain(b.Context(), board, column)
			times = append(times, time.Since(start))
			require.NoError(b, err)
		}
	}
	slices.Sort(times)
	b.ReportMetric(milliseconds(times[len(times)/2]), "median-ms")
	b.ReportMetric(milliseconds(times[len(times)*99/100]), "p99-ms")
	b.ReportMetric(milliseconds(times[len(times)-1]), "worst-ms")
}

func BenchmarkGoodPuzzles(b *testing.B) {
	for moves := 2; moves <= 7; moves++ {
		b.Run(fmt.Sprint(moves), func(b *testing.B) {
			for seed := uint64(0); b.Loop(); seed++ {
				for _, err := range sharedSolver().Puzzles(b.Context(), moves, seed) {
					require.NoError(b, err)
					break
				}
			}
		})
	}
}

// Use a fixed count, such as -benchtime 1000x, to see how many boards differ.
func BenchmarkPuzzle(b *testing.B) {
	for _, moves := range []int{1, 2, 3, 5, 7, 10} {
		b.Run(fmt.Sprint(moves), func(b *testing.B) {
			boards := map[c4.Board]bool{}
			for seed := uint64(0); b.Loop(); seed++ {
				puzzle, err := sharedSolver().Puzzle(b.Context(), moves, seed)
				require.NoError(b, err)
				boards[puzzle.Game.Board()] = true
			}
			b.ReportMetric(float64(len(boards)), "boards")
		})
	}
}

func BenchmarkScoresInBook(b *testing.B) {
	boards, s := quietBoards(b, 5, 7), c4test.NewSolver(b)
	for i := 0; b.Loop(); i++ {
		if _, err := s.Scores(b.Context(), boards[i%len(boards)]); err != nil {
			b.Fatal(err)
		}
	}
}

// moveAtOnce asks for a move on every board, each in a goroutine of its own.
func moveAtOnce(b *testing.B, boards []c4.Board, player func() *c4.AI) {
	b.Helper()
	var running sync.WaitGroup
	for _, board := range boards {
		running.Add(1)
		go func() {
			defer running.Done()
			_, err := player().Move(b.Context(), board)
			assert.NoError(b, err)
		}()
	}
	running.Wait()
}

// reportMemory gives all that the process has taken from the system, so run its caller alone.
func reportMemory(b *testing.B) {
	b.Helper()
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	b.ReportMetric(float64(memory.Sys)/(1<<20), "MiB")
}

func BenchmarkPerfectCrowd(b *testing.B) {
	boards := quietBoards(b, 10, 13)[:40]
	for b.Loop() {
		moveAtOnce(b, boards, func() *c4.AI { return c4test.NewAI(b, c4.Perfect) })
	}
	reportMemory(b)
}

func BenchmarkSolveInBook(b *testing.B) {
	boards, s := quietBoards(b, 6, 8), c4test.NewSolver(b)
	for i := 0; b.Loop(); i++ {
		if _, err := s.Solve(b.Context(), boards[i%len(boards)]); err != nil {
			b.Fatal(err)
		}
	}
}

// Move does not report its depth, so these time a search to a fixed one.
func BenchmarkHardToDepth(b *testing.B) {
	for _, tt := range []struct {
		name, moves    string
		depth, threads int
	}{
		{"Move20", "", 20, 1},
		{"Move20After3425", "3425", 20, 1},
		{"Move22", "", 22, 1},
		{"Move22TwoThreads", "", 22, 2},
	} {
		b.Run(tt.name, func(b *testing.B) {
			board := c4test.Board(b, tt.moves)
			ai := c4test.NewAI(b, c4.Hard, c4.WithDepth(tt.depth), c4.WithBudget(0), c4.WithThreads(tt.threads))
			for b.Loop() {
				_, err := ai.Move(b.Context(), board)
				require.NoError(b, err)
			}
		})
	}
}

func BenchmarkHardAnalyze(b *testing.B) {
	ai := c4test.NewAI(b, c4.Hard)
	least := c4.Columns * c4.Rows
	var worst time.Duration
	for b.Loop() {
		start := time.Now()
		analysis, err := ai.Analyze(b.Context(), c4.Board{})
		require.NoError(b, err)
		least = min(least, analysis.Depth)
		worst = max(worst, time.Since(start))
	}
	b.ReportMetric(float64(least), "least-plies")
	b.ReportMetric(milliseconds(worst), "worst-ms")
}

// The cancels fall all over the first 400 ms, so that some meet a growing table.
func BenchmarkCancel(b *testing.B) {
	for name, player := range map[string]func() *c4.AI{
		"Hard": func() *c4.AI { return c4test.NewAI(b, c4.Hard) },
		"Solver": func() *c4.AI {
			return c4test.NewAI(b, c4.Perfect, c4.WithSolver(c4test.NewSolver(b, c4.WithoutBook())))
		},
	} {
		b.Run(name, func(b *testing.B) {
			var worst time.Duration
			for r := testgames.Rand(1); b.Loop(); {
				ai, cancelled := player(), make(chan time.Time, 1)
				ctx, cancel := context.WithCancel(b.Context())
				time.AfterFunc(time.Duration(r.Int64N(int64(400*time.Millisecond))), func() {
					cancelled <- time.Now()
					cancel()
				})
				_, err := ai.Move(ctx, c4.Board{})
				worst = max(worst, time.Since(<-cancelled))
				require.ErrorIs(b, err, context.Canceled)
			}
			b.ReportMetric(milliseconds(worst), "worst-ms")
		})
	}
}

func BenchmarkHardCrowd(b *testing.B) {
	ai, boards := c4test.NewAI(b, c4.Hard), quietBoards(b, 0, 3)[:200]
	var worst time.Duration
	for b.Loop() {
		start := time.Now()
		moveAtOnce(b, boards, func() *c4.AI { return ai })
		worst = max(worst, time.Since(start))
	}
	b.ReportMetric(milliseconds(worst), "worst-ms")
	reportMemory(b)
}
