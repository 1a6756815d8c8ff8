package connect4

import (
	"context"
	"fmt"
	"runtime"
	"slices"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/book"
	"github.com/connect4/connect4/internal/clock"
	"github.com/connect4/connect4/internal/guide"
	"github.com/connect4/connect4/internal/solve"
)

// Solver finds the result of a board under best play. For a computer player, or for
// an answer that must come by a deadline, use an [AI] of level [Perfect].
//
// An answer is exact or an error: when the context of a call ends, by a cancel or a
// deadline, the call returns the context's error. A finished board returns [ErrGameOver].
//
// A Solver is safe for concurrent use. It remembers what it has proved in a table of
// fixed size, which speeds up later calls, so make one Solver and keep it. The table
// is allocated by the first call that has to search.
//
// A Solver serves one size of board and length of line: the standard ones, or those
// given to [WithRules]. It refuses other boards with [ErrInvalidRules].
type Solver struct {
	engine  *solve.Solver
	threads int
	empty   Board // the empty board of the rules that it serves
}

// NewSolver returns a Solver. It takes [WithThreads], [WithMemory], [WithRules]
// and [WithoutBook]. The error is an [ErrInvalidOption].
func NewSolver(options ...Option) (*Solver, error) {
	c, err := configure(forSolver, "a Solver", Settings{}, options)
	if err != nil {
		return nil, err
	}
	return &Solver{engine: newEngine(c.memory, !c.withoutBook), threads: c.threads, empty: c.empty}, nil
}

func newEngine(memory int64, withBook bool) *solve.Solver {
	var opening solve.Book
	if withBook {
		opening = book.Embedded()
	}
	return solve.New(memory, runtime.GOMAXPROCS(0), opening).Guided(guide.Embedded())
}

func (s *Solver) ready() bool { return s != nil && s.engine != nil }

func (s *Solver) serves(b bitboard.Board) bool { return b.Shape() == s.empty.bits.Shape() }

func unmadeSolver() error {
	return fmt.Errorf("%w: a Solver comes from NewSolver: %w", ErrInvalidOption, errNotMade)
}

// query checks that s can solve b, and starts a query that ends with ctx. The caller must close it.
func (s *Solver) query(ctx context.Context, b Board) (*solve.Query, error) {
	limit := clock.AtDeadline(ctx)
	switch {
	case !s.ready():
		return nil, unmadeSolver()
	case !s.serves(b.bits):
		return nil, fmt.Errorf("%w: the board is %v, and this Solver is for %v; see WithRules",
			ErrInvalidRules, b.Rules(), s.empty.Rules())
	case b.Over():
		return nil, ErrGameOver
	}
	if err := limit.Err(); err != nil {
		return nil, err
	}
	return s.engine.Query(b.bits.Shape(), limit, s.threads), nil
}

// Solve returns the score of b under best play: the winner ends the game as soon
// as possible, and the loser holds out as long as possible. For the score of each
// move, use [Solver.Scores].
func (s *Solver) Solve(ctx context.Context, b Board) (Score, error) {
	q, err := s.query(ctx, b)
	if err != nil {
		return Score{}, err
	}
	defer q.Close()
	points, err := q.Score(b.bits)
	if err != nil {
		return Score{}, err
	}
	return exactScore(b.bits, points), nil
}

// Outcome returns only whether the player to move wins, draws or loses, which is
// faster than [Solver.Solve].
func (s *Solver) Outcome(ctx context.Context, b Board) (Outcome, error) {
	q, err := s.query(ctx, b)
	if err != nil {
		return Unknown, err
	}
	defer q.Close()
	sign, err := q.Sign(b.bits)
	if err != nil {
		return Unknown, err
	}
	return outcomeOf(sign), nil
}

// Scores returns the exact score of every legal move on b, best first. Of equal moves,
// the one nearest the center comes first, and then the left one.
func (s *Solver) Scores(ctx context.Context, b Board) ([]MoveScore, error) {
	q, err := s.query(ctx, b)
	if err != nil {
		return nil, err
	}
	defer q.Close()
	moves := unscoredMoves(b.bits)
	for i, m := range moves {
		if moves[i], err = scoreMove(q, b.bits, m.Column); err != nil {
			return nil, err
		}
	}
	return ranked(moves), nil
}

// Analyze is like [Solver.Scores], but also finds a line of best play to the end of the
// game, which takes longer. The Choice of the result is the first of its Moves.
func (s *Solver) Analyze(ctx context.Context, b Board) (Analysis, error) {
	q, err := s.query(ctx, b)
	if err != nil {
		return Analysis{}, err
	}
	defer q.Close()
	p := newProof(q, b.bits, bestMove)
	for !p.done() {
		if err := p.advance(); err != nil {
			return Analysis{}, err
		}
	}
	return p.analysis(), nil
}

// scoreMove returns a legal move on b with its score.
func scoreMove(q *solve.Query, b bitboard.Board, column int) (MoveScore, error) {
	points, err := q.Score(b.Play(column))
	if err != nil {
		return MoveScore{Column: column}, err
	}
	return MoveScore{Column: column, Score: exactScore(b, -points)}, nil
}

// A picker returns one of the moves with the best score on b.
type picker func(q *solve.Query, b bitboard.Board) (MoveScore, error)

// bestMove returns the first move, center first, with the best score on b.
func bestMove(q *solve.Query, b bitboard.Board) (MoveScore, error) {
	points, err := q.Score(b)
	if err != nil {
		return MoveScore{}, err
	}
	column, err := q.BestColumn(b, points)
	return MoveScore{Column: column, Score: exactScore(b, points)}, err
}

// A proof is an exact analysis under way. It scores the best move first, and then each of
// the others. Once all have their scores, it finds the line of best play.
type proof struct {
	query *solve.Query
	board bitboard.Board
	pick  picker
	moves []MoveScore // center first; Unknown until proved
	best  MoveScore   // Unknown until proved
	line  []int       // nil until the proof is done
}

func newProof(q *solve.Query, b bitboard.Board, pick picker) *proof {
	return &proof{query: q, board: b, pick: pick, moves: unscoredMoves(b)}
}

// next returns the index of the first move that is not proved, or -1.
func (p *proof) next() int {
	return slices.IndexFunc(p.moves, func(m MoveScore) bool { return m.Score.Outcome == Unknown })
}

func (p *proof) done() bool { return p.next() < 0 }

func (p *proof) hasBest() bool { return p.best.Score.Outcome != Unknown }

// advance proves one more move. After the last move it also finds the line of best play. If time
// runs out on that line, advance returns the error, but the proof still counts as done: every
// score is exact, and only the line is cut short.
func (p *proof) advance() error {
	move, err := p.proveNext()
	if err != nil {
		return err
	}
	p.moves[indexOfColumn(p.moves, move.Column)] = move
	if !p.hasBest() {
		p.best = move
	}
	if p.done() {
		p.line, err = p.query.Line(p.board, p.best.Column, p.best.Score.Points)
	}
	return err
}

func (p *proof) proveNext() (MoveScore, error) {
	if !p.hasBest() {
		return p.pick(p.query, p.board)
	}
	return scoreMove(p.query, p.board, p.moves[p.next()].Column)
}

// analysis returns the result of a proof that is done.
func (p *proof) analysis() Analysis {
	return Analysis{
		Moves:  ranked(p.moves),
		Choice: p.best.Column,
		Line:   p.line,
		Depth:  p.board.Room(),
		Nodes:  p.query.Nodes(),
	}
}
