// Bench solves sets of positions, checks every answer and prints time and nodes.
//
//	go run ./internal/cmd/bench [flags] set.txt...
//
// A line of a set holds moves, as columns 1 to 7, and the score. A score alone
// is the empty board's. The table is cleared, off the clock, for each position.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/book"
	"github.com/connect4/connect4/internal/clock"
	"github.com/connect4/connect4/internal/sample"
	"github.com/connect4/connect4/internal/solve"
)

func main() {
	if err := run(os.Args[1:], os.Stdout, os.Stderr); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(args []string, out, progress io.Writer) error {
	flags := flag.NewFlagSet("bench", flag.ExitOnError)
	first := flags.Int("first", 0, "solve only the first `n` positions of each set")
	threads := flags.Int("threads", 1, "threads for each position")
	memory := flags.Int64("memory", 64, "table size in `MiB`")
	withBook := flags.Bool("book", false, "use the opening book")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if flags.NArg() == 0 || *threads < 1 || *memory < 1 {
		return errors.New("need a set to solve, a thread and 1 MiB or more")
	}
	var opening solve.Book
	if *withBook {
		opening = book.Embedded()
	}
	solver := solve.New(*memory<<20, runtime.GOMAXPROCS(0), opening)
	for _, path := range flags.Args() {
		problems, err := sample.ReadSet(path)
		if err != nil {
			return err
		}
		if *first > 0 {
			problems = problems[:min(*first, len(problems))]
		}
		if err := measure(solver, *threads, filepath.Base(path), problems, out, progress); err != nil {
			return err
		}
	}
	return nil
}

func measure(solver *solve.Solver, threads int, name string, problems []sample.Problem, out, progress io.Writer) error {
	var total, worst time.Duration
	var nodes uint64
	reported := time.Now()
	for i, p := range problems {
		solver.Clear()
		start := time.Now()
		query := solver.Query(bitboard.Standard, clock.AtDeadline(context.Background()), threads)
		score, err := query.Score(p.Position.Board())
		nodes += query.Nodes()
		query.Close()
		elapsed := time.Since(start)
		if err != nil {
			return err
		}
		if score != p.Score {
			return fmt.Errorf("%s:%d: scored %d, want %d", name, p.Line, score, p.Score)
		}
		total, worst = total+elapsed, max(worst, elapsed)
		if time.Since(reported) > 5*time.Second {
			fmt.Fprintf(progress, "%s: %d of %d\n", name, i+1, len(problems))
			reported = time.Now()
		}
	}
	count := len(problems)
	_, err := fmt.Fprintf(out, "%s: %d correct, mean %v, worst %v, mean nodes %d\n",
		name, count, total/time.Duration(count), worst, nodes/uint64(count))
	return err
}
