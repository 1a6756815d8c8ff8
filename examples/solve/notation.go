package main

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/connect4/connect4"
)

// A notation is how the flags say that games are written.
type notation struct {
	rules connect4.Rules
	zero  bool
}

const maxDigitColumns = 9

// cutRules returns the rules in front of text, or else those of n, and the rest.
func (n notation) cutRules(text string) (rules connect4.Rules, rest string, err error) {
	prefix, rest, found := strings.Cut(text, ":")
	if rules, err = connect4.ParseRules(prefix); !found || errors.Is(err, connect4.ErrSyntax) {
		return n.rules, text, nil
	}
	return rules, rest, err
}

func (n notation) standsForEmptyBoard(text string) bool {
	_, rest, _ := n.cutRules(text)
	return rest != text || text == "-" || text == "[]"
}

func (n notation) read(text string) (*connect4.Game, error) {
	rules, moves, err := n.cutRules(text)
	if err != nil {
		return nil, err
	}
	fields := strings.FieldsFunc(moves, func(c rune) bool { return unicode.IsSpace(c) || strings.ContainsRune(`,;|/"'[]`, c) })
	if rules.Columns <= maxDigitColumns && isRowOfTable(fields) {
		return nil, errors.New("this could be moves and a score; give the moves alone, in one run")
	}
	if n.zero && !slices.ContainsFunc(fields, func(field string) bool { return !isNumber(field) }) {
		game, err := rules.NewGame()
		if err != nil {
			return nil, err
		}
		return game, game.Play(columnsFromZero(fields, rules)...)
	}
	game, err := rules.ParseGame(text)
	if err == nil && n.zero && game.Board().Discs() > 0 {
		return nil, errors.New("with -zero, give only numbers that count from 0")
	}
	return game, err
}

func isNumber(field string) bool { return field != "" && strings.Trim(field, "0123456789") == "" }

// isRowOfTable reports whether fields are a run of moves beside other numbers, which
// would pass for more moves. Groups of one length are moves, the last of which may be short.
func isRowOfTable(fields []string) bool {
	if len(fields) < 2 || slices.ContainsFunc(fields, func(field string) bool { return !isNumber(strings.TrimLeft(field, "+-")) }) {
		return false
	}
	const longestScore = 2
	first, second := len(fields[0]), len(strings.TrimLeft(fields[1], "+-"))
	if len(fields) == 2 && (!isNumber(fields[1]) || first > 1 && second <= longestScore) {
		return true
	}
	longest := len(slices.MaxFunc(fields, func(a, b string) int { return len(a) - len(b) }))
	return longest > longestScore && (second <= longestScore || longest > first)
}

// columnsFromZero takes each digit for a move, or each number where columns need two digits.
func columnsFromZero(fields []string, rules connect4.Rules) (columns []int) {
	if rules.Columns <= maxDigitColumns {
		fields = strings.Split(strings.Join(fields, ""), "")
	}
	for _, field := range fields {
		column, _ := strconv.Atoi(field) // One too large is no column either.
		columns = append(columns, column)
	}
	return columns
}

func (n notation) write(game *connect4.Game) string {
	text := game.String()
	if !n.zero {
		return text
	}
	between := ""
	if game.Rules().Columns > maxDigitColumns {
		between = ","
	}
	moves := strings.ReplaceAll(strings.Trim(fmt.Sprint(game.Moves()), "[]"), " ", between)
	return text[:strings.Index(text, ":")+1] + moves
}
