package bitboard

// Starts returns the first cell of each line of four within s in one direction.
func Starts(s Set, step uint) Set {
	s &= s >> step
	return s & (s >> (2 * step))
}

// Spread returns all cells of the lines that start at the given cells.
func Spread(starts Set, step uint) Set {
	starts |= starts << step
	return starts | starts<<(2*step)
}

// HasLine reports whether s holds four in a line.
func HasLine(s Set) bool {
	return Starts(s, Up)|Starts(s, Across)|Starts(s, Rising)|Starts(s, Falling) != 0
}

// Lines returns every cell of every line of four within s.
func Lines(s Set) Set {
	return Spread(Starts(s, Up), Up) | Spread(Starts(s, Across), Across) |
		Spread(Starts(s, Rising), Rising) | Spread(Starts(s, Falling), Falling)
}

// Threats returns the empty cells that would complete a line for discs.
func Threats(discs, occupied Set) Set {
	return (towerTops(discs) | gaps(discs, Across) | gaps(discs, Rising) | gaps(discs, Falling)) & (All ^ occupied)
}

// towerTops returns the bits directly over three of discs. Gravity leaves no other gap in a vertical line.
func towerTops(discs Set) Set { return (discs << 1) & (discs << 2) & (discs << 3) }

// gaps returns the bits, on the board or off it, that make four with three of discs.
func gaps(discs Set, step uint) Set {
	before, after := discs<<step, discs>>step
	pairs := discs & after
	return (pairs<<(2*step))&(discs<<(3*step)|after) | (pairs>>step)&(discs>>(3*step)|before)
}

// Safe returns the playable cells after which the foe cannot win at once.
func Safe(playable, foeThreats Set) Set {
	if forced := playable & foeThreats; forced != 0 {
		if forced&(forced-1) != 0 {
			return 0
		}
		playable = forced
	}
	return playable &^ (foeThreats >> Up)
}
