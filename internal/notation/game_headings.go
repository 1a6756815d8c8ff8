package notation

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// A heading is refused if it has fewestHiddenMoves characters in a row that could be moves,
// because skipping it might lose part of the game. The limit is high enough to allow
// "Game 12:" and "My bad game", although "12" and "bad" could be columns.
const fewestHiddenMoves = 4

// headings are the words that stand before a game.
type headings struct {
	lines    []string // every heading, and then the label if there is one
	lastBare string   // the last line that does not end with a colon, if there is one
}

// cutHeadings splits lines into the headings and the text after them. A label counts as a
// heading: it is the "Moves" of "Moves: 4453". cutHeadings refuses a heading that could hold moves.
func (r Rules) cutHeadings(lines []string) (found headings, body string, err error) {
	for len(lines) > 0 && r.startsWithWord(lines[0]) && !isLink(lines[0]) {
		line := lines[0]
		isLast := len(lines) == 1
		label, afterLabel, hasLabel := strings.Cut(line, ":")
		hidesMoves := r.longestRunOfMoves(line) >= fewestHiddenMoves || r.isOnlyMoves(afterLabel)

		switch {
		case strings.HasSuffix(line, ":"):
			// With no game under it, as in "Moves 44:", even one move could be the game.
			couldBeWholeGame := isLast && r.longestRunOfMoves(line) > 0
			if hidesMoves || couldBeWholeGame {
				return headings{}, "", couldBeMoves(line)
			}
		case isLast && hasLabel:
			if r.longestRunOfMoves(label) >= fewestHiddenMoves {
				return headings{}, "", couldBeMoves(label)
			}
			found.lines = append(found.lines, label)
			return found, strings.TrimLeftFunc(afterLabel, isBlank), nil
		case !isLast && !strings.ContainsAny(line, digits):
			if hidesMoves {
				return headings{}, "", couldBeMoves(line)
			}
			found.lastBare = line
		default:
			return found, strings.Join(lines, "\n"), nil
		}
		found.lines = append(found.lines, line)
		lines = lines[1:]
	}
	return found, strings.Join(lines, "\n"), nil
}

func couldBeMoves(heading string) error {
	return fmt.Errorf("%s could be a heading or moves; start a heading with #", Excerpt(heading))
}

// withoutMovesFromWords returns the record and the error for a body that p failed to read with err.
// The first letters of a word may have been read as moves: in "Game 12", G and a are columns.
// It removes such moves, so that the caller does not play them or count them in its error.
func (p *gameParser) withoutMovesFromWords(body string, err error) (Record, error) {
	fault := p.peek(0)
	if fault.kind == endToken {
		return p.Record, err
	}
	if heading, ok := p.Rules.likelyHeading(body); ok && fault.start < len(heading) {
		return Record{Rules: p.Rules}, fmt.Errorf("%w; if %s is a heading, start it with #", err, Excerpt(heading))
	}

	wordStart := len(strings.TrimRightFunc(body[:fault.start], unicode.IsLetter))
	word, _ := cutRunFunc(body[wordStart:], unicode.IsLetter)
	faultIsInWord := wordStart < fault.start && fault.start < wordStart+len(word)
	// A word by itself, such as "ddh", is a game in letters with a mistake in it.
	if !faultIsInWord || word == body {
		return p.Record, err
	}
	movesBeforeWord, _ := slices.BinarySearch(p.starts, wordStart)
	p.Moves = p.Moves[:movesBeforeWord]
	return p.Record, fmt.Errorf("in %s, %w", Excerpt(word), err)
}

// likelyHeading returns the first line of body, and reports whether it looks more like a heading than like moves.
func (r Rules) likelyHeading(body string) (string, bool) {
	const fewestLetters = 3 // Two, as in "d1 dx", are more likely a mistyped cell.
	line, _, hasMoreLines := strings.Cut(body, "\n")
	if !hasMoreLines {
		return line, r.startsWithWord(line) && strings.ContainsAny(line, digits)
	}
	isWord := func(letters string) bool { return len(letters) >= fewestLetters && !r.isOnlyColumns(letters) }
	return line, r.startsWithWord(line) || slices.ContainsFunc(letterRuns(line), isWord)
}

// startsWithWord reports whether line starts with two or more letters that are not all columns.
func (r Rules) startsWithWord(line string) bool {
	letters, _ := cutRunFunc(line, unicode.IsLetter)
	return len(letters) > 1 && !r.isOnlyColumns(strings.ToLower(letters))
}

// isOnlyColumns reports whether each character of word, which is in lower case, names a column.
func (r Rules) isOnlyColumns(word string) bool {
	isColumn := func(c rune) bool { return r.isColumnLetter(c) || r.isColumnDigit(c) }
	return strings.TrimFunc(word, isColumn) == ""
}

// isOnlyMoves reports whether text has letters or digits, and all of them name columns.
func (r Rules) isOnlyMoves(text string) bool {
	joined := strings.Join(wordsOf(text), "")
	return joined != "" && r.isOnlyColumns(joined)
}

// longestRunOfMoves counts the characters in the longest series of words that could all be moves.
func (r Rules) longestRunOfMoves(text string) int {
	longest, run := 0, 0
	for _, word := range wordsOf(text) {
		if r.isOnlyColumns(word) {
			run += len(word)
		} else {
			run = 0
		}
		longest = max(longest, run)
	}
	return longest
}

// wordsOf returns each run of letters and digits in text, in lower case.
func wordsOf(text string) []string {
	endsWord := func(c rune) bool { return !unicode.IsLetter(c) && !isDigit(c) }
	return strings.FieldsFunc(strings.ToLower(text), endsWord)
}
