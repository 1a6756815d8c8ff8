package notation

import (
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
	Rules Rules
	Cells []Disc // top row first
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
//	cell    = a symbol, or a number that equals 0, 1, and 2 or -1
//
// The symbols are in this package's constants, or a chat program's ":name:" for one.
// A word is two or more letters that are neither all symbols nor columns. Blanks,
// quotes and , ; | may stand between cells. Code fences, lines that start with #,
// and rules such as +---+ are left out.
//
// No caption can hide cells, since a board without them is too small.
func ReadBoard(text string, rules Rules) (Picture, error) {
	lines, caption := linesOf(withoutWrapper(withEmoji(text))), ""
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
		return Picture{rules, cells}, nil
	}

	rows, err := lexRows(strings.TrimFunc(body, isBlank), rules)
	if err != nil {
		return Picture{Rules: rules}, err
	}
	rows = rules.withoutRowNumbers(rules.withoutColumnNames(rows))
	cells, err := discsOf(rows)
	if err != nil {
		return Picture{Rules: rules}, err
	}
	if err := rules.checkShape(rows, len(cells)); err != nil {
		if caption != "" && len(cells) < rules.Columns*rules.Rows {
			err = fmt.Errorf("%w; %s was taken for a heading", err, Excerpt(caption))
		}
		return Picture{Rules: rules}, err
	}
	return Picture{rules, cells}, nil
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

// counting returns count numbers from first, by step, joined.
func counting(first, step, count int) string {
	var text strings.Builder
	for i := range count {
		text.WriteString(strconv.Itoa(first + i*step))
	}
	return text.String()
}

func (r Rules) withoutColumnNames(rows []row) []row {
	names := []string{counting(1, 1, r.Columns), counting(0, 1, r.Columns), letters[:r.Columns]}
	// On three columns, 012 is a row of cells unless there is a row too many.
	areNames := func(i int) bool {
		return len(rows) > 1 && slices.Contains(names, strings.ToLower(strings.Join(rows[i], ""))) && (len(rows) > r.Rows || r.Columns > 3)
	}
	if areNames(0) {
		rows = rows[1:]
	}
	if areNames(len(rows) - 1) {
		rows = rows[:len(rows)-1]
	}
	return rows
}

// withoutRowNumbers takes off numbers that count the rows, up or down, from 0 or 1.
func (r Rules) withoutRowNumbers(rows []row) []row {
	if len(rows) != r.Rows {
		return rows
	}
	for _, count := range [...]struct{ first, step int }{{r.Rows, -1}, {r.Rows - 1, -1}, {1, 1}, {0, 1}} {
		for _, sides := range [...]struct{ left, right bool }{{true, false}, {false, true}, {true, true}} {
			var bare []row
			for i, numbered := range rows {
				cells := numbered.withoutNumber(strconv.Itoa(count.first+i*count.step), sides.left, sides.right)
				if len(cells) == r.Columns {
					bare = append(bare, cells)
				}
			}
			if len(bare) == len(rows) {
				return bare
			}
		}
	}
	return rows
}

// withoutNumber returns r without number on the given sides, or nil if it is not there.
func (r row) withoutNumber(number string, left, right bool) row {
	form, n := strings.Split(number, ""), len(number)
	if left {
		if len(r) <= n || !slices.Equal(r[:n], form) {
			return nil
		}
		if r = r[n:]; r[0] == ":" || r[0] == ")" {
			r = r[1:]
		}
	}
	if !right {
		return r
	}
	if len(r) <= n || !slices.Equal(r[len(r)-n:], form) {
		return nil
	}
	return r[:len(r)-n]
}

func discsOf(rows []row) (cells []Disc, err error) {
	for i, symbols := range rows {
		for _, symbol := range symbols {
			disc, ok := discOf(strings.ToLower(symbol))
			if !ok {
				return nil, unknownSymbol(symbol, i)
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
	if runes := []rune(symbol); len(runes) == 1 {
		return strconv.QuoteRune(runes[0])
	}
	return Excerpt(symbol)
}
