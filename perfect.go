package connect4

import (
	"iter"
	"slices"
	"time"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/clock"
	"github.com/connect4/connect4/internal/search"
	"github.com/connect4/connect4/internal/solve"
)

// exactQuery starts on the solver's share of the time. The rest is kept for the
// search that stands in for a proof.
func (ai *AI) exactQuery(b bitboard.Board, limit clock.Limit, now time.Time) *solve.Query {
	s := ai.solver()
	return s.engine.Query(b.Shape(), limit.WithReserve(now), s.threads)
}

// perfectMoves returns the best move on b or, out of time, those in the running.
func (ai *AI) perfectMoves(b bitboard.Board, limit clock.Limit) bitboard.Moves {
	// The only move that does not lose at once needs no proof.
	if safe := b.Safe(); safe.Count() == 1 && b.Wins() == 0 {
		return safe
	}
	q := ai.exactQuery(b, limit, time.Now())
	defer q.Close()
	if best, err := bestMove(q, b); err == nil {
		return bitboard.Move(best.Column)
	}
	return q.Standings(b).Contenders()
}

func (ai *AI) thinkPerfectly(b bitboard.Board, limit clock.Limit) iter.Seq[Analysis] {
	return func(yield func(Analysis) bool) {
		q := ai.exactQuery(b, limit, time.Now())
		defer q.Close()
		for p := newProof(q, b); !p.done(); {
			if err := p.advance(); err != nil && !p.done() {
				yield(ai.estimate(p, limit))
				return
			}
			if !yield(p.analysis()) {
				return
			}
		}
	}
}

// estimate fills in what a proof had no time for with the depth-limited search.
func (ai *AI) estimate(p *proof, limit clock.Limit) Analysis {
	d := search.New(p.board, ai.searchSettings(bitboard.AnyMove, bitboard.MaxSide), limit)
	defer d.Close()
	for more := true; more; {
		more = !d.AllProved() && d.Deepen()
	}
	standings := p.query.Standings(p.board)
	allowed := standings.Contenders()
	if p.line != nil {
		allowed = bitboard.Move(p.best.Column)
	}
	choice := slices.IndexFunc(d.Moves(), func(m search.Move) bool { return allowed.Has(m.Column) })
	a := analysisOf(p.board, d, d.Moves()[choice].Column)
	moves := slices.Clone(p.moves)
	for i, m := range moves {
		switch known := standings[m.Column]; {
		case known.Exact():
			moves[i].Score = exactScore(p.board, known.Lower)
		case m.Score.Outcome == Unknown:
			moves[i] = a.Moves[indexOfColumn(a.Moves, m.Column)]
		}
	}
	a.Moves, a.Nodes = ranked(moves), a.Nodes+p.query.Nodes()
	return a
}
