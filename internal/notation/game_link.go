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

// gameInLink returns the text of the game that a link holds. If the link has rules, they come
// first, as in "8x7:4453".
func gameInLink(text string) (string, error) {
	link, err := url.Parse(text)
	if err != nil {
		return "", notALink(text)
	}
	// The browser game accepts the names of parameters in any case, so this does too. It is safe
	// to lower the values as well, since case does not matter in games or rules.
	rawQuery := strings.ToLower(link.RawQuery)
	query, err := url.ParseQuery(rawQuery)
	if err != nil && strings.Contains(rawQuery, "rules=") {
		return "", notALink(text) // ParseQuery has left out what it could not read, which may be the rules.
	}
	games := slices.Concat(query["pos"], query["game"], query["moves"])
	if len(games) != 1 || goesOnAfterLink(text) {
		return "", errors.New(`a link needs exactly one "pos", "game" or "moves", and nothing after it`)
	}
	game := games[0]
	for _, rules := range query["rules"] {
		if game, err = withRulesPrefix(rules, game); err != nil {
			return "", err
		}
	}
	return game, nil
}

func notALink(text string) error { return fmt.Errorf("%s is not one whole link", Excerpt(text)) }

// withRulesPrefix puts the rules of a link before its game. If the game names rules too, they must be the same.
func withRulesPrefix(rulesText, game string) (string, error) {
	rulesText = strings.TrimSuffix(rulesText, ".") // The link may end a sentence.
	if rulesText == "" {
		return game, nil
	}
	rules, ok := ReadRules(rulesText)
	if !ok {
		return "", fmt.Errorf("%s in the link is not rules, such as 8x7, 9x6c5 or 7x6y", Excerpt(rulesText))
	}
	rulesOfGame, moves := cutRules(game, rules)
	if rulesOfGame != rules {
		return "", fmt.Errorf("the link names two sets of rules, %v and %v", rulesOfGame, rules)
	}
	return rules.String() + ":" + moves, nil
}

// goesOnAfterLink reports whether other text follows the link, as it does in a row of a table.
// Such text must be refused, because it could be read as more moves of the link's game.
func goesOnAfterLink(text string) bool {
	return strings.ContainsFunc(text, unicode.IsSpace) || strings.Contains(text, "|") || strings.Contains(text, ",+")
}
