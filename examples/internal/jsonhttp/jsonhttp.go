// Package jsonhttp carries the service over HTTP. It is apart from it so that
// WebAssembly and C link no server.
package jsonhttp

import (
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"time"

	"github.com/connect4/connect4/examples/internal/service"
)

const maxBodyBytes = 16 << 10

// Handler carries requests over HTTP to answer, and its replies back. A closed
// connection cancels the context.
func Handler(answer func(r *http.Request, body []byte) ([]byte, *service.Failure)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var result []byte
		var failure *service.Failure
		// The server notices a closed connection only once the body is read to its end.
		switch body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBodyBytes)); {
		case errors.As(err, new(*http.MaxBytesError)):
			failure = &service.Failure{Message: "the body is over 16 KiB", Code: service.TooLarge}
		case err != nil:
			failure = &service.Failure{Message: "cannot read the request: it was cut short", Code: service.BadRequest}
		default:
			result, failure = answer(r, body)
		}
		w.Header().Set("Content-Type", "application/json")
		if failure != nil {
			if result = failure.JSON(); statusOf(failure) == http.StatusServiceUnavailable {
				w.Header().Set("Retry-After", "1")
			}
			w.WriteHeader(statusOf(failure))
		}
		_, _ = w.Write(append(result, '\n')) // It fails only if the client has gone.
	}
}

func statusOf(f *service.Failure) int {
	switch f.Code {
	case service.UnknownCall:
		return http.StatusNotFound
	case service.TooLarge:
		return http.StatusRequestEntityTooLarge
	case service.Busy, service.Timeout, service.Cancelled:
		return http.StatusServiceUnavailable
	}
	return http.StatusBadRequest
}

// Serve listens on address, tells announce the URL, and serves until ctx ends.
func Serve(ctx context.Context, address string, handler http.Handler, announce func(url string) error) error {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return err
	}
	if err := announce("http://" + listener.Addr().String() + "/"); err != nil {
		return errors.Join(err, listener.Close())
	}
	server := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       10 * time.Second,
		WriteTimeout:      2 * time.Minute,
		IdleTimeout:       time.Minute,
		MaxHeaderBytes:    64 << 10,
		// So that shutting down stops the searches.
		BaseContext: func(net.Listener) context.Context { return ctx },
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	defer cancel()
	if server.Shutdown(grace) != nil {
		// Browsers open connections ahead of need, which Shutdown waits for.
		return server.Close()
	}
	return nil
}
