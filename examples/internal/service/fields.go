package service

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
)

// A fieldReader reads the fields of a request one after another, and keeps the first
// failure, so that its caller checks for one only at the end.
type fieldReader struct{ err error }

// note keeps err, unless it is nil or there is a failure already.
func (f *fieldReader) note(err error) { f.err = cmp.Or(f.err, err) }

// readField returns the value of a field, or nil if it is missing or null. A value of the
// wrong type is a failure, which says that the field must be what want describes.
func readField[T string | int | uint64 | float64 | bool](f *fieldReader, raw json.RawMessage, name, want string) *T {
	if !isGiven(raw) {
		return nil
	}
	var value T
	if json.Unmarshal(raw, &value) != nil {
		f.note(badOption(name, want))
		return nil
	}
	return &value
}

// readWhole is readField for a whole number, which may be written as 3.0 or 3e0 too. Some
// game engines keep every number as a float, and write it so.
func readWhole[T int | uint64](f *fieldReader, raw json.RawMessage, name, want string) *T {
	if number, isNumber := plainNumber(raw); isNumber {
		raw = json.RawMessage(number)
	}
	return readField[T](f, raw, name, want)
}

// plainNumber writes a JSON number with no exponent, and with no point if it is whole.
// It reports false if raw is not a number.
func plainNumber(raw json.RawMessage) (string, bool) {
	var number float64
	if !isGiven(raw) || json.Unmarshal(raw, &number) != nil {
		return "", false
	}
	if number == 0 { // This includes -0.
		return "0", true
	}
	// A float64 would round a long whole number, such as a seed, so its digits are kept.
	digits, fraction, _ := strings.Cut(string(raw), ".")
	hasExponent := strings.ContainsAny(string(raw), "eE")
	if !hasExponent && strings.Trim(fraction, "0") == "" {
		return digits, true
	}
	return strconv.FormatFloat(number, 'f', -1, 64), true
}

// intInRange reads a whole number from least to most. If the field is missing, it returns least.
func (f *fieldReader) intInRange(raw json.RawMessage, name string, least, most int) int {
	want := fmt.Sprintf("a whole number from %d to %d", least, most)
	value := valueOr(readWhole[int](f, raw, name, want), least)
	if value < least || value > most {
		f.note(badOption(name, want))
	}
	return value
}

// namedValue reads the name of a player or a level, and hands it to parse.
func (f *fieldReader) namedValue(raw json.RawMessage, name, want string, parse func(text []byte) error) {
	text := readField[string](f, raw, name, want)
	if text == nil {
		return
	}
	if err := parse([]byte(*text)); err != nil {
		f.note(fail(BadOption, fmt.Sprintf("%q: %s", name, messageOf(err))))
	}
}

// require makes it a failure if the field is missing or null.
func (f *fieldReader) require(raw json.RawMessage, name string) {
	if !isGiven(raw) {
		f.note(missing(name))
	}
}

func isGiven(raw json.RawMessage) bool { return raw != nil && string(raw) != "null" }

// valueOr returns what p points to, or fallback if p is nil.
func valueOr[T any](p *T, fallback T) T {
	if p == nil {
		return fallback
	}
	return *p
}

func badOption(name, want string) error {
	return fail(BadOption, fmt.Sprintf("%q must be %s", name, want))
}

func missing(name string) error { return fail(MissingField, fmt.Sprintf("%q is missing", name)) }
