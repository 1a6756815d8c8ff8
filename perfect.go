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

// shared is the scratch memory of every AI that was given no Solver, so that an AI
// for each request costs no table for each request. What it holds changes no answer.
var shared struct {
	made   sync.Once
	engine *solve.Solver
}

// prover starts on the solver's share of the time. The rest is kept for the
// search that stands in for a proof.
func (c *config) prover(b bitboard.Board, limit clock.Limit) *solve.Query {
	return c.query(b, proofLimit(b, limit, time.Now()))
}

func hopeless(b bitboard.Board, limit clock.Limit, now time.Time) bool {
	return !limit.Until().IsZero() && solve.Hopeless(b, limit.Until().Sub(now))
}

func proofLimit(b bitboard.Board, limit clock.Limit, now time.Time) clock.Limit {
	const quickLookParts = 20
	if hopeless(b, limit, now) {
		return limit.Part(now, quickLookParts)
	}
	return limit.WithReserve(now)
}

func (c *config) query(b bitboard.Board, limit clock.Limit) *solve.Query {
	if s := c.solver; s != nil && s.serves(b) {
		return s.engine.Query(b.Shape(), limit, s.threads)
	} else if s != nil {
		return s.engine.Query(b.Shape(), limit, c.threads)
	}
	shared.made.Do(func() { shared.engine = newEngine(defaultMemory, true) })
	return shared.engine.Query(b.Shape(), limit, c.threads)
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
	settings.Moves, settings.Wanted = p.contenders(b, limit), 1
	d := search.New(b, settings, limit)
	defer d.Close()
	d.Decide()
	return d.Moves()[0].Column
}

// perfectMove is bestMove, but for a block where all is lost.
func perfectMove(q *solve.Query, b bitboard.Board) (MoveScore, error) {
	if block := b.LastStand(); block != 0 {
		return scoreMove(q, b, b.Shape().Central(block))
	}
	return bestMove(q, b)
}

// contenders returns the best move on b or, out of time, those in the running.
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

func (p perfectPlayer) think(b bitboard.Board, limit clock.Limit) iter.Seq[Analysis] {
	return func(yield func(Analysis) bool) {
		q := p.prover(b, limit)
		defer q.Close()
		for proof := newProof(q, b, perfectMove); !proof.done(); {
			if err := proof.advance(); err != nil && !proof.done() {
				yield(proof.estimate(p.searchSettings(), limit))
				return
			}
			if !yield(proof.analysis()) {
				return
			}
		}
	}
}

// estimate fills in what a proof had no time for with the depth-limited search.
func (p *proof) estimate(settings search.Settings, limit clock.Limit) Analysis {
	d := search.New(p.board, settings, limit)
	defer d.Close()
	d.Finish()
	standings, searched := p.query.Standings(p.board), analysisOf(p.board, d, -1).Moves
	moves := slices.Clone(p.moves)
	for i, m := range moves {
		switch known := standings[m.Column]; {
		case known.Exact():
			moves[i].Score = exactScore(p.board, known.Lower)
		case m.Score.Outcome == Unknown:
			moves[i] = searched[indexOfColumn(searched, m.Column)]
		}
	}
	choice := p.best.Column
	if p.line == nil {
		contenders, byScore := standings.Contenders(), ranked(moves)
		choice = byScore[slices.IndexFunc(byScore, func(m MoveScore) bool { return contenders.Has(m.Column) })].Column
	}
	a := analysisOf(p.board, d, choice)
	a.Moves, a.Nodes = rankedUnder(choice, moves), a.Nodes+p.query.Nodes()
	return a
}
