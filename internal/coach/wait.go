package coach

import "github.com/connect4/connect4/internal/bitboard"

// This file plays the waiting rule for the attacker. The root package documents the rule
// on FinishWait. Unless a comment says otherwise, the defender is to move on every position.

// A wait is the result of the search for claims with which the waiting rule wins.
type wait struct {
	wins   bool
	claims bitboard.Wide
}

// findWait looks for a wait from p that the terms allow.
func (s *planSearch) findWait(p *position, t terms) wait {
	if !t.waits {
		return wait{}
	}
	lastDisc := uint8(noLastDisc)
	if t.fastest {
		lastDisc = t.lastDisc
	}
	q := question{p.key(), terms{lastDisc: lastDisc}}
	found, known := s.waits[q]
	if known {
		return found
	}
	var room [bitboard.MaxSide + 1]bitboard.Wide
	for _, claims := range s.appendClaimSets(room[:0], p) {
		if s.ruleWins(p, claims, lastDisc) {
			found = wait{wins: true, claims: claims}
			break
		}
	}
	if found.wins || !s.budgetSpent {
		s.waits[q] = found
	}
	return found
}

// appendClaimSets appends the sets of claims that are worth a try, in the order to try them.
//
// Whoever answers each drop on top of it gets the top row and every second row under it:
// on the standard board, the even rows. One set claims those. Each of the others claims
// the opposite rows in one column. A cell that can be played already is never a claim.
//
// Sets with two such columns explain hardly any more of people's games, at twice the work.
func (s *planSearch) appendClaimSets(sets []bitboard.Wide, p *position) []bitboard.Wide {
	later := s.grid.All.Without(p.occupied().Or(p.playable))
	usual := s.lastRows.And(later)
	sets = append(sets, usual)
	for _, column := range s.columns {
		opposite := column.And(later).Without(usual)
		if !opposite.Empty() {
			sets = append(sets, usual.Without(column).Or(opposite))
		}
	}
	// A wait is easiest to understand when it claims a threat that stands already.
	for i, claims := range sets {
		if claims.Meets(p.foeThreats) {
			sets[0], sets[i] = sets[i], sets[0]
			break
		}
	}
	return sets
}

// ruleWins reports whether the waiting rule wins from p against every defense, by the
// time that the board holds lastDisc discs.
func (s *planSearch) ruleWins(p *position, claims bitboard.Wide, lastDisc uint8) bool {
	if lastDisc == noLastDisc && s.pairingWins(p, claims) {
		return true
	}
	// This bound was set by hand. Wrong claims nearly always fail within a few dozen boards.
	const mostBoards = 60_000
	game := playOut{search: s, claims: claims, lastDisc: lastDisc, boardLimit: s.boards + mostBoards}
	return game.beatsEveryDefense(p)
}

// pairingWins proves a wait with no play-out, which on a large board could never finish.
// The argument is Victor Allis's claimeven and baseinverse.
//
// Pair each claim with the cell under it. If the playable cells that are left are even in
// number, pair those with each other. The rule then answers every drop with its partner,
// so the attacker gets every claim. That wins if the claims complete a line, and the
// other cells hold none for the defender.
func (s *planSearch) pairingWins(p *position, claims bitboard.Wide) bool {
	loose := p.playable.Without(claims.Lowered())
	if loose.Count()%2 == 1 {
		return false
	}
	// The game ends at a claim that is a threat, so nobody gets the cells over it.
	reached := s.grid.All.Without(s.grid.Above(p.foeThreats.And(claims)))
	paired := claims.Or(claims.Lowered()).Or(loose)
	if unpaired := reached.Without(p.occupied()).Without(paired); !unpaired.Empty() {
		return false
	}
	attackers := p.foe.Or(claims.And(reached))
	defenders := p.own.Or(reached.Without(attackers))
	return s.grid.Shape.HasLine(attackers) && !s.grid.Shape.HasLine(defenders)
}

// A playOut tries the waiting rule with one set of claims against every defense.
type playOut struct {
	search     *planSearch
	claims     bitboard.Wide
	lastDisc   uint8
	boardLimit int // the count of the search at which this play-out gives up
}

func (g *playOut) budgetSpent() bool { return g.search.budgetSpent || g.search.boards > g.boardLimit }

// beatsEveryDefense reports whether the rule wins from p, where the defender cannot win at once.
func (g *playOut) beatsEveryDefense(p *position) bool {
	if p.playable.Empty() || p.discs()+replyAndWin > int(g.lastDisc) {
		return false
	}
	defenses := p.safe()
	if defenses.Empty() {
		return true
	}
	key := playOutKey{position: p.key(), claims: g.claims.Without(p.occupied()), lastDisc: g.lastDisc}
	if wins, known := g.search.playOuts.lookUp(key); known || g.budgetSpent() {
		return wins
	}
	wins := true
	for ; wins && !defenses.Empty(); defenses = defenses.Rest() {
		wins = g.beatsDefense(p, firstCell(defenses))
	}
	if wins || !g.budgetSpent() {
		g.search.playOuts.store(key, wins)
	}
	return wins
}

// beatsDefense reports whether, after a safe drop of the defender, the rule has an answer
// and every answer that it allows wins.
func (g *playOut) beatsDefense(p *position, defense bitboard.Wide) bool {
	defended := g.search.play(p, defense)
	answers := ruleAnswers(&defended, g.claims, defense)
	if answers.Empty() {
		return false
	}
	for ; !answers.Empty(); answers = answers.Rest() {
		answered := g.search.play(&defended, firstCell(answers))
		if !g.beatsEveryDefense(&answered) {
			return false
		}
	}
	return true
}

// ruleAnswers returns the safe drops that the waiting rule allows on p. The attacker is to
// move there, and cannot win at once. The defender's last disc lies on lastDrop.
func ruleAnswers(p *position, claims, lastDrop bitboard.Wide) bitboard.Wide {
	safe := p.safe()
	if mustBlock := !p.blocks().Empty(); mustBlock {
		return safe
	}
	openClaims := safe.And(claims)
	if onTop := openClaims.And(lastDrop.Raised()); !onTop.Empty() {
		return onTop
	}
	if !openClaims.Empty() {
		return openClaims
	}
	return safe.Without(claims.Lowered())
}
