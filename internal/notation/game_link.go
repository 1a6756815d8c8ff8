package notation

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"unicode"
)

func isLink(text string) bool {
	scheme, _, found := strings.Cut(text, "://")
	return found && (strings.EqualFold(scheme, "http") || strings.EqualFold(scheme, "https"))
}

// gameInLink returns the text of the game that a link holds.
func gameInLink(text string) (string, error) {
	link, err := url.Parse(text)
	if err != nil {
		return "", fmt.Errorf("%s is not one whole link", Excerpt(text))
	}
	query := link.Query()
	games := slices.Concat(query["pos"], query["game"], query["moves"])
	if len(games) != 1 || goesOnAfterLink(text) {
		return "", errors.New(`a link needs exactly one "pos", "game" or "moves", and nothing after it`)
	}
	return games[0], nil
}

// goesOnAfterLink reports whether text is a row of a table, whose next field could pass for more of the link.
func goesOnAfterLink(text string) bool {
	return strings.ContainsFunc(text, unicode.IsSpace) || strings.Contains(text, "|") || strings.Contains(text, ",+")
}
