package bitboard

import "iter"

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
	straight := s.starts(cells, Vertical).Or(s.starts(cells, Horizontal))
	diagonal := s.starts(cells, RisingDiagonal).Or(s.starts(cells, FallingDiagonal))
	return !straight.Or(diagonal).Empty()
}

// Lines returns every cell of every line within cells.
func (s Shape) Lines(cells Wide) (lines Wide) {
	for d := range Directions {
		lines = lines.Or(s.spread(s.starts(cells, d), d))
	}
	return lines
}

// LinesThrough yields the cells of each line that holds the cell with the given index.
func (s Shape) LinesThrough(cell int) iter.Seq2[Direction, Wide] {
	return func(yield func(Direction, Wide) bool) {
		column, row := s.Place(cell)
		left, right := column, s.Columns()-1-column
		below, above := row, s.Rows()-1-row
		// How many cells lie between this one and the edge, on each side.
		rooms := [Directions]struct{ before, after int }{
			Vertical:        {below, above},
			Horizontal:      {left, right},
			RisingDiagonal:  {min(left, below), min(right, above)},
			FallingDiagonal: {min(left, above), min(right, below)},
		}
		last := s.Connect() - 1
		for d := range Directions {
			lineFromZero := s.spread(Bit(0), d)
			// The cell may have any place in the line that keeps both ends on the board.
			for place := max(0, last-rooms[d].after); place <= min(last, rooms[d].before); place++ {
				start := cell - place*s.step(d)
				if !yield(d, lineFromZero.left(uint(start))) {
					return
				}
			}
		}
	}
}

// Above returns the cells that lie over one of cells.
func (s Shape) Above(cells Wide) Wide {
	bottom, all := s.bottomAndAll()
	return above(cells, bottom, all)
}

func above(cells, bottom, all Wide) Wide {
	// Subtracting borrows up to the lowest cell of each column, or else up to the spare bit.
	cells = cells.Or(all.Add(bottom))
	return all.Without(cells.Xor(cells.Sub(bottom)))
}

// Gaps returns the bits, on the board or off it, that complete a line of discs
// in one direction.
func (s Shape) Gaps(discs Wide, d Direction) (gaps Wide) {
	step := uint(s.step(d))
	others := s.Connect() - 1
	// A bit is in before[n] if a run of n discs comes right before it.
	var before [MaxConnect]Wide
	before[0] = Wide{^uint64(0), ^uint64(0)}
	for n := range others {
		before[n+1] = before[n].And(discs).left(step)
	}
	// A bit is in after if the rest of the line, others-n discs, comes right after it.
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
