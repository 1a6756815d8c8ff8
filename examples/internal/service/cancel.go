package service

import (
	"context"
	"sync"
)

// A registry holds the calls under way that have an id. The zero value is ready.
type registry struct {
	mu    sync.Mutex
	stops map[*context.CancelFunc]string // Two calls may share an id.
}

func (r *registry) add(id string, stop context.CancelFunc) (remove func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.stops == nil {
		r.stops = map[*context.CancelFunc]string{}
	}
	r.stops[&stop] = id
	return func() {
		r.mu.Lock()
		defer r.mu.Unlock()
		delete(r.stops, &stop)
	}
}

type cancelled struct {
	Cancelled bool `json:"cancelled"` // whether such a call was under way
}

func (j *job) cancel(context.Context) (reply cancelled, _ error) {
	r := &j.service.running
	r.mu.Lock()
	defer r.mu.Unlock()
	for stop, id := range r.stops {
		if id == j.id {
			(*stop)()
			reply.Cancelled = true
		}
	}
	return reply, nil
}
