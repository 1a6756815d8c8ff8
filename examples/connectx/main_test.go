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

const standardCells = 42

// observation returns a line for a board with that many cells. It ends in lastCells, and is otherwise empty.
func observation(cells int, lastCells string, mark int) string {
	given := strings.Count(lastCells, ",") + 1
	board := strings.Repeat("0,", cells-given) + lastCells
	return fmt.Sprintf(`{"remainingOverageTime": 60, "step": 3, "board": [%s], "mark": %d}`+"\n", board, mark)
}

// configured adds the fields of a configuration to an observation.
func configured(observation, fields string) string {
	return `{"configuration": {` + fields + "}, " + strings.TrimPrefix(observation, "{")
}

func TestRun(t *testing.T) {
	t.Parallel()
	opening := observation(standardCells, "0", 1)
	mustBlock := observation(standardCells, "2,2,0,0,0,0,0, 1,1,1,0,0,0,0", 2)
	twoInALine := observation(standardCells, "0,0,0,0,0,0,2, 1,1,0,0,0,0,2", 1)
	finished := observation(standardCells, "2,2,2,0,0,0,0, 1,1,1,1,0,0,0", 2)
	smallBoard := observation(20, "2,2,0,0,0, 1,1,1,0,0", 2)

	tests := []struct {
		name, args, input, output, message string
		status                             int
	}{
		{name: "Perfect", input: opening + mustBlock, output: "3\n3\n"},
		{
			name: "as people save it", args: "-level EASY",
			input:  "\uFEFF" + strings.ReplaceAll(mustBlock+"\n"+mustBlock, "\n", "\r\n"),
			output: "3\n3\n",
		},
		{
			name: "CR alone", args: "-level skill12",
			input:  strings.ReplaceAll(mustBlock+mustBlock, "\n", "\r"),
			output: "3\n3\n",
		},
		{name: "no time", args: "-level hard -clock 1ns", input: mustBlock, output: "3\n"},
		{name: "three in a line", input: configured(twoInALine, `"inarow": 3`), output: "2\n"},
		{name: "a small board", input: configured(smallBoard, `"columns": 5, "rows": 4`), output: "3\n"},
		{
			name: "another size", input: smallBoard + opening,
			output: "\n3\n", message: "20 cells, want 42", status: 1,
		},
		{
			name: "wrong mark", input: opening + observation(standardCells, "1", 1),
			output: "3\n\n", message: "line 2: mark 1 is not to move", status: 1,
		},
		{
			name: "no such mark", input: observation(standardCells, "0", 257),
			output: "\n", message: "must be 1 or 2", status: 1,
		},
		{name: "no board", input: `{"mark": 1}`, output: "\n", message: `"board" is missing`, status: 1},
		{name: "finished", input: finished, output: "\n", message: "game is over", status: 1},
		{name: "not JSON", input: "4453", output: "\n", message: "one JSON object on each line", status: 1},
		{
			name: "long line", input: strings.Repeat(" ", 1<<17) + "\n" + mustBlock,
			output: "\n3\n", message: "64 KiB", status: 1,
		},
		{
			name:   "rules that we cannot play",
			input:  configured(opening, `"inarow": 2`) + configured(opening, `"rows": 0`),
			output: "\n\n", message: "0 rows is not from 3 to 15", status: 1,
		},
		{name: "bad clock", args: "-clock 0s", message: "-clock", status: 2},
		{name: "an argument", args: "4453", message: "need no arguments", status: 2},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			t.Parallel()
			var out, messages strings.Builder
			status := run(t.Context(), strings.Fields(tt.args), strings.NewReader(tt.input), &out, &messages)
			assert.Equal(t, tt.status, status)
			assert.Equal(t, tt.output, out.String())
			if tt.message == "" {
				assert.Empty(t, messages.String())
			} else {
				assert.Contains(t, messages.String(), tt.message)
			}
		})
	}
}

// runnerRequest is what UrlAgent posts, in Kaggle's kaggle-environments. It takes an observation and inarow.
const runnerRequest = `{"action": "act", "environment": "connectx", "state": {"observation": %s},
	"configuration": {"episodeSteps": 1000, "actTimeout": 2, "runTimeout": 1200,
		"columns": 7, "rows": 6, "inarow": %d, "agentTimeout": 60, "timeout": 2}}`

func TestURLAgent(t *testing.T) {
	t.Parallel()
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	printed, out := io.Pipe()
	status := make(chan int, 1)
	go func() { status <- run(ctx, []string{"-listen", "127.0.0.1:0"}, nil, out, io.Discard) }()
	line, err := bufio.NewReader(printed).ReadString('\n')
	require.NoError(t, err)
	url := strings.TrimSpace(strings.TrimPrefix(line, "The agent is at"))

	tests := []struct {
		inARow    int
		lastCells string
		status    int
		reply     string
	}{
		{3, "0,0,0,0,0,0,2, 1,1,0,0,0,0,2", http.StatusOK, `{"action":2}`},
		{4, "0,0,0,0,0,0,2, 0,0,0,0,0,0,2, 1,1,0,1,0,0,2", http.StatusOK, `{"action":2}`},
		{
			9, "0,0,0,0,0,0,2, 1,1,0,0,0,0,2", http.StatusBadRequest,
			`{"error":"invalid rules: 7x6c9: a line of 9 is not from 3 to 8","code":"invalid-rules"}`,
		},
	}
	for _, tt := range tests {
		body := fmt.Sprintf(runnerRequest, observation(standardCells, tt.lastCells, 1), tt.inARow)
		response, err := http.Post(url, "", strings.NewReader(body))
		require.NoError(t, err)
		reply, err := io.ReadAll(response.Body)
		require.NoError(t, errors.Join(err, response.Body.Close()))
		assert.Equal(t, tt.status, response.StatusCode)
		assert.Equal(t, tt.reply+"\n", string(reply))
	}
	stop()
	assert.Zero(t, <-status)
}
