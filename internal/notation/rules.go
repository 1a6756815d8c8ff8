package notation

import (
	"fmt"
	"strconv"
	"strings"
)

// Rules are the rules as they were written, in range or not.
type Rules struct {
	Columns, Rows, Connect int
	YellowFirst            bool
}

const usualConnect = 4

// String returns the shortest text of r.
func (r Rules) String() string {
	text := fmt.Sprintf("%dx%d", r.Columns, r.Rows)
	if r.Connect != usualConnect {
		text += "c" + strconv.Itoa(r.Connect)
	}
	if r.YellowFirst {
		text += "y"
	}
	return text
}

// ReadRules reads rules, in either case and with any blanks between their parts:
//
//	rules  = number ("x" | "×") number ["c" number] ["y" | "r"]
//	number = one to nine digits
func ReadRules(text string) (r Rules, ok bool) {
	rest := strings.ReplaceAll(Fold(text), "×", "x")
	take := func(mark string) (found bool) {
		rest, found = strings.CutPrefix(strings.TrimLeftFunc(rest, isBlank), mark)
		return found
	}
	number := func(n *int) bool {
		var run string
		run, rest = cutRun(strings.TrimLeftFunc(rest, isBlank), digits)
		value, err := strconv.Atoi(run)
		*n = value
		return err == nil && len(run) <= 9
	}
	r.Connect = usualConnect
	ok = number(&r.Columns) && take("x") && number(&r.Rows) && (!take("c") || number(&r.Connect))
	r.YellowFirst = !take("r") && take("y")
	return r, ok && rest == ""
}

// cutRules returns the rules in front of text, or else the given ones, and the rest.
func cutRules(text string, otherwise Rules) (Rules, string) {
	if prefix, rest, found := strings.Cut(text, ":"); found {
		if r, ok := ReadRules(prefix); ok {
			return r, rest
		}
	}
	return otherwise, text
}

// readable reports whether every column and row has a name. If not, the readers
// return only the rules, which are out of range.
func (r Rules) readable() bool {
	return min(r.Columns, r.Rows) > 0 && max(r.Columns, r.Rows) <= len(letters)
}

// maxDigitColumns is the widest board whose columns can be written as digits.
const maxDigitColumns = 9

// ColumnName returns a column as it is written in a stored game.
func (r Rules) ColumnName(column int) byte {
	if r.Columns > maxDigitColumns {
		return 'a' + byte(column)
	}
	return '1' + byte(column)
}
