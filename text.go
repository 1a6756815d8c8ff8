package connect4

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/connect4/connect4/internal/notation"
)

// unmarshal sets target only if text parses.
func unmarshal[T any](target *T, text []byte, parse func(string) (T, error)) error {
	if err := checkLength(text); err != nil {
		return err
	}
	value, err := parse(string(text))
	if err != nil {
		return err
	}
	*target = value
	return nil
}

// String returns the columns and rows of r, as in "7x6". It adds the length of a line unless
// that is four, as in "9x6c5", and a "y" if Yellow moves first. [ParseRules] reads it.
func (r Rules) String() string { return r.written().String() }

// prefix returns what stands before a stored game or board of r.
func (r Rules) prefix() string {
	if r == (Board{}).Rules() {
		return ""
	}
	return r.String() + ":"
}

// String returns the game as columns from 1, such as "4453". Rules other than the
// standard ones come first, as in "8x7:4453". On a board of more than nine columns,
// the moves are letters.
func (g Game) String() string {
	rules := g.Rules()
	written := rules.written()
	text := []byte(rules.prefix())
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

// UnmarshalBinary reads the same bytes as UnmarshalText, for encoding/gob.
func (g *Game) UnmarshalBinary(data []byte) error { return g.UnmarshalText(data) }

// String returns a line of ".", "R" and "Y" for each row, top row first. Rules
// other than the standard ones come first, on a line of their own.
func (b Board) String() string {
	if prefix := b.Rules().prefix(); prefix != "" {
		return prefix + "\n" + b.picture('\n')
	}
	return b.picture('\n')
}

// MarshalText returns the rows of [Board.String] joined by "/", which is how a
// board is stored. Other rules come first, as in "4x4:..../..../..../.R..".
func (b Board) MarshalText() ([]byte, error) { return []byte(b.Rules().prefix() + b.picture('/')), nil }

// picture returns the rows of b, top row first, with rowEnd between them.
func (b Board) picture(rowEnd byte) string {
	symbols := [...]byte{None: '.', Red: 'R', Yellow: 'Y'}
	var text []byte
	for row := range slices.Chunk(b.AppendCells(nil), b.Rules().Columns) {
		for _, p := range row {
			text = append(text, symbols[p])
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

// UnmarshalJSON reads a string or an array as UnmarshalText does. In an array, "" and null
// are empty cells. On an error, or if data is null, b is unchanged.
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

// UnmarshalBinary reads the same bytes as UnmarshalText, for encoding/gob.
func (b *Board) UnmarshalBinary(data []byte) error { return b.UnmarshalText(data) }

// names holds the text forms of a type whose values are first, first+1 and so on.
type names[T ~int | ~int8 | ~uint8] struct {
	kind  string // the name of the type
	first T
	words []string // one for each value, in order
}

// word returns the name of value. If it has none, word returns text such as "Player(7)" and false.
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

// String returns "easy", "medium", "hard", "perfect", or "skill1" to "skill20".
func (d Difficulty) String() string {
	n, isSkill := d.skill()
	switch {
	case !isSkill:
		return difficultyNames().format(d)
	case n < 1 || n > MaxSkill:
		return fmt.Sprintf("Skill(%d)", n)
	}
	return "skill" + strconv.Itoa(n)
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

func ideaNames() names[Idea] {
	return names[Idea]{"Idea", IdeaFollowUp, []string{
		"follow-up", "open-row", "spoils-threat", "allows-threat", "open-lines", "good-trade", "breaks-lines",
	}}
}

// String returns "follow-up", "open-row" and so on.
func (i Idea) String() string { return ideaNames().format(i) }

// MarshalText returns the name of i, or an error if it has none.
func (i Idea) MarshalText() ([]byte, error) { return ideaNames().marshal(i) }

// UnmarshalText reads the name of an idea in any case, or fails with [ErrSyntax].
func (i *Idea) UnmarshalText(text []byte) error { return unmarshal(i, text, ideaNames().parse) }
