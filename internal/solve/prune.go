package solve

import "github.com/connect4/connect4/internal/bitboard"

// followUp returns a score that the player who moved last, the follower, is sure
// of without a search, or -Limit. It joins Allis's claimeven, baseinverse and
// odd threat in one strategy.
//
// Mark the top row and every second one under it: on the standard board, the even rows.
//
// If the empty cells are even in number, pair each marked empty cell with the empty cell
// under it. The cells left over are playable and even in number. Pair them with each other.
//
// If the empty cells are odd in number, the follower needs a threat on an unmarked row that
// is not playable yet. In that one column, swap marked and unmarked rows, and then pair as
// before. The top cell of that column has no partner, but the game ends at the threat under it.
//
// Below, # is a disc and equal letters are a pair. The follower's threat is the upper c.
//
//	a  #  .    a marked row
//	a  #  c
//	b  #  c    a marked row
//	b  #  #
//
// None of this depends on the height of the board or the length of a line.
//
// The follower answers each drop with its partner, which is then playable. So:
//
//   - The follower gets every marked cell that is not playable now, unless the
//     game ends first. These are its claims.
//   - The mover never gets a cell over a claimed threat, as the game ends there.
//   - If the cells left to the mover hold no line, the mover never wins, and the
//     follower scores at least 0.
//   - If the claims then complete a line, the follower wins by the last drop.
//   - The cells over claimed threats stay empty, so the win comes at least that
//     many drops before the last.
func (t *tunedTree) followUp(n *node, discs int) int {
	l := &t.layout
	playable := l.Playable(n.Occupied)
	marked := l.LastRows
	if rows := t.followerThreatRows(discs); rows != 0 {
		threats := n.foeThreats & rows &^ playable
		if threats == 0 {
			return -Limit
		}
		marked ^= l.FirstColumn(threats)
	}
	claims := marked &^ (n.Occupied | playable)
	follower := n.Foe() | claims
	claimedThreats := n.foeThreats & claims
	unreached := l.Above(claimedThreats)

	switch {
	case l.HasLine(l.All &^ (follower | unreached)):
		return -Limit
	case claimedThreats != 0:
		return WinOn(t.cells, t.cells-bitboard.Count(unreached))
	case l.HasLine(follower):
		return WinOn(t.cells, t.cells)
	}
	return 0
}

// followerThreatRows returns the rows on which followUp needs a threat of the follower, in
// a position with that many discs. It returns none if the empty cells are even in number.
func (t *tunedTree) followerThreatRows(discs int) bitboard.Set {
	if (t.cells-discs)&1 == 0 {
		return 0
	}
	return t.layout.All ^ t.layout.LastRows
}

// bestFollowUp returns the first followUp of the children that reaches beta, or -Limit.
// The tally is that of their parent.
func (t *wideTree) bestFollowUp(children []wideNode, discs int, tally *bitboard.Tally, beta int) int {
	needsThreat := (t.cells-discs)&1 == 1
	for i := range children {
		child := &children[i]
		if needsThreat && child.foeThreats.Without(t.marked.Or(child.playable)).Empty() {
			continue
		}
		if lower := t.followUp(child, discs, tally, false); lower >= beta {
			return lower
		}
	}
	return -Limit
}

// followUp is tunedTree.followUp on any board. If ofNode is set, the tally is that of n,
// and otherwise it is that of its parent.
func (t *wideTree) followUp(n *wideNode, discs int, tally *bitboard.Tally, ofNode bool) int {
	marked := t.marked
	if needsThreat := (t.cells-discs)&1 == 1; needsThreat {
		unmarked := n.foeThreats.Without(marked.Or(n.playable))
		if unmarked.Empty() {
			return -Limit
		}
		marked = marked.Xor(t.columns[t.grid.ColumnOf[unmarked.First()]])
	}
	claims := marked.Without(n.occupied.Or(n.playable))
	claimedThreats := n.foeThreats.And(claims)
	var unreached bitboard.Wide
	if !claimedThreats.Empty() {
		unreached = t.grid.Above(claimedThreats)
	}

	switch {
	case t.someLineAvoids(tally, ofNode, claims.Or(unreached).Or(n.drop)):
		return -Limit
	case !claimedThreats.Empty():
		return WinOn(t.cells, t.cells-unreached.Count())
	case t.someLineAvoids(tally, !ofNode, t.grid.All.Without(n.occupied.Or(claims))):
		return WinOn(t.cells, t.cells)
	}
	return 0
}

// A lineSet has a bit for each line of a bitboard.Grid.
type lineSet [bitboard.LineWords]uint64

// someLineAvoids reports whether a player has an open line that holds none of cells. That
// player is the tally's mover if ofMover is set, and otherwise the other.
func (t *wideTree) someLineAvoids(tally *bitboard.Tally, ofMover bool, cells bitboard.Wide) bool {
	for i := range tally[:t.grid.Words] {
		lines := tally[i].Foe.Open
		if ofMover {
			lines = tally[i].Own.Open
		}
		cellsOf := t.grid.Lines[i*64:][:64]
		for ; lines != 0; lines &= lines - 1 {
			if !cellsOf[bitboard.IndexOf(lines)].Meets(cells) {
				return true
			}
		}
	}
	return false
}

// Claims returns the cells that the player who moved last on b gets by the strategy of
// followUp. It also reports whether that player then cannot lose. The game must not be
// over. This is the slow, plain form of what both trees compute.
func Claims(b bitboard.Board) (claims bitboard.Wide, holds bool) {
	shape, playable := b.Shape(), b.Playable()
	mover, follower := b.Sides()
	_, threats := b.Threats()
	marked := shape.LastRows()
	if b.Room()%2 == 1 {
		unmarked := threats.Without(marked.Or(playable))
		if unmarked.Empty() {
			return bitboard.Wide{}, false
		}
		column, _ := shape.Place(unmarked.First())
		marked = marked.Xor(shape.Column(column))
	}
	claims = marked.Without(mover.Or(follower).Or(playable))
	unreached := shape.Above(threats.And(claims))
	leftToMover := shape.All().Without(follower.Or(claims).Or(unreached))
	return claims.Without(unreached), !shape.HasLine(leftToMover)
}
