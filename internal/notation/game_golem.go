package notation

import "strings"

// The site Little Golem saves a game in the style of the Smart Game Format, as ";r[4];y[5];r[resign]".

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
	case word == "resign" && start == "r[":
		return token{kind: resultToken, text: text, result: YellowWins}, true
	case word == "resign":
		return token{kind: resultToken, text: text, result: RedWins}, true
	}
	t := l.columnNumber(inside)
	if t.kind != badToken {
		t.kind = golemToken
		t.text = text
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
