package notation

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// The symbols that are read, in lower case.
const (
	emptySymbols  = "._0⚪⚫⬜⬛➕-" + blankCell
	redSymbols    = "rx1🔴"
	yellowSymbols = "yo2🟡"
	blankCell     = "␣" // stands for the blank between two bars
	ruleSymbols   = "-+=:"
	minusOne      = "-1" // Yellow, where Red is 1
)

func discOf(symbol string) (Disc, bool) {
	if symbol == minusOne {
		return Yellow, true
	}
	for disc, symbols := range [...]string{Empty: emptySymbols, Red: redSymbols, Yellow: yellowSymbols} {
		if utf8.RuneCountInString(symbol) == 1 && utf8.ValidString(symbol) && strings.Contains(symbols, symbol) {
			return Disc(disc), true
		}
	}
	return Empty, false
}

// withEmoji puts symbols in place of the names that chat programs have for them.
func withEmoji(text string) string {
	if strings.Count(text, ":") < 2 {
		return text
	}
	return strings.NewReplacer(
		":red_circle:", "🔴", ":yellow_circle:", "🟡", ":large_yellow_circle:", "🟡",
		":white_circle:", "⚪", ":black_circle:", "⚫", ":white_large_square:", "⬜", ":black_large_square:", "⬛",
		":heavy_plus_sign:", "➕", ":blue_circle:", "🔵", ":large_blue_circle:", "🔵",
		":zero:", "0", ":one:", "1", ":two:", "2", ":three:", "3", ":four:", "4",
		":five:", "5", ":six:", "6", ":seven:", "7", ":eight:", "8", ":nine:", "9",
	).Replace(strings.ToLower(text))
}

// withBlankCells puts a symbol in each blank cell of the lines that have a bar on both
// sides of every cell.
func withBlankCells(text string) string {
	lines := strings.FieldsFunc(text, isLineEnd)
	for i, line := range lines {
		fields := strings.Split(line, "|")
		if len(fields) <= fewestBars {
			continue
		}
		cells := fields[1 : len(fields)-1]
		if slices.ContainsFunc(cells, func(cell string) bool { return utf8.RuneCountInString(Fold(cell)) > len(minusOne) }) {
			continue
		}
		for j, cell := range cells {
			if cell != "" && Fold(cell) == "" {
				cells[j] = blankCell
			}
		}
		lines[i] = strings.Join(fields, "|")
	}
	return strings.Join(lines, "\n")
}

const fewestBars = 4 // on a row of the narrowest board

// withoutWrapper takes off the "array(" and ", dtype=int8)" that Python prints.
func withoutWrapper(text string) string {
	start, end := strings.Index(text, "(["), strings.LastIndex(text, "]")
	if start < 0 || end < start {
		return text
	}
	settings, after, closed := strings.Cut(text[end+1:], ")")
	if !closed || strings.TrimFunc(settings, isSeparator) != "" && !strings.Contains(settings, "=") {
		return text
	}
	before := strings.TrimRightFunc(text[:start], func(c rune) bool { return unicode.IsLetter(c) || c == '.' })
	return before + text[start+1:end+1] + after
}

func lettersOf(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(c rune) bool { return !unicode.IsLetter(c) })
}

// A row is the tokens of one row of a picture: single characters, and numbers in
// their shortest form.
type row []string

func lexRows(text string, rules Rules) ([]row, error) {
	isArray, rowEnds := strings.HasPrefix(text, "["), "\n/"
	if isArray {
		if rowEnds = "[]"; strings.Count(text, "[") != strings.Count(text, "]") {
			return nil, errors.New("brackets do not match")
		}
	}
	var rows []row
	for line := range strings.FieldsFuncSeq(text, func(c rune) bool { return strings.ContainsRune(rowEnds, c) }) {
		items := strings.FieldsFunc(line, isSeparator)
		joined := strings.Join(items, "")
		mayBeCells := strings.Trim(joined, "-") == "" && (len(joined) == rules.Columns || len(joined) == rules.Columns*rules.Rows)
		if strings.Trim(joined, ruleSymbols) == "" && !mayBeCells {
			continue
		}
		var tokens row
		for _, item := range items {
			if number, ok := numberIn(item); ok {
				tokens = append(tokens, number)
				continue
			}
			// In an array, 12 would pass for two cells. Only whole rows may run together.
			wholeRow := len(item) == rules.Columns && (len(items) == rules.Rows || len(items) == 1)
			if isArray && len(item) > 1 && !wholeRow && strings.ContainsAny(item, digits) {
				return nil, fmt.Errorf("unknown symbol %s in an array, want 0, 1, and 2 or -1", Excerpt(item))
			}
			tokens = append(tokens, strings.Split(item, "")...)
		}
		rows = append(rows, tokens)
	}
	return rows, nil
}

// numberIn returns the shortest form of an item such as "-1", "1." or "1.0e+00".
// A run of digits alone is a run of symbols.
func numberIn(item string) (string, bool) {
	unsigned := strings.TrimLeft(item, "+-")
	whole, _ := cutRun(unsigned, digits)
	if whole == "" || item == whole || len(whole) > 1 && item == unsigned {
		return "", false
	}
	value, err := strconv.ParseFloat(item, 64)
	// A row such as 2.12121 is symbols too.
	if err != nil || strings.ContainsAny(item, "xX_") || value != math.Trunc(value) && strings.Trim(item, digits+".") == "" {
		return "", false
	}
	if value == 0 { // with either sign
		return "0", true
	}
	return strconv.FormatFloat(value, 'g', -1, 64), true
}
