package hint

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/connect4/connect4"
	"github.com/connect4/connect4/internal/c4test"
)

func TestAHintExplainsItsChoice(t *testing.T) {
	t.Parallel()
	var steps []connect4.Analysis
	onProgress := func(step connect4.Analysis) { steps = append(steps, step) }
	h, err := For(t.Context(), c4test.NewAI(t, connect4.Medium), c4test.Board(t, "12121"), onProgress)
	require.NoError(t, err)
	assert.Equal(t, 0, h.Analysis.Choice)
	require.NotNil(t, h.Explanation)
	assert.Equal(t, connect4.ReasonBlocks, h.Explanation.Reason)
	require.NotEmpty(t, steps)
	assert.Equal(t, h.Analysis, steps[len(steps)-1])
}

// An AI that picks among all of its moves often chooses one that is not best.
func TestAChoiceThatIsNotBestGetsNoExplanation(t *testing.T) {
	t.Parallel()
	const center = 3
	explained := map[bool]int{}
	for seed := range uint64(30) {
		ai := c4test.NewAI(t, connect4.Easy, connect4.WithDepth(2), connect4.WithCandidates(7), connect4.WithSeed(seed))
		h, err := For(t.Context(), ai, connect4.Board{}, nil)
		require.NoError(t, err)
		assert.Equal(t, h.Analysis.Choice == center, h.Explanation != nil, "column %d", h.Analysis.Choice)
		explained[h.Explanation != nil]++
	}
	assert.Len(t, explained, 2)
}

func TestAHintThatCannotBeGiven(t *testing.T) {
	t.Parallel()
	ai := c4test.NewAI(t, connect4.Easy)
	_, err := For(t.Context(), ai, c4test.Board(t, "1122334"), nil)
	require.ErrorIs(t, err, connect4.ErrGameOver)

	ctx, cancel := context.WithCancel(t.Context())
	_, err = For(ctx, ai, connect4.Board{}, func(connect4.Analysis) { cancel() })
	assert.ErrorIs(t, err, context.Canceled)
}
