package connect4

import "slices"

func (p *Plan) isWhole() bool { return len(p.Drops) > 0 && len(p.Cells) > 0 }

// winnersDrops returns the number of Player's discs in Drops, and the first of them.
func (p *Plan) winnersDrops() (count int, first Cell) {
	// The last drop is the winner's. So the first is too, if their number is odd.
	firstIndex := (len(p.Drops) - 1) % 2
	return (len(p.Drops) + 1) / 2, p.Drops[firstIndex]
}

// phrases says how p wins: in one phrase, or in two for a wait. A nil plan has none.
func (p *Plan) phrases() []Phrase {
	if p == nil {
		return nil
	}
	switch p.Finish {
	case FinishFork:
		return []Phrase{p.attackPhrase("makes-fork", "leads-to-fork")}
	case FinishStack:
		return []Phrase{p.attackPhrase("makes-stack", "leads-to-stack")}
	case FinishWait:
		return p.waitPhrases()
	}
	return nil
}

func (p *Plan) attackPhrase(keyForOneDrop, keyForMore string) Phrase {
	const mostCells = 3 // More would not fit in a short sentence, and two are enough to win.
	cells := p.Cells[:min(len(p.Cells), mostCells)]
	drops, first := p.winnersDrops()
	if drops == 1 {
		return newPhrase(keyForOneDrop, p.Player, first.Column, cells...)
	}
	return newPhrase(keyForMore, p.Player, first.Column, cells...)
}

// lengthPhrases says in how many moves a fork or a stack of several drops wins, given the score of
// its first drop. It says so only if that is the exact length of best play.
func (p *Plan) lengthPhrases(score Score) []Phrase {
	if p == nil || p.Finish == FinishWait {
		return nil
	}
	const replyAndWin = 2
	drops, _ := p.winnersDrops()
	if drops == 1 || score.Plies != len(p.Drops)+replyAndWin {
		return nil
	}
	phrase := newPhrase("wins-in", p.Player, noColumn)
	phrase.Count = drops + 1
	return []Phrase{phrase}
}

func (p *Plan) waitPhrases() []Phrase {
	drops, first := p.winnersDrops()
	// Only a cell that is a claim is named, since the phrase about rows explains no other.
	awaited := slices.DeleteFunc(slices.Clone(p.Cells), func(c Cell) bool { return !slices.Contains(p.Claims, c) })
	var wait Phrase
	switch {
	case len(awaited) == 0:
		wait = newPhrase("ends-in-wait", p.Player, first.Column)
	case drops == 1:
		wait = newPhrase("waits", p.Player, first.Column, awaited[0])
	default:
		wait = newPhrase("leads-to-wait", p.Player, first.Column, awaited[0])
	}
	if rows, found := rowsPhrase(p.Player, p.Claims, wait.Cells); found {
		return []Phrase{wait, rows}
	}
	return []Phrase{wait}
}

// rowsPhrase puts claims into words. They are every second cell of each column: all on
// even rows or all on odd ones, with at most one column as an exception. If either of two
// columns could be called the exception, it is that of the awaited cell, if there is one.
func rowsPhrase(player Player, claims []Cell, awaited []Cell) (phrase Phrase, found bool) {
	var oddColumns, evenColumns []int
	for _, claim := range claims {
		// Players count rows from 1, so row 0 is an odd one to them.
		if claim.Row%2 == 0 {
			oddColumns = append(oddColumns, claim.Column)
		} else {
			evenColumns = append(evenColumns, claim.Column)
		}
	}
	oddColumns = slices.Compact(oddColumns)
	evenColumns = slices.Compact(evenColumns)

	oneEvenColumn := len(evenColumns) == 1
	awaitsInEvenColumn := oneEvenColumn && len(awaited) > 0 && awaited[0].Column == evenColumns[0]
	switch {
	case len(claims) == 0:
		return Phrase{}, false
	case len(oddColumns) == 0:
		return newPhrase("even-rows", player, noColumn), true
	case len(evenColumns) == 0:
		return newPhrase("odd-rows", player, noColumn), true
	case len(oddColumns) == 1 && !awaitsInEvenColumn:
		return newPhrase("even-rows-but-column", player, oddColumns[0]), true
	case oneEvenColumn:
		return newPhrase("odd-rows-but-column", player, evenColumns[0]), true
	}
	return Phrase{}, false
}
