package lines

import (
	"errors"
	"fmt"
	"io"
)

// An Answerer prints a line for each question. For a bad one it prints an empty
// line and a message, and goes on.
type Answerer struct {
	Program  string    // the name that starts each message
	Out      io.Writer // for the answers
	Messages io.Writer // for what went wrong
	// Answer returns the line to print, or "" for text that asks nothing.
	Answer func(text string) (string, error)

	Status int // for the program to exit with
}

// Print writes the result for the question at a place such as "line 3". It reports
// false if the output has failed.
func (a *Answerer) Print(place, answer string, err error) bool {
	if err == nil && answer == "" {
		return true
	}
	if err != nil {
		a.fail(place, err)
	}
	if _, err := fmt.Fprintln(a.Out, answer); err != nil {
		a.fail(place, err)
		return false
	}
	return true
}

func (a *Answerer) fail(place string, err error) {
	fmt.Fprintf(a.Messages, "%s: %s: %v\n", a.Program, place, err)
	a.Status = 1
}

// AnswerAll answers each line of in, until the input ends or reading or writing fails.
func (a *Answerer) AnswerAll(in io.Reader) {
	reader := NewReader(in)
	for number := 1; ; number++ {
		place := fmt.Sprint("line ", number)
		text, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return
		}
		inputFailed := err != nil && !errors.Is(err, ErrTooLong)
		if inputFailed {
			a.fail(place, err)
			return
		}
		var answer string
		if err == nil {
			answer, err = a.Answer(text)
		}
		if !a.Print(place, answer, err) {
			return
		}
	}
}
