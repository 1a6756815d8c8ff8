package service

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// In each request, # follows a whole number.
func TestAWholeNumberMayBeWrittenAsAFloat(t *testing.T) {
	t.Parallel()
	var s Service
	for _, request := range []string{
		`{"call": "drop", "game": "", "column": 3#}`,
		`{"call": "drop", "game": "", "column": -0#}`,
		`{"call": "state", "game": "", "rules": {"columns": 10#, "rows": 7#, "connect": 5#, "first": "yellow"}}`,
		`{"call": "state", "rules": "3x3c3", "board": [0#, 0#, 0#, 0#, 0#, 0#, 2#, 1#, 0#]}`,
		`{"call": "puzzles", "moves": 2#, "count": 2#, "seed": 5#}`,
		`{"call": "connectx", "board": [0, 0, 0, 2, 2, 0, 1, 1, 0], "mark": 1#, "level": "easy", "seed": 1#,
			"configuration": {"columns": 3#, "rows": 3#, "inarow": 3#}}`,
	} {
		want := ask(&s, strings.ReplaceAll(request, "#", ""))
		require.NotContains(t, want, `"error"`)
		for _, ending := range []string{".0", ".000", "e0", ".0E+00"} {
			assert.Equal(t, want, ask(&s, strings.ReplaceAll(request, "#", ending)), "%s with %s", request, ending)
		}
	}
	assert.Equal(t, 4, jobOf(t, `{"call": "configure", "memoryMiB": 4.0}`).memoryMiB)
}

func TestASeedKeepsEveryDigit(t *testing.T) {
	t.Parallel()
	for written, want := range map[string]uint64{
		`18446744073709551615`:   1<<64 - 1,
		`18446744073709551615.0`: 1<<64 - 1,
		`9007199254740993.00`:    1<<53 + 1,
		`1.5e3`:                  1500,
		`100.0`:                  100,
		`-0.0`:                   0,
	} {
		j := jobOf(t, fmt.Sprintf(`{"call": "state", "game": "", "seed": %s}`, written))
		assert.Equal(t, want, *j.seed, written)
	}
}

func TestWhatIsNotAWholeNumberIsRefused(t *testing.T) {
	t.Parallel()
	var s Service
	for _, request := range []string{
		`{"call": "drop", "game": "", "column": %s}`,
		`{"call": "state", "game": "", "seed": %s}`,
		`{"call": "state", "game": "", "rules": {"rows": %s}}`,
		`{"call": "puzzle", "moves": %s}`,
		`{"call": "connectx", "configuration": {"rows": %s}}`,
		`{"call": "connectx", "board": ".../.../...", "mark": %s,
			"configuration": {"columns": 3, "rows": 3, "inarow": 3}}`,
	} {
		for _, value := range []string{`1.5`, `3.01`, `35e-1`, `1e30`, `1e999`, `18446744073709551616.0`, `"3.0"`} {
			request := fmt.Sprintf(request, value)
			assert.Contains(t, ask(&s, request), `"code":"bad-option"`, request)
		}
	}
}

func TestAFailureNamesTheFieldAtFault(t *testing.T) {
	t.Parallel()
	const turnWith = `{"call": "connectx", "board": ".../.../...", %s
		"configuration": {"columns": 3, "rows": 3, "inarow": 3 %s}}`
	tests := []struct {
		request, says string
		code          Code
	}{
		{`{"game": "44"}`, `"call" is missing`, UnknownCall},
		{fmt.Sprintf(turnWith, ``, ``), `"mark" must be`, BadOption},
		{fmt.Sprintf(turnWith, `"mark": 1,`, `, "timeout": -1`), `"timeout" must be`, BadOption},
		{fmt.Sprintf(turnWith, `"mark": 1,`, `, "timeout": 2, "actTimeout": -1`), `"actTimeout" must be`, BadOption},
	}
	for _, tt := range tests {
		_, failure := new(Service).Call(t.Context(), "", []byte(tt.request), nil)
		require.NotNil(t, failure, tt.request)
		assert.Equal(t, tt.code, failure.Code, tt.request)
		assert.Contains(t, failure.Message, tt.says)
	}
}
