//go:build !amd64 || purego

package solve

import "github.com/connect4/connect4/internal/bitboard"

func hasVector() bool { return false }

// expandVector is never called where hasVector is false.
func expandVector(*geometry, *node, bitboard.Set, bitboard.Set, table, *children, *merits) (int, uint, bool) {
	panic("solve: no vector instructions")
}
