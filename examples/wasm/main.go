//go:build js && wasm

// Wasm carries the service to JavaScript. src/connect4.mjs wraps it, and
// docs/javascript.md says how to build and call it.
package main

import (
	"context"
	"encoding/json"
	"strconv"
	"syscall/js"

	"github.com/connect4/connect4/examples/internal/service"
)

func main() {
	service.LimitMemory()
	var s service.Service
	// connect4Call takes a request and, if wanted, a function for progress.
	export("connect4Call", func(request string, onProgress js.Value) js.Value {
		var progress service.Progress
		if onProgress.Type() == js.TypeFunction {
			progress = func(report []byte) { onProgress.Invoke(string(report)) }
		}
		return js.ValueOf(string(s.Reply([]byte(request), progress)))
	})
	// These are for pages that call the program without the package around it.
	shortcuts := map[string]string{"connect4State": "state", "connect4Move": "move", "connect4Analyze": "analyze"}
	for name, call := range shortcuts {
		export(name, func(request string, _ js.Value) js.Value { return shortcut(&s, call, request) })
	}
	select {} // The functions live as long as main does.
}

// export makes answer a global function of JavaScript.
func export(name string, answer func(request string, second js.Value) js.Value) {
	js.Global().Set(name, js.FuncOf(func(_ js.Value, args []js.Value) any {
		args = append(args, js.Undefined(), js.Undefined()) // for any that the caller left out
		return answer(args[0].String(), args[1])
	}))
}

// shortcut makes one call, with Hard as its level unless it has one. A move gives
// only its column. Go cannot throw, so a failure is returned as an Error.
func shortcut(s *service.Service, call, request string) js.Value {
	fields := map[string]json.RawMessage{"level": []byte(`"hard"`)}
	body := []byte(request)
	if json.Unmarshal(body, &fields) == nil {
		body, _ = json.Marshal(fields) // It was just read.
	}
	reply, failure := s.Call(context.Background(), call, body, nil)
	if failure != nil {
		return js.Global().Get("Error").New(failure.Message)
	}
	if call == "move" {
		var moved struct{ Column int }
		_ = json.Unmarshal(reply, &moved) // The service wrote it.
		return js.ValueOf(strconv.Itoa(moved.Column))
	}
	return js.ValueOf(string(reply))
}
