package solve

import "github.com/connect4/connect4/internal/bitboard"

// merits holds meritOf each child, one to a 64-bit lane, as expandVector writes them.
// An only child gets none, as there is nothing to sort.
type merits [maxChildren]struct{ value, _ int32 }

// expand writes the nodes after the safe moves of n, from left to right, with their keys
// folded by foldBytes alone. Bit i of pairable is set if followUp may give a bound
// for child i. If a move leaves the foe no safe reply, expand reports a win and nothing else.
func (t *tunedTree) expand(n *node, discs int, next *children) (count int, pairable uint, wins bool) {
	buckets := t.tableFor(discs + 1)
	threatRows := t.followerThreatRows(discs + 1)
	for moves := n.safe; moves != 0; moves &= moves - 1 {
		move := moves & -moves
		after := n.Play(move)
		threats := t.layout.Threats(n.Own|move, after.Occupied)
		playable := t.layout.Playable(after.Occupied)
		safe := bitboard.Safe(playable, threats)
		if safe == 0 {
			return 0, 0, true
		}
		child := &next[count&slotMask]
		child.Position, child.foeThreats, child.safe = after, threats, safe
		child.hash, child.bucket = t.format.locate(buckets, t.foldBytes(t.layout.Key(after)))
		if threatRows == 0 || threats&threatRows&^playable != 0 {
			pairable |= 1 << (count & slotMask)
		}
		count++
	}
	return count, pairable, false
}
