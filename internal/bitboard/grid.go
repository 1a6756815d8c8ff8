package bitboard

// LineWords is enough words for a bit for each line of any Shape. The most lines
// are 350, on 8 by 15 with three in a line.
const LineWords = 6

// A Grid lists the lines of a Shape. With it a search keeps count of the discs in
// all lines, drop by drop, and pays nothing for their length or direction.
type Grid struct {
	Shape       Shape
	All, Bottom Wide
	Words       int                         // how many words of a set of lines are in use
	Lines       [LineWords * 64]Wide        // the cells of each line
	Through     [WideBits][LineWords]uint64 // by cell, the set of lines that hold it
	Upright     [LineWords]uint64           // the set of vertical lines
	Cell        [WideBits]Wide              // by cell, its Bit
	KeySteps    [2][WideBits]Keys           // what a drop adds to Keys: by player (0 is the first), then by cell
	ColumnOf    [WideBits]uint8             // by cell, its column
	empty       Tally                       // of the empty board
}

// Reset makes g the Grid of s. Horizontal lines come first, by column, and vertical lines last.
// The tuned search relies on that order.
func (g *Grid) Reset(s Shape) {
	if g.Words > 0 && g.Shape == s {
		return
	}
	*g = Grid{Shape: s, All: s.All(), Bottom: s.Repeat(1)}
	g.listCells()
	g.listLines()

	// A line that is shorter than the longest starts with a higher count, so that every full line counts the same.
	for i := range g.Words {
		counts := g.empty[i].Own
		for range MaxConnect - s.Connect() {
			counts = counts.add(counts.Open)
		}
		g.empty[i] = BothCounts{counts, counts}
	}
}

func (g *Grid) listCells() {
	s := g.Shape
	for cells := g.All; !cells.Empty(); cells = cells.Rest() {
		cell := cells.First()
		column, row := s.Place(cell)
		plain := Bit(cell)
		mirrored := Bit(s.Index(s.Columns()-1-column, row))
		g.Cell[cell] = plain
		g.ColumnOf[cell] = uint8(column)
		// A key counts a disc of the first player twice, which is the bit above it.
		g.KeySteps[0][cell] = Keys{plain.Raised(), mirrored.Raised()}
		g.KeySteps[1][cell] = Keys{plain, mirrored}
	}
}

func (g *Grid) listLines() {
	count := 0
	for _, d := range [...]Direction{Horizontal, RisingDiagonal, FallingDiagonal, Vertical} {
		for starts := g.Shape.starts(g.All, d); !starts.Empty(); starts = starts.Rest() {
			line := g.Shape.spread(Bit(starts.First()), d)
			word := count / 64
			bit := uint64(1) << (count % 64)
			g.Lines[count] = line
			for cells := line; !cells.Empty(); cells = cells.Rest() {
				g.Through[cells.First()][word] |= bit
			}
			g.empty[word].Own.Open |= bit
			if d == Vertical {
				g.Upright[word] |= bit
			}
			count++
		}
	}
	g.Words = (count + 63) / 64
}

// Counts holds how many discs one player has in each of 64 lines. Each line has one bit in each
// word, and those three bits are a binary number. It starts so that a full line would make it 8:
//
//	fours twos ones
//	  1     1    1    lacks one disc
//	  1     1    0    lacks two
//	  1     0    1    lacks three
type Counts struct {
	Open              uint64 // the lines with no opposing disc
	fours, twos, ones uint64
}

// add returns the counts with one more disc in each of lines.
func (c Counts) add(lines uint64) Counts {
	carry := c.ones & lines
	return Counts{c.Open, c.fours ^ c.twos&carry, c.twos ^ carry, c.ones ^ lines}
}

// LackOne returns the open lines that lack one disc.
func (c Counts) LackOne() uint64 { return c.Open & c.fours & c.twos & c.ones }

// LackTwo returns the open lines that lack two discs.
func (c Counts) LackTwo() uint64 { return c.Open & c.fours & c.twos &^ c.ones }

// LackThree returns the open lines that lack three discs.
func (c Counts) LackThree() uint64 { return c.Open & c.fours & c.ones &^ c.twos }

// BothCounts are the Counts of the player to move and the other.
type BothCounts struct{ Own, Foe Counts }

// Play sets after to the counts that follow the mover's drop into lines.
func (c *BothCounts) Play(after *BothCounts, lines uint64) {
	after.Own, after.Foe = c.Foe, c.Own.add(lines) // The turn passes, so the sides change places.
	after.Own.Open &^= lines
}

// A Tally counts the discs in all lines.
type Tally [LineWords]BothCounts

// Tally counts the discs of two players.
func (g *Grid) Tally(own, foe Wide) Tally {
	t := g.empty
	for _, discs := range [...]Wide{own, foe} {
		for i := range g.Words {
			for cells := discs; !cells.Empty(); cells = cells.Rest() {
				lines := g.Through[cells.First()][i]
				t[i].Own = t[i].Own.add(lines)
				t[i].Foe.Open &^= lines
			}
			// After both rounds, each side is back in its place.
			t[i].Own, t[i].Foe = t[i].Foe, t[i].Own
		}
	}
	return t
}

// Play sets after to the tally that follows the mover's drop on cell.
func (g *Grid) Play(before, after *Tally, cell int) {
	for i, lines := range g.Through[cell][:g.Words] {
		before[i].Play(&after[i], lines)
	}
}

// NewThreats returns all cells, filled or not, of the lines that the mover's drop
// on cell leaves one disc short.
func (g *Grid) NewThreats(t *Tally, cell int) (cells Wide) {
	for i, through := range g.Through[cell][:g.Words] {
		for lines := through & t[i].Own.LackTwo(); lines != 0; lines &= lines - 1 {
			cells = cells.Or(g.Lines[i*64+IndexOf(lines)])
		}
	}
	return cells
}

// Playable returns the lowest empty cell of each column that has one.
func (g *Grid) Playable(occupied Wide) Wide { return occupied.Add(g.Bottom).And(g.All) }

// Above returns the cells that lie over one of cells.
func (g *Grid) Above(cells Wide) Wide { return above(cells, g.Bottom, g.All) }

// Keys are the key of a position and that of its mirror image. A key is a number that no other
// position of the Shape has: the set of all discs plus the set of the first player's discs.
type Keys struct{ plain, mirrored Wide }

// Keys returns the keys of b.
func (b Board) Keys() Keys {
	first, second := b.Sides()
	if b.Discs()%2 == 1 {
		first, second = second, first
	}
	key := first.Add(first).Add(second)
	return Keys{key, b.shape.Mirror(key)}
}

// SetSum sets k to the keys that follow before, given one of a Grid's KeySteps.
func (k *Keys) SetSum(before, step *Keys) {
	k.plain, k.mirrored = before.plain.Add(step.plain), before.mirrored.Add(step.mirrored)
}

// Folded returns the key that a position shares with its mirror image.
func (k Keys) Folded() Wide { return k.plain.Min(k.mirrored) }

// Mirrored reports whether Folded is the key of the mirror image.
func (k Keys) Mirrored() bool { return k.Folded() != k.plain }
