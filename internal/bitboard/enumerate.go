package bitboard

// Unfinished returns the unfinished positions that play from root reaches, grouped by their number
// of discs up to maxDiscs. Of a position and its mirror image it keeps one. Each group is in
// depth-first order, so neighbors differ only in their last few drops.
func Unfinished(root Position, maxDiscs int) [][]Position {
	byDiscs := make([][]Position, maxDiscs+1)
	seen := map[uint64]bool{}
	var visit func(p Position, discs int)
	visit = func(p Position, discs int) {
		key := Fold(p.Key())
		if discs > maxDiscs || p.Over() || seen[key] {
			return
		}
		seen[key] = true
		byDiscs[discs] = append(byDiscs[discs], p)
		for column := range Standard.CenterFirst(AnyMove) {
			if cell := p.Landing(column); cell != 0 {
				visit(p.Play(cell), discs+1)
			}
		}
	}
	visit(root, root.Discs())
	return byDiscs
}
