package notation

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

type tokenKind int

const (
	endToken tokenKind = iota
	digitToken
	letterToken // with a row or without
	indexToken
	sidedToken
	numberToken
	ellipsisToken
	glyphToken
	stopToken
	resultToken
	badToken
)

// A token is a part of a game, as ReadGame's grammar names them.
type token struct {
	kind        tokenKind
	text        string
	glued       bool // nothing that shows lies between it and the one before
	column, row int
	result      Result
	problem     error
}

const lowerCase = 'a' - 'A'

type gameLexer struct {
	rules   Rules
	tokens  []token
	rest    string
	before  rune   // the last separator since the last token, if any
	joiner  string // the first run of dashes that joined two moves
	slashed bool   // a slash has stood between moves
}

// lexGame returns the tokens of text, up to an endToken. A badToken is the last before it.
func lexGame(text string, rules Rules) []token {
	l := gameLexer{rules: rules, rest: text}
	for l.rest != "" {
		c, size := utf8.DecodeRuneInString(l.rest)
		if isInvisible(c) {
			l.rest = l.rest[size:]
			continue
		}
		if isSeparator(c) || c == '/' {
			l.rest, l.before, l.slashed = l.rest[size:], c, l.slashed || c == '/'
			continue
		}
		if isDash(c) && l.skipDashes() {
			continue
		}
		t := l.next(c, size)
		t.glued = l.glued()
		if l.tokens = append(l.tokens, t); t.kind == badToken {
			break
		}
		l.rest, l.before = l.rest[len(t.text):], 0
	}
	return append(l.tokens, token{})
}

func isDash(c rune) bool { return unicode.Is(unicode.Pd, c) }

func (l *gameLexer) glued() bool { return l.before == 0 && len(l.tokens) > 0 }

// skipDashes skips a run of dashes, unless it ends in a minus sign.
func (l *gameLexer) skipDashes() bool {
	after := strings.TrimLeftFunc(l.rest, isDash)
	if run := l.rest[:len(l.rest)-len(after)]; startsWithDigit(after) {
		if l.joiner == "" {
			l.joiner = run
		}
		if !l.glued() || utf8.RuneCountInString(run) > utf8.RuneCountInString(l.joiner) {
			return false
		}
	}
	l.rest, l.before = after, '-'
	return true
}

func bad(text string, problem error) token {
	return token{kind: badToken, text: text, problem: problem}
}

// next returns the token at the start of the rest, whose first character is c.
func (l *gameLexer) next(c rune, size int) token {
	if t, ok := l.result(); ok {
		return t
	}
	if t, ok := l.sided(); ok {
		return t
	}
	first := l.rest[:size]
	switch lower := unicode.ToLower(c); {
	case isDigit(c):
		return l.digit()
	case isDash(c):
		return bad(first, fmt.Errorf("%s is a negative number, such as a score, and not a column", Excerpt(l.rest)))
	case (lower == 'x' || lower == 'o' && l.indexed()) && startsWithDigit(l.rest[size:]):
		return l.index()
	case size == 1 && l.rules.isColumnLetter(lower):
		t := token{kind: letterToken, text: first, column: int(lower - 'a'), row: NoRow}
		if row, value := l.numberAfterLetter(l.rules.Rows); row != "" {
			// Row 0 is as wrong as any other that the disc does not land on.
			t.text, t.row = first+row, value-1
			if value == 0 {
				t.row = l.rules.Rows
			}
		}
		return t
	case c == '…' || strings.HasPrefix(l.rest, ".."):
		run, _ := cutRun(l.rest, ".…")
		return token{kind: ellipsisToken, text: run}
	case c == '.':
		return token{kind: stopToken, text: first}
	case c == '!' || c == '?':
		run, _ := cutRun(l.rest, "!?")
		return token{kind: glyphToken, text: run}
	case c == '[' && startsWithDigit(strings.TrimLeftFunc(l.rest[size:], isSeparator)):
		return bad(first, Advise(errors.New(`"[" starts a list, and programs count those from 0 or from 1; `+
			`leave out the brackets to count from 1`), ", or use Game.Play to count from 0"))
	}
	return l.notColumn(first)
}

func (l *gameLexer) notColumn(text string) token {
	names := fmt.Sprintf("1 to %d or a to %c", l.rules.Columns, 'a'+l.rules.Columns-1)
	if len(text) > 1 && startsWithDigit(text) {
		names += "; put a space between numbers"
	}
	return bad(text, fmt.Errorf("%s is not a column, %s", Excerpt(text), names))
}

// numberAfterLetter returns as many digits after the first character as most has.
func (l *gameLexer) numberAfterLetter(most int) (text string, value int) {
	text, _ = cutRun(l.rest[1:min(len(l.rest), 1+len(strconv.Itoa(most)))], digits)
	value, _ = strconv.Atoi(text)
	return text, value
}

