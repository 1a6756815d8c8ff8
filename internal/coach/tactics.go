package coach

import (
	"slices"

	"github.com/connect4/connect4/internal/bitboard"
)

// urgentThreats returns the cells where the player who moved last on b would win at once
// and, if there is only one, a threat that a block there would uncover.
func urgentThreats(b bitboard.Board) bitboard.Wide {
	_, threats := b.Threats()
	cells := threats.And(b.Playable())
	if cells.Count() == 1 {
		return cells.Or(threats.And(cells.Raised()))
	}
	return cells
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

// mostRunBoards bounds the look for a run, with no clock. Games of people on 8 by 8 need far fewer.
const mostRunBoards = 2000

// Run returns the shortest run of the player to move on b that starts with one of first,
// or nil. Each of that player's drops threatens to win at once, the other blocks, and the
// last drop wins. The mover must have no win at once.
func Run(b bitboard.Board, first bitboard.Moves) []int {
	type step struct {
		board bitboard.Board
		line  []int
	}
	shape, seen := b.Shape(), map[bitboard.Board]bool{}
	for queue := []step{{board: b}}; len(queue) > 0; queue, first = queue[1:], bitboard.AnyMove {
		from := queue[0]
		for column := range shape.CenterFirst(from.board.Safe() & first) {
			threatened := from.board.Play(column)
			block := shape.Central(threatened.Blocks())
			if block < 0 {
				continue
			}
			next := step{threatened.Play(block), append(slices.Clip(from.line), column, block)}
			if wins := next.board.Wins(); wins != 0 {
				return append(next.line, shape.Central(wins))
			}
			if !seen[next.board] && len(seen) < mostRunBoards {
				seen[next.board], queue = true, append(queue, next)
			}
		}
	}
	return nil
}
