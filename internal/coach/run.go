package coach

import (
	"slices"

	"github.com/connect4/connect4/internal/bitboard"
)

// mostRunBoards bounds the search for a run, which reads no clock. It was set by hand:
// people's games on 8 by 8 need far fewer.
const mostRunBoards = 2000

// shortestRun returns the shortest run of the player to move on b that starts with one of
// firstDrops, or nil. In a run each of that player's drops threatens to win at once, the
// other player blocks, and the last drop wins. The mover must have no win at once.
func shortestRun(b bitboard.Board, firstDrops bitboard.Moves) []int {
	type step struct {
		board bitboard.Board
		line  []int          // that led to board
		drops bitboard.Moves // that may come next
	}
	shape := b.Shape()
	seen := map[bitboard.Board]bool{}
	queue := []step{{board: b, drops: firstDrops}}
	for len(queue) > 0 {
		from := queue[0]
		queue = queue[1:]
		for column := range shape.CenterFirst(from.board.Safe() & from.drops) {
			threatened := from.board.Play(column)
			if threatened.Blocks() == 0 {
				continue
			}
			block := shape.Central(threatened.Blocks())
			blocked := threatened.Play(block)
			line := append(slices.Clip(from.line), column, block)
			if wins := blocked.Wins(); wins != 0 {
				return append(line, shape.Central(wins))
			}
			if !seen[blocked] && len(seen) < mostRunBoards {
				seen[blocked] = true
				queue = append(queue, step{board: blocked, line: line, drops: bitboard.AnyMove})
			}
		}
	}
	return nil
}

// A run that is longer than the search was deep is a sure win, but there may be a faster
// one. So its score is not exact, and is given as an evaluation: runEval less the length
// of the run. No evaluation of a board comes near that.
const runEval = 1_000_000

// RunEval returns the evaluation of a run of so many plies, which are negative for the loser.
func RunEval(plies int) int {
	if plies < 0 {
		return -runEval - plies
	}
	return runEval - plies
}

// RunPlies is the reverse of RunEval. It returns 0 for an evaluation that stands for no run.
func RunPlies(eval int) int {
	switch {
	case eval > runEval/2:
		return max(1, runEval-eval)
	case eval < -runEval/2:
		return min(-1, -runEval-eval)
	}
	return 0
}