// indexed reports whether the game is in the form "x3 o3", where o is not a column.
func (l *gameLexer) indexed() bool {
	for _, t := range l.tokens[:min(2, len(l.tokens))] {
		if t.kind == indexToken {
			return true
		}
	}
	return !l.rules.isColumnLetter('o')
}

func (l *gameLexer) index() token {
	number, column := l.numberAfterLetter(l.rules.Columns - 1)
	text := l.rest[:1+len(number)]
	if column >= l.rules.Columns {
		return bad(text, fmt.Errorf("%s is not a column: after x or o they count from 0 to %d", Excerpt(text), l.rules.Columns-1))
	}
	return token{kind: indexToken, text: text, column: column, row: NoRow}
}

// digit returns a move number, or else one move.
func (l *gameLexer) digit() token {
	// Only the start of a run can be a number, which keeps a long run from being read again.
	if !l.glued() || l.tokens[len(l.tokens)-1].kind != digitToken {
		run, after := cutRun(l.rest, digits)
		if strings.HasPrefix(after, ".") || strings.HasPrefix(after, ")") {
			text := l.rest[:len(run)+1]
			if startsWithDigit(after[1:]) { // In "1.2" the dot could as well stand between two moves.
				return bad(text, misplacedNumber(text))
			}
			return token{kind: numberToken, text: text}
		}
	}
	text := l.rest[:1]
	if l.rules.Columns > maxDigitColumns {
		text, _ = cutRun(l.rest, digits)
	}
	return l.numbered(text)
}

// numbered returns the move in the column of a number.
func (l *gameLexer) numbered(text string) token {
	number, err := strconv.Atoi(text)
	switch column := number - 1; {
	case err != nil || column >= l.rules.Columns || len(text) > 1 && text[0] == '0':
		return l.notColumn(text)
	case column < 0:
		return bad(text, Advise(errors.New(`"0" is not a column: columns count from 1`), "; use Game.Play to count from 0"))
	default:
		return token{kind: digitToken, text: text, column: column, row: NoRow}
	}
}

// sided returns a move or a resignation that names its side, if one starts the rest.
func (l *gameLexer) sided() (token, bool) {
	if len(l.rest) < 2 || l.rest[1] != '[' || !strings.ContainsAny(l.rest[:1], "ryRY") {
		return token{}, false
	}
	inside, _, closed := strings.Cut(l.rest[2:], "]")
	if !closed {
		return token{}, false
	}
	text := l.rest[:len(inside)+3]
	if Fold(inside) == "resign" {
		return token{kind: resultToken, text: text, result: map[byte]Result{'r': YellowWins, 'y': RedWins}[text[0]|lowerCase]}, true
	}
	t := l.numbered(inside)
	if t.kind != badToken {
		t.kind, t.text = sidedToken, text
	}
	return t, true
}

// withoutTags takes off the parentheses and the tags, such as PB[name], of a Smart Game Format record.
func withoutTags(text string) string {
	rest, opened := strings.CutPrefix(text, "(;")
	rest, closed := strings.CutSuffix(rest, ")")
	if !opened || !closed {
		return text
	}
	for {
		name, after := cutRun(strings.TrimLeftFunc(rest, isBlank), "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
		_, next, found := strings.Cut(after, "]")
		if len(name) < 2 || !strings.HasPrefix(after, "[") || !found {
			return strings.TrimFunc(rest, isSeparator)
		}
		rest = next
	}
}

// result returns the result at the start of the rest, if there is one.
func (l *gameLexer) result() (token, bool) {
	apart := !l.glued() && l.before != '/' && l.before != '-'
	for _, form := range [...]struct {
		text   string
		result Result
	}{
		{"1/2-1/2", Draw}, {"½-½", Draw}, {"1-0", FirstWins}, {"0-1", SecondWins}, {"drawn", Draw}, {"draw", Draw},
		{"white wins", FirstWins}, {"black wins", SecondWins}, {"red wins", RedWins}, {"yellow wins", YellowWins},
	} {
		switch text, ok := matchLoosely(l.rest, form.text); {
		case ok && apart:
			return token{kind: resultToken, text: text, result: form.result}, true
		case ok && form.text == "1/2-1/2":
			return bad(text, fmt.Errorf("%s could be moves or a result; put a space before a result", Excerpt(text))), true
		}
	}
	if apart && !l.slashed && len(l.tokens) > 0 && l.rest == "1/2" {
		return bad(l.rest, errors.New(`"1/2" could be moves or a result; write a draw as 1/2-1/2`)), true
	}
	return token{}, false
}

// matchLoosely returns the start of s if it is want, in any case and with any dashes and spaces.
func matchLoosely(s, want string) (string, bool) {
	rest := s
	for _, w := range want {
		c, size := utf8.DecodeRuneInString(rest)
		switch {
		case w == ' ' && unicode.IsSpace(c):
			rest = strings.TrimLeftFunc(rest, unicode.IsSpace)
		case unicode.ToLower(c) == w || w == '-' && isDash(c):
			rest = rest[size:]
		default:
			return "", false
		}
	}
	return s[:len(s)-len(rest)], true
}
