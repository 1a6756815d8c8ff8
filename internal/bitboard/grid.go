package bitboard

// LineWords is enough words for a bit for each line of any Shape. The most lines
// are 350, on 8 by 15 with three in a line.
const LineWords = 6

// A Grid lists the lines of a Shape. With it a search keeps count of the discs in
// all lines, drop by drop, and pays nothing for their length or direction.
type Grid struct {
	Shape       Shape
	All, Bottom Wide
	Words       int                         // of a set of lines, that are in use
	Lines       [LineWords * 64]Wide        // the cells of each line
	Through     [WideBits][LineWords]uint64 // by cell, the set of lines that hold it
	Upright     [LineWords]uint64           // the set of vertical lines
	Cell        [WideBits]Wide              // by cell, its Bit
	KeySteps    [2][WideBits]Keys           // by the discs before a drop, even or odd, and its cell: what it adds
	ColumnOf    [WideBits]uint8             // by cell
	empty       Tally
}

// Reset makes g the Grid of s. Horizontal lines come first.
func (g *Grid) Reset(s Shape) {
	if g.Words > 0 && g.Shape == s {
		return
	}
	*g = Grid{Shape: s, All: s.All(), Bottom: s.Repeat(1)}
	for cells := g.All; !cells.Empty(); cells = cells.Rest() {
		cell := cells.First()
		column, row := s.Place(cell)
		plain, mirrored := Bit(cell), Bit(s.Index(s.Columns()-1-column, row))
		g.Cell[cell], g.ColumnOf[cell] = plain, uint8(column)
		g.KeySteps[0][cell], g.KeySteps[1][cell] = Keys{plain.Raised(), mirrored.Raised()}, Keys{plain, mirrored}
	}
	count := 0
	for _, d := range [...]Direction{Horizontal, RisingDiagonal, FallingDiagonal, Vertical} {
		for starts := s.starts(g.All, d); !starts.Empty(); starts = starts.Rest() {
			g.Lines[count] = s.spread(Bit(starts.First()), d)
			for cells := g.Lines[count]; !cells.Empty(); cells = cells.Rest() {
				g.Through[cells.First()][count/64] |= 1 << (count % 64)
			}
			g.empty[count/64].Own.Open |= 1 << (count % 64)
			if d == Vertical {
				g.Upright[count/64] |= 1 << (count % 64)
			}
			count++
		}
	}
	g.Words = (count + 63) / 64
	for i := range g.Words {
		for range MaxConnect - s.Connect() {
			g.empty[i].Own = g.empty[i].Own.add(g.empty[i].Own.Open)
		}
		g.empty[i].Foe = g.empty[i].Own
	}
}

// Counts holds one player's discs in 64 lines. Each line has one bit in each word,
// and its three digits count up to 8, which is a full line:
//
//	fours twos ones
//	  1     1    1    lacks one disc
//	  1     1    0    lacks two
//	  1     0    1    lacks three
type Counts struct {
	Open              uint64 // the lines with no opposing disc
	fours, twos, ones uint64
}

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
	after.Own, after.Foe = c.Foe, c.Own.add(lines)
	after.Own.Open &^= lines
}

// A Tally counts the discs in all lines.
type Tally [LineWords]BothCounts

// A StandardTally is the words of a Tally that the standard board needs.
type StandardTally [2]BothCounts

// Tally counts the discs of two players.
func (g *Grid) Tally(own, foe Wide) Tally {
	t := g.empty
	for _, discs := range [...]Wide{own, foe} {
		for i := range g.Words {
			for cells := discs; !cells.Empty(); cells = cells.Rest() {
				lines := g.Through[cells.First()][i]
				t[i].Own, t[i].Foe.Open = t[i].Own.add(lines), t[i].Foe.Open&^lines
			}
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

// Keys are numbers that only one position of a Shape has, and its mirror image.
// Each is the sum of all discs and those of the first player.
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
