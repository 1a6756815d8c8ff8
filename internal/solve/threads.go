package solve

import (
	"sync"
	"sync/atomic"

	"github.com/connect4/connect4/internal/bitboard"
)

// A team is the threads of one search. All search the same question from the
// root and share results through the table. As in Weill's ABDADA, they go down
// the first move of a node together, and spread out over the others.
type team struct {
	workers []*worker // the first leads
	root    bitboard.Board
	beta    int
	started bool
	running sync.WaitGroup

	answered atomic.Bool
	result   int // written by whoever sets answered

	// busy holds the hashes of nodes being searched. It only changes the order
	// of moves, so a lost or stale mark does no harm.
	busy [1 << busyBits]atomic.Uint64
}

const busyBits = 12

func (t *team) busySlot(hash uint64) *atomic.Uint64 { return &t.busy[hash>>(64-busyBits)] }

// A question asks whether the score of the node in a slot is at least beta.
type question struct{ slot, beta int8 }

// A shortcut is a teammate's result for the node on the path with that many discs.
// The worker halts until it is back there, and goes on with the result.
type shortcut struct{ discs, result int }

// answer is the leader's worker.answer, with help. No helper outlives it.
func (t *team) answer(root bitboard.Board, beta int) (int, bool) {
	t.root, t.beta = root, beta
	t.started = false
	t.answered.Store(false)
	t.work(t.workers[0])
	// Whatever stopped the leader stops the helpers too.
	t.running.Wait()
	return t.result, t.answered.Load()
}

func (t *team) work(w *worker) {
	if result, ok := w.answer(t.root, t.beta); ok && t.answered.CompareAndSwap(false, true) {
		t.result = result
	}
}

// syncWithTeam starts the helpers once a question proves big enough to need
// them, and drops work that another thread has finished.
func (w *worker) syncWithTeam(discs int) {
	t := w.team
	w.halted = t.answered.Load()
	if w.halted {
		return
	}
	if w == t.workers[0] && !t.started {
		t.started = true
		for _, helper := range t.workers[1:] {
			t.running.Add(1)
			go func() {
				defer t.running.Done()
				t.work(helper)
			}()
		}
	}
	for level := w.rootDiscs + 1; level < min(discs, w.sharedDiscs); level++ {
		asked := w.path[level]
		_, stored := w.tree.peek(level, int(asked.slot))
		if result, ok := stored.decide(int(asked.beta)); ok {
			w.halted = true
			w.shortcut = shortcut{level, result}
			return
		}
	}
}

// promoteIdleChild gives a turn to the first child, from that turn on, that no other thread is searching.
func (w *worker) promoteIdleChild(r *ranking, turn, discs int) {
	for later := turn; later < r.count; later++ {
		hash, _ := w.tree.peek(discs, r.at(later))
		if w.team.busySlot(hash).Load() != hash {
			r.promote(later, turn)
			return
		}
	}
}

// searchShared searches the child whose turn it is. On every turn but the first, it prefers
// a child that no other thread is searching.
func (w *worker) searchShared(r *ranking, turn, discs, beta int) int {
	if turn > 0 {
		w.promoteIdleChild(r, turn, discs)
	}
	hash, stored := w.tree.peek(discs, r.at(turn))
	if result, ok := stored.decide(beta); ok {
		return result
	}
	if turn > 0 {
		w.team.busySlot(hash).Store(hash)
		defer w.team.busySlot(hash).CompareAndSwap(hash, 0)
	}
	w.path[discs] = question{int8(r.at(turn)), int8(beta)}
	result := w.tree.searchSlot(discs, r.at(turn), beta)
	if w.shortcut.discs == discs {
		result = w.shortcut.result
		w.halted = false
		w.shortcut = shortcut{}
	}
	return result
}
