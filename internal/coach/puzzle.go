package coach

import (
	"iter"
	"math/rand/v2"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/clock"
	"github.com/connect4/connect4/internal/search"
	"github.com/connect4/connect4/internal/skill"
	"github.com/connect4/connect4/internal/solve"
)

// A board that takes the solver more nodes than this is passed over.
const puzzleBoardNodes = 60_000

// A Puzzle is the drops that lead to a board, and best play from there.
type Puzzle struct{ Game, Line []int }

// A Hunt is a look for puzzles of one length, in games from the empty board.
type Hunt struct {
	Empty   bitboard.Board
	Moves   int
	Seed    uint64
	Weights search.Weights
	Limit   clock.Limit
}

// A style is where a hunt looks, what it takes, and when it gives up.
type style struct {
	player func(seed uint64) skill.Profile
	// line returns the solution of b, or nil if it is no puzzle. Games is how many were played in vain.
	line func(q *solve.Query, b bitboard.Board, games int) ([]int, error)
	// spent reports whether so many games, drops and nodes in vain are enough.
	spent func(games, drops int, nodes uint64) bool
}

// Plain yields boards on which only one drop wins. The first of them, for each hunt, is
// in people's links: its players, its limits and its counts of nodes must never change.
func (h Hunt) Plain() iter.Seq[Puzzle] {
	const mostGames, mostNodes = 4000, 40_000_000
	return h.puzzles(style{
		player: func(seed uint64) skill.Profile { return skill.Profile{Depth: 2 + int(seed%3), Slack: 12} },
		line: func(q *solve.Query, b bitboard.Board, games int) ([]int, error) {
			if plainBlock := h.Moves > 1 && b.Blocks() != 0; b.Legal().Count() < 2 || plainBlock && games < mostGames/10 {
				return nil, nil
			}
			return h.soleWin(q, b)
		},
		spent: func(games, _ int, nodes uint64) bool { return games >= mostGames || nodes >= mostNodes },
	})
}

// Good yields puzzles that are worth solving, as docs/coach.md defines them, and none twice.
func (h Hunt) Good() iter.Seq[Puzzle] {
	const (
		fewestOpen, fewestSafe = 5, 3
		weakest, skills        = 5, 6
		mostWeighed, mostNodes = 400_000, 12_000_000 // A drop weighs a move for each column.
	)
	seen := map[bitboard.Board]bool{}
	return h.puzzles(style{
		player: func(seed uint64) skill.Profile { return skill.Row(weakest + int(seed%skills)) },
		line: func(q *solve.Query, b bitboard.Board, _ int) ([]int, error) {
			// With several safe drops, there is nothing to block.
			if b.Legal().Count() < fewestOpen || b.Safe().Count() < fewestSafe || seen[b.Canonical()] {
				return nil, nil
			}
			line, err := h.soleWin(q, b)
			if line == nil || err != nil {
				return nil, err
			}
			if sole, err := hasSoleSteps(q, b, line); !sole || err != nil {
				return nil, err
			}
			seen[b.Canonical()] = true
			return b.WithLastStand(line), nil
		},
		spent: func(_, drops int, nodes uint64) bool {
			columns := h.Empty.Shape().Columns()
			return drops*columns >= mostWeighed || nodes >= mostNodes || columns < fewestOpen
		},
	})
}

// puzzles yields at most one from each game. It ends when the work since the last is spent, or with the limit.
func (h Hunt) puzzles(s style) iter.Seq[Puzzle] {
	return func(yield func(Puzzle) bool) {
		// With a table of its own, what earlier calls proved cannot change which boards
		// are passed over.
		q := solve.NewForPuzzles().Query(h.Empty.Shape(), h.Limit, 1)
		defer q.Close()
		seeds := rand.NewPCG(h.Seed, uint64(h.Moves))
		games, drops, start := 0, 0, uint64(0)
		for !s.spent(games, drops, q.Nodes()-start) {
			seed := seeds.Uint64()
			game := h.play(s.player(seed), seed)
			puzzle := h.lastPuzzle(game, func(b bitboard.Board) ([]int, error) { return s.line(q, b, games) })
			games, drops = games+1, drops+len(game)
			if h.Limit.Err() != nil || puzzle.Line != nil && !yield(puzzle) {
				return
			}
			if puzzle.Line != nil {
				games, drops, start = 0, 0, q.Nodes()
			}
		}
	}
}

// play returns a whole game of one profile against itself.
func (h Hunt) play(profile skill.Profile, seed uint64) (game []int) {
	player := skill.Player{Profile: profile, Weights: h.Weights, Candidates: bitboard.MaxSide, Seed: seed}
	for b := h.Empty; !b.Over(); b = b.Play(game[len(game)-1]) {
		game = append(game, player.Move(b, h.Limit))
	}
	return game
}

func (h Hunt) plies() int { return 2*h.Moves - 1 }

// lastPuzzle returns the last board of a game that has a line.
func (h Hunt) lastPuzzle(game []int, lineOf func(bitboard.Board) ([]int, error)) Puzzle {
	b := h.Empty.After(game...)
	for drops := len(game) - 1; drops >= b.Shape().Connect(); drops-- {
		if b = b.Undo(game[drops]); b.Room() < h.plies() {
			continue
		}
		switch line, err := lineOf(b); {
		case err != nil: // Earlier boards cost more still.
			return Puzzle{}
		case line != nil:
			return Puzzle{game[:drops], line}
		}
	}
	return Puzzle{}
}

// soleWin returns best play on b if it wins in just the moves of h, and no other move wins.
func (h Hunt) soleWin(q *solve.Query, b bitboard.Board) ([]int, error) {
	q.Allow(puzzleBoardNodes)
	points := solve.WinOn(b.Room(), h.plies())
	if wins, err := q.Reaches(b, points); !wins || err != nil {
		return nil, err
	}
	if faster, err := q.Reaches(b, points+1); faster || err != nil {
		return nil, err
	}
	column, err := q.BestColumn(b, points)
	if err != nil {
		return nil, err
	}
	if only, err := isOnlyMove(q, b, column, 1); !only || err != nil {
		return nil, err
	}
	return q.CentralLine(b, column, points)
}

// hasSoleSteps reports whether each later drop of the winner but the last is the only one that is as fast.
func hasSoleSteps(q *solve.Query, b bitboard.Board, line []int) (bool, error) {
	points := solve.WinOn(b.Room(), len(line))
	for step := 2; step < len(line)-1; step += 2 {
		if only, err := isOnlyMove(q, b.After(line[:step]...), line[step], points); !only || err != nil {
			return false, err
		}
	}
	return true, nil
}
