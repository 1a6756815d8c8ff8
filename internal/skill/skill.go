// Package skill chooses among scored moves as a person might: mostly well, and
// with the mistakes that people make.
//
// It uses whole numbers only, so a seed gives the same choice on every platform.
package skill

import (
	"math/rand/v2"
	"slices"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/clock"
	"github.com/connect4/connect4/internal/search"
)

// A Profile is one way of playing.
type Profile struct {
	Depth    int  // plies to look ahead
	Slack    int  // the loss in evaluation that halves the chance of a move
	Overlook int  // percent of the diagonal threats that it fails to block; over 100, more of the others
	Wary     bool // it knows the trap of a row that is open at both ends, as depth 4 would
	Insight  int  // percent of the moves on which it sees as far as it can
}

// Dice make the random choices for one board.
type Dice struct{ source rand.PCG }

// NewDice returns the Dice for a seed and a board.
func NewDice(seed uint64, b bitboard.Board) *Dice {
	// Unlike math/rand's other methods, the generator's own output never changes.
	return &Dice{*rand.NewPCG(seed, b.Hash())}
}

// Roll returns a number from 0 to n-1.
func (d *Dice) Roll(n int) int { return int(d.source.Uint64() % uint64(n)) }

// Chance reports true in the given percent of calls.
func (d *Dice) Chance(percent int) bool { return d.Roll(100) < percent }

// Shuffled returns the legal columns of b in a random order.
func (d *Dice) Shuffled(b bitboard.Board) []int {
	columns := slices.Collect(b.Shape().CenterFirst(b.Legal()))
	for i := range columns {
		j := d.Roll(i + 1)
		columns[i], columns[j] = columns[j], columns[i]
	}
	return columns
}

// Play returns the choice of p on b, after a search of about that many nodes at most.
func (p Profile) Play(b bitboard.Board, w search.Weights, nodes uint64, limit clock.Limit, dice *Dice) int {
	settings := search.Settings{Weights: w, Moves: bitboard.AnyMove, Wanted: bitboard.MaxSide, Depth: p.Depth, Nodes: nodes}
	d := search.New(b, settings, limit)
	defer d.Close()
	d.Finish()
	return p.Choose(b, d.Moves(), bitboard.MaxSide, w, dice)
}

func (d *Dice) pick(b bitboard.Board, moves bitboard.Moves) int {
	return slices.Collect(b.Shape().CenterFirst(moves))[d.Roll(moves.Count())]
}

// Choose picks among the given number of best moves. Moves has all legal ones, best
// first, with their true values under w.
func (p Profile) Choose(b bitboard.Board, moves []search.Move, candidates int, w search.Weights, dice *Dice) int {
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
		moves = atAGlance(b, b.Legal()&^missed, w)
	} else if p.Wary {
		moves = withoutOpenRows(b, moves)
	}
	return p.draw(moves[:min(candidates, len(moves))], dice)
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
