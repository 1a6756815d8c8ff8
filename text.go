package connect4

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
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

// unmarshal sets target only if text parses.
func unmarshal[T any](target *T, text []byte, parse func(string) (T, error)) error {
	if err := checkLength(text); err != nil {
		return err
	}
	value, err := parse(string(text))
	if err == nil {
		*target = value
	}
	return err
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

// String returns text such as "7x6", "9x6c5" or "7x6y".
func (r Rules) String() string { return r.written().String() }

// prefix returns what stands before a stored game or board of r.
func (r Rules) prefix() string {
	if r == (Board{}).Rules() {
		return ""
	}
	return r.String() + ":"
}

// A reader reads games and boards, under its rules if the text names none.
type reader struct {
	rules    Rules
	anyRules bool // The text may name others.
}

// start returns the empty board for text that turned out to have the given rules.
func (r reader) start(written notation.Rules) (Board, error) {
	if !r.anyRules && written != r.rules.written() {
		return Board{}, fmt.Errorf("%w%.0w: the text is for %v, not %v; read it with UnmarshalText, or with Rules.ParseGame or Rules.ParseBoard",
			ErrInvalidRules, ErrSyntax, written, r.rules)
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
// An error gives the number of the move and the cause. It is [ErrSyntax], or
// [ErrColumnFull] or [ErrGameOver] for a move against the rules. Text over 64 KiB
// is refused.
func ParseGame(s string) (*Game, error) { return Rules{}.ParseGame(s) }

// ParseGame is [ParseGame] under r. Past nine columns, moves are letters. Text
// that names other rules, as "8x7:4453" does, is an [ErrInvalidRules].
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
			return g, err
		}
		_, _ = g.Drop(move.Column) // It was admitted.
	}
	if syntax != nil {
		return g, g.board.misread(ErrSyntax, syntax.Error())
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

func (b Board) misread(kind error, cause string) error {
	return fmt.Errorf("%w: move %d: %s", kind, b.Discs()+1, cause)
}

// admit says why a written move cannot be the next on b, if so.
func (b Board) admit(move notation.Move) error {
	switch landing, legal := b.Landing(move.Column); {
	case b.Over():
		return b.misread(ErrGameOver, notation.Excerpt(move.Text)+" comes after the end")
	case !legal && move.Row == notation.NoRow:
		return b.misread(ErrColumnFull, "no room in column "+move.Text)
	case !legal:
		return b.misread(ErrColumnFull, "no room in column "+move.Text[:1])
	case move.Row != notation.NoRow && move.Row != landing.Row:
		return b.misread(ErrSyntax, fmt.Sprintf("%q, but the disc lands on %v", move.Text, landing))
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
		return -1, b.misread(ErrSyntax, err.Error())
	}
	if err := b.admit(move); err != nil {
		return -1, err
	}
	return move.Column, nil
}

// String returns the game as columns from 1, such as "4453". Rules other than the
// standard ones come first, as in "8x7:4453". Past nine columns, moves are letters.
func (g Game) String() string {
	rules := g.Rules()
	text, written := []byte(rules.prefix()), rules.written()
	for _, column := range g.Moves() {
		text = append(text, written.ColumnName(column))
	}
	return string(text)
}

// MarshalText returns the text of [Game.String], which is how a game is stored.
func (g Game) MarshalText() ([]byte, error) { return []byte(g.String()), nil }

// UnmarshalText reads text as [ParseGame] does, or a stored game of any [Rules].
// On an error g is unchanged.
func (g *Game) UnmarshalText(text []byte) error {
	return unmarshal(g, text, reader{anyRules: true}.game)
}

// MarshalBinary returns the same bytes as MarshalText, for encoding/gob.
func (g Game) MarshalBinary() ([]byte, error) { return g.MarshalText() }

// UnmarshalBinary is UnmarshalText.
func (g *Game) UnmarshalBinary(data []byte) error { return g.UnmarshalText(data) }

// ParseBoard reads a picture of a standard board, top row first: six lines, six rows
// joined by "/", 42 cells in one run, or an array of 42 numbers or of six rows.
// Red is R, X, 1 or 🔴. Yellow is Y, O, 2, -1 or 🟡. Empty is ".", "_", 0, ⚪, ⚫,
// ⬜, ⬛ or ➕. Letter case, separators, lines of words above or below, and labels on
// columns and rows make no difference. docs/rules.md has every spelling.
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
	for _, other := range []struct {
		way string
		at  func(Cell) Player
	}{
		{"upside down", func(c Cell) Player { return at(Cell{c.Column, rows - 1 - c.Row}) }},
		{"with the colors swapped", func(c Cell) Player { return at(c).Opponent() }},
		{"on its side", func(c Cell) Player { return Player(picture.Cells[c.Column*rows+c.Row]) }},
	} {
		if _, otherErr := empty.filled(other.at); otherErr == nil {
			return Board{}, fmt.Errorf("%w; it would be a board %s, and BoardFromCells can read it so", err, other.way)
		}
	}
	return Board{}, err
}

// String returns a line of ".", "R" and "Y" for each row, top row first. Rules
// other than the standard ones come first, on a line of their own.
func (b Board) String() string {
	return strings.TrimPrefix(b.Rules().prefix()+"\n"+b.picture('\n'), "\n")
}

// MarshalText returns the rows of [Board.String] joined by "/", which is how a
// board is stored. Other rules come first, as in "4x4:..../..../..../.R..".
func (b Board) MarshalText() ([]byte, error) { return []byte(b.Rules().prefix() + b.picture('/')), nil }

func (b Board) picture(rowEnd byte) string {
	var text []byte
	for row := range slices.Chunk(b.AppendCells(nil), b.Rules().Columns) {
		for _, p := range row {
			text = append(text, ".RY"[p])
		}
		text = append(text, rowEnd)
	}
	return string(text[:len(text)-1])
}

// UnmarshalText reads text as [ParseBoard] does, or a stored board of any [Rules].
// On an error b is unchanged.
func (b *Board) UnmarshalText(text []byte) error {
	return unmarshal(b, text, reader{anyRules: true}.board)
}

// UnmarshalJSON reads a string or an array as UnmarshalText does. On an error, or
// for null, b is unchanged.
func (b *Board) UnmarshalJSON(data []byte) error {
	if err := checkLength(data); err != nil {
		return err
	}
	if bytes.HasPrefix(data, []byte("[")) {
		return b.UnmarshalText(data)
	}
	var text *string
	if err := json.Unmarshal(data, &text); err != nil {
		return fmt.Errorf("%w: a board is a JSON string or array, not %s", ErrSyntax, notation.Excerpt(string(data)))
	}
	if text == nil {
		return nil
	}
	return b.UnmarshalText([]byte(*text))
}

// MarshalBinary returns the same bytes as MarshalText, for encoding/gob.
func (b Board) MarshalBinary() ([]byte, error) { return b.MarshalText() }

// UnmarshalBinary is UnmarshalText.
func (b *Board) UnmarshalBinary(data []byte) error { return b.UnmarshalText(data) }

// names is the text form of an enumeration whose values run on from first.
type names[T Player | Difficulty | Outcome | Grade | Reason] struct {
	kind  string
	first T
	words []string
}

func (n names[T]) word(value T) (string, bool) {
	if value < n.first || uint(value-n.first) >= uint(len(n.words)) {
		return fmt.Sprintf("%s(%d)", n.kind, int(value)), false
	}
	return n.words[value-n.first], true
}

func (n names[T]) format(value T) string {
	word, _ := n.word(value)
	return word
}

func (n names[T]) marshal(value T) ([]byte, error) {
	word, ok := n.word(value)
	if !ok {
		return nil, fmt.Errorf("connect4: %s has no name", word)
	}
	return []byte(word), nil
}

func (n names[T]) parse(s string) (T, error) {
	if err := checkLength(s); err != nil {
		return 0, err
	}
	index := slices.Index(n.words, notation.Fold(s))
	if index < 0 {
		return 0, fmt.Errorf("%w: unknown %s %s, want one of %s",
			ErrSyntax, strings.ToLower(n.kind), notation.Excerpt(s), strings.Join(n.words, ", "))
	}
	return n.first + T(index), nil
}

func playerNames() names[Player] {
	return names[Player]{"Player", None, []string{"none", "red", "yellow"}}
}

// String returns "none", "red" or "yellow".
func (p Player) String() string { return playerNames().format(p) }

// MarshalText returns the name of p, or an error if it has none.
func (p Player) MarshalText() ([]byte, error) { return playerNames().marshal(p) }

// UnmarshalText reads the name of a player in any case, or fails with [ErrSyntax].
func (p *Player) UnmarshalText(text []byte) error { return unmarshal(p, text, playerNames().parse) }

func difficultyNames() names[Difficulty] {
	return names[Difficulty]{"Difficulty", Easy, []string{"easy", "medium", "hard", "perfect"}}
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

// String returns "easy", "medium", "hard", "perfect", or "skill1" to "skill20".
func (d Difficulty) String() string {
	switch n, isSkill := d.skill(); {
	case d.Settings().Skill != 0:
		return "skill" + strconv.Itoa(n)
	case isSkill:
		return fmt.Sprintf("Skill(%d)", n)
	}
	return difficultyNames().format(d)
}

// MarshalText returns the name of d, or an error if it has none.
func (d Difficulty) MarshalText() ([]byte, error) {
	if d.Settings() == (Settings{}) {
		return nil, fmt.Errorf("connect4: %v has no name", d)
	}
	return []byte(d.String()), nil
}

// UnmarshalText reads text as [ParseDifficulty] does.
func (d *Difficulty) UnmarshalText(text []byte) error { return unmarshal(d, text, ParseDifficulty) }

func outcomeNames() names[Outcome] {
	return names[Outcome]{"Outcome", Unknown, []string{"unknown", "loss", "draw", "win"}}
}

// String returns "unknown", "loss", "draw" or "win".
func (o Outcome) String() string { return outcomeNames().format(o) }

// MarshalText returns the name of o, or an error if it has none.
func (o Outcome) MarshalText() ([]byte, error) { return outcomeNames().marshal(o) }

// UnmarshalText reads the name of an outcome in any case, or fails with [ErrSyntax].
func (o *Outcome) UnmarshalText(text []byte) error { return unmarshal(o, text, outcomeNames().parse) }

func gradeNames() names[Grade] {
	return names[Grade]{"Grade", GradeBest, []string{"best", "inaccuracy", "blunder"}}
}

// String returns "best", "inaccuracy" or "blunder".
func (g Grade) String() string { return gradeNames().format(g) }

// MarshalText returns the name of g, or an error if it has none.
func (g Grade) MarshalText() ([]byte, error) { return gradeNames().marshal(g) }

// UnmarshalText reads the name of a grade in any case, or fails with [ErrSyntax].
func (g *Grade) UnmarshalText(text []byte) error { return unmarshal(g, text, gradeNames().parse) }

func reasonNames() names[Reason] {
	return names[Reason]{"Reason", ReasonWins, []string{
		"wins", "misses-win", "blocks", "misses-block", "plays-under", "double-threat",
		"forces", "allows-forcing", "misses-forcing", "waiting-threat", "only-move", "best-play",
	}}
}

// String returns "wins", "misses-win", "blocks" and so on.
func (r Reason) String() string { return reasonNames().format(r) }

// MarshalText returns the name of r, or an error if it has none.
func (r Reason) MarshalText() ([]byte, error) { return reasonNames().marshal(r) }

// UnmarshalText reads the name of a reason in any case, or fails with [ErrSyntax].
func (r *Reason) UnmarshalText(text []byte) error { return unmarshal(r, text, reasonNames().parse) }
