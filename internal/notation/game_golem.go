package notation

import (
	"fmt"
	"strings"
)

// The site Little Golem saves a game in the style of the Smart Game Format, as ";r[4];y[5];r[resign]".
// A move such as "y[5|draw]" also offers a draw, and "r[draw]" accepts it.

// golemMove returns the move or the result at the start of the rest, if it is written as Little Golem does.
func (l *gameLexer) golemMove() (token, bool) {
	start := strings.ToLower(l.rest[:min(len(l.rest), len("r["))])
	if start != "r[" && start != "y[" {
		return token{}, false
	}
	inside, after, closed := strings.Cut(l.rest[len(start):], "]")
	if !closed {
		return token{}, false
	}
	text := l.rest[:len(l.rest)-len(after)]

	switch word := Fold(inside); {
	case word == "draw":
		return token{kind: resultToken, text: text, result: Draw}, true
	case word == "resign" && start == "r[":
		return token{kind: resultToken, text: text, result: YellowWins}, true
	case word == "resign":
		return token{kind: resultToken, text: text, result: RedWins}, true
	}
	if column, offer, _ := strings.Cut(inside, "|"); Fold(offer) == "draw" {
		inside = column
	}
	t := l.columnNumber(inside)
	if t.kind != badToken {
		t.kind = golemToken
		t.text = text
	}
	return t, true
}

// withoutTags takes off the parentheses and the tags, such as PB[name], of a Smart Game Format record.
// It refuses a record whose tag for the size names another board than r.
func (r Rules) withoutTags(text string) (string, error) {
	rest, opened := strings.CutPrefix(text, "(;")
	rest, closed := strings.CutSuffix(rest, ")")
	if !opened || !closed {
		return text, nil
	}
	for {
		name, value, after, found := cutTag(rest)
		if !found {
			return strings.TrimFunc(rest, isSeparator), nil
		}
		if name == "SZ" {
			if err := r.checkSizeTag(value); err != nil {
				return "", err
			}
		}
		rest = after
	}
}

// cutTag splits text after the tag at its start, and reports whether there is one.
func cutTag(text string) (name, value, after string, found bool) {
	name, rest := cutRun(strings.TrimLeftFunc(text, isBlank), "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
	rest, opened := strings.CutPrefix(rest, "[")
	if len(name) < 2 || !opened { // One letter is a side, before a move.
		return "", "", "", false
	}
	for i := 0; i < len(rest); i++ {
		switch rest[i] {
		case '\\':
			i++ // The next character is part of the value, even if it is a bracket.
		case ']':
			return name, rest[:i], rest[i+1:], true
		}
	}
	return "", "", "", false
}

// checkSizeTag refuses a size, such as "8" for a square or "7:6", that is not that of r.
func (r Rules) checkSizeTag(size string) error {
	columns, rows, hasRows := strings.Cut(size, ":")
	if !hasRows {
		rows = columns
	}
	named, ok := ReadRules(columns + "x" + rows)
	isSize := ok && named.readable()
	if isSize && (named.Columns != r.Columns || named.Rows != r.Rows) {
		return fmt.Errorf("the tag SZ gives the size %v, but the rules are %v", named, r)
	}
	return nil
}
