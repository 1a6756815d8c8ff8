// Package solve finds the exact scores of positions.
//
// docs/solver.md explains the method and credits its ideas.
package solve

import (
	"slices"
	"sync"
	"unsafe"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/widetable"
)

// MinMemory is the least memory of a Solver. It holds an early and a late table of the
// fewest buckets with which a hit is exact; see table.
const MinMemory = 1 << 20

const (
	// Positions with lateRoom empty cells or fewer are many and cheap to prove
	// again, so they go to a table that stays in the cache of one core.
	lateRoom     = 20
	wideLateRoom = 16                           // The wide tree has larger entries, so fewer fit.
	lateBytes    = bucketBytes << minBucketBits // 512 KiB
	lateShare    = 4                            // Late tables get up to a quarter of the memory, or one table.
)

// CompleteDiscs is the most discs up to which the book that ships has every position.
const CompleteDiscs = 10

// noDiscs is a limit on discs that no position meets.
const noDiscs = -1

// Book knows some standard positions without a search.
type Book interface {
	// Lookup returns the score of p, if the book has it.
	Lookup(p bitboard.Position) (score int, ok bool)
	// MaxDiscs returns the most discs in any position that Lookup knows.
	MaxDiscs() int
}

// Guide knows which moves of some standard positions to try first. It changes how
// long a proof takes, never its result.
type Guide interface {
	// Advise adds to the merit of each of moves, by column. The question on p is
	// whether the mover scores at least beta.
	Advise(p bitboard.Position, beta int, moves bitboard.Set, merits *[8]int32)
	// MaxDiscs returns the most discs in any position to ask about.
	MaxDiscs() int
}

// Solver holds the tables that searches share. It is safe for concurrent use.
type Solver struct {
	bytes      int64
	book       Book
	bookDiscs  int
	guide      Guide
	guideDiscs int

	isTuned func(bitboard.Shape) bool // whether a shape goes to the tuned tree or to the wide one
	tuned   tables[bucket]
	wide    tables[widetable.Bucket]

	mu        sync.Mutex
	lateUsers []int // by late table, how many workers use it
}

// New returns a Solver for that many cores. The tuned and the wide tree each allocate the
// given bytes, or MinMemory if that is more, on their first search. The book may be nil.
func New(bytes int64, cores int, book Book) *Solver {
	bytes = max(bytes, MinMemory)
	lateTables := max(1, min(cores, int(bytes/lateBytes/lateShare)))
	s := &Solver{
		bytes:      bytes,
		book:       book,
		bookDiscs:  noDiscs,
		guideDiscs: noDiscs,
		isTuned:    bitboard.Shape.HasLayout,
		lateUsers:  make([]int, lateTables),
	}
	if book != nil {
		s.bookDiscs = book.MaxDiscs()
	}
	return s
}

// NewForPuzzles returns a small Solver that counts the same nodes in every release. A puzzle's
// seed depends on those counts, and people's links hold the seeds. So this Solver has no
// book and no guide, and searches every board but the standard one with the wide tree.
func NewForPuzzles() *Solver {
	s := New(MinMemory, 1, nil)
	s.isTuned = func(shape bitboard.Shape) bool { return shape == bitboard.Standard }
	return s
}

// Guided makes s, which must not have searched yet, follow g. It returns s.
func (s *Solver) Guided(g Guide) *Solver {
	s.guide, s.guideDiscs = g, g.MaxDiscs()
	return s
}

// tables are one piece of memory, cut into a late table for each core and one early table.
// The early table is the main one. It has the positions with more than lateRoom empty cells.
type tables[Bucket bucket | widetable.Bucket] struct {
	made       sync.Once
	all, early []Bucket
	late       [][]Bucket
}

func (t *tables[Bucket]) get(s *Solver) *tables[Bucket] {
	t.made.Do(func() {
		size := int64(unsafe.Sizeof(t.all[0]))
		t.all = make([]Bucket, s.bytes/size)
		adviseHugePages(unsafe.Pointer(&t.all[0]), len(t.all)*int(size))
		t.early = t.all
		for range len(s.lateUsers) {
			t.late = append(t.late, t.early[:lateBytes/size])
			t.early = t.early[lateBytes/size:]
		}
	})
	return t
}

// Clear makes the tables for a shape ready and empty. No search may be running.
func (s *Solver) Clear(shape bitboard.Shape) {
	if s.isTuned(shape) {
		clear(s.tuned.get(s).all)
	} else {
		clear(s.wide.get(s).all)
	}
}

// takeLate returns the index of the late table with the fewest users. Sharing
// one is only slower, and keeps memory fixed for any number of callers.
func (s *Solver) takeLate() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	index := slices.Index(s.lateUsers, slices.Min(s.lateUsers))
	s.lateUsers[index]++
	return index
}

func (s *Solver) releaseLate(index int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.lateUsers[index]--
}

func (s *Solver) lookup(b bitboard.Board) (score int, ok bool) {
	if b.Shape() != bitboard.Standard || b.Discs() > s.bookDiscs {
		return 0, false
	}
	return s.book.Lookup(b.Position())
}

// lowerBoundFromParents returns a score that the mover on b is sure of, or -Limit. A parent's
// score is the best over its moves, so b scores at least the negated score of any parent
// that the book has.
func (s *Solver) lowerBoundFromParents(b bitboard.Board) int {
	sure := -Limit
	if b.Shape() != bitboard.Standard || b.Discs() != CompleteDiscs+1 {
		return sure
	}
	for column := range b.Shape().CenterFirst(b.LastDrops()) {
		if score, ok := s.lookup(b.Undo(column)); ok {
			sure = max(sure, -score)
		}
	}
	return sure
}
