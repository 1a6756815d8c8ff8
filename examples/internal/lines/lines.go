// Package lines reads the input of the terminal programs.
package lines

import (
	"bufio"
	"errors"
	"io"
	"strings"
)

// limit is the length of the longest line that is read, in bytes.
const limit = 64 << 10

// padding is cut from both ends of a line. Some editors start a file with the byte order mark.
const padding = " \t\uFEFF"

// ErrTooLong means a line that was skipped. The next one can still be read.
var ErrTooLong = errors.New("the line is over the limit of 64 KiB")

// A Reader reads lines that end in LF, CRLF or CR.
type Reader struct {
	in      *bufio.Reader
	afterCR bool // whether the last byte read was a CR
}

// NewReader returns a Reader of in.
func NewReader(in io.Reader) *Reader { return &Reader{in: bufio.NewReader(in)} }

// Next returns a line without the blanks around it, or io.EOF after the last. It
// reads no further than the line's end, so a person or a program can wait for an answer.
func (r *Reader) Next() (string, error) {
	var line []byte
	for {
		c, err := r.nextByte()
		lastLineHasNoEnding := errors.Is(err, io.EOF) && len(line) > 0
		if c == '\n' || lastLineHasNoEnding {
			break
		}
		if err != nil {
			return "", err
		}
		// One byte over the limit is enough to tell that the line is too long.
		if len(line) <= limit {
			line = append(line, c)
		}
	}
	if len(line) > limit {
		return "", ErrTooLong
	}
	return strings.Trim(string(line), padding), nil
}

// nextByte returns the next byte of the input, with each kind of line ending as one LF.
func (r *Reader) nextByte() (byte, error) {
	c, err := r.in.ReadByte()
	if r.afterCR && c == '\n' { // The CR has already ended the line.
		c, err = r.in.ReadByte()
	}
	r.afterCR = c == '\r'
	if r.afterCR {
		return '\n', nil
	}
	return c, err
}
