package solve

import "github.com/connect4/connect4/internal/bitboard"

// merits receives meritOf each child from expandVector, one to a 64-bit lane.
type merits [8]struct{ value, _ int32 }

// expand writes the nodes after the safe moves of n, from left to right. Guarded
// has a bit for each child that followUp may say something about. If a move
// leaves the foe no safe reply, expand reports a win and nothing else.
func (t *standardTree) expand(n *node, discs int, next *children) (count int, guarded uint, wins bool) {
	table := t.tableFor(discs + 1)
	if t.vector {
		return expandVector(n, discs, parityRows(n, discs), table, next, &t.merits)
	}
	for moves := n.safe; moves != 0; moves &= moves - 1 {
		after := n.Play(moves & -moves)
		threats, playable := after.FoeThreats(), after.Playable()
		safe := bitboard.Safe(playable, threats)
		if safe == 0 {
			return 0, 0, true
		}
		hash := hashOf(bitboard.Fold(after.Key()))
		child := &next[count&7]
		child.Position, child.foeThreats, child.safe = after, threats, safe
		child.hash, child.bucket = hash, table.bucket(hash)
		if yellowFollows := discs&1 == 1; yellowFollows || threats&bitboard.OddRows&^playable != 0 {
			guarded |= 1 << (count & 7)
		}
		count++
	}
	return count, guarded, false
}
