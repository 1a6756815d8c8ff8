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

// With the scheduler's own 10 ms turns, hundreds of searches at once would each
// wait a second to see that their time is up.
const turn = time.Millisecond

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

// ForThinking returns the Limit of a search that must answer. It ends once budget,
// if not zero, has passed since now, and in time to answer before the deadline of ctx.
func ForThinking(ctx context.Context, now time.Time, budget time.Duration) Limit {
	const leastMargin, mostMargin = 2 * time.Millisecond, 25 * time.Millisecond
	l := AtDeadline(ctx)
	if !l.until.IsZero() {
		l.until = l.until.Add(-min(max(l.until.Sub(now)/10, leastMargin), mostMargin))
	}
	if spent := now.Add(budget); budget > 0 && (l.until.IsZero() || spent.Before(l.until)) {
		l.until = spent
	}
	return l
}

// WithReserve returns an earlier Limit, which keeps a fifth of the time from now,
// up to 300 ms, for another search to fall back on.
func (l Limit) WithReserve(now time.Time) Limit {
	if l.until.After(now) {
		l.until = l.until.Add(-min(l.until.Sub(now)/5, 300*time.Millisecond))
	}
	return l
}

// Part returns an earlier Limit, which has one part in so many of the time from now.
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
	if err := l.ctx.Err(); err != nil || l.until.IsZero() || time.Until(l.until) > 0 {
		return err
	}
	return context.DeadlineExceeded
}

// Cancelled returns the error of the context, unless it is only past its deadline.
func (l Limit) Cancelled() error {
	if err := l.ctx.Err(); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return nil
}

// Start returns a Clock for one thread.
func (l Limit) Start() Clock { return Clock{l.ctx.Done(), l.until, time.Now()} }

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
	if c.Interrupted() || !c.until.IsZero() && !now.Before(c.until) {
		return true
	}
	if now.Sub(c.yielded) > turn {
		runtime.Gosched()
		c.yielded = time.Now()
	}
	return false
}
