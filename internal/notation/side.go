package notation

import (
	"slices"
	"strings"
	"unicode"
)

// A TurnNote is a heading or a caption that says whose turn it is, such as "Yellow to move".
type TurnNote struct {
	Text string
	Side Disc
}

// turnNotes returns the lines that say whose turn it is.
func turnNotes(lines []string) []TurnNote {
	var notes []TurnNote
	for _, line := range lines {
		words := keyWords(line)
		for i, word := range words {
			side := sideNamed(word)
			if side != Empty && givesTurn(words[:i], words[i+1:]) {
				notes = append(notes, TurnNote{Text: line, Side: side})
			}
		}
	}
	return notes
}

// sideNamed returns the side that word names by its color or by the symbol of its discs, or else Empty.
func sideNamed(word string) Disc {
	switch word {
	case "red":
		return Red
	case "yellow":
		return Yellow
	}
	side, _ := discOf(word)
	return side
}

// givesTurn reports whether the words before and after the name of a side say that it is to move.
func givesTurn(before, after []string) bool {
	const longestPhrase = 3
	switch strings.Join(after[:min(len(after), longestPhrase)], " ") {
	case "move", "next", "moves next", "plays next":
		return true
	case "to move first", "to play first":
		return false // This tells of the start of the game.
	case "":
		// The side must end the line, since "Turn 5: Red played d" tells of the past.
		return announcesSide(before)
	}
	return startsWithPhrase(after, "to move") || startsWithPhrase(after, "to play") || startsWithPhrase(after, "turn")
}

// announcesSide reports whether words lead up to the side to move, as "Turn:" and "Next player:" do.
func announcesSide(words []string) bool {
	for _, phrase := range []string{"to move", "to play", "turn", "next", "next move", "your move", "current"} {
		isPast := endsWithPhrase(words, "last "+phrase) || endsWithPhrase(words, "previous "+phrase)
		if endsWithPhrase(words, phrase) && !isPast {
			return true
		}
	}
	return false
}

func startsWithPhrase(words []string, phrase string) bool {
	want := strings.Fields(phrase)
	return slices.Equal(want, words[:min(len(want), len(words))])
}

func endsWithPhrase(words []string, phrase string) bool {
	want := strings.Fields(phrase)
	return slices.Equal(want, words[max(0, len(words)-len(want)):])
}

// keyWords returns the words and emoji of line in lower case, without those that do not bear on whose turn it is.
func keyWords(line string) []string {
	endsWord := func(c rune) bool { return !unicode.In(c, unicode.Letter, unicode.Digit, unicode.So) }
	var words []string
	previous := ""
	for word := range strings.FieldsFuncSeq(strings.ToLower(line), endsWord) {
		isFiller := word == "player" || word == "is" || word == "s"
		// A number names a side in "Player 2", but is a count in "Turn 2".
		isCount := hasOnly(word, digits) && previous != "player"
		if !isFiller && !isCount {
			words = append(words, word)
		}
		previous = word
	}
	return words
}
