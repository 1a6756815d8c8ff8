package skill

import "github.com/connect4/connect4/internal/bitboard"

// A Trait is a plain feature of a drop, which counts some number of times.
type Trait int

// The traits. A line is open for a player if it holds no opposing disc. Each trait of
// lines is three in a row, for a column, a row and a diagonal.
const (
	OpensInCenter Trait = iota
	InCenter
	BesideCenter
	FromCenter // in columns
	AtEdge
	OnBottom
	OnSecondRow
	OnTop
	Height // in rows
	OnOwnDisc
	OnFoeDisc
	EmptyLines
	UnderOwnThreat
	UnderFoeThreat
	UnderOwnPairs // the open lines through the cell on top that lack two discs
	UnderFoePairs
	ThreatensAtOnce
	ThreatensTwice
	BesideOwnDiscs
	BesideFoeDiscs
	OwnSingles // the open lines through the cell that lack three discs
	OwnPairs   = OwnSingles + ways
	FoeSingles = OwnPairs + ways
	FoePairs   = FoeSingles + ways
	TraitCount = FoePairs + ways

	ways = 3
)

// TasteUnit is the liking that doubles the chance of a drop.
const TasteUnit = 32

// Taste returns how much people like each trait. It was fitted by "go run ./internal/cmd/fit taste"
// to games that visitors played on the profile page JonathanGin52/JonathanGin52.
func Taste() [TraitCount]int {
	return [TraitCount]int{
		OpensInCenter: 68,
		InCenter:      23, BesideCenter: 2, FromCenter: -20, AtEdge: -1,
		OnBottom: -40, OnSecondRow: -7, OnTop: 31, Height: -25,
		OnOwnDisc: 30, OnFoeDisc: 29, EmptyLines: -3,
		UnderOwnThreat: -57, UnderFoeThreat: -42, UnderOwnPairs: -15, UnderFoePairs: -16,
		ThreatensAtOnce: 26, ThreatensTwice: 36,
		BesideOwnDiscs: 13, BesideFoeDiscs: 5,
		// in a column, a row and a diagonal
		OwnSingles: 24, 9, 11,
		OwnPairs: 19, 38, 48,
		FoeSingles: 5, 1, -5,
		FoePairs: 42, 24, 17,
	}
}

// Traits returns those of each of the drops on b, by column.
func Traits(b bitboard.Board, columns bitboard.Moves) (traits [bitboard.MaxSide][TraitCount]int8) {
	v := view{board: b, shape: b.Shape(), playable: b.Playable()}
	v.own, v.foe = b.Sides()
	v.ownThreats, v.foeThreats = b.Threats()
	for column := range v.shape.CenterFirst(columns) {
		v.place(&traits[column], column)
		v.lines(&traits[column], column)
	}
	return traits
}

// A view is a board as the player to move sees it.
type view struct {
	board                                      bitboard.Board
	shape                                      bitboard.Shape
	own, foe, ownThreats, foeThreats, playable bitboard.Wide
}

func once(holds bool) int8 {
	if holds {
		return 1
	}
	return 0
}

func (v *view) place(t *[TraitCount]int8, column int) {
	row, cell, width := v.board.Height(column), v.board.Landing(column), v.shape.Columns()
	fromEdge := min(column, width-1-column)
	fromCenter := (width-1)/2 - fromEdge
	t[OpensInCenter] = once(fromCenter == 0 && v.foe.Empty())
	t[InCenter], t[BesideCenter], t[FromCenter], t[AtEdge] = once(fromCenter == 0), once(fromCenter == 1), int8(fromCenter), once(fromEdge == 0)
	t[OnBottom], t[OnSecondRow], t[OnTop], t[Height] = once(row == 0), once(row == 1), once(row == v.shape.Rows()-1), int8(row)
	t[OnOwnDisc], t[OnFoeDisc] = once(cell.Lowered().Meets(v.own)), once(cell.Lowered().Meets(v.foe))
	t[UnderOwnThreat], t[UnderFoeThreat] = once(cell.Raised().Meets(v.ownThreats)), once(cell.Raised().Meets(v.foeThreats))
	for _, beside := range [...]int{column - 1, column + 1} {
		if 0 <= beside && beside < width {
			neighbor := bitboard.Bit(v.shape.Index(beside, row))
			t[BesideOwnDiscs] += once(neighbor.Meets(v.own))
			t[BesideFoeDiscs] += once(neighbor.Meets(v.foe))
		}
	}
}

func (v *view) lines(t *[TraitCount]int8, column int) {
	cell, connect := v.board.Landing(column), v.shape.Connect()
	var threats bitboard.Wide
	for direction, line := range v.shape.LinesThrough(cell.First()) {
		way := Trait(min(direction, bitboard.RisingDiagonal))
		switch own, foe := line.And(v.own).Count(), line.And(v.foe).Count(); {
		case own+foe == 0:
			t[EmptyLines]++
		case foe == 0 && own == connect-2:
			t[OwnPairs+way]++
			threats = threats.Or(line.Without(v.own.Or(cell)))
		case foe == 0 && own == connect-3:
			t[OwnSingles+way]++
		case own == 0 && foe == connect-2:
			t[FoePairs+way]++
		case own == 0 && foe == connect-3:
			t[FoeSingles+way]++
		}
	}
	urgent := threats.And(v.playable.Or(cell.Raised())).Count()
	t[ThreatensAtOnce], t[ThreatensTwice] = once(urgent > 0), once(urgent > 1)
	if t[OnTop] == 1 {
		return
	}
	for direction, line := range v.shape.LinesThrough(cell.First() + 1) {
		if own, foe := line.And(v.own).Count(), line.And(v.foe).Count(); direction != bitboard.Vertical && own+foe == connect-2 {
			t[UnderOwnPairs] += once(foe == 0)
			t[UnderFoePairs] += once(own == 0)
		}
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
