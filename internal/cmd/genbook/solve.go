package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/book"
	"github.com/connect4/connect4/internal/clock"
)

// solveAll returns a record for each position, and appends each new one to the
// checkpoint. Neighbors in the list share most of their trees, and one table.
func (g generator) solveAll(ctx context.Context, positions []bitboard.Position) (records []book.Record, err error) {
	file, saved, err := openCheckpoint(g.checkpoint)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, file.Close()) }()

	var todo []bitboard.Position
	for _, p := range positions {
		if entry, ok := saved.Entry(p); ok {
			records = append(records, book.NewRecord(p, entry))
		} else {
			todo = append(todo, p)
		}
	}

	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	resumed, start, reported := len(records), time.Now(), time.Now()
	for record := range g.solveEach(ctx, todo, fail) {
		if _, err := file.Write(record.Append(nil)); err != nil {
			fail(err)
		}
		records = append(records, record)
		if time.Since(reported) > 10*time.Second {
			reported = time.Now()
			left := time.Since(start) / time.Duration(len(records)-resumed) * time.Duration(len(positions)-len(records))
			fmt.Fprintf(g.progress, "%d of %d, about %v left\n", len(records), len(positions), left.Round(time.Second))
		}
	}
	return records, context.Cause(ctx)
}

// solveEach sends records as the workers finish them, until all are done or one fails.
func (g generator) solveEach(ctx context.Context, todo []bitboard.Position, fail func(error)) <-chan book.Record {
	results := make(chan book.Record, 64)
	var taken atomic.Int64
	var working sync.WaitGroup
	working.Add(g.workers)
	for range g.workers {
		go func() {
			defer working.Done()
			for i := taken.Add(1); i <= int64(len(todo)); i = taken.Add(1) {
				entry, err := g.solveOne(ctx, todo[i-1])
				if err != nil {
					fail(err)
					return
				}
				results <- book.NewRecord(todo[i-1], entry)
			}
		}()
	}
	go func() {
		working.Wait()
		close(results)
	}()
	return results
}

func (g generator) solveOne(ctx context.Context, p bitboard.Position) (book.Entry, error) {
	query := g.solver.Query(bitboard.Standard, clock.AtDeadline(ctx), 1)
	defer query.Close()
	score, err := query.Score(p.Board())
	if err != nil {
		return book.Entry{}, err
	}
	return entryOf(p, score, func(move bitboard.Set) (bool, error) { return query.Keeps(p.Board(), bitboard.ColumnOf(move), score) })
}

// openCheckpoint returns the file, ready to append to, and the records in it.
func openCheckpoint(path string) (*os.File, book.Book, error) {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o644)
	if err != nil {
		return nil, "", err
	}
	data, readErr := io.ReadAll(file)
	// Write over a record that a crash cut short.
	_, seekErr := file.Seek(int64(len(data)-len(data)%book.RecordBytes), io.SeekStart)
	if err := errors.Join(readErr, seekErr); err != nil {
		return nil, "", errors.Join(err, file.Close())
	}
	unsorted := book.Book(data)
	records := make([]book.Record, unsorted.Len())
	for i := range records {
		records[i] = unsorted.At(i)
	}
	return file, book.New(records), nil
}
