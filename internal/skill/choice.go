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
	const ownShare = 40 // percent: people missed 10% of their own wins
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
	if p.Taste > 0 && foe.Empty() { // The first drop is habit, at any strength.
		p.Slack, p.Taste = habitSlack, 100
	}
	return p.draw(b, moves[:min(p.Candidates, len(moves))], dice)
}

// habitSlack is so wide that the evaluation plays no part.
const habitSlack = 400

// noticed returns the drops that complete a line of discs, less those overlooked. Of two
// ways to win, one is seldom missed.
func noticed(b bitboard.Board, discs bitboard.Wide, overlook int, dice *Dice) bitboard.Moves {
	// The percent of threats that people left open, in the games that Taste was fitted to.
	missed := [bitboard.Directions]int{bitboard.Vertical: 20, bitboard.Horizontal: 26, bitboard.RisingDiagonal: 37, bitboard.FallingDiagonal: 37}
	playable := b.Playable()
	var seen bitboard.Wide
	for d, percent := range missed {
		gaps := b.Shape().Gaps(discs, bitboard.Direction(d)).And(playable)
		if !dice.Chance(overlook * percent / 100 / max(1, gaps.Count())) {
			seen = seen.Or(gaps)
		}
	}
	return b.Shape().MovesOf(seen)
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

// draw picks a move with a chance that falls with its loss against the most tempting: in
// the evaluation, and in what people like. It gives up no win that it sees, and walks
// into no loss.
func (p Profile) draw(b bitboard.Board, moves []search.Move, dice *Dice) int {
	const precision = 16 // bits
	// The moves are sorted, so those to leave out come last.
	for last := len(moves) - 1; moves[last].Value != moves[0].Value && (moves[0].Wins() || moves[last].Loses()); last-- {
		moves = moves[:last]
	}
	var liking, worths, chances [bitboard.MaxSide]int
	if p.Taste > 0 && len(moves) > 1 {
		liking = likings(b, b.Legal())
	}
	for i := range moves {
		worths[i] = moves[i].Value + liking[moves[i].Column]*p.Taste*p.Slack/(100*TasteUnit)
	}
	most, total := slices.Max(worths[:len(moves)]), 0
	for i := range moves {
		// From one halving to the next, the chance falls in a straight line.
		loss := most - worths[i]
		chances[i] = (2*p.Slack - loss%p.Slack) << precision >> (loss / p.Slack)
		total += chances[i]
	}
	i := 0
	for roll := dice.Roll(total); roll >= chances[i]; i++ {
		roll -= chances[i]
	}
	return moves[i].Column
}
