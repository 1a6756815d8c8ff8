package skill

import (
	"slices"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/search"
)

// How often people miss a win, in percent. These were counted once in the games that Taste was
// fitted to. The repository has no program that counts them.
const (
	// People left so many of the opponent's threats open, by the direction of the line.
	missedVertical   = 20
	missedHorizontal = 26
	missedDiagonal   = 37
	// They missed 10% of their own wins, which is about this share of the rates above.
	ownWinShare = 40
)

// habitSlack is a Slack so wide that the evaluation plays no part. It was set by hand.
const habitSlack = 400

// Choose picks one of moves, which are all legal ones, best first, with their true values.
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

	// Any win or block that is left was overlooked. The search has seen it, so its values
	// would lead straight back to it. The other moves are rated without a search instead, and
	// so on this drop even a skill that looks two plies ahead may play under a threat.
	overlooked := b.Wins() | b.Blocks()
	others := b.Legal() &^ overlooked
	if overlooked != 0 && others != 0 {
		moves = ratedWithoutSearch(b, others, p.Weights)
	} else if p.Wary {
		moves = withoutOpenRows(b, moves)
	}

	// People make the first drop of a game from habit, however strong they are.
	if p.Taste > 0 && foe.Empty() {
		p.Slack = habitSlack
		p.Taste = 100
	}
	candidates := moves[:min(p.Candidates, len(moves))]
	return p.pickByChance(b, withoutSeenMistakes(candidates), dice)
}

// noticedWins returns the drops that complete a line of discs, without those that the player
// overlooks. An overlook of 100 misses as many as people do. Where there are two such drops in
// one direction, it misses them half as often.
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
// people like it. Its chance halves for each Slack by which that falls short of the highest.
func (p Profile) pickByChance(b bitboard.Board, moves []search.Move, dice *Dice) int {
	var liking [bitboard.MaxSide]int // by column
	if p.Taste > 0 && len(moves) > 1 {
		liking = likings(b, b.Legal())
	}
	var appeals, chances [bitboard.MaxSide]int // in the order of moves
	for i := range moves {
		// At a Taste of 100, a liking of one TasteUnit is worth one Slack.
		appeals[i] = moves[i].Value + liking[moves[i].Column]*p.Taste*p.Slack/(100*TasteUnit)
	}
	highest := slices.Max(appeals[:len(moves)])
	for i := range moves {
		chances[i] = p.chanceOf(highest - appeals[i])
	}
	return moves[dice.weighted(chances[:len(moves)])].Column
}

// chanceOf returns a whole number that halves for each Slack of shortfall. Between one halving
// and the next it falls in a straight line, which needs no floating point.
func (p Profile) chanceOf(shortfall int) int {
	const precisionBits = 16
	halvings, rest := shortfall/p.Slack, shortfall%p.Slack
	return (2*p.Slack - rest) << precisionBits >> halvings
}
