package coach

import "github.com/connect4/connect4/internal/bitboard"

// A Theme is an Idea that one drop has.
type Theme struct {
	Idea   Idea
	Column int
	Owner  Side // of the cells
	Cells  bitboard.Wide
}

// themes returns what each idea says for the best drop over the played one or, if they
// are the same, for that drop over all others.
func (d *drop) themes() []Theme {
	var themes []Theme
	for _, idea := range Ideas() {
		if theme, found := d.theme(idea); found {
			themes = append(themes, theme)
		}
	}
	return themes
}

func (d *drop) theme(idea Idea) (Theme, bool) {
	if d.IsBest() {
		return idea.setsApart(d.board, d.Played.Column)
	}
	theme, found := idea.Favors(d.board, d.Best.Column, d.Played.Column)
	if found && idea == SpoilsThreat {
		found = d.wouldHaveWonAt(theme.Cells)
	}
	return theme, found
}

// wouldHaveWonAt reports whether the drop gave up a win that best play would have ended on
// cell. Only then is a spoiled threat the cause: strong players often give one up on purpose.
func (d *drop) wouldHaveWonAt(cell bitboard.Wide) bool {
	if !d.provedToGiveUpWin() {
		return false
	}
	line := d.lineOf(d.Best)
	last := len(line) - 1
	return d.board.After(line...).Lost() && d.board.After(line[:last]...).Landing(line[last]) == cell
}

// themeOf returns how much of i a drop on b has, and the theme that says so.
func (i Idea) themeOf(b bitboard.Board, column int) (amount int, theme Theme) {
	def := i.definition()
	theme = Theme{Idea: i, Column: column, Owner: def.owner}
	if def.count != nil {
		theme.Cells = b.Landing(column)
		return def.count(b, theme.Cells.First()), theme
	}
	theme.Cells = def.find(b, column)
	return min(1, theme.Cells.Count()), theme
}

// Favors returns the theme, if any, in which i speaks for one drop on b over another.
// Neither drop may end the game.
func (i Idea) Favors(b bitboard.Board, better, worse int) (Theme, bool) {
	column, rival := better, worse
	if i.definition().isFault {
		column, rival = worse, better
	}
	amount, theme := i.themeOf(b, column)
	rivalsAmount, _ := i.themeOf(b, rival)
	return theme, amount > rivalsAmount
}

// setsApart returns the theme, if any, in which i speaks for a best drop on b.
func (i Idea) setsApart(b bitboard.Board, column int) (Theme, bool) {
	if i.definition().isFault {
		return Theme{}, false
	}
	amount, theme := i.themeOf(b, column)
	if !i.countsLines() {
		return theme, amount > 0
	}
	// Most drops lie on some lines, so that is a theme only of the one that lies on the most.
	rivals := b.Legal() &^ bitboard.Move(column)
	for rival := range b.Shape().CenterFirst(rivals) {
		if rivalsAmount, _ := i.themeOf(b, rival); rivalsAmount >= amount {
			return Theme{}, false
		}
	}
	return theme, rivals != 0
}
