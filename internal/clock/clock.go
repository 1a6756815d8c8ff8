// Package clock tells a search when to stop, and makes it share the processor.
//
// It reads the time itself, because under WebAssembly no timer fires during a search.
package clock

import (
	"context"
	"errors"
	"runtime"
	"time"
)

// A search lets other goroutines run after each turn of this length. With the scheduler's own
// turns of 10 ms, hundreds of searches at once would each wait a second to see that their time is up.
const turn = time.Millisecond

// A search that must answer by a deadline stops early, by a tenth of its time within these bounds.
const (
	marginParts = 10
	leastMargin = 2 * time.Millisecond
	mostMargin  = 25 * time.Millisecond
)

// WithReserve keeps back a fifth of the time, up to mostReserve.
const (
	reserveParts = 5
	mostReserve  = 300 * time.Millisecond
)

// A Limit is when a search must end.
type Limit struct {
	ctx   context.Context
	until time.Time // zero for never
}

// AtDeadline returns the Limit that ends with ctx, which may be nil.
func AtDeadline(ctx context.Context) Limit {
	if ctx == nil {
		ctx = context.Background()
	}
	deadline, _ := ctx.Deadline()
	return Limit{ctx, deadline}
}

// ForThinking returns the Limit of a search that must answer. It ends a little before the
// deadline of ctx, or once budget has passed since now, whichever is first. A budget of zero is no limit.
func ForThinking(ctx context.Context, now time.Time, budget time.Duration) Limit {
	l := AtDeadline(ctx)
	hasDeadline := !l.until.IsZero()
	if hasDeadline {
		margin := min(max(l.until.Sub(now)/marginParts, leastMargin), mostMargin)
		l.until = l.until.Add(-margin)
	}
	if budget <= 0 {
		return l
	}
	budgetEnds := now.Add(budget)
	if !hasDeadline || budgetEnds.Before(l.until) {
		l.until = budgetEnds
	}
	return l
}

// WithReserve returns an earlier Limit, which keeps back a fifth of the time from now,
// up to 300 ms, for another search to fall back on. A Limit that never ends stays so.
func (l Limit) WithReserve(now time.Time) Limit {
	if l.until.After(now) {
		reserve := min(l.until.Sub(now)/reserveParts, mostReserve)
		l.until = l.until.Add(-reserve)
	}
	return l
}

// Part divides the time from now into equal parts, and returns the Limit that ends with
// the first of them. A Limit that never ends stays so.
func (l Limit) Part(now time.Time, parts int) Limit {
	if l.until.After(now) {
		l.until = now.Add(l.until.Sub(now) / time.Duration(parts))
	}
	return l
}

// Until returns the time at which l ends, or zero for never.
func (l Limit) Until() time.Time { return l.until }

// Err returns the error of the context, or context.DeadlineExceeded once time is up.
func (l Limit) Err() error {
	if err := l.ctx.Err(); err != nil {
		return err
	}
	if !l.until.IsZero() && time.Until(l.until) <= 0 {
		return context.DeadlineExceeded
	}
	return nil
}

// Cancelled returns the error of the context, unless it is only past its deadline.
func (l Limit) Cancelled() error {
	if err := l.ctx.Err(); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return nil
}

// Start returns a Clock for one thread.
func (l Limit) Start() Clock {
	return Clock{done: l.ctx.Done(), until: l.until, yielded: time.Now()}
}

// A Clock watches a Limit for one thread. The zero value never stops it.
type Clock struct {
	done    <-chan struct{}
	until   time.Time
	yielded time.Time
}

// Interrupted reports whether the context has ended. It costs less than Stopped.
func (c *Clock) Interrupted() bool {
	select {
	case <-c.done:
		return true
	default:
		return false
	}
}

// Stopped reports whether the search must end. If not, it lets other goroutines
// have their turn.
func (c *Clock) Stopped() bool {
	now := time.Now()
	timeIsUp := !c.until.IsZero() && !now.Before(c.until)
	if timeIsUp || c.Interrupted() {
		return true
	}
	if now.Sub(c.yielded) > turn {
		runtime.Gosched()
		c.yielded = time.Now()
	}
	return false
}
