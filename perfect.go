package connect4

import (
	"iter"
	"slices"
	"sync"
	"time"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/clock"
	"github.com/connect4/connect4/internal/search"
	"github.com/connect4/connect4/internal/solve"
)

// shared is the solver of every AI that was not given one. A server can then make an AI for
// each request without allocating a table for each. What the table holds changes no answer.
var shared struct {
	made   sync.Once
	engine *solve.Solver
}

// prover starts a query on the solver that ends before limit does. The time that is left over
// is for the depth-limited search, in case the solver finds no proof.
func (c *config) prover(b bitboard.Board, limit clock.Limit) *solve.Query {
	return c.query(b, proofLimit(b, limit, time.Now()))
}

// hopeless reports whether b is unlikely to be solved within limit.
func hopeless(b bitboard.Board, limit clock.Limit, now time.Time) bool {
	hasDeadline := !limit.Until().IsZero()
	return hasDeadline && solve.Hopeless(b, limit.Until().Sub(now))
}

// proofLimit returns when the solver must stop. It usually gets most of the time. On a board
// that it is unlikely to solve it gets a twentieth, which is enough to prove a quick win or loss.
func proofLimit(b bitboard.Board, limit clock.Limit, now time.Time) clock.Limit {
	const quickLookParts = 20
	if hopeless(b, limit, now) {
		return limit.Part(now, quickLookParts)
	}
	return limit.WithReserve(now)
}

// query starts a query on the Solver that the AI was given, or else on the shared one.
func (c *config) query(b bitboard.Board, limit clock.Limit) *solve.Query {
	if c.solver == nil {
		shared.made.Do(func() { shared.engine = newEngine(defaultMemory, true) })
		return shared.engine.Query(b.Shape(), limit, c.threads)
	}
	threads := c.threads
	if c.solver.serves(b) {
		threads = c.solver.threads
	}
	return c.solver.engine.Query(b.Shape(), limit, threads)
}

// A perfectPlayer asks the solver first. Where the solver runs out of time, it falls back on the
// depth-limited search.
type perfectPlayer struct{ *config }

func (p perfectPlayer) searchSettings() search.Settings {
	settings := p.plainSearchSettings()
	settings.Parity = p.knowsParity()
	return settings
}

func (p perfectPlayer) move(b bitboard.Board, limit clock.Limit) int {
	settings := p.searchSettings()
	settings.Moves = p.contenders(b, limit)
	settings.Wanted = 1
	d := search.New(b, settings, limit)
	defer d.Close()
	d.Decide()
	return d.Moves()[0].Column
}

// perfectMove is like bestMove, but where every move loses at once it prefers a block.
func perfectMove(q *solve.Query, b bitboard.Board) (MoveScore, error) {
	if block := b.LastStand(); block != 0 {
		return scoreMove(q, b, b.Shape().Central(block))
	}
	return bestMove(q, b)
}

// contenders returns the moves on b that may be best. That is one move if the solver finishes
// in time. Otherwise it is every move that the solver has not ruled out.
func (p perfectPlayer) contenders(b bitboard.Board, limit clock.Limit) bitboard.Moves {
	// If there is no win at once and all moves but one lose at once, there is nothing to prove.
	safe := b.Safe()
	isForced := safe.Count() == 1 && b.Wins() == 0
	if isForced {
		return safe
	}
	q := p.prover(b, limit)
	defer q.Close()
	if best, err := perfectMove(q, b); err == nil {
		return bitboard.Move(best.Column)
	}
	return q.Standings(b).Contenders()
}

// Before a proof that is likely to take far longer than longProof, Perfect searches about
// firstLookNodes positions, so that its caller has scores to show meanwhile. Both were set by hand.
const (
	longProof      = 10 * time.Millisecond
	firstLookNodes = 30_000
)

// think has three stages: a first look with the depth-limited search, the proof, and more
// of that search if the proof runs out of time.
func (p perfectPlayer) think(b bitboard.Board, limit clock.Limit) iter.Seq[Analysis] {
	return func(yield func(Analysis) bool) {
		d := search.New(b, p.searchSettings(), limit)
		defer d.Close()

		// Take a first look, so that the caller has scores to show during a long proof.
		d.Deepen() // The first ply is always completed, and gives every move a score.
		if solve.Hopeless(b, longProof) {
			for d.Nodes() < firstLookNodes && d.Deepen() {
				if !yield(analysisOf(b, d, d.Moves()[0].Column)) {
					return
				}
			}
		}

		// Prove one move after another, starting with the best.
		q := p.prover(b, limit)
		defer q.Close()
		proof := newProof(q, b, perfectMove)
		for {
			// A proof can be done in spite of an error, if time ran out only on its line of best play.
			err := proof.advance()
			if proof.done() {
				analysis := proof.analysis()
				analysis.Nodes += d.Nodes()
				yield(analysis)
				return
			}
			if err != nil {
				break
			}
			if !yield(proof.withEstimates(d, bitboard.Move(proof.best.Column))) {
				return
			}
		}

		// The solver is out of time. Yield what is known now, and again after each deeper search.
		contenders := proof.giveUp()
		for {
			if !yield(proof.withEstimates(d, contenders)) {
				return
			}
			if !d.Deepen() {
				return
			}
		}
	}
}

// giveUp ends a proof that has run out of time. It fills in any exact scores that the solver
// can give without searching further, and returns the moves that may still be best.
func (p *proof) giveUp() bitboard.Moves {
	standings := p.query.Standings(p.board)
	for i, m := range p.moves {
		if known := standings[m.Column]; known.Exact() {
			p.moves[i].Score = exactScore(p.board, known.Lower)
		}
	}
	if p.hasBest() {
		return bitboard.Move(p.best.Column)
	}
	return standings.Contenders()
}

// withEstimates returns the analysis of an unfinished proof. A move that is not proved gets its
// score from the search d. The choice is the contender with the best score.
func (p *proof) withEstimates(d *search.Deepening, contenders bitboard.Moves) Analysis {
	const noChoice = -1 // Only the scores are needed here, and the choice depends on them.
	searched := analysisOf(p.board, d, noChoice).Moves
	moves := slices.Clone(p.moves)
	for i, m := range moves {
		if m.Score.Outcome == Unknown {
			moves[i] = searched[indexOfColumn(searched, m.Column)]
		}
	}
	isRuledOut := func(m MoveScore) bool { return !contenders.Has(m.Column) }
	rankedContenders := slices.DeleteFunc(ranked(moves), isRuledOut)
	choice := rankedContenders[0].Column

	analysis := analysisOf(p.board, d, choice)
	analysis.Moves = rankedUnder(choice, moves)
	analysis.Nodes += p.query.Nodes()
	return analysis
}
