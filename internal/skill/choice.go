package skill

import (
	"slices"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/search"
)

// Choose picks one of moves, which are all legal ones, best first, with their true values.
func (p Player) Choose(b bitboard.Board, moves []search.Move) int {
	return p.choose(b, moves, NewDice(p.Seed, b))
}

func (p Player) choose(b bitboard.Board, moves []search.Move, dice *Dice) int {
	const ownShare = 80 // percent: people look at their own discs more
	own, foe := b.Sides()
	if wins := noticed(b, own, p.Overlook*ownShare/100, dice); wins != 0 {
		return dice.pick(b, wins)
	}
	if blocks := noticed(b, foe, p.Overlook, dice); blocks != 0 {
		return dice.pick(b, blocks)
	}
	// With its mind elsewhere, it plays what looks good at a glance.
	if missed := b.Wins() | b.Blocks(); missed != 0 && missed != b.Legal() {
		moves = atAGlance(b, b.Legal()&^missed, p.Weights)
	} else if p.Wary {
		moves = withoutOpenRows(b, moves)
	}
	return p.draw(moves[:min(p.Candidates, len(moves))], dice)
}

// noticed returns the drops that complete a line of discs, less those overlooked.
func noticed(b bitboard.Board, discs bitboard.Wide, overlook int, dice *Dice) bitboard.Moves {
	// In points of percent. A tower is the easiest to see.
	plainer := [bitboard.Directions]int{bitboard.Vertical: 50, bitboard.Horizontal: 25}
	var seen bitboard.Wide
	for d := range bitboard.Directions {
		if !dice.Chance(overlook - plainer[d]) {
			seen = seen.Or(b.Shape().Gaps(discs, d))
		}
	}
	return b.Shape().MovesOf(seen.And(b.Playable()))
}

// withoutOpenRows leaves out the moves that let the foe threaten both ends of a row,
// unless no other is safe. It is the first trap that people learn, and the one that
// a memorized line could spring again and again.
func withoutOpenRows(b bitboard.Board, moves []search.Move) []search.Move {
	wary := slices.DeleteFunc(slices.Clone(moves), func(m search.Move) bool {
		after := b.Play(m.Column)
		foe, _ := after.Sides()
		playable := after.Playable()
		for drops := playable; !drops.Empty(); drops = drops.Rest() {
			drop := bitboard.Bit(drops.First())
			if b.Shape().Gaps(foe.Or(drop), bitboard.Horizontal).And(playable.Without(drop)).Count() >= 2 {
				return true
			}
		}
		return false
	})
	if len(wary) == 0 || wary[0].Loses() {
		return moves
	}
	return wary
}

func atAGlance(b bitboard.Board, columns bitboard.Moves, w search.Weights) (moves []search.Move) {
	for column := range b.Shape().CenterFirst(columns) {
		moves = append(moves, search.Move{Column: column, Value: w.Evaluate(b.Play(column), false)})
	}
	slices.SortStableFunc(moves, func(a, b search.Move) int { return b.Value - a.Value })
	return moves
}

// draw picks a move with a chance that falls with its loss against the first. It
// gives up no win that it sees, and walks into no loss.
func (p Profile) draw(moves []search.Move, dice *Dice) int {
	const precision = 16 // bits
	var chances [bitboard.MaxSide]int
	total := 0
	for i := range moves {
		loss := moves[0].Value - moves[i].Value
		if loss == 0 || !moves[0].Wins() && !moves[i].Loses() {
			// From one halving to the next, the chance falls in a straight line.
			chances[i] = (2*p.Slack - loss%p.Slack) << precision >> (loss / p.Slack)
		}
		total += chances[i]
	}
	i := 0
	for roll := dice.Roll(total); roll >= chances[i]; i++ {
		roll -= chances[i]
	}
	return moves[i].Column
}
