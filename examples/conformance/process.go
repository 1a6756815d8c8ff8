package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"time"
	"unicode"
)

const (
	maxReplyBytes  = 64 << 10
	maxStderrBytes = 2 << 10

	// exitTime is how long a program gets to end by itself, once its input or output has closed.
	exitTime = time.Second
)

var (
	errLongReply   = errors.New("the program wrote more than 64 KiB without finishing a reply")
	errExtraOutput = errors.New("the program wrote more than one line for a request")
	errInterrupted = errors.New("interrupted")
)

// A process is the program under test, while it runs.
type process struct {
	cmd     *exec.Cmd
	timeout time.Duration // for each reply
	stdin   io.WriteCloser
	stdout  *io.PipeReader
	stderr  tail

	hasReplied bool

	lines   chan string   // what it writes; closed at the end of its output
	readErr error         // set before lines is closed
	exited  chan struct{} // closed once it has ended and cmd.ProcessState is set
}

// startProcess starts a program. The caller must call its stop method.
func startProcess(command []string, timeout time.Duration) (*process, error) {
	p := &process{
		cmd:     exec.Command(command[0], command[1:]...),
		timeout: timeout,
		lines:   make(chan string),
		exited:  make(chan struct{}),
	}
	var output *io.PipeWriter
	p.stdout, output = io.Pipe()
	p.cmd.Stdout = output
	p.cmd.Stderr = &p.stderr
	p.cmd.WaitDelay = exitTime // A child of the program may keep its output open.
	startOwnGroup(p.cmd)

	var err error
	if p.stdin, err = p.cmd.StdinPipe(); err != nil {
		return nil, err
	}
	if err := p.cmd.Start(); err != nil {
		return nil, err
	}

	go func() {
		_ = p.cmd.Wait() // ProcessState says how it ended.
		_ = output.Close()
		close(p.exited)
	}()
	go func() {
		p.readErr = readLines(p.stdout, func(line string) { p.lines <- line })
		close(p.lines)
	}()
	return p, nil
}

// readLines calls visit with each line that is not blank. Blank lines count toward the
// length of the next line, so that endless output of any kind gives lines or an error.
func readLines(in io.Reader, visit func(line string)) error {
	scanner := bufio.NewScanner(in)
	scanner.Buffer(nil, maxReplyBytes)
	blankBytes := 0
	for blankBytes < maxReplyBytes && scanner.Scan() {
		line := strings.Trim(scanner.Text(), " \t\r\uFEFF")
		if line == "" {
			blankBytes += len(scanner.Bytes()) + len("\n")
			continue
		}
		blankBytes = 0
		visit(line)
	}
	if blankBytes >= maxReplyBytes || errors.Is(scanner.Err(), bufio.ErrTooLong) {
		return errLongReply
	}
	return scanner.Err()
}

// exchange sends one request and returns the reply.
func (p *process) exchange(ctx context.Context, request string) (string, error) {
	if line, isWaiting := p.waitingLine(); isWaiting {
		return "", extraOutput(line)
	}

	// A program that does not read would block the write, so the timeout must cover it.
	written := make(chan struct{})
	go func() {
		_, _ = io.WriteString(p.stdin, request+"\n") // If this fails, no reply comes, and that is reported.
		close(written)
	}()

	deadline := time.After(p.timeout)
	var lines chan string // nil until the request is written
	for {
		select {
		case <-written:
			written = nil
			lines = p.lines
		case line, open := <-lines:
			if !open {
				return "", p.whyOutputEnded()
			}
			p.hasReplied = true
			return line, nil
		case <-deadline:
			const advice = "It must flush its output after each reply. If it is only slow, raise -timeout"
			return "", fmt.Errorf("the program gave no reply within %v. %s", p.timeout, advice)
		case <-ctx.Done():
			return "", errInterrupted
		}
	}
}

// waitingLine returns a line that the program has written since its last reply, if one has arrived.
func (p *process) waitingLine() (string, bool) {
	if !p.hasReplied {
		return "", false
	}
	select {
	case line, open := <-p.lines:
		return line, open
	default:
		return "", false
	}
}

func extraOutput(line string) error {
	return fmt.Errorf("%w: %s. Other output belongs on standard error", errExtraOutput, excerpt(line))
}

func (p *process) whyOutputEnded() error {
	if p.readErr != nil {
		return p.readErr
	}
	<-p.exited
	return fmt.Errorf("the program ended without a reply (%v)", p.cmd.ProcessState)
}

// finish closes the program's input, and fails if it has any output left. A program that
// does not end then is not at fault.
func (p *process) finish() error {
	_ = p.stdin.Close()
	select {
	case line, open := <-p.lines:
		if open {
			return extraOutput(line)
		}
		return p.readErr
	case <-time.After(exitTime):
		return nil
	}
}

// stop ends the program, and returns the last of what it wrote to standard error.
func (p *process) stop() string {
	killGroup(p.cmd.Process)
	_ = p.stdout.Close()
	for range p.lines {
		continue // The reader ends only once its last lines are taken.
	}
	<-p.exited
	return p.stderr.String()
}

// A tail keeps the last maxStderrBytes that are written to it.
type tail struct{ kept []byte }

func (t *tail) Write(data []byte) (int, error) {
	t.kept = append(t.kept, data...)
	t.kept = t.kept[max(0, len(t.kept)-maxStderrBytes):]
	return len(data), nil
}

// String leaves out the control characters that a terminal would obey.
func (t *tail) String() string {
	printable := func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return -1
		}
		return r
	}
	return strings.TrimSpace(strings.Map(printable, string(t.kept)))
}
