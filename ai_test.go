package connect4_test

import (
	"context"
	"fmt"
	"math"
	"regexp"
	"runtime"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	c4 "github.com/connect4/connect4"
	"github.com/connect4/connect4/internal/c4test"
	"github.com/connect4/connect4/internal/testgames"
)

var allLevels = []c4.Difficulty{c4.Easy, c4.Medium, c4.Hard, c4.Perfect}

// quickAI is the preset, but for a depth that spares Hard its full budget.
func quickAI(tb testing.TB, d c4.Difficulty, options ...c4.Option) *c4.AI {
	tb.Helper()
	switch d {
	case c4.Hard:
		options = append(options, c4.WithDepth(8), c4.WithBudget(0))
	case c4.Perfect:
		options = append(options, c4.WithSolver(sharedSolver()))
	}
	return c4test.NewAI(tb, d, options...)
}

var forcedChoices = []struct {
	name, moves string
	from        c4.Difficulty // the lowest level that must get it right
	allowed     string        // columns, from 1
}{
	{"block a tower", "12121", c4.Easy, "1"},
	{"win rather than block", "737474", c4.Easy, "7"},
	{"win now", "445531", c4.Easy, "26"},
	{"not under a threat", "3564233422331", c4.Easy, "123567"},
	{"block one of two", "44553", c4.Easy, "26"},
	{"block under another", "56544255644", c4.Easy, "7"},
	{"win in three", "4455", c4.Medium, "36"},
	{"loss in four", "445", c4.Medium, "36"},
	{"hold out", "216265664515", c4.Medium, "5"},
}

func TestForcedChoices(t *testing.T) {
	t.Parallel()
	for _, tt := range forcedChoices {
		for level := tt.from; level <= c4.Perfect; level++ {
			t.Run(fmt.Sprint(tt.name, "/", level), func(t *testing.T) {
				b := c4test.Board(t, tt.moves)
				seeds := uint64(20)
				if level.Settings().Candidates == 1 {
					seeds = 1 // It never chooses at random.
				}
				for seed := range seeds {
					ai := quickAI(t, level, c4.WithSeed(seed))
					column, err := ai.Move(t.Context(), b)
					require.NoError(t, err)
					require.Contains(t, tt.allowed, fmt.Sprint(column+1))
					column, err = ai.Move(t.Context(), b.Mirror())
					require.NoError(t, err)
					require.Contains(t, tt.allowed, fmt.Sprint(c4.Columns-column))
					analysis, err := ai.Analyze(t.Context(), b)
					require.NoError(t, err)
					require.Contains(t, tt.allowed, fmt.Sprint(analysis.Choice+1))
				}
			})
		}
	}
}

func TestChoiceIsEvenAndSeeded(t *testing.T) {
	t.Parallel()
	const seeds = 2000
	b := c4test.Board(t, "4453")
	for _, level := range []c4.Difficulty{c4.Easy, c4.Medium} {
		s := level.Settings()
		counts := map[int]int{}
		unseeded := map[int]bool{}
		for seed := range uint64(seeds) {
			ai := c4test.NewAI(t, level, c4.WithSeed(seed))
			column, err := ai.Move(t.Context(), b)
			require.NoError(t, err)
			analysis, err := ai.Analyze(t.Context(), b)
			require.NoError(t, err)
			require.Equal(t, column, analysis.Choice)
			counts[column]++
			column, err = c4test.NewAI(t, level).Move(t.Context(), b)
			require.NoError(t, err)
			unseeded[column] = true
		}
		assert.Len(t, unseeded, s.Candidates)
		assert.Len(t, counts, s.Candidates)
		for _, column := range c4test.Choices(b, c4test.Scores(b, s.Depth, s.Weights), s.Candidates) {
			assert.InEpsilon(t, seeds/s.Candidates, counts[column], 0.15)
		}
	}
}

