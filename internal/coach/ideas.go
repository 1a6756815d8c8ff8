package coach

import (
	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/solve"
)

// An Idea is something that a drop can have, which the rules alone can check. The root
// package has the same values, and documents them.
type Idea int8

// The ideas.
const (
	FollowUp Idea = iota + 1
	OpenRow
	SpoilsThreat
	AllowsThreat
	OpenLines
	_ // The coach does not give good-trade, whose name stays for those who stored it.
	BreaksLines
)

// Ideas returns those that the coach looks for, the most important first.
func Ideas() []Idea {
	return []Idea{FollowUp, OpenRow, SpoilsThreat, AllowsThreat, OpenLines, BreaksLines}
}

// A definition says how to tell whether a drop has an Idea. It has either find or count.
type definition struct {
	owner   Side // of the cells of a theme
	isFault bool // The idea speaks against the drop that has it.
	// find returns the cells that show the idea in a drop, or none.
	find func(b bitboard.Board, column int) bitboard.Wide
	// count returns a number of lines through the cell where a drop lands.
	count func(b bitboard.Board, cell int) int
}

func (i Idea) definition() definition {
	return [...]definition{
		FollowUp:     {owner: Mover, find: followUpClaims},
		OpenRow:      {owner: Opponent, isFault: true, find: allowedOpenRow},
		SpoilsThreat: {owner: Mover, isFault: true, find: spoiledThreat},
		AllowsThreat: {owner: Opponent, isFault: true, find: allowedThreatMaker},
		OpenLines:    {owner: Mover, count: moversOpenLines},
		BreaksLines:  {owner: Mover, count: opponentsOpenLines},
	}[i]
}

func (i Idea) countsLines() bool { return i.definition().count != nil }

// followUpClaims returns the cells that the mover gets after a drop by answering on top of
// the opponent, if with that strategy the mover cannot lose.
func followUpClaims(b bitboard.Board, column int) bitboard.Wide {
	claims, cannotLose := solve.Claims(b.Play(column))
	if !cannotLose {
		return bitboard.Wide{}
	}
	return claims
}

// allowedOpenRow returns the two ends of a row that the opponent can safely make after a
// drop, and that wins at either end.
func allowedOpenRow(b bitboard.Board, column int) bitboard.Wide {
	return b.Play(column).OpenRow()
}

// spoiledThreat returns the mover's threat that a drop lands under, unless a second threat
// lies on top of it. The opponent can then block it.
func spoiledThreat(b bitboard.Board, column int) bitboard.Wide {
	threatsBefore, _ := b.Threats()
	_, threatsAfter := b.Play(column).Threats()
	opened := threatsBefore.And(b.Landing(column).Raised())
	return opened.Without(threatsAfter.Lowered())
}

// allowedThreatMaker returns the cell where, after a drop, the opponent can safely make a
// lasting threat on its own rows.
func allowedThreatMaker(b bitboard.Board, column int) bitboard.Wide {
	after := b.Play(column)
	for reply := range b.Shape().CenterFirst(after.Safe()) {
		if newLastingThreats(after, reply).Meets(moversRows(after)) {
			return after.Landing(reply)
		}
	}
	return bitboard.Wide{}
}

// newLastingThreats returns the threats that a drop makes which cannot be played yet, and
// have no opposing threat under them.
func newLastingThreats(b bitboard.Board, column int) bitboard.Wide {
	after := b.Play(column)
	threatsBefore, _ := b.Threats()
	opponentsThreats, threatsAfter := after.Threats()
	notLasting := after.Playable().Or(b.Shape().Above(opponentsThreats))
	return threatsAfter.Without(threatsBefore).Without(notLasting)
}

// moversRows returns the rows that the player to move on b tends to get as the board fills.
func moversRows(b bitboard.Board) bitboard.Wide {
	if dropsLast := b.Room()%2 == 1; dropsLast {
		return b.Shape().LastRows()
	}
	return b.Shape().All().Without(b.Shape().LastRows())
}

// moversOpenLines counts the lines through a cell that the mover can still complete.
func moversOpenLines(b bitboard.Board, cell int) int {
	_, opponentsDiscs := b.Sides()
	return linesWithout(b.Shape(), cell, opponentsDiscs)
}

// opponentsOpenLines counts the lines through a cell that the opponent can still complete.
func opponentsOpenLines(b bitboard.Board, cell int) int {
	moversDiscs, _ := b.Sides()
	return linesWithout(b.Shape(), cell, moversDiscs)
}

// linesWithout counts the lines through a cell that hold none of discs.
func linesWithout(shape bitboard.Shape, cell int, discs bitboard.Wide) int {
	count := 0
	for _, line := range shape.LinesThrough(cell) {
		if !line.Meets(discs) {
			count++
		}
	}
	return count
}
