//go:build !purego

package solve

import (
	"golang.org/x/sys/cpu"

	"github.com/connect4/connect4/internal/bitboard"
)

func hasVector() bool { return cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2 }

// expandVector is expand for four children at a time. It also prefetches their buckets.
// While those load, it computes the merits, and narrows pairable to the children whose
// followUp is 0 or more. Parity is the parityRows of n, and threatRows is the
// followerThreatRows of its children.
//
// It writes node.bucket, a pointer into t, with no write barrier. That is safe because the
// tree also holds t.
//
//go:noescape
func expandVector(
	geo *geometry, n *node, parity, threatRows bitboard.Set, t table, next *children, m *merits,
) (count int, pairable uint, wins bool)