func TestThinkYieldsEachDepth(t *testing.T) {
	t.Parallel()
	ai := c4test.NewAI(t, c4.Hard, c4.WithDepth(7), c4.WithBudget(0))
	for moves, want := range map[string][]int{
		"":                    {1, 2, 3, 4, 5, 6, 7},
		"44553":               {1, 2},    // Every move is proved to lose.
		c4test.DrawnGame[:39]: {1, 2, 3}, // The board is full.
	} {
		var depths []int
		for analysis, err := range ai.Think(t.Context(), c4test.Board(t, moves)) {
			require.NoError(t, err)
			depths = append(depths, analysis.Depth)
		}
		assert.Equal(t, want, depths, moves)
	}
}

// With no depth and no budget, only a proof can end these calls.
func TestMoveReturnsOnceDecided(t *testing.T) {
	t.Parallel()
	ai := c4test.NewAI(t, c4.Hard, c4.WithBudget(0))
	for moves, want := range map[string]int{"12121": 0, "4455": 2, c4test.DrawnGame[:41]: 0} {
		column, err := ai.Move(t.Context(), c4test.Board(t, moves))
		require.NoError(t, err)
		assert.Equal(t, want, column)
	}
}

func TestPastDeadlineStillSeesTwoPlies(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithDeadline(t.Context(), time.Now().Add(-time.Hour))
	defer cancel()
	for _, tt := range forcedChoices {
		if tt.from != c4.Easy {
			continue // It takes more than two plies to see.
		}
		for _, level := range allLevels {
			ai := quickAI(t, level)
			column, err := ai.Move(ctx, c4test.Board(t, tt.moves))
			require.NoError(t, err)
			assert.Contains(t, tt.allowed, fmt.Sprint(column+1))
			analysis, err := ai.Analyze(ctx, c4test.Board(t, tt.moves))
			require.NoError(t, err)
			assert.Contains(t, tt.allowed, fmt.Sprint(analysis.Choice+1))
			assert.GreaterOrEqual(t, analysis.Depth, 2)
		}
	}
}

// endlessAIs would think about the empty board far longer than a test waits.
func endlessAIs(t *testing.T, options ...c4.Option) []*c4.AI {
	t.Helper()
	slow := c4test.NewSolver(t, c4.WithoutBook(), c4.WithMemory(1<<20), c4.WithThreads(2))
	return []*c4.AI{
		c4test.NewAI(t, c4.Hard, append([]c4.Option{c4.WithBudget(0)}, options...)...),
		c4test.NewAI(t, c4.Hard, append([]c4.Option{c4.WithBudget(0), c4.WithThreads(3)}, options...)...),
		c4test.NewAI(t, c4.Perfect, append(options, c4.WithSolver(slow))...),
	}
}

func TestBudgetAndDeadlineEndTheSearch(t *testing.T) {
	t.Parallel()
	for _, ai := range endlessAIs(t, c4.WithBudget(20*time.Millisecond)) {
		analysis, err := ai.Analyze(t.Context(), c4.Board{})
		require.NoError(t, err)
		assert.Len(t, analysis.Moves, c4.Columns)
		assert.Equal(t, c4.Unknown, analysis.Moves[0].Score.Outcome)
	}
	for _, ai := range endlessAIs(t) {
		ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
		column, err := ai.Move(ctx, c4.Board{})
		cancel()
		require.NoError(t, err)
		assert.Contains(t, c4.Board{}.Legal(), column)
	}
}

func cancelSoon(t *testing.T) context.Context {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	time.AfterFunc(10*time.Millisecond, cancel)
	return ctx
}

// requireNoSearchRuns looks at every goroutine, so a test that calls it must not be parallel.
func requireNoSearchRuns(t *testing.T) {
	t.Helper()
	ourMethod := regexp.MustCompile(`(connect4|solve|search)\.\(`)
	require.Eventually(t, func() bool {
		stacks := make([]byte, 1<<20)
		text := string(stacks[:runtime.Stack(stacks, true)])
		return !ourMethod.MatchString(text)
	}, 5*time.Second, time.Millisecond)
}

func TestCancelEndsTheSearch(t *testing.T) {
	for _, ai := range endlessAIs(t) {
		column, err := ai.Move(cancelSoon(t), c4.Board{})
		require.ErrorIs(t, err, context.Canceled)
		assert.Equal(t, -1, column)
		analysis, err := ai.Analyze(cancelSoon(t), c4.Board{})
		require.ErrorIs(t, err, context.Canceled)
		assert.Zero(t, analysis)
	}
	requireNoSearchRuns(t)
}

