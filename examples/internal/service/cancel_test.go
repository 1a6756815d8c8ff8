package service

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestCancelStopsOnlyItsCall(t *testing.T) {
	t.Parallel()
	var s Service
	replies := map[string]chan string{`"a"`: make(chan string, 1), `7`: make(chan string, 1)}
	for id, reply := range replies {
		go func() {
			reply <- ask(&s, `{"call": "solve", "positions": ["9x9:"], "timeoutMs": 86400000, "id": `+id+`}`)
		}()
	}
	require.Eventually(t, func() bool {
		s.running.mu.Lock()
		defer s.running.mu.Unlock()
		return len(s.running.stops) == len(replies)
	}, time.Minute, time.Millisecond)
	assert.JSONEq(t, `{"cancelled": false}`, ask(&s, `{"call": "cancel", "id": "7"}`))
	for id, reply := range replies {
		require.Empty(t, reply)
		require.JSONEq(t, `{"cancelled": true}`, ask(&s, `{"call": "cancel", "id": `+id+`}`))
		assert.Contains(t, <-reply, `"code":"cancelled"`)
	}
	assert.Empty(t, s.running.stops)
}

func TestCancelStopsEveryCallWithTheID(t *testing.T) {
	t.Parallel()
	var running registry
	stopped := 0
	for range 3 {
		running.add("7", func() { stopped++ })
	}
	assert.True(t, running.stop("7"))
	assert.Equal(t, 3, stopped)
}

func TestIDsAreComparedAsValues(t *testing.T) {
	t.Parallel()
	tests := []struct {
		id, cancel string
		same       bool
	}{
		{`"a\/b"`, `"a/b"`, true},
		{`"\u00e9"`, `"é"`, true},
		{`""`, `""`, true},
		{`1`, `1.0`, true},
		{`1000`, `1E3`, true},
		{`0.5`, `5e-1`, true},
		{`0`, `-0`, true},
		{`9007199254740993`, `9007199254740993.0`, true},
		{`1`, `"1"`, false},
		{`1`, `1.5`, false},
		{`"a"`, `"A"`, false},
		{`9007199254740992`, `9007199254740993`, false},
	}
	for _, tt := range tests {
		var s Service
		// Admit is asked once the call can be cancelled, and before it does any work.
		s.Admit = func(ctx context.Context, _ Cost) (func(), error) {
			ask(&s, `{"call": "cancel", "id": `+tt.cancel+`}`)
			assert.Equal(t, tt.same, ctx.Err() != nil, "%s and %s", tt.id, tt.cancel)
			return nil, context.Canceled
		}
		assert.Contains(t, ask(&s, `{"call": "solve", "game": "", "id": `+tt.id+`}`), `"cancelled"`)
	}
}
