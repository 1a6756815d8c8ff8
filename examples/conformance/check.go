package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// An answer is a position with the program's reply to it.
type answer struct {
	position
	got reply
}

// derails reports whether the program has lost track of the game in this answer.
func (a answer) derails() bool {
	found := compare(a.position, a.got)
	return len(found) > 0 && found[0].derails
}

// explains reports whether a mistake in a is the cause of all that is wrong with next,
// which is the same game one move later.
func (a answer) explains(next answer) bool {
	mistakes := compare(next.position, next.got)
	onlyRepeatsTheBoard := len(mistakes) == 1 && strings.HasPrefix(mistakes[0].kind, changedByRefusal)
	if onlyRepeatsTheBoard {
		return len(compare(a.position, a.got)) > 0
	}
	return a.derails()
}

// A finding is one kind of disagreement, with the shortest game known to show it.
type finding struct {
	disagreement
	answer
	vectors int      // how many fail in this way
	names   []string // of those that fail at their last move; a name says nothing about earlier moves
}

// A breakdown is a failure to get a reply that can be judged. It ends the check.
type breakdown struct {
	position position
	err      error
}

func (b *breakdown) Error() string { return b.err.Error() }
func (b *breakdown) Unwrap() error { return b.err }

// A checker sends games to one program, and collects what it gets wrong.
type checker struct {
	exchange func(request string) (string, error)
	progress func(stage string, done, total int)

	fields   []string // the boardFields that the program gives, once it has given any
	last     position // the last one that the program replied about
	coverage coverage
	findings []*finding
}

// check runs the vectors and then the random games, and shortens what it finds.
func (c *checker) check(vectors []vector, games int, seed uint64) error {
	var starts []position
	for i, v := range vectors {
		p, err := v.play()
		if err != nil {
			return fmt.Errorf("the vector %q: %w", v.Name, err)
		}
		p.want = v.state
		if len(p.Moves) == 0 {
			starts = append(starts, p)
		}
		got, _, err := c.judge(p, v.Name)
		if err != nil {
			return err
		}
		c.coverage.vectors.add(!got.isSkip())
		c.progress("vectors", i+1, len(vectors))
	}

	starts = slices.DeleteFunc(starts, func(p position) bool { return !c.coverage.hasRules(p.Rules) })
	random := rand.New(rand.NewPCG(seed, 0))
	for i := 0; i < games && len(starts) > 0; i++ {
		start := starts[0] // the standard rules, if the program has them
		if random.IntN(2) == 0 {
			start = starts[random.IntN(len(starts))]
		}
		if err := c.checkGame(randomGame(random, start)); err != nil {
			return err
		}
		c.coverage.games++
		c.progress("random games", i+1, games)
	}

	distinct := c.distinctFindings()
	for i, f := range distinct {
		if err := c.shorten(f); err != nil {
			return err
		}
		c.progress("shortening the failing games", i+1, len(distinct))
	}
	return nil
}

// checkGame judges the positions of one game, until the program loses track of it.
func (c *checker) checkGame(positions []position) error {
	for _, p := range positions {
		_, derailed, err := c.judge(p, "")
		if err != nil {
			return err
		}
		if derailed && p.want.Error == "" {
			break
		}
	}
	return nil
}

// judge asks about p and records any disagreement. It reports whether the program has lost
// track of the game. The name is that of the vector, or empty.
func (c *checker) judge(p position, name string) (got reply, derailed bool, err error) {
	got, err = c.ask(p)
	if err != nil {
		return reply{}, false, err
	}
	c.coverage.add(p, got)

	first, err := c.firstMistake(answer{p, got})
	if err != nil {
		return reply{}, false, err
	}
	for _, d := range compare(first.position, first.got) {
		f := c.record(d, first)
		if name == "" {
			continue
		}
		f.vectors++
		if len(first.Moves) == len(p.Moves) {
			f.names = append(f.names, name)
		}
	}
	return got, first.derails(), nil
}

// firstMistake goes back from a wrong answer to the move at which the program lost track of
// the game, if that was earlier. A program that missed a win accepts the next drop too, and
// only the missed win leads to the cause.
func (c *checker) firstMistake(a answer) (answer, error) {
	for len(compare(a.position, a.got)) > 0 {
		earlier, exists := a.before()
		if !exists {
			break
		}
		got, err := c.ask(earlier)
		if err != nil {
			return answer{}, err
		}
		previous := answer{earlier, got}
		if !previous.explains(a) {
			break
		}
		a = previous
	}
	return a, nil
}

// record returns the finding of d's kind, and creates it if needed. The finding keeps a as
// its example if a is the shortest game so far.
func (c *checker) record(d disagreement, a answer) *finding {
	f := c.findingOf(d.kind)
	if f == nil {
		f = &finding{disagreement: d, answer: a}
		c.findings = append(c.findings, f)
	}
	if len(a.Moves) < len(f.Moves) {
		f.answer = a
	}
	return f
}

func (c *checker) findingOf(kind string) *finding {
	for _, f := range c.findings {
		if f.kind == kind {
			return f
		}
	}
	return nil
}

// distinctFindings returns the findings that no broader one explains.
func (c *checker) distinctFindings() []*finding {
	wasFound := func(kind string) bool { return c.findingOf(kind) != nil }
	return slices.DeleteFunc(slices.Clone(c.findings), func(f *finding) bool {
		return slices.ContainsFunc(f.broaderKinds, wasFound)
	})
}

// ask returns the program's reply about p, or a breakdown.
func (c *checker) ask(p position) (reply, error) {
	line, err := c.exchange(p.request())
	if errors.Is(err, errExtraOutput) {
		return reply{}, &breakdown{c.last, err} // The line came before this request was sent.
	}
	if err != nil {
		return reply{}, &breakdown{p, err}
	}
	c.last = p

	got, err := parseReply(line)
	if err == nil {
		err = c.checkFields(got)
	}
	if err != nil {
		return reply{}, &breakdown{p, fmt.Errorf("cannot use the reply %s: %w", excerpt(line), err)}
	}
	return got, nil
}

// checkFields makes sure that the program always gives the same fields. A program that
// gave a winner only when it saw one could otherwise miss every win and pass.
func (c *checker) checkFields(got reply) error {
	if got.isSkip() || got.Error != "" {
		return nil
	}
	if c.fields == nil {
		c.fields = got.fields
	}
	if !slices.Equal(got.fields, c.fields) {
		const advice = "Send the same fields in every reply, with null for a field that has no value"
		return fmt.Errorf("it has the fields %v, but earlier replies had %v. %s", got.fields, c.fields, advice)
	}
	return nil
}
