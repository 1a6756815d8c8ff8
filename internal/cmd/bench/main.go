// Bench solves sets of positions, checks every answer and prints time and nodes.
//
//	go run ./internal/cmd/bench [flags] set.txt...
//
// A line of a set holds a game and its score. A score alone is the empty board's.
// Unless -keep is given, the table is cleared for each position, and that is not timed.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/connect4/connect4/internal/book"
	"github.com/connect4/connect4/internal/clock"
	"github.com/connect4/connect4/internal/guide"
	"github.com/connect4/connect4/internal/notation"
	"github.com/connect4/connect4/internal/solve"
	"github.com/connect4/connect4/internal/testgames"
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
	withGuide := flags.Bool("guide", true, "use the net that orders early moves")
	keep := flags.Bool("keep", false, "keep the table from one position to the next")
	rulesText := flags.String("rules", "7x6", "the `rules` of the lines that name none")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if flags.NArg() == 0 || *threads < 1 || *memory < 1 {
		return errors.New("need a set to solve, at least one thread and at least 1 MiB")
	}
	rules, ok := notation.ReadRules(*rulesText)
	if !ok {
		return fmt.Errorf("-rules %q is not rules, such as 8x7", *rulesText)
	}
	var opening solve.Book
	if *withBook {
		opening = book.Embedded()
	}
	solver := solve.New(*memory<<20, *threads, opening)
	if *withGuide {
		solver.Guided(guide.Embedded())
	}
	b := bench{solver: solver, threads: *threads, keep: *keep, out: out, progress: progress}
	for _, path := range flags.Args() {
		problems, err := testgames.ReadSet(path, rules)
		if err != nil {
			return err
		}
		if *first > 0 {
			problems = problems[:min(*first, len(problems))]
		}
		if err := b.measure(filepath.Base(path), problems); err != nil {
			return err
		}
	}
	return nil
}

const reportEvery = 5 * time.Second

type bench struct {
	solver        *solve.Solver
	threads       int
	keep          bool
	out, progress io.Writer
}

func (b bench) measure(name string, problems []testgames.Problem) error {
	var total, worst time.Duration
	var nodes uint64
	reported := time.Now()
	for i, p := range problems {
		if i == 0 || !b.keep {
			b.solver.Clear(p.Board.Shape())
		}
		start := time.Now()
		query := b.solver.Query(p.Board.Shape(), clock.AtDeadline(context.Background()), b.threads)
		score, err := query.Score(p.Board)
		nodes += query.Nodes()
		query.Close()
		elapsed := time.Since(start)
		if err != nil {
			return err
		}
		if score != p.Score {
			return fmt.Errorf("%s:%d: scored %d, want %d", name, p.Line, score, p.Score)
		}
		total += elapsed
		worst = max(worst, elapsed)
		if time.Since(reported) > reportEvery {
			fmt.Fprintf(b.progress, "%s: %d of %d\n", name, i+1, len(problems))
			reported = time.Now()
		}
	}
	count := len(problems)
	_, err := fmt.Fprintf(b.out, "%s: %d correct, mean %v, worst %v, mean nodes %d\n",
		name, count, total/time.Duration(count), worst, nodes/uint64(count))
	return err
}
