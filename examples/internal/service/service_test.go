package service

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/connect4/connect4"
	"github.com/connect4/connect4/examples/internal/service/servicetest"
	"github.com/connect4/connect4/internal/c4test"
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
	f.Add(`{"call": "scores", "positions": ["44", [0], "3x3c3:.../.../R.."]}`)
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

func ask(s *Service, request string) string {
	return string(s.Reply([]byte(request), nil))
}

func TestTheSeedReachesThePlayer(t *testing.T) {
	var s Service
	for seed := range uint64(30) {
		want, err := c4test.NewAI(t, connect4.Easy, connect4.WithSeed(seed)).Move(t.Context(), connect4.Board{})
		require.NoError(t, err)
		assert.Contains(t, ask(&s, fmt.Sprintf(`{"call": "move", "game": "", "level": "easy", "seed": %d}`, seed)), fmt.Sprintf(`},"column":%d}`, want))
	}
}

func jobOf(t *testing.T, body string) *job {
	t.Helper()
	r, err := readRequest("", []byte(body), maxPositions)
	require.NoError(t, err)
	return new(Service).newJob(r, nil)
}

func TestCostDependsOnTheRules(t *testing.T) {
	for body, want := range map[string]Cost{
		`{"call": "move", "game": "15x7:hhhhd", "level": "skill20"}`: Long,
		`{"call": "move", "game": "15x7:hhhhd", "level": "skill14"}`: Long,
		`{"call": "move", "game": "15x7:hhhhd", "level": "skill13"}`: Short,
		`{"call": "move", "game": "7x6y:", "level": "skill20"}`:      Short,
		`{"call": "report", "game": "8x7:"}`:                         Long,
		`{"call": "solve", "game": ""}`:                              Short,
		`{"call": "solve", "positions": ["9x9:"]}`:                   Long,
		`{"call": "puzzles", "moves": 7, "count": 100}`:              Long,
	} {
		j := jobOf(t, body)
		assert.Equal(t, want, j.call.cost(j), body)
	}
}

func TestPerfectTakesTheTimeThatItIsGiven(t *testing.T) {
	for body, least := range map[string]time.Duration{`"7x5:", "timeoutMs": 60000`: time.Minute, `"", "timeoutMs": 60000`: time.Minute, `""`: 5 * time.Second} {
		j := jobOf(t, `{"call": "hints", "game": `+body+`}`)
		ai, err := j.newAI(connect4.Perfect, j.board.Rules())
		require.NoError(t, err)
		assert.GreaterOrEqual(t, ai.Settings().Budget, least)
	}
}

func TestCancelStopsOnlyItsCall(t *testing.T) {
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

func TestSolversAreSharedAndFew(t *testing.T) {
	s := newSolvers()
	var dones []func()
	borrow := func(ctx context.Context, rules string) (*connect4.Solver, error) {
		solver, done, err := s.borrow(ctx, c4test.Rules(t, rules))
		dones = append(dones, done)
		return solver, err
	}
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	got := map[*connect4.Solver]bool{}
	for _, rules := range []string{"8x7", "8x7y", "9x7", "6x5", "7x6", "7x6y"} {
		solver, err := borrow(ended, rules)
		require.NoError(t, err)
		got[solver] = true
	}
	assert.Len(t, got, maxLent+1)
	dones[0]()
	_, err := borrow(ended, "4x4")
	require.ErrorIs(t, err, context.Canceled, "8x7 still has a user")
	go dones[1]()
	solver, err := borrow(t.Context(), "4x4")
	require.NoError(t, err)
	_, err = solver.Solve(t.Context(), c4test.Board(t, "4x4:"))
	assert.NoError(t, err)
}

func TestTooManyPositions(t *testing.T) {
	request := func(count int) string {
		return `{"call": "solve", "positions": [""` + strings.Repeat(`,""`, count-1) + `]}`
	}
	assert.NotContains(t, ask(new(Service), request(maxPositions)), "error")
	assert.Contains(t, ask(new(Service), request(maxPositions+1)), `"too-large"`)
	assert.Contains(t, ask(&Service{MaxPositions: 2}, request(3)), "limit of 2")
}
