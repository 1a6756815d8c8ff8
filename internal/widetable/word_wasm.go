package widetable

// A Word is a cell of a table. WebAssembly has one thread, which switches goroutines
// only at calls, and there each atomic operation would cost two calls.
type Word struct{ value uint64 }

// Load returns the value of w.
func (w *Word) Load() uint64 { return w.value }

// Store sets the value of w.
func (w *Word) Store(value uint64) { w.value = value }

type halfWord struct{ value uint32 }

func (w *halfWord) Load() uint32 { return w.value }

func (w *halfWord) Store(value uint32) { w.value = value }

func (w *halfWord) CompareAndSwap(old, value uint32) bool {
	if w.value != old {
		return false
	}
	w.value = value
	return true
}
