package notation

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A Disc is what a cell holds.
type Disc uint8

// The discs.
const (
	Empty Disc = iota
	Red
	Yellow
)

// A Picture is a board as it was written.
type Picture struct {
	Rules  Rules
	Cells  []Disc // top row first
	Signed bool   // Yellow is -1, which other programs have for empty
}

// ReadBoard reads a board, under the given rules unless it names its own. Letter
// case makes no difference.
//
//	picture = {caption} [label] [rules ":"] (grid | array | run | uci) {caption}
//	caption = a line with a word in it
//	label   = the start of a line, with a word in it, up to ":"
//	grid    = [columns] row {(line end | "/") row} [columns], top row first
//	row     = [row number] cell... [row number]
//	columns = their names in order, from 0, 1 or a
//	array   = [name "("] "[" (cell... | "[" row "]"... | row...) "]" [", dtype=" name] [")"]
//	run     = every cell, top row first
//	uci     = "x", "o" or "b" for every cell, by column from a1, then ["win" | "loss" | "draw"]
//	cell    = a symbol, a number that equals 0, 1, and 2 or -1, or a blank between bars
//
// The symbols are in this package's constants, or a chat program's ":name:" for one.
// A word is two or more letters that are neither all symbols nor columns. Blanks,
// quotes and , ; | may stand between cells. Code fences, lines that start with #,
// and rules such as +---+ are left out.
//
// One picture has one symbol for empty. No caption can hide cells, since a board without them is too small.
func ReadBoard(text string, rules Rules) (Picture, error) {
	lines := linesOf(withBlankCells(withoutWrapper(withEmoji(text))))
	picture, err := readLines(lines, rules)
	if err != nil { // Rows of other letters pass for captions, so the error may be about anything.
		err = cmp.Or(picture.Rules.strangeSymbol(lines), err)
	}
	return picture, err
}

func readLines(lines []string, rules Rules) (Picture, error) {
	caption := ""
	for len(lines) > 1 && rules.isCaption(lines[0]) {
		lines, caption = lines[1:], lines[0]
	}
	for len(lines) > 1 && rules.isCaption(lines[len(lines)-1]) {
		lines, caption = lines[:len(lines)-1], lines[len(lines)-1]
	}
	body := strings.Join(lines, "\n")
	if label, rest, ok := strings.Cut(body, ":"); ok && rules.hasWord(label) {
		body = rest
	}
	if rules, body = cutRules(body, rules); !rules.readable() {
		return Picture{Rules: rules}, nil
	}
	if cells, ok := rules.uciCells(body); ok {
		return Picture{Rules: rules, Cells: cells}, nil
	}

	rows, err := lexRows(strings.TrimFunc(body, isBlank), rules)
	if err != nil {
		return Picture{Rules: rules}, err
	}
	picture, err := rules.pictureOf(rows)
	if err != nil && caption != "" && errors.As(err, new(tooFewCells)) {
		err = fmt.Errorf("%w; %s was taken for a heading", err, Excerpt(caption))
	}
	return picture, err
}

type tooFewCells struct{ error }

func (e tooFewCells) Unwrap() error { return e.error }

// pictureOf reads rows. One of blanks or dashes alone is an empty row or a decoration,
// whichever gives a board.
func (r Rules) pictureOf(rows []row) (picture Picture, err error) {
	for _, empty := range []string{"", blankCell, "-"} {
		bare := slices.DeleteFunc(slices.Clone(rows), func(symbols row) bool {
			return symbols.isOnly(blankCell) && empty != blankCell || symbols.isOnly("-") && empty != "-"
		})
		bare = r.withoutRowNumbers(r.withoutColumnNames(bare))
		cells, flaw := discsOf(bare)
		if flaw == nil {
			if flaw = r.checkShape(bare, len(cells)); flaw != nil && len(cells) < r.Columns*r.Rows {
				flaw = tooFewCells{flaw}
			}
		}
		symbols := slices.Concat(bare...)
		if flaw == nil {
			return Picture{r, cells, slices.Contains(symbols, minusOne)}, nil
		}
		if empty == "" || slices.ContainsFunc(bare, func(s row) bool { return slices.Contains(s, empty) && !s.isOnly(empty) }) {
			err = flaw
		}
	}
	return Picture{Rules: r}, err
}

func (r row) isOnly(symbol string) bool {
	return !slices.ContainsFunc(r, func(s string) bool { return s != symbol })
}

