// Package bitboard holds boards as sets of cells.
//
// A [Board] is a position of any [Shape], and is what the other packages pass
// around. The searches take it apart: the standard board into a [Position] of
// one-word sets, in the files named standard, and any other into [Wide] sets of two words.
package bitboard
