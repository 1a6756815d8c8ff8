package notation

import (
	"slices"
	"strconv"
	"strings"
)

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
		return len(rows) > 1 && slices.Contains(names, strings.ToLower(strings.Trim(strings.Join(rows[i], ""), blankCell))) && (len(rows) > r.Rows || r.Columns > 3)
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

// strangeSymbol returns the error for the first unknown symbol in the rows of a picture,
// whatever stands around them, or nil. A row has at most three symbols, and a word has more.
func (r Rules) strangeSymbol(lines []string) error {
	var rows []row
	for _, line := range lines {
		rows = slices.AppendSeq(rows, slices.Chunk(r.cellsIn(line), max(1, r.Columns)))
	}
	if len(rows) < r.Rows {
		return nil
	}
	for i, symbols := range rows {
		for _, symbol := range symbols {
			if _, known := discOf(strings.ToLower(symbol)); !known {
				return unknownSymbol(symbol, i)
			}
		}
	}
	return nil
}

// cellsIn returns the whole rows of symbols in a line, joined.
func (r Rules) cellsIn(line string) (cells row) {
	const mostSymbols = 3
	var spaced row // the single symbols that came last
	for item := range strings.FieldsFuncSeq(line, func(c rune) bool { return isSeparator(c) || strings.ContainsRune("/[]", c) }) {
		run := row(strings.Split(item, ""))
		if _, isNumber := numberIn(item); len(run) > 1 || isNumber {
			spaced = nil
		} else if spaced = append(spaced, item); len(spaced) >= r.Columns {
			run = spaced[len(spaced)-r.Columns:]
		}
		symbols := slices.Compact(slices.Sorted(slices.Values(run)))
		// A number beside a row is its label.
		labelled := spaced != nil && slices.ContainsFunc(run, startsWithDigit) && slices.ContainsFunc(run, func(s string) bool { return !startsWithDigit(s) })
		isRule := strings.Trim(strings.Join(run, ""), ruleSymbols) == "" && !run.isOnly("-")
		if len(run)%max(1, r.Columns) == 0 && len(symbols) <= mostSymbols && !isRule && !labelled {
			cells, spaced = append(cells, run...), nil
		}
	}
	return cells
}
