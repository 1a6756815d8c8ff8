package coach

import (
	"slices"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/clock"
)

// playOut returns the board at the end of a legal line.
func playOut(b bitboard.Board, line []int) bitboard.Board {
	for _, column := range line {
		b = b.Play(column)
	}
	return b
}

// unstoppable returns the cells where the player who moved last on b wins with
// the next drop, if no reply prevents that. Its line is a reply and the win.
func unstoppable(b bitboard.Board) (cells bitboard.Wide, line []int) {
	if b.Over() || b.Wins() != 0 || b.Safe() != 0 {
		return cells, nil
	}
	replies := b.Blocks()
	if replies == 0 {
		replies = b.Legal()
	}
	_, threats := b.Threats()
	cells = threats.And(b.Playable())
	if cells.Count() < 2 { // The rest wait over the replies.
		for column := range b.Shape().CenterFirst(replies) {
			cells = cells.Or(threats.And(b.Landing(column).Raised()))
		}
	}
	reply := b.Shape().Central(replies)
	return cells, []int{reply, b.Shape().Central(b.Shape().MovesOf(cells.And(b.Play(reply).Playable())))}
}

// forcingRun returns the shortest forcing run of the player to move on b that starts with
// one of first, or nil. Each of that player's drops threatens to win at once, the
// other blocks, and the last drop wins. The mover must have no win at once.
func forcingRun(b bitboard.Board, first bitboard.Moves, limit clock.Limit) ([]int, error) {
	type step struct {
		board bitboard.Board
		line  []int
	}
	shape, timer := b.Shape(), limit.Start()
	seen := map[bitboard.Board]bool{}
	for queue := []step{{board: b}}; len(queue) > 0; queue, first = queue[1:], bitboard.AnyMove {
		if timer.Stopped() {
			return nil, limit.Err()
		}
		from := queue[0]
		for column := range shape.CenterFirst(from.board.Safe() & first) {
			threatened := from.board.Play(column)
			block := shape.Central(threatened.Blocks())
			if block < 0 {
				continue
			}
			next := step{threatened.Play(block), append(slices.Clip(from.line), column, block)}
			if wins := next.board.Wins(); wins != 0 {
				return append(next.line, shape.Central(wins)), nil
			}
			if !seen[next.board] {
				seen[next.board], queue = true, append(queue, next)
			}
		}
	}
	return nil, nil
}

// A waiting threat is one that a person can see coming, and that is not simply
// the next step of an attack.
const (
	latestThreat = 6 // drops into the line
	shortestWait = 4 // drops from then to the end
)

// waitingThreat returns the cell on which a line from b is won, if the winner's
// threat there stands early and waits. Otherwise it returns no cell.
func waitingThreat(b bitboard.Board, line []int) bitboard.Wide {
	last := len(line) - 1
	before := playOut(b, line[:last])
	if !before.Play(line[last]).Lost() || len(line) < shortestWait {
		return bitboard.Wide{}
	}
	// A threat lasts until its cell is filled, so the latest time is enough to check.
	drops := min(latestThreat, len(line)-shortestWait)
	winner, other := playOut(b, line[:drops]).Threats()
	if (last-drops)%2 == 1 {
		winner = other
	}
	return winner.And(before.Landing(line[last]))
}
