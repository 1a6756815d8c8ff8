// Genbook computes the opening book with the project's own solver.
//
//	go run ./internal/cmd/genbook -out internal/book/book.bin
//
// It solves the positions of the last ply and derives the earlier ones. Run it
// again with the same checkpoint to resume. The book's bytes depend on neither
// the threads, the memory nor any interruption.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"

	"github.com/connect4/connect4/internal/solve"
)

const (
	lastPly  = 9
	maxBytes = 1_500_000
)

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "genbook:", err)
		os.Exit(1)
	}
}

func run() error {
	out := flag.String("out", "", "the book `file` to write")
	checkpoint := flag.String("checkpoint", "", "the `file` that keeps finished work (default: -out with .checkpoint added)")
	memory := flag.Int64("memory", 4096, "table size in `MiB`")
	workers := flag.Int("workers", runtime.GOMAXPROCS(0), "positions to solve at once")
	flag.Parse()
	if *out == "" || *memory < 1 || *workers < 1 {
		return errors.New("need -out, a worker and 1 MiB or more")
	}
	if *checkpoint == "" {
		*checkpoint = filepath.Clean(*out) + ".checkpoint"
	}

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	g := generator{
		solver: solve.New(*memory<<20, *workers, nil), workers: *workers,
		lastPly: lastPly, maxBytes: maxBytes,
		checkpoint: *checkpoint, progress: os.Stderr,
	}
	made, err := g.generate(ctx)
	if err != nil {
		return err
	}
	fmt.Printf("%d positions, %d bytes\n", made.Len(), len(made))
	return os.WriteFile(*out, []byte(made), 0o644)
}
