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

// Solver finds exact results. An answer is exact or an error: when the context of
// a call ends, by a cancel or a deadline, the call returns the context's error.
// A finished board returns [ErrGameOver].
//
// A Solver is safe for concurrent use. Its callers share one table of fixed size,
// and each gains from what the others proved, so make one and keep it. The table
// is allocated by the first call that has to search.
//
// A Solver serves one size of board and length of line, and refuses others with
// [ErrInvalidRules].
type Solver struct {
	engine  *solve.Solver
	threads int
	empty   Board // of the rules that a Solver serves
}

// NewSolver returns a Solver. It takes [WithThreads], [WithMemory], [WithRules]
// and [WithoutBook]. The error is an [ErrInvalidOption].
func NewSolver(options ...Option) (*Solver, error) {
	c, err := configure(forSolver, "a Solver", Settings{}, options)
	if err != nil {
		return nil, err
	}
	return &Solver{newEngine(c.memory, !c.withoutBook), c.threads, c.empty}, nil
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

// query starts on a call about b. The caller must close the result.
func (s *Solver) query(ctx context.Context, b Board) (*solve.Query, error) {
	limit := clock.AtDeadline(ctx)
	switch {
	case !s.ready():
		return nil, unmadeSolver()
	case !s.serves(b.bits):
		return nil, fmt.Errorf("%w: the board is %v, and this Solver is for %v; see WithRules", ErrInvalidRules, b.Rules(), s.empty.Rules())
	case b.Over():
		return nil, ErrGameOver
	}
	if err := limit.Err(); err != nil {
		return nil, err
	}
	return s.engine.Query(b.bits.Shape(), limit, s.threads), nil
}

// Solve returns the score of b under best play: the winner ends the game as soon
// as possible, and the loser holds out as long as possible.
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
// faster than Solve.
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

// Scores returns the Moves of [Solver.Analyze], without the cost of its Line.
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

// Analyze returns the exact score of every legal move on b. Its Choice is the
// first of its Moves, and its Line runs to the end of the game.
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
	return MoveScore{column, exactScore(b, -points)}, nil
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
	return MoveScore{column, exactScore(b, points)}, err
}

// A proof is an exact analysis under way. It scores the best move, then each of
// the others, and with the last of them it finds the line.
type proof struct {
	query *solve.Query
	board bitboard.Board
	pick  picker
	moves []MoveScore // center first; Unknown until proved
	best  MoveScore
	line  []int // nil until the best move is proved
}

func newProof(q *solve.Query, b bitboard.Board, pick picker) *proof {
	return &proof{query: q, board: b, pick: pick, moves: unscoredMoves(b)}
}

// next returns the index of the first move that is not proved, or -1.
func (p *proof) next() int {
	return slices.IndexFunc(p.moves, func(m MoveScore) bool { return m.Score.Outcome == Unknown })
}

func (p *proof) done() bool { return p.next() < 0 }

// advance proves one more move. If it fails within the line, the proof is done
// all the same, and has the part that was found.
func (p *proof) advance() (err error) {
	if p.line == nil {
		if p.best, err = p.pick(p.query, p.board); err != nil {
			return err
		}
		p.moves[indexOfColumn(p.moves, p.best.Column)], p.line = p.best, []int{p.best.Column}
	} else {
		m := &p.moves[p.next()]
		*m, err = scoreMove(p.query, p.board, m.Column)
	}
	if p.done() {
		p.line, err = p.query.Line(p.board, p.best.Column, p.best.Score.Points)
	}
	return err
}

func (p *proof) analysis() Analysis {
	return Analysis{rankedUnder(p.best.Column, p.moves), p.best.Column, slices.Clone(p.line), p.board.Room(), p.query.Nodes()}
}
