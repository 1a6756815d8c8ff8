// Genguide trains the net that orders the solver's early moves.
//
//	go run ./internal/cmd/genguide -out internal/guide/guide.bin
//
// Each round watches the solver on random boards, under the net of the round before.
// At a sample of its nodes it measures what each move costs to prove. Then it trains
// a new net on all lessons so far. Run it again with the same checkpoint to resume.
package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"

	"github.com/connect4/connect4/internal/guide"
)

// A plan holds every setting that the weights depend on.
type plan struct {
	rounds []int // by round, how many batches it gathers
	boards int   // in a batch
	epochs int
}

func shipped() plan { return plan{rounds: []int{20, 140}, boards: 200, epochs: 5} }

func main() {
	out := flag.String("out", "", "the `file` of weights to write, after each round")
	checkpoint := flag.String("checkpoint", "",
		"the `folder` that keeps the lessons (default: -out with .checkpoint added)")
	flag.Parse()
	err := errors.New("need -out")
	if *out != "" {
		err = shipped().generate(*out, cmp.Or(*checkpoint, *out+".checkpoint"), os.Stderr)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "genguide:", err)
		os.Exit(1)
	}
}

func (p plan) generate(out, checkpoint string, progress io.Writer) error {
	if err := os.MkdirAll(checkpoint, 0o755); err != nil {
		return err
	}
	var net guide.Net
	var batches [][]lesson
	for round, count := range p.rounds {
		first := len(batches)
		errs := make([]error, count)
		batches = append(batches, make([][]lesson, count)...)
		inParallel(count, func(i int) {
			batch := first + i
			file := filepath.Join(checkpoint, fmt.Sprintf("%d-%d-%d", p.boards, round, batch))
			batches[batch], errs[i] = loadOrGather(file, func() []lesson {
				return gather(uint64(batch), p.boards, net)
			})
		})
		if err := errors.Join(errs...); err != nil {
			return err
		}
		// The last batch is only for the report.
		lessons := slices.Concat(batches[:len(batches)-1]...)
		unseen := batches[len(batches)-1]
		var sides [2]guide.Net
		inParallel(len(sides), func(side int) { sides[side] = train(lessons, side, p.epochs).quantized() })
		net = sides[0] + sides[1]
		fmt.Fprintf(progress, "round %d: trained on %d lessons\n", round+1, len(lessons))
		fmt.Fprintf(progress, "on other lessons the first move is worth %.3f of the best, and %.3f with no net\n",
			worthOfFirst(unseen, net), worthOfFirst(unseen, ""))
		if err := os.WriteFile(out, []byte(net), 0o644); err != nil {
			return err
		}
	}
	return nil
}

func inParallel(jobs int, do func(job int)) {
	cores := make(chan struct{}, runtime.GOMAXPROCS(0))
	var working sync.WaitGroup
	for job := range jobs {
		cores <- struct{}{}
		working.Add(1)
		go func() {
			defer working.Done()
			do(job)
			<-cores
		}()
	}
	working.Wait()
}
