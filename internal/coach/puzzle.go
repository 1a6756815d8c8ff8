package coach

import (
	"math/rand/v2"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/clock"
	"github.com/connect4/connect4/internal/search"
	"github.com/connect4/connect4/internal/skill"
	"github.com/connect4/connect4/internal/solve"
)

const (
	// A puzzle is looked for in so many games, or until so many nodes are spent. A
	// board that takes more than its share of them is passed over.
	puzzleGames      = 4000
	puzzleNodes      = 40_000_000
	puzzleBoardNodes = 60_000
)

// A Puzzle is the drops that lead to a board, and best play from there.
type Puzzle struct{ Game, Line []int }

// FindPuzzle returns a game from the empty board after which only one drop wins,
// in the given number of moves. If its work runs out, it returns the zero Puzzle.
func FindPuzzle(empty bitboard.Board, moves int, seed uint64, w search.Weights, limit clock.Limit) (Puzzle, error) {
	// With a table of its own, what earlier calls proved cannot change which boards
	// are passed over.
	q := solve.New(solve.MinMemory, 1, nil).Query(empty.Shape(), limit, 1)
	defer q.Close()
	seeds := rand.NewPCG(seed, uint64(moves))
	for games := 0; games < puzzleGames && q.Nodes() < puzzleNodes; games++ {
		puzzle := lastPuzzle(q, empty, casualGame(empty, seeds.Uint64(), w, limit), 2*moves-1, games < puzzleGames/10)
		if err := limit.Err(); err != nil || puzzle.Line != nil {
			return puzzle, err
		}
	}
	return Puzzle{}, nil
}

// casualGame plays a whole game between players who block a threat, but often
// overlook a longer win.
func casualGame(b bitboard.Board, seed uint64, w search.Weights, limit clock.Limit) (game []int) {
	player := skill.Player{Profile: skill.Profile{Depth: 2 + int(seed%3), Slack: 12}, Weights: w, Candidates: bitboard.MaxSide, Seed: seed}
	for !b.Over() {
		column := player.Move(b, limit)
		b, game = b.Play(column), append(game, column)
	}
	return game
}

// lastPuzzle returns the last board of a game that is won in so many plies by one
// move. If choosy, it leaves out those where that move is a plain block.
func lastPuzzle(q *solve.Query, empty bitboard.Board, game []int, plies int, choosy bool) Puzzle {
	b := playOut(empty, game)
	for drops := len(game) - 1; drops >= b.Shape().Connect(); drops-- {
		b = b.Undo(game[drops])
		if b.Room() < plies || b.Legal().Count() < 2 || choosy && plies > 1 && b.Blocks() != 0 {
			continue
		}
		q.Allow(puzzleBoardNodes)
		switch line, err := soleWin(q, b, solve.WinOn(b.Room(), plies)); {
		case err != nil: // Earlier boards cost more still.
			return Puzzle{}
		case line != nil:
			return Puzzle{game[:drops], line}
		}
	}
	return Puzzle{}
}

// soleWin returns best play on b if it scores just points, and no other move wins.
func soleWin(q *solve.Query, b bitboard.Board, points int) ([]int, error) {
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
	if only, err := isOnlyMove(q, b, Move{column, points}); !only || err != nil {
		return nil, err
	}
	return q.Line(b, column, points)
}
