// Web serves Connect Four to a browser, and prints its address.
//
//	web [-addr 127.0.0.1:8080] [-searches n] [-memory MiB]
//
// The page holds no rules. It asks a stateless JSON API, which docs/calls.md describes.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"net"
	"os"
	"os/signal"
	"runtime"
	"syscall"

	"github.com/connect4/connect4/examples/internal/jsonhttp"
	"github.com/connect4/connect4/examples/internal/service"
)

func main() {
	service.LimitMemory()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, os.Args[1:], os.Stdout)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "web:", err)
		os.Exit(1)
	}
}

// run serves until ctx ends.
func run(ctx context.Context, args []string, out io.Writer) error {
	flags := flag.NewFlagSet("web", flag.ExitOnError)
	addr := flags.String("addr", "127.0.0.1:8080", "the `address` to listen on; port 0 picks a free one")
	searches := flags.Int("searches", 2*runtime.GOMAXPROCS(0), "the most long searches at once, and the most short ones")
	memory := flags.Int("memory", 0, "the size of each solver table, in `MiB`; 0 leaves them at 16 to 64")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if *searches < 1 || flags.NArg() > 0 {
		return errors.New("need -searches of 1 or more, and no arguments")
	}
	s, err := newServer(*searches)
	if err != nil {
		return err
	}
	if *memory != 0 {
		if err := s.service.SetMemory(*memory); err != nil {
			return fmt.Errorf("-memory: %w", err)
		}
	}
	err = jsonhttp.Serve(ctx, *addr, s, func(url string) error {
		_, err := fmt.Fprintln(out, "Connect Four is at", url)
		return err
	})
	if errors.As(err, new(*net.OpError)) {
		err = fmt.Errorf("%w; choose another address with -addr", err)
	}
	return err
}
