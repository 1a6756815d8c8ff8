package main

import (
	"context"
	"embed"
	"io/fs"
	"net/http"

	"github.com/connect4/connect4/examples/internal/jsonhttp"
	"github.com/connect4/connect4/examples/internal/service"
)

const maxPositions = 50 // in one request

//go:embed page
var embedded embed.FS

// A server keeps no game. All requests share its service.
type server struct {
	routes  *http.ServeMux
	service service.Service
	// Searches of milliseconds never wait behind those of seconds.
	queues map[service.Cost]queue
}

func newServer(searches int) (*server, error) {
	page, err := fs.Sub(embedded, "page")
	if err != nil {
		return nil, err
	}
	s := &server{routes: http.NewServeMux(), queues: map[service.Cost]queue{service.Short: newQueue(searches), service.Long: newQueue(searches)}}
	s.service.MaxPositions = maxPositions
	s.service.Admit = func(ctx context.Context, cost service.Cost) (func(), error) { return s.queues[cost].enter(ctx) }
	s.routes.Handle("GET /{$}", http.FileServerFS(page))
	s.routes.Handle("GET /{file}", http.FileServerFS(page))
	s.routes.Handle("POST /api/{call}", jsonhttp.Handler(func(r *http.Request, body []byte) ([]byte, *service.Failure) {
		// No request holds a slot for longer, whatever its own timeout.
		ctx, cancel := context.WithTimeout(r.Context(), longestWait+service.SolverTime)
		defer cancel()
		return s.service.Call(ctx, r.PathValue("call"), body, nil)
	}))
	return s, nil
}

func (s *server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Security-Policy", "default-src 'self'; base-uri 'none'; form-action 'none'")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	s.routes.ServeHTTP(w, r)
}
