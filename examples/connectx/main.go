// Connectx is an agent for Kaggle's ConnectX, on any board that the library plays.
//
//	connectx [-level perfect] [-clock 2s] [-listen 127.0.0.1:8000]
//
// With -listen it is a URL agent for Kaggle's runner. Otherwise it reads one
// observation from each line, and prints the column to play, counted from 0. The
// board is top row first, mark is the side to move, and the configuration is optional:
//
//	{"board": [0, 0, ..., 1, 0, 0, 0], "mark": 2, "configuration": {"inarow": 3}}
//
// A bad line gets a message on standard error and an empty line of output. The
// rest go on, and the exit status is 1.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"net/http"
	"os"
	"os/signal"
	"strconv"
	"syscall"
	"time"

	"github.com/connect4/connect4"
	"github.com/connect4/connect4/examples/internal/jsonhttp"
	"github.com/connect4/connect4/examples/internal/lines"
	"github.com/connect4/connect4/examples/internal/service"
)

// The exit statuses, besides 0.
const (
	statusFailed   = 1
	statusBadUsage = 2
)

func main() {
	os.Exit(run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

type agent struct {
	service service.Service
	level   connect4.Difficulty
	clock   time.Duration // the most time for a move, or 0 to take that from the configuration
	address string        // where to listen, or "" to read standard input
}

// run is the whole program. It returns the exit status.
func run(ctx context.Context, args []string, in io.Reader, out, messages io.Writer) int {
	logger := log.New(messages, "connectx: ", 0)
	a, err := newAgent(args)
	if err != nil {
		logger.Println(err)
		return statusBadUsage
	}
	if a.address == "" {
		return a.answerLines(ctx, in, out, messages)
	}
	if err := a.listen(ctx, out, logger); err != nil {
		logger.Println(err)
		return statusFailed
	}
	return 0
}

func newAgent(args []string) (*agent, error) {
	a := new(agent)
	flags := flag.NewFlagSet("connectx", flag.ExitOnError)
	flags.TextVar(&a.level, "level", connect4.Perfect, "the `level`: easy, medium, hard, perfect, or skill1 to skill20")
	flags.DurationVar(&a.clock, "clock", 0, "the most time for each move; otherwise the configuration's, or 2s")
	flags.StringVar(&a.address, "listen", "", "serve as a URL agent on this `address`")
	if err := flags.Parse(args); err != nil {
		return nil, err
	}
	if flags.NArg() > 0 {
		return nil, errors.New("need no arguments, and observations on standard input")
	}
	if wasGiven(flags, "clock") && a.clock <= 0 {
		return nil, errors.New("need a -clock over 0")
	}
	return a, nil
}

func wasGiven(flags *flag.FlagSet, name string) bool {
	given := false
	flags.Visit(func(f *flag.Flag) {
		if f.Name == name {
			given = true
		}
	})
	return given
}

// answerLines prints a column for each observation in the input. It returns the exit status.
func (a *agent) answerLines(ctx context.Context, in io.Reader, out, messages io.Writer) int {
	answer := func(line string) (string, error) {
		if line == "" {
			return "", nil
		}
		column, failure := a.service.ConnectX(ctx, []byte(line), a.level, a.clock)
		if failure != nil {
			return "", failure
		}
		return strconv.Itoa(column), nil
	}
	answerer := lines.Answerer{Program: "connectx", Out: out, Messages: messages, Answer: answer}
	answerer.AnswerAll(in)
	return answerer.Status
}

// listen answers Kaggle's runner over HTTP, until ctx ends or the program is told to stop.
func (a *agent) listen(ctx context.Context, out io.Writer, logger *log.Logger) error {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	routes := http.NewServeMux()
	routes.Handle("POST /", jsonhttp.Handler(func(r *http.Request, body []byte) ([]byte, *service.Failure) {
		column, failure := a.service.ConnectX(r.Context(), body, a.level, a.clock)
		if failure != nil {
			logger.Println(failure) // The runner shows only the HTTP status, and not this text.
			return nil, failure
		}
		return fmt.Appendf(nil, `{"action":%d}`, column), nil
	}))
	return jsonhttp.Serve(ctx, a.address, routes, func(url string) error {
		_, err := fmt.Fprintln(out, "The agent is at", url)
		return err
	})
}
