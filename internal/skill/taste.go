package skill

import "github.com/connect4/connect4/internal/bitboard"

// A Trait is a feature of a drop that makes people more or less likely to play it. Most traits
// count 0 or 1 for a drop. Some, such as Height, can count more.
type Trait int

// The traits. "Own" is of the player who drops, and "foe" of the opponent. A line is open for
// a player if it holds no opposing disc. A single is an open line that lacks three discs, and
// a pair is one that lacks two.
const (
	OpensInCenter   Trait = iota // It is the first drop of the game, in the center column.
	InCenter                     // It is in the center column.
	BesideCenter                 // It is one column from the center.
	FromCenter                   // once for each column from the center
	AtEdge                       // It is in the first or the last column.
	OnBottom                     // It lands on the bottom row.
	OnSecondRow                  // It lands on the second row.
	OnTop                        // It lands on the top row.
	Height                       // once for each disc under it
	OnOwnDisc                    // It lands on an own disc.
	OnFoeDisc                    // It lands on a disc of the foe.
	EmptyLines                   // once for each line through its cell that holds no disc
	UnderOwnThreat               // The cell above it would win for the player.
	UnderFoeThreat               // The cell above it would win for the foe.
	UnderOwnPairs                // once for each own pair through the cell above it, but not in the column
	UnderFoePairs                // the same for the foe
	ThreatensAtOnce              // It makes a threat that can be played at once.
	ThreatensTwice               // It makes two or more.
	BesideOwnDiscs               // once for each own disc to its left or right
	BesideFoeDiscs               // the same for the foe

	// These count the singles and pairs through its cell. Each stands for three traits, one for
	// each way that a line can run. For example, OwnPairs+inRow counts the own horizontal pairs.
	OwnSingles
	OwnPairs   = OwnSingles + ways
	FoeSingles = OwnPairs + ways
	FoePairs   = FoeSingles + ways
	TraitCount = FoePairs + ways
)

// The ways in which a line can run. The two diagonals count as one.
const (
	inColumn Trait = iota
	inRow
	onDiagonal
	ways
)

func wayOf(direction bitboard.Direction) Trait {
	switch direction {
	case bitboard.Vertical:
		return inColumn
	case bitboard.Horizontal:
		return inRow
	}
	return onDiagonal
}

// TasteUnit is the liking that doubles the chance of a drop.
const TasteUnit = 32

// Taste returns how much people like each trait. It was fitted by "go run ./internal/cmd/fit taste"
// to games that visitors played on the GitHub profile page JonathanGin52/JonathanGin52.
func Taste() [TraitCount]int {
	return [TraitCount]int{
		OpensInCenter:   68,
		InCenter:        23,
		BesideCenter:    2,
		FromCenter:      -20,
		AtEdge:          -1,
		OnBottom:        -40,
		OnSecondRow:     -7,
		OnTop:           31,
		Height:          -25,
		OnOwnDisc:       30,
		OnFoeDisc:       29,
		EmptyLines:      -3,
		UnderOwnThreat:  -57,
		UnderFoeThreat:  -42,
		UnderOwnPairs:   -15,
		UnderFoePairs:   -16,
		ThreatensAtOnce: 26,
		ThreatensTwice:  36,
		BesideOwnDiscs:  13,
		BesideFoeDiscs:  5,

		OwnSingles + inColumn:   24,
		OwnSingles + inRow:      9,
		OwnSingles + onDiagonal: 11,
		OwnPairs + inColumn:     19,
		OwnPairs + inRow:        38,
		OwnPairs + onDiagonal:   48,
		FoeSingles + inColumn:   5,
		FoeSingles + inRow:      1,
		FoeSingles + onDiagonal: -5,
		FoePairs + inColumn:     42,
		FoePairs + inRow:        24,
		FoePairs + onDiagonal:   17,
	}
}

// Traits returns how many times each drop in columns has each trait, by column.
func Traits(b bitboard.Board, columns bitboard.Moves) (traits [bitboard.MaxSide][TraitCount]int8) {
	v := view{board: b, shape: b.Shape(), playable: b.Playable()}
	v.own, v.foe = b.Sides()
	v.ownThreats, v.foeThreats = b.Threats()
	for column := range v.shape.CenterFirst(columns) {
		t := &traits[column]
		v.countPlace(t, column)
		v.countNeighbors(t, column)
		v.countLinesThrough(t, column)
		if t[OnTop] == 0 {
			v.countLinesAbove(t, column)
		}
	}
	return traits
}