func TestAIRefusals(t *testing.T) {
	t.Parallel()
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	refuse := func(ctx context.Context, ai *c4.AI, moves string, want error) {
		column, err := ai.Move(ctx, c4test.Board(t, moves))
		require.ErrorIs(t, err, want)
		assert.Equal(t, -1, column)
		_, err = ai.Analyze(ctx, c4test.Board(t, moves))
		require.ErrorIs(t, err, want)
	}
	for _, level := range allLevels {
		refuse(t.Context(), quickAI(t, level), "1122334", c4.ErrGameOver)
		refuse(nil, quickAI(t, level), c4test.DrawnGame, c4.ErrGameOver)
		refuse(cancelled, quickAI(t, level), c4test.DrawnGame[:41], context.Canceled)
	}
	refuse(t.Context(), nil, "", c4.ErrInvalidOption)
	refuse(t.Context(), new(c4.AI), "", c4.ErrInvalidOption)
}

func TestBreakEndsThink(t *testing.T) {
	t.Parallel()
	for _, level := range allLevels {
		yields := 0
		for range quickAI(t, level).Think(t.Context(), c4.Board{}) {
			yields++
			break
		}
		assert.Equal(t, 1, yields)
	}
}

func TestOneAIServesManyGoroutines(t *testing.T) {
	t.Parallel()
	for _, level := range allLevels {
		ai := quickAI(t, level, c4.WithSeed(1), c4.WithThreads(2))
		r := testgames.Rand(4)
		boards := make([]c4.Board, 16)
		got := make([]c4.Analysis, len(boards))
		var running sync.WaitGroup
		for i := range boards {
			boards[i] = c4test.QuietGame(t, r, 18).Board()
			running.Add(1)
			go func() {
				defer running.Done()
				var err error
				got[i], err = ai.Analyze(t.Context(), boards[i])
				assert.NoError(t, err)
			}()
		}
		running.Wait()
		for i, b := range boards {
			alone, err := ai.Analyze(t.Context(), b)
			require.NoError(t, err)
			assert.Equal(t, alone.Moves, got[i].Moves)
			assert.Equal(t, alone.Choice, got[i].Choice)
		}
	}
}

func TestSearchDoesNotAllocateForEachNode(t *testing.T) {
	ai := c4test.NewAI(t, c4.Hard, c4.WithDepth(12), c4.WithBudget(0))
	assert.Less(t, testing.AllocsPerRun(3, func() { _, _ = ai.Move(t.Context(), c4.Board{}) }), 100.0)
}

func TestLongestBudgetIsNoLimit(t *testing.T) {
	t.Parallel()
	analysis, err := c4test.NewAI(t, c4.Medium, c4.WithBudget(math.MaxInt64)).Analyze(t.Context(), c4.Board{})
	require.NoError(t, err)
	assert.Equal(t, 4, analysis.Depth)
}

func TestEveryLevelPlaysAnyBoard(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithDeadline(t.Context(), time.Now().Add(-time.Hour))
	defer cancel()
	blocks := map[string]int{
		"3x3c3:121":             0,
		"7x6y:12121":            0,
		"9x6c5:9192939":         8,
		"15x7c3:oao":            14,
		"8x15c8y:1212121212121": 0,
	}
	for moves, want := range blocks {
		for _, level := range append(allLevels, c4.Skill(10), c4.Skill(c4.MaxSkill)) {
			column, err := quickAI(t, level).Move(ctx, c4test.Board(t, moves))
			require.NoError(t, err)
			assert.Equal(t, want, column, "%v on %s", level, moves)
			analysis, err := quickAI(t, level).Analyze(ctx, c4test.Board(t, moves))
			require.NoError(t, err)
			assert.Equal(t, want, analysis.Choice, "%v on %s", level, moves)
		}
	}
}

func TestCancelEndsTheSearchOnAnyBoard(t *testing.T) {
	for _, ai := range endlessAIs(t, c4.WithBudget(0)) {
		_, err := ai.Move(cancelSoon(t), c4test.Board(t, "9x9:"))
		require.ErrorIs(t, err, context.Canceled)
	}
	requireNoSearchRuns(t)
}
