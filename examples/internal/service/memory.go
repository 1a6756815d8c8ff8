package service

import (
	"context"
	"fmt"
	"math/bits"
	"os"
	"runtime"
	"runtime/debug"
	"sync"
)

// tableSizes are the sizes of the solvers' tables, in MiB.
type tableSizes struct{ standard, players, loan int }

func defaultTableSizes() tableSizes { return tableSizes{standard: 64, players: 32, loan: 16} }

// totalMiB is what the tables take once all of them are in use.
func (t tableSizes) totalMiB() int { return t.standard + t.players + maxLoans*t.loan }

const leastTableMiB = 1

// mostTableMiB is the largest table that a caller may ask for.
func mostTableMiB() int {
	if bits.UintSize == 32 || runtime.GOARCH == "wasm" {
		return 512 // All five tables must fit in 32 bits of addresses.
	}
	return 16 << 10
}

// memory holds the solvers of a Service, and replaces them while calls are under way.
// The zero value is ready.
type memory struct {
	mu      sync.Mutex
	current *solvers
	users   map[*solvers]int // how many calls are using the current solvers, and any older ones
}

// acquire returns the current solvers. The caller must release them.
func (m *memory) acquire() *solvers {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.current == nil {
		m.current = newSolvers(defaultTableSizes())
		m.users = map[*solvers]int{}
	}
	m.users[m.current]++
	return m.current
}

// release ends one use of s. After the last use of solvers that have been replaced, it
// gives their memory back to the system.
func (m *memory) release(s *solvers) {
	m.mu.Lock()
	m.users[s]--
	isAbandoned := m.users[s] == 0 && s != m.current
	if isAbandoned {
		delete(m.users, s)
	}
	m.mu.Unlock()

	if isAbandoned {
		s.discard()
		// The searches keep small tables of their own in pools, which take two collections to empty.
		runtime.GC()
		debug.FreeOSMemory()
	}
}

// resize gives later calls new solvers. Calls under way keep the old ones.
func (m *memory) resize(tableMiB int) {
	// As a user of the old solvers, this frees them unless a call is using them too.
	old := m.acquire()
	defer m.release(old)

	m.mu.Lock()
	defer m.mu.Unlock()
	m.current = newSolvers(tableSizes{standard: tableMiB, players: tableMiB, loan: tableMiB})
	tuneCollector(m.current.sizes)
}

// SetMemory sets the size of each solver table from now on, as the call "configure" does.
// It also tunes the garbage collector of the whole program for that size.
func (s *Service) SetMemory(tableMiB int) error {
	if tableMiB < leastTableMiB || tableMiB > mostTableMiB() {
		return fmt.Errorf("a table must have from %d to %d MiB", leastTableMiB, mostTableMiB())
	}
	s.memory.resize(tableMiB)
	return nil
}

type configuration struct {
	MemoryMiB int `json:"memoryMiB"`
}

func (j *job) configure(context.Context) (configuration, error) {
	return configuration{j.memoryMiB}, j.service.SetMemory(j.memoryMiB)
}

// LimitMemory tunes the garbage collector for tables of the default sizes. A program
// that does nothing but run the service calls it once, before the first call.
func LimitMemory() { tuneCollector(defaultTableSizes()) }

// tuneCollector makes the garbage collector run sooner. Left alone, it would let garbage
// grow as large as the tables. A user's own GOMEMLIMIT comes first.
func tuneCollector(sizes tableSizes) {
	const roomForSearchesMiB = 48 // set by hand
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(int64(sizes.totalMiB()+roomForSearchesMiB) << 20)
	}
}
