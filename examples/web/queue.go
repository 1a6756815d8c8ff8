package main

import (
	"context"
	"time"

	"github.com/connect4/connect4/examples/internal/service"
)

const (
	waitersPerSlot = 16
	longestWait    = 5 * time.Second
)

// A queue lets a few searches run, and a few more wait a little.
type queue struct {
	slots   chan struct{} // holds a token for each search under way
	present chan struct{} // and this one for each that runs or waits
	after   func(time.Duration) <-chan time.Time
}

func newQueue(slots int) queue {
	return queue{make(chan struct{}, slots), make(chan struct{}, slots*(1+waitersPerSlot)), time.After}
}

// enter waits for a slot, first come first served. The caller must call done.
func (q queue) enter(ctx context.Context) (done func(), err error) {
	busy := &service.Failure{Message: "too many searches at once", Code: service.Busy}
	select {
	case q.present <- struct{}{}:
	default:
		return nil, busy
	}
	select {
	case q.slots <- struct{}{}:
		return func() { <-q.slots; <-q.present }, nil
	case <-ctx.Done():
		err = ctx.Err()
	case <-q.after(longestWait):
		err = busy
	}
	<-q.present
	return nil, err
}
