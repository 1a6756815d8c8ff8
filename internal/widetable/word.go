//go:build !wasm

package widetable

import "sync/atomic"

// A Word is a cell of a table that threads share.
type Word = atomic.Uint64

type halfWord = atomic.Uint32
