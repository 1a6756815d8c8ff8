package main

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/book"
	"github.com/connect4/connect4/internal/clock"
	"github.com/connect4/connect4/internal/guide"
	"github.com/connect4/connect4/internal/solve"
)

// A result is the score of a position, and what it cost. A file of the checkpoint
// holds those of one batch.
type result struct {
	Nodes uint32
	Score int8
}

type solution struct {
	book.Entry
	nodes uint32
}

// A stage is positions that can be solved at once.
type stage struct {
	name      string
	positions []bitboard.Position
	batch     int
	known     solve.Book // or nil
	mostNodes uint32     // after which a position is given up, with no score; or 0
}

// solveAll solves a stage, but for the batches that the checkpoint has.
func (g generator) solveAll(ctx context.Context, s stage) ([]solution, error) {
	batches := slices.Collect(slices.Chunk(s.positions, s.batch))
	folder := filepath.Join(g.checkpoint, fmt.Sprintf("%d-%d-%d-%d-%d-%d-%x",
		g.completePly, g.seedEvery, g.waveSize, g.cheapNodes, g.plyBatch, g.waveBatch, crc32.ChecksumIEEE([]byte(g.earlier))))
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return nil, err
	}
	fileOf := func(batch int) string { return filepath.Join(folder, fmt.Sprintf("%s-%d", s.name, batch)) }
	results, todo := make([][]result, len(batches)), make(chan int, len(batches))
	for i, batch := range batches {
		if results[i] = load(fileOf(i), len(batch)); results[i] == nil {
			todo <- i
		}
	}
	close(todo)

	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	report := g.reporter(s, len(todo))
	var working sync.WaitGroup
	for range g.workers {
		working.Add(1)
		go func() {
			defer working.Done()
			solver := solve.New(g.memory, 1, s.known).Guided(guide.Embedded())
			for i := range todo {
				var err error
				if results[i], err = solveBatch(ctx, solver, batches[i], s.mostNodes, fileOf(i)); err != nil {
					fail(err)
					return
				}
				report()
			}
		}()
	}
	working.Wait()
	var solved []solution
	for i, r := range slices.Concat(results...) {
		solved = append(solved, solution{book.Entry{Position: s.positions[i], Score: int(r.Score)}, r.Nodes})
	}
	return solved, context.Cause(ctx)
}

// reporter returns a function to call after each of so many batches.
func (g generator) reporter(s stage, batches int) func() {
	var mu sync.Mutex
	done, start := 0, time.Now()
	return func() {
		mu.Lock()
		defer mu.Unlock()
		done++
		left := time.Since(start) / time.Duration(done) * time.Duration(batches-done)
		if done%100 == 0 || done == batches {
			fmt.Fprintf(g.progress, "%s: %d of %d batches, about %v left in this part\n", s.name, done, batches, left.Round(time.Second))
		}
	}
}

// load returns the results in a file, or nil if it is missing or was cut short.
func load(file string, count int) []result {
	results := make([]result, count)
	data, _ := os.ReadFile(file) // What cannot be read is solved again.
	if n, err := binary.Decode(data, binary.BigEndian, results); err != nil || n != len(data) {
		return nil
	}
	return results
}

// solveBatch starts from an empty table, so that the counts of nodes always come out the same.
func solveBatch(ctx context.Context, solver *solve.Solver, batch []bitboard.Position, mostNodes uint32, file string) ([]result, error) {
	solver.Clear(bitboard.Standard)
	results := make([]result, len(batch))
	for i, p := range batch {
		q := solver.Query(bitboard.Standard, clock.AtDeadline(ctx), 1)
		q.Allow(uint64(mostNodes))
		score, err := q.Score(p.Board())
		results[i] = result{uint32(q.Nodes()), int8(score)}
		if q.Close(); err != nil && !errors.Is(err, solve.ErrWorkSpent) {
			return nil, err
		}
	}
	data, err := binary.Append(nil, binary.BigEndian, results)
	if err != nil {
		return nil, err
	}
	return results, os.WriteFile(file, data, 0o644)
}