// A view is a board as the player to move sees it.
type view struct {
	board                  bitboard.Board
	shape                  bitboard.Shape
	own, foe               bitboard.Wide
	ownThreats, foeThreats bitboard.Wide
	playable               bitboard.Wide
}

func oneIf(holds bool) int8 {
	if holds {
		return 1
	}
	return 0
}

// countPlace sets the traits of the column and the row of a drop.
func (v *view) countPlace(t *[TraitCount]int8, column int) {
	lastColumn := v.shape.Columns() - 1
	fromEdge := min(column, lastColumn-column)
	fromCenter := lastColumn/2 - fromEdge
	t[OpensInCenter] = oneIf(fromCenter == 0 && v.foe.Empty())
	t[InCenter] = oneIf(fromCenter == 0)
	t[BesideCenter] = oneIf(fromCenter == 1)
	t[FromCenter] = int8(fromCenter)
	t[AtEdge] = oneIf(fromEdge == 0)

	row := v.board.Height(column)
	t[OnBottom] = oneIf(row == 0)
	t[OnSecondRow] = oneIf(row == 1)
	t[OnTop] = oneIf(row == v.shape.Rows()-1)
	t[Height] = int8(row)
}

// countNeighbors sets the traits of the cells under, over and beside a drop.
func (v *view) countNeighbors(t *[TraitCount]int8, column int) {
	row := v.board.Height(column)
	cell := bitboard.Bit(v.shape.Index(column, row))
	t[OnOwnDisc] = oneIf(cell.Lowered().Meets(v.own))
	t[OnFoeDisc] = oneIf(cell.Lowered().Meets(v.foe))
	t[UnderOwnThreat] = oneIf(cell.Raised().Meets(v.ownThreats))
	t[UnderFoeThreat] = oneIf(cell.Raised().Meets(v.foeThreats))
	for _, beside := range [...]int{column - 1, column + 1} {
		if 0 <= beside && beside < v.shape.Columns() {
			neighbor := bitboard.Bit(v.shape.Index(beside, row))
			t[BesideOwnDiscs] += oneIf(neighbor.Meets(v.own))
			t[BesideFoeDiscs] += oneIf(neighbor.Meets(v.foe))
		}
	}
}

// countLinesThrough sets the traits of the lines through the cell of a drop.
func (v *view) countLinesThrough(t *[TraitCount]int8, column int) {
	cell := v.board.Landing(column)
	single := v.shape.Connect() - 3 // the number of discs in a single
	pair := v.shape.Connect() - 2   // the number of discs in a pair
	var newThreats bitboard.Wide
	for direction, line := range v.shape.LinesThrough(cell.First()) {
		way := wayOf(direction)
		own, foe := line.And(v.own).Count(), line.And(v.foe).Count()
		switch {
		case own == 0 && foe == 0:
			t[EmptyLines]++
		case foe == 0 && own == pair:
			t[OwnPairs+way]++
			newThreats = newThreats.Or(line.Without(v.own.Or(cell)))
		case foe == 0 && own == single:
			t[OwnSingles+way]++
		case own == 0 && foe == pair:
			t[FoePairs+way]++
		case own == 0 && foe == single:
			t[FoeSingles+way]++
		}
	}
	playableNext := v.playable.Or(cell.Raised())
	urgent := newThreats.And(playableNext).Count()
	t[ThreatensAtOnce] = oneIf(urgent > 0)
	t[ThreatensTwice] = oneIf(urgent > 1)
}

// countLinesAbove sets the traits of the lines through the cell over a drop, which must exist.
func (v *view) countLinesAbove(t *[TraitCount]int8, column int) {
	above := v.board.Landing(column).Raised()
	pair := v.shape.Connect() - 2 // the number of discs in a pair
	for direction, line := range v.shape.LinesThrough(above.First()) {
		if direction == bitboard.Vertical {
			continue
		}
		own, foe := line.And(v.own).Count(), line.And(v.foe).Count()
		t[UnderOwnPairs] += oneIf(own == pair && foe == 0)
		t[UnderFoePairs] += oneIf(foe == pair && own == 0)
	}
}

// likings returns how much people like each of the drops on b, by column.
func likings(b bitboard.Board, columns bitboard.Moves) (liking [bitboard.MaxSide]int) {
	traits, taste := Traits(b, columns), Taste()
	for column := range b.Shape().Columns() {
		for trait, count := range &traits[column] {
			liking[column] += int(count) * taste[trait]
		}
	}
	return liking
}
