package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/connect4/connect4"
)

// The fields of a reply.
const (
	fieldLegal       = "legal"
	fieldTurn        = "turn"
	fieldOver        = "over"
	fieldWinner      = "winner"
	fieldWinningLine = "winningLine"
	fieldError       = "error"
)

// boardFields are the fields that describe the board. A program gives those that it has.
var boardFields = []string{fieldLegal, fieldTurn, fieldOver, fieldWinner, fieldWinningLine}

var errorNames = []string{errorColumnFull, errorInvalidColumn, errorGameOver, errorIllegal}

// request returns the line that asks a program about g, such as "7x6 3 3 4 2".
func (g game) request() string {
	words := []string{g.Rules}
	for _, column := range g.Moves {
		words = append(words, strconv.Itoa(column))
	}
	return strings.Join(words, " ")
}

// A reply is what a program says of a game. Its lists are sorted, and hold nothing twice.
type reply struct {
	state
	fields []string // the boardFields that it has, in their order
}

func (r reply) has(field string) bool { return slices.Contains(r.fields, field) }

// isSkip reports whether the program left the game out.
func (r reply) isSkip() bool { return len(r.fields) == 0 && r.Error == "" }

// parseReply reads one line of a program. A null stands for none, false or an empty list.
func parseReply(line string) (reply, error) {
	var values map[string]json.RawMessage
	if err := json.Unmarshal([]byte(line), &values); err != nil || values == nil {
		return reply{}, errors.New("it is not one JSON object on one line. Other output belongs on standard error")
	}

	var r reply
	for _, field := range slices.Sorted(maps.Keys(values)) {
		if err := r.read(field, values[field]); err != nil {
			return reply{}, err
		}
	}
	for _, field := range boardFields {
		if _, given := values[field]; given {
			r.fields = append(r.fields, field)
		}
	}
	return r, nil
}

func (r *reply) read(field string, value json.RawMessage) error {
	const player = `"red", "yellow" or "none"`
	var ok bool
	var want string
	switch field {
	case fieldLegal:
		r.Legal, ok = readColumns(value)
		want = "a list of columns such as [0,1,2]"
	case fieldTurn:
		ok = json.Unmarshal(value, &r.Turn) == nil
		want = player
	case fieldOver:
		ok = json.Unmarshal(value, &r.Over) == nil
		want = "true or false"
	case fieldWinner:
		ok = json.Unmarshal(value, &r.Winner) == nil
		want = player
	case fieldWinningLine:
		r.WinningLine, ok = readCells(value)
		want = `a list of cells such as [{"column":0,"row":0}]`
	case fieldError:
		r.Error, ok = readErrorName(value)
		want = fmt.Sprintf("one of %q", errorNames)
	default:
		known := strings.Join(boardFields, ", ")
		return fmt.Errorf("it has the field %s, but the fields are %s and %s", excerpt(field), known, fieldError)
	}
	if !ok {
		return fmt.Errorf("%q must be %s", field, want)
	}
	return nil
}

func readColumns(value json.RawMessage) ([]int, bool) {
	var written []*int
	if json.Unmarshal(value, &written) != nil || slices.Contains(written, nil) {
		return nil, false
	}
	var columns []int
	for _, column := range written {
		columns = append(columns, *column)
	}
	slices.Sort(columns)
	return slices.Compact(columns), true
}

func readCells(value json.RawMessage) ([]connect4.Cell, bool) {
	var written []struct{ Column, Row *int }
	decoder := json.NewDecoder(bytes.NewReader(value))
	decoder.DisallowUnknownFields()
	if decoder.Decode(&written) != nil {
		return nil, false
	}
	var cells []connect4.Cell
	for _, cell := range written {
		if cell.Column == nil || cell.Row == nil {
			return nil, false
		}
		cells = append(cells, connect4.Cell{Column: *cell.Column, Row: *cell.Row})
	}
	return sortedCells(cells), true
}

func readErrorName(value json.RawMessage) (string, bool) {
	var name string
	if json.Unmarshal(value, &name) != nil {
		return "", false
	}
	name = strings.ToLower(name)
	return name, name == "" || slices.Contains(errorNames, name)
}

// excerpt quotes the start of a program's text, so that it is safe to print.
func excerpt(text string) string {
	const limit = 200
	cut := ""
	if len(text) > limit {
		text = text[:limit]
		cut = "..."
	}
	if strings.Contains(text, `"`) && !strings.ContainsFunc(text, unicode.IsControl) {
		return fmt.Sprintf("%#q%s", text, cut) // Backquotes keep JSON readable.
	}
	return fmt.Sprintf("%q%s", text, cut)
}
