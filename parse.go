package connect4

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/connect4/connect4/internal/notation"
)

// ErrSyntax means text that cannot be read. Well-formed text that breaks the
// rules gets one of the errors of the rules instead.
var ErrSyntax = errors.New("connect4: syntax error")

const maxTextBytes = 64 << 10

func checkLength[Text string | []byte](text Text) error {
	if len(text) > maxTextBytes {
		return fmt.Errorf("%w: text of %d bytes is over the limit of 64 KiB", ErrSyntax, len(text))
	}
	return nil
}

// ParseRules reads rules as [Rules.String] writes them: "8x7" is 8 columns and 7
// rows, "9x6c5" has five in a line, and in "7x6y" Yellow is first. The result has
// every field filled in. The error is [ErrSyntax] or [ErrInvalidRules].
func ParseRules(s string) (Rules, error) {
	if err := checkLength(s); err != nil {
		return Rules{}, err
	}
	written, ok := notation.ReadRules(s)
	if !ok {
		return Rules{}, fmt.Errorf("%w: %s is not rules, such as 8x7, 9x6c5 or 7x6y", ErrSyntax, notation.Excerpt(s))
	}
	empty, err := emptyBoard(written)
	if err != nil {
		return Rules{}, err
	}
	return empty.Rules(), nil
}

// A reader reads games and boards, under its rules if the text names none.
type reader struct {
	rules    Rules
	anyRules bool // The text may name others.
}

// start returns the empty board for text that turned out to have the given rules.
func (r reader) start(written notation.Rules) (Board, error) {
	if !r.anyRules && written != r.rules.written() {
		// To a caller who knows only one board, such text is bad syntax.
		err := alsoMatching{fmt.Errorf("%w: the text is for %v, not %v", ErrInvalidRules, written, r.rules), ErrSyntax}
		return Board{}, notation.Advise(err, "; read it with UnmarshalText, or with Rules.ParseGame or Rules.ParseBoard")
	}
	return emptyBoard(written)
}

func (r reader) check(s string) error {
	_, err := r.rules.emptyBoard()
	return cmp.Or(err, checkLength(s))
}

// ParseGame reads a standard game written as columns 1 to 7 ("4453"), columns a to g
// ("ddec"), the cells where the discs land ("1. d1, d2 2. e1, c1") or a link that
// holds one of these. Letter case, separators, a heading and a result make no
// difference. The empty string is a new game. docs/rules.md has every spelling.
//
// An error is [ErrSyntax], or [ErrColumnFull] or [ErrGameOver] for a move against the
// rules. If one move is at fault, it is also a [MoveError]. Text over 64 KiB is refused.
func ParseGame(s string) (*Game, error) { return Rules{}.ParseGame(s) }

// ParseGame is [ParseGame] under r. Past nine columns, moves are letters, or numbers
// with separators between them. Text that names other rules, as "8x7:4453" does, is an
// [ErrInvalidRules].
func (r Rules) ParseGame(s string) (*Game, error) {
	g, err := reader{rules: r}.game(s)
	if err != nil {
		return nil, err
	}
	return &g, nil
}

func (r reader) game(s string) (g Game, err error) {
	if err := r.check(s); err != nil {
		return g, err
	}
	record, syntax := notation.ReadGame(s, r.rules.written())
	if g.board, err = r.start(record.Rules); err != nil {
		return g, err
	}
	for _, move := range record.Moves {
		if err := g.board.admit(move); err != nil {
			return g, &MoveError{g, err}
		}
		_, _ = g.Drop(move.Column) // It was admitted.
	}
	if syntax != nil {
		return g, &MoveError{g, g.board.misread(ErrSyntax, syntax)}
	}
	winner := [...]Player{
		notation.NoResult: g.Winner(), notation.Draw: None, notation.RedWins: Red, notation.YellowWins: Yellow,
		notation.FirstWins: g.board.playerAfter(0), notation.SecondWins: g.board.playerAfter(1),
	}[record.Result]
	if g.Over() && winner != g.Winner() {
		return g, fmt.Errorf("%w: the result names %v as the winner, but the moves give %v", ErrSyntax, winner, g.Winner())
	}
	return g, nil
}

func (b Board) misread(kind, cause error) error {
	return fmt.Errorf("%w: move %d: %w", kind, b.Discs()+1, cause)
}

