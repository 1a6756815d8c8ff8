package search

import "github.com/connect4/connect4/internal/bitboard"

// lines is a set of the 69 lines of the standard board, each as the bit of its
// first cell. A line can start only where it has room, so two directions fit in
// a word:
//
//	acrossRising, low half   acrossRising, high half   verticalFalling
//	- - - - . . .            . . . . . . .             \ \ \ \ . . .
//	- - - - . . .            . . . . . . .             \ \ \ \ . . .
//	- - - - . . .            . . . . . . .             \ \ \ \ . . .
//	- - - - . . .            / / / / . . .             | | | | | | |
//	- - - - . . .            / / / / . . .             | | | | | | |
//	- - - - . . .            / / / / . . .             | | | | | | |
type lines struct{ acrossRising, verticalFalling uint64 }

const highHalf = 32

func (l lines) and(m lines) lines {
	return lines{l.acrossRising & m.acrossRising, l.verticalFalling & m.verticalFalling}
}

func (l lines) or(m lines) lines {
	return lines{l.acrossRising | m.acrossRising, l.verticalFalling | m.verticalFalling}
}

func (l lines) xor(m lines) lines {
	return lines{l.acrossRising ^ m.acrossRising, l.verticalFalling ^ m.verticalFalling}
}

func (l lines) without(m lines) lines {
	return lines{l.acrossRising &^ m.acrossRising, l.verticalFalling &^ m.verticalFalling}
}

func (l lines) count() int { return bitboard.Count(l.acrossRising) + bitboard.Count(l.verticalFalling) }

// linesAt returns the lines whose cell number i, from 0 to 3, is in cells.
func linesAt(cells bitboard.Set, i uint) lines {
	starts := func(step uint) uint64 { return cells >> (i * step) & bitboard.Starts(bitboard.All, step) }
	return lines{starts(bitboard.Across) | starts(bitboard.Rising)<<highHalf, starts(bitboard.Up) | starts(bitboard.Falling)}
}

func linesThrough(cells bitboard.Set) lines {
	return linesAt(cells, 0).or(linesAt(cells, 1)).or(linesAt(cells, 2)).or(linesAt(cells, 3))
}

// A tally counts one player's discs in all lines at once. Each line has a binary
// number, with one digit in each set:
//
//	discs  0 1 2 3 4
//	ones   0 1 0 1 0
//	twos   0 0 1 1 0
type tally struct{ ones, twos lines }

func tallyOf(discs bitboard.Set) tally {
	return tally{}.add(linesAt(discs, 0)).add(linesAt(discs, 1)).add(linesAt(discs, 2)).add(linesAt(discs, 3))
}

// add counts one more disc in each of l.
func (t tally) add(l lines) tally {
	carry := t.ones.and(l)
	return tally{t.ones.xor(l), t.twos.xor(carry)}
}

func (t tally) started() lines { return t.ones.or(t.twos) }

// stakes are the open lines in which a drop changes the evaluation, by their discs.
type stakes struct{ ownOne, ownTwo, foeTwo, foeThree lines }

func (s *stakes) set(own, foe *tally) {
	oneOrTwo, twoOrThree := own.ones.xor(own.twos).without(foe.started()), foe.twos.without(own.started())
	s.ownOne, s.ownTwo = oneOrTwo.and(own.ones), oneOrTwo.and(own.twos)
	s.foeTwo, s.foeThree = twoOrThree.without(foe.ones), twoOrThree.and(foe.ones)
}

// gain returns what a drop on cell that does not win adds to the evaluation.
func (s *stakes) gain(g *gains, cell bitboard.Set, through lines) int {
	gain := g.makeTwo*through.and(s.ownOne).count() + g.makeThree*through.and(s.ownTwo).count() +
		g.blockTwo*through.and(s.foeTwo).count() + g.blockThree*through.and(s.foeThree).count()
	if cell&bitboard.Center != 0 {
		gain += g.center
	}
	return gain
}