func (r Rules) isCaption(line string) bool {
	if !r.hasWord(line) {
		return false
	}
	// After a label, the line may go on with the board.
	_, rest, _ := strings.Cut(line, ":")
	_, uci := r.uciCells(line)
	return !uci && !strings.HasPrefix(strings.TrimLeftFunc(rest, isBlank), "[") && !r.isWholeBoard(rest)
}

// isWholeBoard reports whether text has all the cells, or rules of its own before them.
func (r Rules) isWholeBoard(text string) bool {
	if _, rest := cutRules(text, r); rest != text {
		return true
	}
	rows, _ := lexRows(text, r)
	cells, _ := discsOf(rows)
	return len(cells) == r.Columns*r.Rows
}

func (r Rules) hasWord(line string) bool {
	if _, rest := cutRules(line, r); rest != line {
		return false
	}
	return slices.ContainsFunc(lettersOf(line), func(word string) bool {
		columnNames := len(word) >= 3 && strings.HasPrefix(letters, word)
		return len(word) > 1 && strings.Trim(word, redSymbols+yellowSymbols) != "" && !columnNames
	})
}

// uciCells reads a line of the UCI Connect-4 data set.
func (r Rules) uciCells(line string) ([]Disc, bool) {
	items := strings.FieldsFunc(strings.ToLower(line), isSeparator)
	classed := len(items) > 0 && slices.Contains([]string{"win", "loss", "draw"}, items[len(items)-1])
	if classed {
		items = items[:len(items)-1]
	}
	if len(items) != r.Columns*r.Rows || strings.Contains(line, "\n") || !classed && !slices.Contains(items, "b") {
		return nil, false
	}
	cells := make([]Disc, len(items))
	for i, item := range items {
		disc := slices.Index([]string{Empty: "b", Red: "x", Yellow: "o"}, item)
		if disc < 0 {
			return nil, false
		}
		column, row := i/r.Rows, i%r.Rows
		cells[(r.Rows-1-row)*r.Columns+column] = Disc(disc)
	}
	return cells, true
}

func discsOf(rows []row) (cells []Disc, err error) {
	var empty string
	for i, symbols := range rows {
		for _, symbol := range symbols {
			disc, ok := discOf(strings.ToLower(symbol))
			if !ok {
				return nil, unknownSymbol(symbol, i)
			}
			if disc == Empty {
				if empty = cmp.Or(empty, symbol); symbol != empty {
					return nil, fmt.Errorf("both %s and %s are used, but one picture has one symbol for empty", quoted(empty), quoted(symbol))
				}
			}
			cells = append(cells, disc)
		}
	}
	if all := slices.Concat(rows...); slices.Contains(all, minusOne) && slices.Contains(all, "2") {
		return nil, Advise(errors.New("both 2 and -1 are used, and either could be Yellow"), "; use BoardFromCells")
	}
	return cells, nil
}

func unknownSymbol(symbol string, row int) error {
	return Advise(fmt.Errorf("unknown symbol %s in row %d from the top", quoted(symbol), row+1), "; use BoardFromCells for other symbols or colors")
}

func (r Rules) checkShape(rows []row, cells int) error {
	want := r.Columns * r.Rows
	unlike := func(width int) int {
		return slices.IndexFunc(rows, func(symbols row) bool { return len(symbols) != width })
	}
	switch odd := unlike(r.Columns); {
	case odd >= 0 && len(rows) == r.Columns && unlike(r.Rows) < 0:
		return Advise(fmt.Errorf("%[1]s rows of %[2]s cells, want %[2]s rows of %[1]s", inWords(r.Columns), inWords(r.Rows)), "; if the board is on its side, use BoardFromCells")
	case cells == 2*want || cells == 3*want:
		return Advise(fmt.Errorf("%d cells, want %d", cells, want), fmt.Sprintf("; if they are %d planes of one board, use BoardFromCells", cells/want))
	case odd >= 0 && len(rows) > 1:
		return fmt.Errorf("row %d from the top has %d cells, want %d", odd+1, len(rows[odd]), r.Columns)
	case cells != want:
		return fmt.Errorf("%d cells, want %d in %d rows of %d", cells, want, r.Rows, r.Columns)
	}
	return nil
}

func inWords(n int) string {
	return strings.Fields("one two three four five six seven eight nine ten 11 12 13 14 15")[n-1]
}

func quoted(symbol string) string {
	if symbol == blankCell {
		return "a blank"
	}
	if runes := []rune(symbol); len(runes) == 1 {
		return strconv.QuoteRune(runes[0])
	}
	return Excerpt(symbol)
}