// admit says why a written move cannot be the next on b, if so.
func (b Board) admit(move notation.Move) error {
	switch landing, legal := b.Landing(move.Column); {
	case b.Over():
		return b.misread(ErrGameOver, fmt.Errorf("%s comes after the end", notation.Excerpt(move.Text)))
	case !legal && move.Row == notation.NoRow:
		return b.misread(ErrColumnFull, errors.New("no room in column "+move.Text))
	case !legal:
		return b.misread(ErrColumnFull, errors.New("no room in column "+move.Text[:1]))
	case move.Row != notation.NoRow && move.Row != landing.Row:
		return b.misread(ErrSyntax, fmt.Errorf("%q, but the disc lands on %v", move.Text, landing))
	}
	return nil
}

// ParseMove returns the column of one legal move on b, written as in [ParseGame]:
// "4", "d" or "d1". Otherwise it returns -1 and an error as ParseGame would.
func (b Board) ParseMove(s string) (int, error) {
	if err := checkLength(s); err != nil {
		return -1, err
	}
	move, err := notation.ReadMove(s, b.Rules().written())
	if err != nil {
		return -1, b.misread(ErrSyntax, err)
	}
	if err := b.admit(move); err != nil {
		return -1, err
	}
	return move.Column, nil
}

// ParseBoard reads a picture of a standard board, top row first: six lines, six rows
// joined by "/", 42 cells in one run, or an array of 42 numbers or of six rows.
// Red is R, X, 1 or 🔴. Yellow is Y, O, 2, -1 or 🟡. Empty is one of ".", "_", "-", 0, ⚪,
// ⚫, ⬜, ⬛, ➕ and a blank between bars. Letter case, separators, lines of words above
// or below, and labels on columns and rows make no difference. docs/rules.md has every
// spelling.
//
// The error is [ErrSyntax], or [ErrInvalidBoard] for a picture that legal play
// cannot reach. Text over 64 KiB is refused.
func ParseBoard(s string) (Board, error) { return Rules{}.ParseBoard(s) }

// ParseBoard is [ParseBoard] under r. Text that names other rules is an [ErrInvalidRules].
func (r Rules) ParseBoard(s string) (Board, error) { return reader{rules: r}.board(s) }

func (r reader) board(s string) (Board, error) {
	if err := r.check(s); err != nil {
		return Board{}, err
	}
	picture, syntax := notation.ReadBoard(s, r.rules.written())
	empty, err := r.start(picture.Rules)
	if err != nil {
		return Board{}, err
	}
	if syntax != nil {
		return Board{}, fmt.Errorf("%w: %w", ErrSyntax, syntax)
	}
	columns, rows := picture.Rules.Columns, picture.Rules.Rows
	at := func(c Cell) Player { return Player(picture.Cells[(rows-1-c.Row)*columns+c.Column]) }
	b, err := empty.filled(at)
	if err == nil {
		return b, nil
	}
	readings := []reading{
		{"upside down", func(c Cell) Player { return at(Cell{c.Column, rows - 1 - c.Row}) }},
		{"with the colors swapped", func(c Cell) Player { return at(c).Opponent() }},
		{"on its side", func(c Cell) Player { return Player(picture.Cells[c.Column*rows+c.Row]) }},
	}
	if picture.Signed {
		err = fmt.Errorf("%w, if 0 is empty, 1 is Red and -1 is Yellow", err)
		for _, zero := range []Player{Red, Yellow} {
			readings = append(readings, reading{"with -1 for empty", func(c Cell) Player { return [...]Player{zero, zero.Opponent(), None}[at(c)] }})
		}
	}
	for _, other := range readings {
		if _, otherErr := empty.filled(other.at); otherErr == nil {
			return Board{}, notation.Advise(fmt.Errorf("%w; it would be a board %s", err, other.way), ", and BoardFromCells can read it so")
		}
	}
	return Board{}, err
}

// A reading is another way in which a picture may have been meant.
type reading struct {
	way string
	at  func(Cell) Player
}

// ParseDifficulty reads the name of a level in any case, or fails with [ErrSyntax].
// A skill is "skill7", "Skill 7" or "skill-7".
func ParseDifficulty(s string) (Difficulty, error) {
	d, err := difficultyNames().parse(s)
	if err == nil || checkLength(s) != nil {
		return d, err
	}
	number, isSkill := strings.CutPrefix(notation.Fold(s), "skill")
	if !isSkill {
		return 0, fmt.Errorf("%w, or skill1 to skill%d", err, MaxSkill)
	}
	n, err := strconv.ParseUint(strings.TrimSpace(strings.TrimPrefix(number, "-")), 10, 8)
	if err != nil || n < 1 || n > MaxSkill {
		return 0, fmt.Errorf("%w: %s is not a skill from 1 to %d", ErrSyntax, notation.Excerpt(s), MaxSkill)
	}
	return Skill(int(n)), nil
}
