package bitboard

// Window returns the counts of the 64 lines from number first on, which is at most 64.
func (t *Tally) Window(first uint) BothCounts {
	return BothCounts{
		Own: countsWindow(t[0].Own, t[1].Own, first),
		Foe: countsWindow(t[0].Foe, t[1].Foe, first),
	}
}

func countsWindow(low, high Counts, first uint) Counts {
	return Counts{
		Open:  Window(low.Open, high.Open, first),
		fours: Window(low.fours, high.fours, first),
		twos:  Window(low.twos, high.twos, first),
		ones:  Window(low.ones, high.ones, first),
	}
}

// Window returns the 64 bits of two words from bit number first on, which is at most 64.
func Window(low, high uint64, first uint) uint64 { return low>>first | high<<(64-first) }
