package service

import (
	"context"
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/connect4/connect4/examples/internal/service/servicetest"
)

func TestTheTableOfCalls(t *testing.T) {
	var s Service
	servicetest.Run(t, func(_ string, request []byte) []byte { return s.Reply(request, nil) })
}

func TestProgress(t *testing.T) {
	for request, want := range map[string]string{
		`{"call": "review", "game": "44"}`:              `^{"done":1,"total":2}{"done":2,"total":2}$`,
		`{"call": "move", "game": "", "level": "easy"}`: `"depth":1,.*"depth":2,`,
	} {
		var reports string
		new(Service).Reply([]byte(request), func(report []byte) { reports += string(report) })
		assert.Regexp(t, want, reports)
	}
}

func TestConnectXThinksForFourFifthsOfItsClock(t *testing.T) {
	const ms = time.Millisecond
	tests := []struct {
		configuration string
		clock, want   time.Duration
	}{
		{`{}`, 0, 1600 * ms},
		{`{}`, 5000 * ms, 4000 * ms},
		{`{"actTimeout": 10, "timeout": 2}`, 0, 8000 * ms},
		{`{"timeout": 1}`, 0, 800 * ms},
		{`{"actTimeout": 0.5}`, 5000 * ms, 400 * ms},
		{`{"actTimeout": 10}`, 100 * ms, 80 * ms},
		{`{"actTimeout": 0}`, 0, 1},
	}
	for _, tt := range tests {
		var told turn
		require.NoError(t, json.Unmarshal([]byte(tt.configuration), &told.Configuration))
		clock := &tt.clock
		if tt.clock == 0 {
			clock = nil
		}
		budget, err := told.budget(clock)
		require.NoError(t, err)
		assert.Equal(t, tt.want, budget, tt.configuration)
	}
}

func TestRequestOverTheLimit(t *testing.T) {
	assert.Contains(t, string(new(Service).Reply([]byte(strings.Repeat(" ", MaxRequestBytes+1)), nil)), `"too-large"`)
}

func FuzzCall(f *testing.F) {
	f.Add(`{"call": "move", "game": "8x7:44", "level": "skill3", "seed": 1}`)
	f.Add(`{"call": "connectx", "board": [0,0,0,0,0,0,0,0,0], "mark": 1, "configuration": {"rows": 3, "columns": 3, "inarow": 3}}`)
	var s Service
	f.Fuzz(func(t *testing.T, request string) {
		ctx, cancel := context.WithTimeout(t.Context(), time.Millisecond)
		defer cancel()
		reply, failure := s.Call(ctx, "", []byte(request), nil)
		if failure != nil {
			require.NotEmpty(t, failure.Code)
			require.Less(t, len(failure.Message), 400)
			return
		}
		require.True(t, json.Valid(reply))
	})
}
