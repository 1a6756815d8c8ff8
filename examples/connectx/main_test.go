package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// observation has the given cells at the end of a board of that size.
func observation(size int, last string, mark int) string {
	empty := strings.Repeat("0,", size-strings.Count(last, ",")-1)
	return fmt.Sprintf(`{"remainingOverageTime": 60, "step": 3, "board": [%s%s], "mark": %d}`+"\n", empty, last, mark)
}

func configured(observation, configuration string) string {
	return `{"configuration": {` + configuration + "}, " + observation[1:]
}

func TestRun(t *testing.T) {
	opening, block := observation(42, "0", 1), observation(42, "2,2,0,0,0,0,0, 1,1,1,0,0,0,0", 2)
	tests := []struct {
		name, args, input, output, message string
		status                             int
	}{
		{"Perfect", "", opening + block, "3\n3\n", "", 0},
		{"as people save it", "-level EASY", "\uFEFF" + strings.ReplaceAll(block+"\n"+block, "\n", "\r\n"), "3\n3\n", "", 0},
		{"no time", "-level hard -clock 1ns", block, "3\n", "", 0},
		{"another size", "", observation(20, "0", 1) + opening, "\n3\n", "20 cells, want 42", 1},
		{"wrong mark", "", opening + observation(42, "1", 1), "3\n\n", "line 2: mark 1 is not to move", 1},
		{"no such mark", "", observation(42, "0", 257), "\n", "must be 1 or 2", 1},
		{"no board", "", `{"mark": 1}`, "\n", `"board" is missing`, 1},
		{"finished", "", observation(42, "2,2,2,0,0,0,0, 1,1,1,1,0,0,0", 2), "\n", "game is over", 1},
		{"not JSON", "", "4453", "\n", "one JSON object on each line", 1},
		{"long line", "", strings.Repeat(" ", 1<<17) + "\n" + block, "\n3\n", "64 KiB", 1},
		{"CR alone", "-level skill12", strings.ReplaceAll(block+block, "\n", "\r"), "3\n3\n", "", 0},
		{"three in a line", "", configured(observation(42, "0,0,0,0,0,0,2, 1,1,0,0,0,0,2", 1), `"inarow": 3`), "2\n", "", 0},
		{"a small board", "", configured(observation(20, "2,2,0,0,0, 1,1,1,0,0", 2), `"columns": 5, "rows": 4`), "3\n", "", 0},
		{"rules that we cannot play", "", configured(opening, `"inarow": 2`) + configured(opening, `"rows": 0`), "\n\n", "0 rows is not from 3 to 15", 1},
		{"bad clock", "-clock 0s", "", "", "-clock", 2},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			var out, messages strings.Builder
			assert.Equal(t, tt.status, run(t.Context(), strings.Fields(tt.args), strings.NewReader(tt.input), &out, &messages))
			assert.Equal(t, tt.output, out.String())
			assert.Contains(t, messages.String(), tt.message)
			assert.Equal(t, tt.message == "", messages.Len() == 0)
		})
	}
}

// The request is in the form that UrlAgent posts, in Kaggle's kaggle-environments.
func TestURLAgent(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	printed, out := io.Pipe()
	status := make(chan int, 1)
	go func() { status <- run(ctx, []string{"-listen", "127.0.0.1:0"}, nil, out, io.Discard) }()
	line, err := bufio.NewReader(printed).ReadString('\n')
	require.NoError(t, err)

	for inarow, want := range map[int]string{3: `200 {"action":2}`, 4: `200 {"action":2}`, 9: `400 {"error":"invalid rules: 7x6c9: a line of 9 is not from 3 to 8","code":"invalid-rules"}`} {
		board := "0,0,0,0,0,0,2, 1,1,0,0,0,0,2"
		if inarow == 4 {
			board = "0,0,0,0,0,0,2, 0,0,0,0,0,0,2, 1,1,0,1,0,0,2"
		}
		body := fmt.Sprintf(`{"action": "act", "environment": "connectx", "state": {"observation": %s}, "configuration": `+
			`{"episodeSteps": 1000, "actTimeout": 2, "runTimeout": 1200, "columns": 7, "rows": 6, "inarow": %d, "agentTimeout": 60, "timeout": 2}}`,
			observation(42, board, 1), inarow)
		response, err := http.Post(strings.Fields(line)[4], "", strings.NewReader(body))
		require.NoError(t, err)
		reply, err := io.ReadAll(response.Body)
		require.NoError(t, errors.Join(err, response.Body.Close()))
		assert.Equal(t, want+"\n", fmt.Sprintf("%d %s", response.StatusCode, reply))
	}
	stop()
	assert.Zero(t, <-status)
}
