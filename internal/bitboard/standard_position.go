package bitboard

// Position is a standard board as the player to move sees it. The zero value is the empty board.
type Position struct {
	Own      Set // discs of the player to move
	Occupied Set // discs of both players
}

// Foe returns the discs of the player who moved last.
func (p Position) Foe() Set { return p.Own ^ p.Occupied }

// Discs returns the number of discs on the board.
func (p Position) Discs() int { return Count(p.Occupied) }

// Playable returns the cells where a disc can land.
func (p Position) Playable() Set { return Playable(p.Occupied) }

// Landing returns the cell where a disc dropped in column lands, or none if it is full.
func (p Position) Landing(column int) Set { return p.Playable() & Column(column) }

// Play returns the position after a disc lands on cell, which must be playable.
func (p Position) Play(cell Set) Position { return Position{p.Foe(), p.Occupied | cell} }

// Wins returns the playable cells that win at once.
func (p Position) Wins() Set { return Threats(p.Own, p.Occupied) & p.Playable() }

// FoeThreats returns the empty cells that would win for the player who moved last.
func (p Position) FoeThreats() Set { return Threats(p.Foe(), p.Occupied) }

// Safe returns the moves after which the foe cannot win at once.
func (p Position) Safe() Set { return Safe(p.Playable(), p.FoeThreats()) }

// Lost reports whether the last drop made a line.
func (p Position) Lost() bool { return HasLine(p.Foe()) }

// Over reports whether the game has ended.
func (p Position) Over() bool { return p.Occupied == All || p.Lost() }

// Mirror reflects p in the center column.
func (p Position) Mirror() Position { return Position{Mirror(p.Own), Mirror(p.Occupied)} }

// Board returns p as a Board.
func (p Position) Board() Board { return standardBoard(p.Own, p.Occupied, p.Lost()) }

// KeyBits is the number of low bits that a key uses.
const KeyBits = Columns * Across

// Key returns a nonzero number that only this position has. Each byte holds the
// mover's discs in one column, under a bit that marks the column's height.
func (p Position) Key() uint64 { return p.Own + p.Occupied + Bottom }

// Fold returns the key that a position shares with its mirror image.
func Fold(key uint64) uint64 { return min(key, Mirror(key)) }
