package solve

import (
	"cmp"
	"errors"
	"time"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/clock"
)

// ErrWorkSpent means that a Query used up the nodes that Allow gave it.
var ErrWorkSpent = errors.New("solve: out of nodes")

// Query is one caller's series of questions about boards of one shape. It is not
// safe for concurrent use. Past its limit, a method that has to search returns
// the error of the limit.
type Query struct {
	solver   *Solver
	shape    bitboard.Shape
	limit    clock.Limit
	threads  int
	maxNodes uint64
	workers  []*worker // made on first use, as the book often answers without them
}

// Query starts a series of questions, each searched by that many threads. The caller must Close it.
func (s *Solver) Query(shape bitboard.Shape, limit clock.Limit, threads int) *Query {
	return &Query{solver: s, shape: shape, limit: limit, threads: threads}
}

// Close gives back the scratch memory of q.
func (q *Query) Close() {
	for _, w := range q.workers {
		q.solver.release(w, q.shape)
	}
	q.workers = nil
}

// Nodes returns the number of positions that q has expanded.
func (q *Query) Nodes() (nodes uint64) {
	for _, w := range q.workers {
		nodes += w.nodes
	}
	return nodes
}

// Allow lets q, which must have one thread, expand about that many more nodes. They
// must be more than 0.
func (q *Query) Allow(nodes uint64) { q.maxNodes = q.Nodes() + nodes }

// Score returns the exact score of b, which may be a finished game.
func (q *Query) Score(b bitboard.Board) (int, error) {
	known, err := q.narrow(b, Bounds.Exact)
	return known.Lower, err
}

// Sign returns the sign of the score of b.
func (q *Query) Sign(b bitboard.Board) (int, error) {
	known, err := q.narrow(b, Bounds.haveOneSign)
	return cmp.Compare(known.Lower, 0), err
}

// Reaches reports whether the player to move on b scores at least score.
func (q *Query) Reaches(b bitboard.Board, score int) (bool, error) {
	result, ok := q.Known(b).decide(score)
	if ok {
		return result >= score, nil
	}
	result, err := q.ask(b, score)
	return result >= score, err
}

// Keeps reports whether a legal drop in column gives the mover at least score.
func (q *Query) Keeps(b bitboard.Board, column, score int) (bool, error) {
	refuted, err := q.Reaches(b.Play(column), 1-score)
	return !refuted && err == nil, err
}

// Known returns what can be said of the score of b without a search.
func (q *Query) Known(b bitboard.Board) Bounds {
	if score, ok := q.solver.lookup(b); ok {
		return Bounds{score, score}
	}
	known, safe := immediate(b)
	if known.Exact() {
		return known
	}
	known.Lower = max(known.Lower, q.solver.lowerBoundFromParents(b))
	t := q.leader().tree
	known.Upper = min(known.Upper, -t.plant(b))
	if safe.Count() == 1 {
		column, _ := q.shape.Place(safe.First())
		return known.Meet(q.Known(b.Play(column)).Negate())
	}
	_, stored := t.peek(b.Discs(), 0)
	return known.Meet(stored)
}

// narrow asks questions about the score of b until its bounds are enough.
func (q *Query) narrow(b bitboard.Board, enough func(Bounds) bool) (Bounds, error) {
	known := q.Known(b)
	quickUntil := q.Nodes() + quickNodes(b.Room())
	for !enough(known) {
		beta := nextBeta(known, b.Room(), q.Nodes() < quickUntil)
		result, err := q.ask(b, beta)
		if err != nil {
			return known, err
		}
		known = known.Meet(boundsFrom(result, beta))
	}
	return known, nil
}

// quickNodes returns how long to look for a quick end: a few percent of what a
// position with that many empty cells usually costs. Its numbers were set by hand.
func quickNodes(room int) uint64 {
	const (
		fewestNodes   = 30
		cheapRoom     = 22 // Up to this many empty cells, fewestNodes are enough.
		mostDoublings = 16
	)
	// Beyond cheapRoom, the cost doubles twice for every three cells.
	doublings := max(0, room-cheapRoom) * 2 / 3
	return fewestNodes << min(doublings, mostDoublings)
}

// Hopeless reports whether a board with as many empty cells as b usually takes far longer to
// solve than the time allowed. The estimate stops at about 2 seconds, so with more time than
// that no board is hopeless. Nor is the standard board, which is expected to have the book.
func Hopeless(b bitboard.Board, allowed time.Duration) bool {
	// Both numbers were set by hand, from the measured time of a node in each tree. A board is
	// hopeless if the time would not do for several times quickNodes, itself a small part of a solve.
	const (
		perQuickNode = time.Microsecond // five to ten nodes of the wide tree
		tunedLead    = 2                // In the same time, the tuned tree solves two more empty cells.
	)
	if b.Shape() == bitboard.Standard {
		return false
	}
	room := b.Room()
	if b.Shape().HasLayout() {
		room -= tunedLead
	}
	return allowed < time.Duration(quickNodes(room))*perQuickNode
}

// nextBeta picks the next question: known.Lower < beta <= known.Upper.
func nextBeta(known Bounds, room int, quick bool) int {
	const (
		moverWins, moverHolds = 1, 0
		// Questions about the ends of the range only have to look a few drops
		// ahead. Each one rules out this many scores.
		quickStep = 2
	)
	switch {
	case known.Lower >= 0:
		// Each answer leaves in the table most of what the next question needs.
		return known.Lower + 1
	case known.Upper <= 0:
		return known.Upper
	case quick && known.Upper >= -known.Lower:
		return max(moverWins, known.Upper+1-quickStep)
	case quick:
		return min(moverHolds, known.Lower+quickStep)
	case room%2 == 0:
		// Ask first whether the player who will not drop last wins, since followUp is best
		// at refuting that.
		return moverWins
	}
	return moverHolds
}

// ask runs one search on b. For the immediate bounds of b, Lower < beta <= Upper must hold.
func (q *Query) ask(b bitboard.Board, beta int) (int, error) {
	w := q.leader()
	w.maxNodes = q.maxNodes
	answer := w.answer
	if w.team != nil {
		answer = w.team.answer
	}
	if result, ok := answer(b, beta); ok {
		return result, nil
	}
	return 0, cmp.Or(q.limit.Err(), ErrWorkSpent)
}

// leader returns the first worker, and makes all of them on first use.
func (q *Query) leader() *worker {
	if q.workers != nil {
		return q.workers[0]
	}
	for range q.threads {
		q.workers = append(q.workers, q.solver.newWorker(q.shape, q.limit))
	}
	if q.threads > 1 {
		t := &team{workers: q.workers}
		for _, w := range q.workers {
			w.team = t
			w.sharedDiscs = q.shape.Cells() - lateRoom
		}
	}
	return q.workers[0]
}

// Limit returns when q must end.
func (q *Query) Limit() clock.Limit { return q.limit }

// Threads returns how many threads work on each question.
func (q *Query) Threads() int { return q.threads }
