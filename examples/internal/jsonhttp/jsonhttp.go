// Package jsonhttp carries the service over HTTP. It is a package of its own so that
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
		body, failure := readBody(w, r)
		var reply []byte
		if failure == nil {
			reply, failure = answer(r, body)
		}
		status := http.StatusOK
		if failure != nil {
			reply = failure.JSON()
			status = statusOf(failure)
		}
		w.Header().Set("Content-Type", "application/json")
		if status == http.StatusServiceUnavailable {
			w.Header().Set("Retry-After", "1")
		}
		w.WriteHeader(status)
		_, _ = w.Write(append(reply, '\n')) // It fails only if the client has gone.
	}
}

// readBody reads to the end, as only then does the server notice a closed connection.
func readBody(w http.ResponseWriter, r *http.Request) ([]byte, *service.Failure) {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBodyBytes))
	switch {
	case errors.As(err, new(*http.MaxBytesError)):
		return nil, &service.Failure{Message: "the body is over 16 KiB", Code: service.TooLarge}
	case err != nil:
		return nil, &service.Failure{Message: "cannot read the request: it was cut short", Code: service.BadRequest}
	}
	return body, nil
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
