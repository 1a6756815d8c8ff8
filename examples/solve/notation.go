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

// parse reads a game under the rules that it names, or else under those of n.
func (n notation) parse(text string) (*connect4.Game, error) {
	game, err := n.rules.ParseGame(text)
	if errors.Is(err, connect4.ErrInvalidRules) {
		game = new(connect4.Game)
		err = game.UnmarshalText([]byte(text))
	}
	return game, err
}

// standsForEmptyBoard tells a line with no moves that is meant so from a heading or a comment.
func standsForEmptyBoard(text string) bool {
	prefix, _, _ := strings.Cut(text, ":")
	_, err := connect4.ParseRules(prefix)
	return err == nil || text == "-" || text == "[]"
}

func (n notation) read(text string) (*connect4.Game, error) {
	// Rules, or a label, are by themselves a game with no moves.
	start := strings.Index(text, ":") + 1
	empty, err := n.parse(text[:start])
	fields := strings.FieldsFunc(text[start:], func(c rune) bool { return unicode.IsSpace(c) || strings.ContainsRune(`,;|/"'[]`, c) })
	if bare := start == 0 || standsForEmptyBoard(text); bare && err == nil {
		if isRowOfTable(fields, empty.Rules()) {
			return nil, errors.New("this could be moves and a score; give the moves alone, in one run")
		}
		if n.zero && !slices.ContainsFunc(fields, func(field string) bool { return !isNumber(field) }) {
			return empty, empty.Play(columnsFromZero(fields, empty.Rules())...)
		}
	}
	game, err := n.parse(text)
	if err == nil && n.zero && game.Board().Discs() > 0 {
		return nil, errors.New("with -zero, give only numbers that count from 0")
	}
	return game, err
}

func isNumber(field string) bool { return field != "" && strings.Trim(field, "0123456789") == "" }

// isRowOfTable reports whether fields are a run of moves beside other numbers, which
// would pass for more moves. Groups of one length are moves, the last of which may be short.
func isRowOfTable(fields []string, rules connect4.Rules) bool {
	if rules.Columns > maxDigitColumns || len(fields) < 2 || slices.ContainsFunc(fields, func(field string) bool { return !isNumber(strings.TrimLeft(field, "+-")) }) {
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
