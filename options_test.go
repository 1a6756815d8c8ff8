package connect4_test

import (
	"encoding/json"
	"math"
	"math/bits"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	c4 "github.com/connect4/connect4"
	"github.com/connect4/connect4/internal/c4test"
)

func TestPresets(t *testing.T) {
	t.Parallel()
	w := c4.Weights{Two: 8, Three: 24, OpponentTwo: 5, OpponentThree: 24, Center: 12}
	for level, want := range map[c4.Difficulty]c4.Settings{
		c4.Easy:    {Depth: 2, Candidates: 4, Weights: w},
		c4.Medium:  {Depth: 4, Candidates: 2, Weights: w},
		c4.Hard:    {Candidates: 1, Budget: 1500 * time.Millisecond, Weights: w},
		c4.Perfect: {Candidates: 1, Weights: w, Exact: true},
		0:          {},
	} {
		assert.Equal(t, want, level.Settings())
	}
}

func TestInvalidAIOptions(t *testing.T) {
	t.Parallel()
	tests := []struct {
		level  c4.Difficulty
		option c4.Option
		says   string
	}{
		{0, c4.WithSeed(1), "Difficulty(0)"},
		{5, c4.WithSeed(1), "Difficulty(5)"},
		{c4.Easy, nil, "nil"},
		{c4.Easy, c4.WithDepth(-1), "WithDepth"},
		{c4.Easy, c4.WithDepth(121), "WithDepth"},
		{c4.Easy, c4.WithCandidates(0), "WithCandidates"},
		{c4.Easy, c4.WithCandidates(16), "WithCandidates"},
		{c4.Hard, c4.WithBudget(-1), "WithBudget"},
		{c4.Hard, c4.WithWeights(c4.Weights{Center: 1001}), "WithWeights"},
		{c4.Hard, c4.WithWeights(c4.Weights{Two: math.MinInt}), "WithWeights"},
		{c4.Hard, c4.WithThreads(0), "WithThreads"},
		{c4.Hard, c4.WithThreads(257), "WithThreads"},
		{c4.Hard, c4.WithSolver(sharedSolver()), "WithSolver does not apply to hard"},
		{c4.Hard, c4.WithMemory(1 << 20), "WithMemory"},
		{c4.Hard, c4.WithRules(c4.Rules{}), "WithRules"},
		{c4.Easy, c4.WithSettings(c4.Settings{}), "WithSettings: Candidates"},
		{c4.Easy, c4.WithSettings(c4.Settings{Candidates: 1, Depth: 121}), "WithSettings: Depth"},
		{c4.Easy, c4.WithSettings(c4.Settings{Candidates: 1, Budget: -1}), "WithSettings: Budget"},
		{c4.Easy, c4.WithSettings(c4.Settings{Candidates: 1, Skill: 21}), "WithSettings: Skill: 21"},
		{c4.Easy, c4.WithSettings(c4.Settings{Candidates: 1, Weights: c4.Weights{Two: 1001}}), "WithSettings: Weights"},
		{c4.Easy, c4.WithSettings(c4.Settings{Candidates: 2, Exact: true}), "with Exact"},
		{c4.Easy, c4.WithSettings(c4.Settings{Candidates: 1, Depth: 2, Exact: true}), "with Exact"},
		{c4.Easy, c4.WithSettings(c4.Settings{Candidates: 1, Skill: 2, Exact: true}), "with Exact"},
		{c4.Perfect, c4.WithoutBook(), "WithoutBook"},
		{c4.Perfect, c4.WithDepth(4), "WithDepth"},
		{c4.Perfect, c4.WithCandidates(2), "WithCandidates"},
		{c4.Perfect, c4.WithSolver(nil), "WithSolver"},
		{c4.Perfect, c4.WithSolver(new(c4.Solver)), "WithSolver"},
	}
	for _, tt := range tests {
		t.Run(tt.says, func(t *testing.T) {
			ai, err := c4.NewAI(tt.level, tt.option)
			c4test.RequireRefusal(t, err, c4.ErrInvalidOption, []string{tt.says})
			assert.Nil(t, ai)
		})
	}
}

