package notation

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A tooFewCellsError marks the error for a picture that lacks cells. The cause may be a row that
// was mistaken for a caption, so readLines adds which line it skipped.
type tooFewCellsError struct{ err error }

func (e tooFewCellsError) Error() string { return e.err.Error() }

func (e tooFewCellsError) Unwrap() error { return e.err }

// A twoEmptiesError names two symbols for empty in one picture. One of them may be meant for a side.
type twoEmptiesError struct{ first, second string }

func (e twoEmptiesError) Error() string {
	return fmt.Sprintf("both %s and %s are used, but one picture has one symbol for empty",
		quoted(e.first), quoted(e.second))
}

// checkShape returns an error if rows do not have the width and height of a board under r.
// The argument cells is the number of cells in all the rows together.
func (r Rules) checkShape(rows []row, cells int) error {
	want := r.cells()
	misfit := firstOfOtherWidth(rows, r.Columns)
	isOnItsSide := misfit >= 0 && len(rows) == r.Columns && firstOfOtherWidth(rows, r.Rows) < 0
	// Programs that learn often keep a board as planes: a grid for each player, and perhaps a third.
	isPlanes := cells == 2*want || cells == 3*want
	switch {
	case isOnItsSide:
		err := fmt.Errorf("%[1]s rows of %[2]s cells, want %[2]s rows of %[1]s", inWords(r.Columns), inWords(r.Rows))
		return Advise(err, "; if the board is on its side, use BoardFromCells")
	case isPlanes:
		err := fmt.Errorf("%d cells, want %d", cells, want)
		return Advise(err, fmt.Sprintf("; if they are %d planes of one board, use BoardFromCells", cells/want))
	case misfit >= 0 && len(rows) > 1:
		return fmt.Errorf("row %d from the top has %d cells, want %d", misfit+1, len(rows[misfit]), r.Columns)
	case cells != want:
		return fmt.Errorf("%d cells, want %d in %d rows of %d", cells, want, r.Rows, r.Columns)
	}
	return nil
}

// firstOfOtherWidth returns the index of the first row that does not have the given width, or -1.
func firstOfOtherWidth(rows []row, width int) int {
	return slices.IndexFunc(rows, func(symbols row) bool { return len(symbols) != width })
}

// inWords spells out a number from 1 to 10, and gives a higher one in digits.
func inWords(n int) string {
	words := strings.Fields("one two three four five six seven eight nine ten")
	if n > len(words) {
		return strconv.Itoa(n)
	}
	return words[n-1]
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

func unknownSymbol(symbol string, rowIndex int) error {
	err := fmt.Errorf("unknown symbol %s in row %d from the top", quoted(symbol), rowIndex+1)
	return Advise(err, "; use BoardFromCells for other symbols or colors")
}

// unknownSymbolIn looks for the rows of a picture among lines, whatever stands around them.
// If there are enough for a board, it returns the error for their first unknown symbol. Otherwise it returns nil.
func (r Rules) unknownSymbolIn(lines []string) error {
	if r.Columns < 1 {
		return nil
	}
	var rows []row
	for _, line := range lines {
		rows = slices.AppendSeq(rows, slices.Chunk(r.likelyCells(line), r.Columns))
	}
	if len(rows) < r.Rows {
		return nil
	}
	for i, symbols := range rows {
		for _, symbol := range symbols {
			if _, known := discOf(symbol); !known {
				return unknownSymbol(symbol, i)
			}
		}
	}
	return nil
}

// likelyCells returns the symbols of line that look like whole rows of a picture, known or not.
// The symbols of a row either run together, or each stands alone.
func (r Rules) likelyCells(line string) row {
	var cells row
	var singles row // the latest symbols that each stood alone
	endsItem := func(c rune) bool { return isSeparator(c) || strings.ContainsRune("/[]", c) }
	for item := range strings.FieldsFuncSeq(line, endsItem) {
		candidate := symbolsOf(item)
		if len(candidate) > 1 {
			singles = nil
		} else {
			singles = append(singles, item)
			candidate = singles[max(0, len(singles)-r.Columns):]
			if candidate.hasRowNumber() {
				continue
			}
		}
		if r.looksLikeRows(candidate) {
			cells = append(cells, candidate...)
			singles = nil
		}
	}
	return cells
}

// hasRowNumber reports whether r mixes digits with other symbols. A digit among cells that are
// not digits is likely to be the number of the row.
func (r row) hasRowNumber() bool {
	isNoDigit := func(symbol string) bool { return !startsWithDigit(symbol) }
	return slices.ContainsFunc(r, startsWithDigit) && slices.ContainsFunc(r, isNoDigit)
}

// looksLikeRows reports whether symbols could be one or more whole rows, and not a word or a border.
func (r Rules) looksLikeRows(symbols row) bool {
	const mostKinds = 3 // empty and the two sides; a word as long as a row has more
	kinds := slices.Compact(slices.Sorted(slices.Values(symbols)))
	isBorder := hasOnly(symbols.joined(), borderSymbols) && !symbols.isOnly("-")
	return len(symbols)%r.Columns == 0 && len(kinds) <= mostKinds && !isBorder
}
