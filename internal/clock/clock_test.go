package clock

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestWhenThinkingEnds(t *testing.T) {
	const ms, none = time.Millisecond, time.Duration(0)
	now := time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)
	tests := []struct{ deadline, budget, ends, proofEnds time.Duration }{
		{none, 1000 * ms, 1000 * ms, 800 * ms},
		{none, 5000 * ms, 5000 * ms, 4700 * ms},
		{100 * ms, none, 90 * ms, 72 * ms},
		{1025 * ms, none, 1000 * ms, 800 * ms},
		{7 * ms, none, 5 * ms, 4 * ms},
		{100 * ms, 50 * ms, 50 * ms, 40 * ms},
		{100 * ms, 95 * ms, 90 * ms, 72 * ms},
		{-8 * ms, 50 * ms, -10 * ms, -10 * ms},
	}
	for _, tt := range tests {
		ctx := t.Context()
		if tt.deadline != none {
			var cancel context.CancelFunc
			ctx, cancel = context.WithDeadline(ctx, now.Add(tt.deadline))
			defer cancel()
		}
		limit := ForThinking(ctx, now, tt.budget)
		assert.Equal(t, tt.ends, limit.Until().Sub(now), "%+v", tt)
		assert.Equal(t, tt.proofEnds, limit.WithReserve(now).Until().Sub(now), "%+v", tt)
	}
	assert.Zero(t, ForThinking(t.Context(), now, none).WithReserve(now).Until())
}

func TestWhatStopsAClock(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	longAgo := time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)
	tests := []struct {
		limit          Limit
		err, cancelled error
	}{
		{AtDeadline(t.Context()), nil, nil},
		{ForThinking(t.Context(), longAgo, 1e6*time.Hour), nil, nil},
		{ForThinking(t.Context(), longAgo, time.Second), context.DeadlineExceeded, nil},
		{AtDeadline(cancelled), context.Canceled, context.Canceled},
	}
	for _, tt := range tests {
		timer := tt.limit.Start()
		assert.Equal(t, tt.err != nil, timer.Stopped())
		assert.Equal(t, tt.cancelled != nil, timer.Interrupted())
		require.ErrorIs(t, tt.limit.Err(), tt.err)
		require.ErrorIs(t, tt.limit.Cancelled(), tt.cancelled)
	}
	assert.False(t, new(Clock).Stopped())
}
