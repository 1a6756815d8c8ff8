package widetable

import (
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/connect4/connect4/internal/bitboard"
)

func TestBucketKeepsWholeKeysAndForgetsTheLeast(t *testing.T) {
	t.Parallel()
	var b Bucket
	for i, value := range []uint32{50, 10, 70, 20} {
		b.Store(bitboard.Wide{Low: 1, High: uint64(i)}, value)
	}
	b.Store(bitboard.Wide{Low: 1}, 55)
	wants := map[bitboard.Wide]uint32{
		{Low: 1}:          55,
		{Low: 1, High: 1}: 0,
		{Low: 1, High: 2}: 70,
		{Low: 1, High: 3}: 20,
		{Low: 2}:          0,
		{}:                0,
	}
	for key, want := range wants {
		assert.Equal(t, want, b.Find(key), "%v", key)
	}
	assert.Equal(t, int64(64), BucketBytes)
}

func TestARaceNeverGivesAnotherKeysValue(t *testing.T) {
	t.Parallel()
	var b Bucket
	var running sync.WaitGroup
	for thread := range uint64(4) {
		running.Add(1)
		go func() {
			defer running.Done()
			for i := range uint64(300_000) {
				n := (i*7 + thread) % 6
				key, want := bitboard.Wide{Low: 1 + n%2, High: n / 2}, uint32(n+1)
				if got := b.Find(key); got != 0 && got != want {
					assert.Failf(t, "a false hit", "%v gave %d", key, got)
					return
				}
				b.Store(key, want)
			}
		}()
	}
	running.Wait()
}
