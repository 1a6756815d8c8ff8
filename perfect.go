package connect4

import (
	"iter"
	"slices"
	"sync"
	"time"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/clock"
	"github.com/connect4/connect4/internal/search"
	"github.com/connect4/connect4/internal/skill"
	"github.com/connect4/connect4/internal/solve"
)

// shared is the scratch memory of every AI that was given no Solver, so that an AI
// for each request costs no table for each request. What it holds changes no answer.
var shared struct {
	made   sync.Once
	engine *solve.Solver
}

// exactQuery starts on the solver's share of the time. The rest is kept for the
// search that stands in for a proof.
func (ai *AI) exactQuery(b bitboard.Board, limit clock.Limit, now time.Time) *solve.Query {
	limit = limit.WithReserve(now)
	if s := ai.config.solver; s != nil && s.serves(b) {
		return s.engine.Query(b.Shape(), limit, s.threads)
	}
	shared.made.Do(func() { shared.engine = newEngine(defaultMemory, true) })
	return shared.engine.Query(b.Shape(), limit, ai.config.threads)
}

// perfectMove is bestMove, but for a block where all is lost.
func perfectMove(q *solve.Query, b bitboard.Board) (MoveScore, error) {
	if block := lastStand(b); block != 0 {
		return scoreMove(q, b, b.Shape().Central(block))
	}
	return bestMove(q, b)
}

// perfectMoves returns the best move on b or, out of time, those in the running.
func (ai *AI) perfectMoves(b bitboard.Board, limit clock.Limit) bitboard.Moves {
	// The only move that does not lose at once needs no proof.
	if safe := b.Safe(); safe.Count() == 1 && b.Wins() == 0 {
		return safe
	}
	q := ai.exactQuery(b, limit, time.Now())
	defer q.Close()
	if best, err := perfectMove(q, b); err == nil {
		return bitboard.Move(best.Column)
	}
	return q.Standings(b).Contenders()
}

func (ai *AI) thinkPerfectly(b bitboard.Board, limit clock.Limit) iter.Seq[Analysis] {
	return func(yield func(Analysis) bool) {
		q := ai.exactQuery(b, limit, time.Now())
		defer q.Close()
		for p := newProof(q, b, perfectMove); !p.done(); {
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
	d := search.New(p.board, ai.searchSettings(), limit)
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

// A skill starts no deeper search once it has visited this many positions. That
// bounds its work on any board, with no clock.
const (
	skillNodes   = 30_000
	insightNodes = 300_000
)

// insight returns a move of the best kind, if this is one of the boards on which
// the skill of ai sees as far as it can, and there is time.
func (ai *AI) insight(b bitboard.Board, limit clock.Limit, seed uint64) (column int, ok bool) {
	dice := skill.NewDice(^seed, b) // apart from those of the usual choice
	if !dice.Chance(profileOf(ai.config.Skill).Insight) || lastStand(b) != 0 {
		return 0, false
	}
	if b.Shape() != bitboard.Standard {
		// The solver's work has no bound here.
		farSighted := skill.Profile{Slack: 1}
		return farSighted.Play(b, search.Weights(ai.config.Weights), insightNodes, limit, dice), true
	}
	q := ai.exactQuery(b, limit, time.Now())
	defer q.Close()
	points, err := q.Score(b)
	if err == nil {
		column, err = q.FirstToKeep(b, points, dice.Shuffled(b))
	}
	return column, err == nil
}
