// Genbook computes the opening book with the project's own solver.
//
//	go run ./internal/cmd/genbook -out internal/book/book.bin
//
// It keeps the complete plies of the book that ships, and those of its later entries that
// are still costly. With -fresh it solves every position of one ply, and derives the
// earlier plies. Then it climbs to the costly positions that have no entry. Run it again
// with the same checkpoint to resume. The book's bytes depend on neither the workers nor
// any interruption.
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

	"github.com/connect4/connect4/internal/book"
	"github.com/connect4/connect4/internal/solve"
)

// shipped is the plan of the book that ships. Its numbers were set by hand, so that the book
// fills its limit. Entries are chosen by their counts of nodes, so the bytes also change
// with the solver's order of moves.
func shipped() plan {
	return plan{
		earlier:     book.Embedded(),
		completePly: solve.CompleteDiscs,
		seedEvery:   97,
		waves:       344,
		waveSize:    100,
		cheapNodes:  45_000,
		maxBytes:    book.MaxBytes,
		plyBatch:    8192,
		waveBatch:   32,
		memory:      16 << 20,
	}
}

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "genbook:", err)
		os.Exit(1)
	}
}

func run() error {
	out := flag.String("out", "", "the book `file` to write")
	checkpoint := flag.String("checkpoint", "",
		"the `folder` that keeps finished work (default: -out with .checkpoint added)")
	workers := flag.Int("workers", runtime.GOMAXPROCS(0), "batches to solve at once, each with a table of 16 MiB")
	fresh := flag.Bool("fresh", false, "keep nothing of the book that ships")
	flag.Parse()
	if *out == "" || *workers < 1 {
		return errors.New("need -out, and at least one worker")
	}
	if *checkpoint == "" {
		*checkpoint = filepath.Clean(*out) + ".checkpoint"
	}

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	g := generator{plan: shipped(), workers: *workers, checkpoint: *checkpoint, progress: os.Stderr}
	if *fresh {
		g.earlier = ""
	}
	made, err := g.generate(ctx)
	if err != nil {
		return err
	}
	return os.WriteFile(*out, []byte(made), 0o644)
}
