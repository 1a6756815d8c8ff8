// Package lines reads the input of the terminal programs.
package lines

import (
	"bufio"
	"errors"
	"io"
	"strings"
)

const limit = 64 << 10

// ErrTooLong means a line that was skipped. The next one can still be read.
var ErrTooLong = errors.New("the line is over the limit of 64 KiB")

// A Reader reads lines that end in LF, CRLF or CR.
type Reader struct {
	in      *bufio.Reader
	afterCR bool
}

// NewReader returns a Reader of in.
func NewReader(in io.Reader) *Reader { return &Reader{in: bufio.NewReader(in)} }

// Next returns a line without the blanks around it, or io.EOF after the last. It
// reads no further than the line's end, so a person or a program can wait for an answer.
func (r *Reader) Next() (string, error) {
	var line []byte
	for {
		c, err := r.in.ReadByte()
		secondHalf := r.afterCR && c == '\n'
		r.afterCR = c == '\r'
		switch {
		case err != nil && (len(line) == 0 || !errors.Is(err, io.EOF)):
			return "", err
		case secondHalf:
		case err == nil && c != '\n' && c != '\r':
			line = append(line[:min(len(line), limit)], c)
		case len(line) > limit:
			return "", ErrTooLong
		default:
			return strings.Trim(string(line), " \t\uFEFF"), nil
		}
	}
}
