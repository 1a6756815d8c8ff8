package skill

import (
	"slices"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/search"
)

// How often people miss a win, in percent. These were counted once in the games that Taste was
// fitted to. The repository has no program that counts them.
const (
	// These are the shares of needed blocks that people missed, by the direction of the line.
	missedVertical   = 20
	missedHorizontal = 26
	missedDiagonal   = 37
	// People missed 10% of their own wins, which is about 40% as often as they missed a block.
	ownWinShare = 40
)

// habitSlack is the Slack for the first drop of a game. It is so large that differences in the
// evaluation hardly matter, and what people like decides. It was set by hand.
const habitSlack = 400

// Choose returns the column that p plays on b. The argument moves must hold every legal move,
// best first, each with its own value from the search.
func (p Player) Choose(b bitboard.Board, moves []search.Move) int {
	return p.choose(b, moves, NewDice(p.Seed, b))
}

func (p Player) choose(b bitboard.Board, moves []search.Move, dice *Dice) int {
	own, foe := b.Sides()
	if wins := noticedWins(b, own, p.Overlook*ownWinShare/100, dice); wins != 0 {
		return dice.pick(b, wins)
	}
	if blocks := noticedWins(b, foe, p.Overlook, dice); blocks != 0 {
		return dice.pick(b, blocks)
	}

	// If there is still a win or a block, the player has overlooked it. The search did not, so
	// choosing by its values would undo the oversight. The other moves are rated without a search
	// instead. As a result, even a skill that looks two plies ahead may now play under a threat.
	overlooked := b.Wins() | b.Blocks()
	others := b.Legal() &^ overlooked
	if overlooked != 0 && others != 0 {
		moves = ratedWithoutSearch(b, others, p.Weights)
	} else if p.Wary {
		moves = withoutOpenRows(b, moves)
	}

	// People make the first drop of a game from habit, however strong they are.
	isFirstDrop := foe.Empty()
	if p.Taste > 0 && isFirstDrop {
		p.Slack = habitSlack
		p.Taste = 100
	}
	candidates := moves[:min(p.Candidates, len(moves))]
	return p.pickByChance(b, withoutSeenMistakes(candidates), dice)
}

// noticedWins returns the drops that complete a line of discs, without those that the player
// overlooks. The argument overlook scales the rates at which people miss a block, in percent.
// Two such drops in one direction are easier to see, so they are missed half as often.
func noticedWins(b bitboard.Board, discs bitboard.Wide, overlook int, dice *Dice) bitboard.Moves {
	missedByPeople := [bitboard.Directions]int{
		bitboard.Vertical:        missedVertical,
		bitboard.Horizontal:      missedHorizontal,
		bitboard.RisingDiagonal:  missedDiagonal,
		bitboard.FallingDiagonal: missedDiagonal,
	}
	playable := b.Playable()
	var noticed bitboard.Wide
	for direction, percent := range missedByPeople {
		wins := b.Shape().Gaps(discs, bitboard.Direction(direction)).And(playable)
		missPercent := overlook * percent / 100 / max(1, wins.Count())
		if !dice.Chance(missPercent) {
			noticed = noticed.Or(wins)
		}
	}
	return b.Shape().MovesOf(noticed)
}

// withoutOpenRows leaves out the moves that let the opponent threaten both ends of a row,
// unless all others lose. Otherwise a player could win with that one trap again and again.
func withoutOpenRows(b bitboard.Board, moves []search.Move) []search.Move {
	allowsTrap := func(m search.Move) bool { return b.Play(m.Column).CanForkInRows() }
	rest := slices.DeleteFunc(slices.Clone(moves), allowsTrap)
	if len(rest) == 0 || rest[0].Loses() {
		return moves
	}
	return rest
}

// ratedWithoutSearch returns the drops in columns, best first by the evaluation of the board after each.
func ratedWithoutSearch(b bitboard.Board, columns bitboard.Moves, w search.Weights) []search.Move {
	var moves []search.Move
	for column := range b.Shape().CenterFirst(columns) {
		moves = append(moves, search.Move{Column: column, Value: w.Evaluate(b.Play(column), false)})
	}
	slices.SortStableFunc(moves, func(a, b search.Move) int { return b.Value - a.Value })
	return moves
}

// withoutSeenMistakes leaves out the moves that give up the fastest win, and those that lose
// sooner than they must. The moves come best first, so these are the last ones.
func withoutSeenMistakes(moves []search.Move) []search.Move {
	best := &moves[0]
	for i := range moves {
		isWorse := moves[i].Value != best.Value
		if isWorse && (best.Wins() || moves[i].Loses()) {
			return moves[:i]
		}
	}
	return moves
}

// pickByChance picks one of moves at random. The appeal of a move is its value, plus how much
// people like it. The move with the most appeal is the likeliest. A move with one Slack less
// is half as likely, one with two Slacks less is a quarter as likely, and so on.
func (p Profile) pickByChance(b bitboard.Board, moves []search.Move, dice *Dice) int {
	var liking [bitboard.MaxSide]int // by column
	if p.Taste > 0 && len(moves) > 1 {
		liking = likings(b, b.Legal())
	}
	var appeals, chances [bitboard.MaxSide]int // in the order of moves
	for i := range moves {
		// At a Taste of 100, a liking of one TasteUnit is worth one Slack.
		bonus := liking[moves[i].Column] * p.Taste * p.Slack / (100 * TasteUnit)
		appeals[i] = moves[i].Value + bonus
	}
	highest := slices.Max(appeals[:len(moves)])
	for i := range moves {
		chances[i] = p.chanceOf(highest - appeals[i])
	}
	return moves[dice.weighted(chances[:len(moves)])].Column
}

// chanceOf returns the relative chance of a move whose appeal is shortfall below the highest.
// It halves for each Slack of shortfall. Between one halving and the next it falls in a straight
// line, which avoids floating point and so gives the same result on every platform.
func (p Profile) chanceOf(shortfall int) int {
	const precisionBits = 16
	halvings := shortfall / p.Slack
	sinceLastHalving := shortfall % p.Slack
	chance := (2*p.Slack - sinceLastHalving) << precisionBits
	return chance >> halvings
}
