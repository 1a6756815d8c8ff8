// Package servicetest holds the table of requests and replies that every carrier
// must pass. The tests in JavaScript and Python read calls.json too.
//
// A row has a request, and either the fields that its reply must have, or the code
// of its failure, a part of the message, and any other fields that it has.
package servicetest

import (
	_ "embed" // for go:embed
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

//go:embed calls.json
var calls []byte

// goNames matches the names of Go's packages, types and functions, which mean nothing
// to a caller in another language.
const goNames = `connect4|json:|[a-z][A-Z][a-z]+[A-Z]|[A-Z]\w+\.[A-Z]|Unmarshal`

// Run sends each request through carry.
func Run(t *testing.T, carry func(call string, request []byte) (reply []byte)) {
	t.Helper()
	var rows []struct {
		Request, Reply, Has json.RawMessage
		Code, Says          string
	}
	require.NoError(t, json.Unmarshal(calls, &rows))
	require.NotEmpty(t, rows)
	for _, row := range rows {
		t.Run(string(row.Request), func(t *testing.T) {
			var request struct{ Call string }
			require.NoError(t, json.Unmarshal(row.Request, &request))
			reply := carry(request.Call, row.Request)
			if row.Reply != nil {
				requireWithin(t, row.Reply, reply)
				return
			}
			if row.Has != nil {
				requireWithin(t, row.Has, reply)
			}
			var failure struct{ Error, Code string }
			require.NoError(t, json.Unmarshal(reply, &failure))
			assert.Equal(t, row.Code, failure.Code)
			assert.Contains(t, failure.Error, row.Says)
			assert.NotRegexp(t, goNames, failure.Error)
		})
	}
}

// requireWithin requires that got equals want, except that its objects may have more fields.
func requireWithin(t *testing.T, want, got json.RawMessage) {
	t.Helper()
	var wantFields, gotFields map[string]json.RawMessage
	var wantItems, gotItems []json.RawMessage
	switch {
	case json.Unmarshal(want, &wantFields) == nil:
		require.NoError(t, json.Unmarshal(got, &gotFields))
		for name := range wantFields {
			require.Contains(t, gotFields, name, "%s", got)
			requireWithin(t, wantFields[name], gotFields[name])
		}
	case json.Unmarshal(want, &wantItems) == nil:
		require.NoError(t, json.Unmarshal(got, &gotItems), "%s", got)
		require.NotNil(t, gotItems)
		require.Len(t, gotItems, len(wantItems))
		for i := range wantItems {
			requireWithin(t, wantItems[i], gotItems[i])
		}
	default:
		require.JSONEq(t, string(want), string(got))
	}
}
