package bitboard

// A Direction is one of the four ways that a line can run.
type Direction int

// The directions.
const (
	Vertical Direction = iota
	Horizontal
	RisingDiagonal
	FallingDiagonal
	Directions
)

// step returns the distance in bits from one cell of a line to the next.
func (s Shape) step(d Direction) int {
	return [Directions]int{1, s.stride(), s.stride() + 1, s.stride() - 1}[d]
}

// starts returns the first cell of each line within cells.
func (s Shape) starts(cells Wide, d Direction) Wide {
	for range s.Connect() - 1 {
		cells = cells.And(cells.right(uint(s.step(d))))
	}
	return cells
}

// spread returns all cells of the lines that start at the given ones.
func (s Shape) spread(starts Wide, d Direction) Wide {
	for range s.Connect() - 1 {
		starts = starts.Or(starts.left(uint(s.step(d))))
	}
	return starts
}

// HasLine reports whether cells hold a line.
func (s Shape) HasLine(cells Wide) bool {
	return !s.starts(cells, Vertical).Or(s.starts(cells, Horizontal)).Or(s.starts(cells, RisingDiagonal)).Or(s.starts(cells, FallingDiagonal)).Empty()
}

// Lines returns every cell of every line within cells.
func (s Shape) Lines(cells Wide) (lines Wide) {
	for d := range Directions {
		lines = lines.Or(s.spread(s.starts(cells, d), d))
	}
	return lines
}

// Gaps returns the bits, on the board or off it, that complete a line of discs
// in one direction.
func (s Shape) Gaps(discs Wide, d Direction) (gaps Wide) {
	step, others := uint(s.step(d)), s.Connect()-1
	// A bit of before[n] has n discs in a run before it.
	var before [MaxConnect]Wide
	before[0] = Wide{^uint64(0), ^uint64(0)}
	for n := range others {
		before[n+1] = before[n].And(discs).left(step)
	}
	after := before[0]
	for n := others; n >= 0; n-- {
		gaps = gaps.Or(before[n].And(after))
		after = after.And(discs).right(step)
	}
	return gaps
}

// Threats returns the empty cells that would complete a line for discs.
func (s Shape) Threats(discs, occupied Wide) (threats Wide) {
	if s == Standard {
		return Wide{Low: Threats(discs.Low, occupied.Low)}
	}
	for d := range Directions {
		threats = threats.Or(s.Gaps(discs, d))
	}
	return threats.And(s.All()).Without(occupied)
}
