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

// prover starts a query that has the solver's share of the time. The rest is kept for
// the depth-limited search, in case there is no proof by then.
func (c *config) prover(b bitboard.Board, limit clock.Limit) *solve.Query {
	return c.query(b, proofLimit(b, limit, time.Now()))
}

// hopeless reports whether b is unlikely to be solved within limit.
func hopeless(b bitboard.Board, limit clock.Limit, now time.Time) bool {
	return !limit.Until().IsZero() && solve.Hopeless(b, limit.Until().Sub(now))
}

// proofLimit returns the solver's share of limit. Even a hopeless board gets a small part,
// which is enough to prove a quick win or loss.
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

// A perfectPlayer proves what it can, and searches for the rest.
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

// contenders returns the best move on b. If there is no time to prove one, it returns the
// moves that may still be best.
func (p perfectPlayer) contenders(b bitboard.Board, limit clock.Limit) bitboard.Moves {
	// The only move that does not lose at once needs no proof.
	if safe := b.Safe(); safe.Count() == 1 && b.Wins() == 0 {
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
		d.Deepen() // The first ply is always completed, and gives every move a score.
		if solve.Hopeless(b, longProof) {
			for d.Nodes() < firstLookNodes && d.Deepen() {
				if !yield(analysisOf(b, d, d.Moves()[0].Column)) {
					return
				}
			}
		}

		q := p.prover(b, limit)
		defer q.Close()
		proof := newProof(q, b, perfectMove)
		for {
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

		contenders := proof.giveUp()
		for more := true; more; more = d.Deepen() {
			if !yield(proof.withEstimates(d, contenders)) {
				return
			}
		}
	}
}

// giveUp ends a proof that has run out of time. It takes the scores that the solver knows
// without a search, and returns the moves that are still worth playing.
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

// withEstimates returns the analysis of an unfinished proof, with the scores of d for the
// moves that are not proved. Its choice is the best of the contenders.
func (p *proof) withEstimates(d *search.Deepening, contenders bitboard.Moves) Analysis {
	searched := analysisOf(p.board, d, -1).Moves
	moves := slices.Clone(p.moves)
	for i, m := range moves {
		if m.Score.Outcome == Unknown {
			moves[i] = searched[indexOfColumn(searched, m.Column)]
		}
	}
	others := func(m MoveScore) bool { return !contenders.Has(m.Column) }
	choice := slices.DeleteFunc(ranked(moves), others)[0].Column

	analysis := analysisOf(p.board, d, choice)
	analysis.Moves = rankedUnder(choice, moves)
	analysis.Nodes += p.query.Nodes()
	return analysis
}
