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

// A stage is a list of positions that can be solved in any order.
type stage struct {
	name      string
	positions []bitboard.Position
	batchSize int
	known     solve.Book // or nil
	mostNodes uint32     // A position is given up after this many nodes, with no score. 0 is no limit.
}

// A batch is positions that are solved with one table, and kept in one file of the checkpoint.
type batch struct {
	positions []bitboard.Position
	file      string
	results   []result // nil until they are solved or loaded
}

// folder returns where the checkpoint keeps the files of this plan, apart from those of any other.
func (g generator) folder() string {
	earlier := crc32.ChecksumIEEE([]byte(g.earlier))
	name := fmt.Sprintf("%d-%d-%d-%d-%d-%d-%x",
		g.completePly, g.seedEvery, g.waveSize, g.cheapNodes, g.plyBatch, g.waveBatch, earlier)
	return filepath.Join(g.checkpoint, name)
}

// solveAll returns the solutions of a stage. It solves only the batches that the checkpoint lacks.
func (g generator) solveAll(ctx context.Context, s stage) ([]solution, error) {
	folder := g.folder()
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return nil, err
	}
	var batches, missing []*batch
	for positions := range slices.Chunk(s.positions, s.batchSize) {
		file := filepath.Join(folder, fmt.Sprintf("%s-%d", s.name, len(batches)))
		b := &batch{positions: positions, file: file, results: load(file, len(positions))}
		batches = append(batches, b)
		if b.results == nil {
			missing = append(missing, b)
		}
	}
	if err := g.solveBatches(ctx, s, missing); err != nil {
		return nil, err
	}
	var solved []solution
	for _, b := range batches {
		for i, r := range b.results {
			entry := book.Entry{Position: b.positions[i], Score: int(r.Score)}
			solved = append(solved, solution{entry, r.Nodes})
		}
	}
	return solved, nil
}

// solveBatches shares batches out among the workers. The first error stops them all.
func (g generator) solveBatches(ctx context.Context, s stage, batches []*batch) error {
	todo := make(chan *batch, len(batches))
	for _, b := range batches {
		todo <- b
	}
	close(todo)

	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	report := g.reporter(s, len(batches))
	var working sync.WaitGroup
	for range g.workers {
		working.Add(1)
		go func() {
			defer working.Done()
			solver := solve.New(g.memory, 1, s.known).Guided(guide.Embedded())
			for b := range todo {
				if err := b.solve(ctx, solver, s.mostNodes); err != nil {
					fail(err)
					return
				}
				report()
			}
		}()
	}
	working.Wait()
	return context.Cause(ctx)
}

// reporter returns a function to call after each batch, which now and then prints the time left.
func (g generator) reporter(s stage, batches int) func() {
	const reportEvery = 100
	var mu sync.Mutex
	done, start := 0, time.Now()
	return func() {
		mu.Lock()
		defer mu.Unlock()
		done++
		left := time.Since(start) / time.Duration(done) * time.Duration(batches-done)
		if done%reportEvery == 0 || done == batches {
			fmt.Fprintf(g.progress, "%s: %d of %d batches, about %v left in this part\n",
				s.name, done, batches, left.Round(time.Second))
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

// solve sets the results of b and writes them to its file. It starts from an empty table,
// so that the counts of nodes always come out the same.
func (b *batch) solve(ctx context.Context, solver *solve.Solver, mostNodes uint32) error {
	solver.Clear(bitboard.Standard)
	for _, p := range b.positions {
		q := solver.Query(bitboard.Standard, clock.AtDeadline(ctx), 1)
		if mostNodes > 0 {
			q.Allow(uint64(mostNodes))
		}
		score, err := q.Score(p.Board())
		nodes := q.Nodes()
		q.Close()
		if err != nil && !errors.Is(err, solve.ErrWorkSpent) {
			return err
		}
		b.results = append(b.results, result{uint32(nodes), int8(score)})
	}
	data, err := binary.Append(nil, binary.BigEndian, b.results)
	if err != nil {
		return err
	}
	return os.WriteFile(b.file, data, 0o644)
}
