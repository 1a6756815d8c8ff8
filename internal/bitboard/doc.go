// Package bitboard holds boards as sets of cells.
//
// A [Board] is a position of any [Shape], and is what the other packages pass around. The
// searches take it apart into sets of cells. The standard board becomes a [Position] of one-word
// sets, in the files whose names start with standard. Any other board becomes [Wide] sets of two
// words. The solver also takes apart any other board that fits in one word, by its [Layout].
//
// Throughout, "own" is the player to move, and "foe" is the player who moved last.
package bitboard