func TestInvalidSolverOptions(t *testing.T) {
	t.Parallel()
	tests := map[string][]c4.Option{
		"WithMemory": {
			c4.WithMemory(1<<20 - 1), c4.WithMemory(-1), c4.WithMemory(16<<30 + 1), c4.WithMemory(math.MaxInt64),
		},
		"WithThreads":  {c4.WithThreads(-1)},
		"WithDepth":    {c4.WithDepth(4)},
		"WithSettings": {c4.WithSettings(c4.Easy.Settings())},
		"WithSeed":     {c4.WithSeed(1)},
		"WithBudget":   {c4.WithBudget(time.Second)},
	}
	if bits.UintSize == 32 {
		tests["WithMemory"] = append(tests["WithMemory"], c4.WithMemory(4<<30))
	}
	for name, options := range tests {
		for _, option := range options {
			_, err := c4.NewSolver(option)
			c4test.RequireRefusal(t, err, c4.ErrInvalidOption, []string{name})
		}
	}
}

func TestSavedSettingsPlayAsTheirLevel(t *testing.T) {
	t.Parallel()
	for _, level := range []c4.Difficulty{c4.Easy, c4.Medium, c4.Perfect, c4.Skill(3), c4.Skill(19)} {
		text, err := json.Marshal(level.Settings())
		require.NoError(t, err)
		var saved c4.Settings
		require.NoError(t, json.Unmarshal(text, &saved))
		want := c4test.PlayOut(t, c4test.Game(t, "4453"), c4test.NewAI(t, level, c4.WithSeed(1)))
		loaded := c4test.NewAI(t, c4.Hard, c4.WithSettings(saved), c4.WithSeed(1))
		assert.Equal(t, want, c4test.PlayOut(t, c4test.Game(t, "4453"), loaded))
	}
}

func TestOptionsAreCheckedOnceAllAreApplied(t *testing.T) {
	t.Parallel()
	perfect := c4.WithSettings(c4.Perfect.Settings())
	medium := c4.WithSettings(c4.Medium.Settings())
	solver := c4.WithSolver(sharedSolver())
	tests := []struct {
		level   c4.Difficulty
		options []c4.Option
		want    c4.Difficulty // or 0 for a refusal
	}{
		{c4.Easy, []c4.Option{solver, perfect}, c4.Perfect},
		{c4.Easy, []c4.Option{perfect, solver}, c4.Perfect},
		{c4.Hard, []c4.Option{c4.WithDepth(4), perfect}, c4.Perfect},
		{c4.Perfect, []c4.Option{c4.WithDepth(9), medium}, c4.Medium},
		{c4.Perfect, []c4.Option{c4.WithBudget(0), perfect}, c4.Perfect},
		{c4.Easy, []c4.Option{solver, medium}, 0},
		{c4.Easy, []c4.Option{perfect, c4.WithDepth(4)}, 0},
	}
	for i, tt := range tests {
		ai, err := c4.NewAI(tt.level, tt.options...)
		assert.Equal(t, tt.want == 0, err != nil, i)
		assert.Equal(t, tt.want.Settings(), ai.Settings(), i)
	}
}

func TestOptionsReachTheLargestBoard(t *testing.T) {
	t.Parallel()
	c4test.NewAI(t, c4.Hard, c4.WithDepth(120))
	columns := map[int]bool{}
	for seed := range uint64(300) {
		ai := c4test.NewAI(t, c4.Easy, c4.WithCandidates(15), c4.WithSeed(seed))
		column, err := ai.Move(t.Context(), c4test.Board(t, "15x7:"))
		require.NoError(t, err)
		columns[column] = true
	}
	assert.Len(t, columns, 15)
}
