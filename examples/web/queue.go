package main

import (
	"context"
	"errors"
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
	present chan struct{} // holds a token for each search that runs or waits
	after   func(time.Duration) <-chan time.Time
}

func newQueue(slots int) queue {
	return queue{
		slots:   make(chan struct{}, slots),
		present: make(chan struct{}, slots*(1+waitersPerSlot)),
		after:   time.After,
	}
}

func busy() error { return &service.Failure{Message: "too many searches at once", Code: service.Busy} }

// enter waits for a slot, first come first served. The caller must call done.
func (q queue) enter(ctx context.Context) (done func(), err error) {
	select {
	case q.present <- struct{}{}:
	default:
		return nil, busy()
	}
	if err := q.takeSlot(ctx); err != nil {
		<-q.present
		return nil, err
	}
	return q.leave, nil
}

func (q queue) takeSlot(ctx context.Context) error {
	// A free slot is taken even with no time left, as a move can be answered without any.
	select {
	case q.slots <- struct{}{}:
		return nil
	default:
	}
	select {
	case q.slots <- struct{}{}:
		return nil
	case <-q.after(longestWait):
		return busy()
	case <-ctx.Done():
		if errors.Is(ctx.Err(), context.DeadlineExceeded) {
			return busy()
		}
		return ctx.Err()
	}
}

func (q queue) leave() {
	<-q.slots
	<-q.present
}
