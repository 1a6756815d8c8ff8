// Package notation reads the text of games, boards and rules. It knows how they
// are written, and nothing of what is legal.
//
// Each reader makes tokens first, and then follows the grammar in its comment.
// Every character is a move or a cell, a known decoration, or an error.
package notation

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

const (
	digits  = "0123456789"
	letters = "abcdefghijklmno" // of the widest board
)

// Excerpt quotes the start of s for an error message.
func Excerpt(s string) string {
	const most = 16
	if short := fmt.Sprintf("%.*s", most, s); len(short) < len(s) {
		return strconv.Quote(short) + "..."
	}
	return strconv.Quote(s)
}

// Advise adds to the text of err a way out that only a Go programmer can take.
func Advise(err error, advice string) error { return advised{err, advice} }

type advised struct {
	error
	advice string
}

func (a advised) Error() string { return a.error.Error() + a.advice }

func (a advised) Unwrap() error { return a.error }

// GoAdvice returns the part of the text that the service leaves out for other languages.
func (a advised) GoAdvice() string { return a.advice }

// Fold returns a name in lower case, without the blanks around it.
func Fold(name string) string { return strings.ToLower(strings.TrimFunc(name, isBlank)) }

// isInvisible reports whether r is a byte order mark or the like, or what turns a
// character into an emoji or a keycap.
func isInvisible(r rune) bool {
	return r > unicode.MaxASCII && unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Me)
}

func isBlank(r rune) bool { return unicode.IsSpace(r) || isInvisible(r) }

// isSeparator reports whether r may stand between moves, or between cells.
func isSeparator(r rune) bool { return isBlank(r) || strings.ContainsRune(`,;|"'`, r) }

func isLineEnd(r rune) bool { return r == '\n' || r == '\r' }

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func startsWithDigit(s string) bool { return s != "" && isDigit(rune(s[0])) }

// cutRun splits s after its leading characters that are in set.
func cutRun(s, set string) (run, rest string) {
	rest = strings.TrimLeft(s, set)
	return s[:len(s)-len(rest)], rest
}

// linesOf returns the lines of s that hold more than separators, trimmed of them.
// It leaves out code fences and comments.
func linesOf(s string) []string {
	var lines []string
	for line := range strings.FieldsFuncSeq(s, isLineEnd) {
		if line = strings.TrimFunc(line, isSeparator); line != "" && line[0] != '#' && !isFence(line) {
			lines = append(lines, line)
		}
	}
	return lines
}

// isFence reports whether line opens or closes a Markdown code block, as chat
// programs put around a board. Any other word after the marks could be moves.
func isFence(line string) bool {
	language, ok := strings.CutPrefix(line, "```")
	return ok && slices.Contains([]string{"", "text", "txt", "csv", "json"}, strings.ToLower(language))
}
