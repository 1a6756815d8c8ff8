package notation

import (
	"errors"
	"fmt"
	"net/url"
	"strconv"
	"strings"
	"unicode"
)

// A Record is a game as it was written.
type Record struct {
	Rules  Rules
	Moves  []Move
	Result Result
}

// A Move is one drop as it was written.
type Move struct {
	Text   string
	Column int
	Row    int // or NoRow
}

// NoRow is the Row of a move that gives only its column.
const NoRow = -1

// A Result is how a record says that its game ended.
type Result int

// The results.
const (
	NoResult Result = iota
	FirstWins
	SecondWins
	RedWins
	YellowWins
	Draw
)

// ReadGame reads a game, under the given rules unless it names its own. With an
// error it returns the moves before it. Letter case makes no difference.
//
//	record   = {heading} [label] (link | game)
//	heading  = a line that starts with a word, and ends with ":" or has no digit
//	label    = the start of the last line, from a word up to ":"
//	link     = a URL with a game as its one parameter "pos", "game" or "moves"
//	game     = [rules ":"] (turns | "(;" {tag} turns ")")
//	turns    = {turn} ["."] [result ["."]]
//	tag      = two or more capitals, then any text in brackets
//	turn     = [number [ellipsis]] move [glyphs] [ellipsis]
//	move     = column | letter | letter row | ("x" | "o") index | ("r" | "y") "[" column "]"
//	column   = a digit or, past nine columns, all digits up to a separator
//	number   = the count of the drop, or of its pair, then "." or ")"
//	ellipsis = ".." | "..." | "…", in place of the other drop of a split pair
//	glyphs   = "!" and "?", in any number
//	result   = "1-0" | "0-1" | "1/2-1/2" | "½-½" | "draw" | side "wins" | ("r" | "y") "[resign]"
//	side     = "white" | "black" | "red" | "yellow"
//
// A word is letters that cannot all be columns. Digits, letters and rows count from
// 1 or a, and an index from 0. A game keeps to one kind of move.
//
// Blanks, quotes, dashes and , ; | / may stand between tokens, but a dash before a
// digit is a minus sign unless it follows a move. Code fences and lines that start
// with # are left out. A heading or label that could hold moves is an error.
func ReadGame(text string, rules Rules) (Record, error) {
	body, bareHeading, err := rules.cutHeadings(linesOf(text))
	if err == nil && isLink(body) {
		body, err = gameInLink(body)
	}
	if err != nil {
		return Record{Rules: rules}, err
	}
	if rules, body = cutRules(body, rules); !rules.readable() {
		return Record{Rules: rules}, nil
	}
	p := gameParser{Record: Record{Rules: rules}, tokens: lexGame(withoutTags(body), rules)}
	switch err := p.game(); {
	case err != nil && rules.startsWithWord(body):
		return p.Record, fmt.Errorf("%w; if %s is a heading, start it with #", err, Excerpt(body))
	case err == nil && bareHeading != "" && !strings.ContainsAny(body, digits):
		return Record{Rules: rules}, couldBeMoves(bareHeading)
	case err == nil && len(p.Moves) == 1 && p.style == digitToken && p.Moves[0].Column >= 10:
		return Record{Rules: rules}, fmt.Errorf("%s could be one move or two; write it in letters, such as a to %c", Excerpt(p.Moves[0].Text), 'a'+rules.Columns-1)
	default:
		return p.Record, err
	}
}

// ReadMove reads a digit, a letter or a cell, with nothing but separators and glyphs.
func ReadMove(text string, rules Rules) (Move, error) {
	p := gameParser{Record: Record{Rules: rules}, tokens: lexGame(text, rules)}
	if p.peek(0).kind == indexToken {
		return Move{}, fmt.Errorf("%s counts from 0, which only a whole game can", Excerpt(text))
	}
	if err := p.move(); err != nil {
		return Move{}, err
	}
	if p.peek(0).kind != endToken {
		return Move{}, fmt.Errorf("%s is more than one move", Excerpt(text))
	}
	return p.Moves[0], nil
}

func couldBeMoves(heading string) error {
	return fmt.Errorf("%s could be a heading or moves; start a heading with #", Excerpt(heading))
}

// cutHeadings returns the text after the headings and the label. It also returns a
// heading that has no colon, and so could be mistyped letters.
func (r Rules) cutHeadings(lines []string) (body, bare string, err error) {
	for ; len(lines) > 0 && r.startsWithWord(lines[0]) && !isLink(lines[0]); lines = lines[1:] {
		heading, last := lines[0], len(lines) == 1
		label, rest, labelled := strings.Cut(heading, ":")
		switch {
		case strings.HasSuffix(heading, ":"):
			if moves := r.movesIn(heading); moves >= fewestHiddenMoves || moves > 0 && last || r.onlyMoves(rest) {
				return "", "", couldBeMoves(heading)
			}
		case last && labelled:
			if r.movesIn(label) >= fewestHiddenMoves {
				return "", "", couldBeMoves(label)
			}
			return strings.TrimLeftFunc(rest, isBlank), bare, nil
		case !last && !strings.ContainsAny(heading, digits):
			if bare = heading; r.movesIn(heading) >= fewestHiddenMoves || r.onlyMoves(rest) {
				return "", "", couldBeMoves(heading)
			}
		default:
			return strings.Join(lines, "\n"), bare, nil
		}
	}
	return strings.Join(lines, "\n"), bare, nil
}

// fewestHiddenMoves leaves room in a heading for "Game 12:" and "My bad game".
const fewestHiddenMoves = 4

func (r Rules) isColumnLetter(c rune) bool { return 'a' <= c && c < 'a'+rune(r.Columns) }

// startsWithWord reports whether line starts with two or more letters that are not all columns.
func (r Rules) startsWithWord(line string) bool {
	word := line[:len(line)-len(strings.TrimLeftFunc(line, unicode.IsLetter))]
	return len(word) > 1 && strings.TrimFunc(strings.ToLower(word), r.isColumnLetter) != ""
}

func wordsOf(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(c rune) bool { return !unicode.IsLetter(c) && !isDigit(c) })
}

// readsAsMoves reports whether word is only columns.
func (r Rules) readsAsMoves(word string) bool {
	return strings.TrimFunc(word, func(c rune) bool { return r.isColumnLetter(c) || '1' <= c && c <= '0'+rune(min(r.Columns, 9)) }) == ""
}

// movesIn returns the most characters in a run of words of text that could be moves.
func (r Rules) movesIn(text string) (most int) {
	run := 0
	for _, word := range wordsOf(text) {
		if run += len(word); !r.readsAsMoves(word) {
			run = 0
		}
		most = max(most, run)
	}
	return most
}

func (r Rules) onlyMoves(text string) bool {
	words := strings.Join(wordsOf(text), "")
	return words != "" && r.readsAsMoves(words)
}

func isLink(text string) bool {
	scheme, _, found := strings.Cut(text, "://")
	return found && (strings.EqualFold(scheme, "http") || strings.EqualFold(scheme, "https"))
}

func gameInLink(text string) (string, error) {
	link, err := url.Parse(text)
	if err != nil {
		return "", fmt.Errorf("%s is not one whole link", Excerpt(text))
	}
	query := link.Query()
	games := append(append(query["pos"], query["game"]...), query["moves"]...)
	// In a row of a table, the next field could pass for more of the query.
	if len(games) != 1 || strings.ContainsFunc(text, unicode.IsSpace) || strings.Contains(text, "|") || strings.Contains(text, ",+") {
		return "", errors.New(`a link needs exactly one "pos", "game" or "moves", and nothing after it`)
	}
	return games[0], nil
}

type gameParser struct {
	Record
	tokens []token
	style  tokenKind // of the moves so far
	group  int       // moves since the last separator
}

func (p *gameParser) peek(ahead int) token { return p.tokens[min(ahead, len(p.tokens)-1)] }

func (p *gameParser) accept(kind tokenKind) bool {
	found := p.peek(0).kind == kind
	if found {
		p.tokens = p.tokens[1:]
	}
	return found
}

// atEnd reports whether no turn starts that far ahead.
func (p *gameParser) atEnd(ahead int) bool {
	kind := p.peek(ahead).kind
	return kind == endToken || kind == resultToken || kind == stopToken
}

func (p *gameParser) game() error {
	for !p.atEnd(0) {
		if err := p.turn(); err != nil {
			return err
		}
	}
	ending := p.peek(0)
	if len(p.Moves) == 0 && ending.kind != endToken {
		return fmt.Errorf("%s has no moves before it", Excerpt(ending.text))
	}
	p.accept(stopToken)
	if result := p.peek(0).result; p.accept(resultToken) {
		p.Result = result
		p.accept(stopToken)
	}
	if p.peek(0).kind != endToken {
		return fmt.Errorf("%s follows %s, which ends a game", Excerpt(p.peek(0).text), Excerpt(ending.text))
	}
	return nil
}

func (p *gameParser) turn() error {
	if p.peek(0).kind == numberToken {
		if err := p.number(); err != nil {
			return err
		}
	}
	if err := p.move(); err != nil {
		return err
	}
	if p.peek(0).kind == ellipsisToken && len(p.Moves)%2 == 1 && (p.atEnd(1) || p.resumesPair(1)) {
		p.accept(ellipsisToken)
	}
	return nil
}

func (p *gameParser) numbered(ahead, count int) bool {
	t := p.peek(ahead)
	return t.kind == numberToken && t.text[:len(t.text)-1] == strconv.Itoa(count)
}

// resumesPair reports whether a number and an ellipsis lead to the second drop of a pair.
func (p *gameParser) resumesPair(ahead int) bool {
	return len(p.Moves)%2 == 1 && p.numbered(ahead, len(p.Moves)/2+1) && p.peek(ahead+1).kind == ellipsisToken
}

func (p *gameParser) number() error {
	t, drops := p.peek(0), len(p.Moves)
	run, mark := cutRun(t.text, digits)
	switch {
	case p.resumesPair(0):
		p.tokens = p.tokens[2:]
	case p.numbered(0, drops+1) || drops%2 == 0 && p.numbered(0, drops/2+1):
		p.tokens = p.tokens[1:]
	case mark == "." && p.atEnd(1) && (drops == 0 || len(run) == p.group || p.Rules.Columns > maxDigitColumns && p.style == digitToken):
		// The last group of digits, and the end of a sentence.
		moves := lexGame(run, p.Rules)
		p.tokens = append(append(moves[:len(moves)-1], token{kind: stopToken, text: mark}), p.tokens[1:]...)
	default:
		return misplacedNumber(t.text)
	}
	if p.atEnd(0) {
		return fmt.Errorf("no move follows the number %s", Excerpt(t.text))
	}
	return nil
}

func misplacedNumber(text string) error {
	return fmt.Errorf("%s reads as a move number, and does not fit here", Excerpt(text))
}

func (p *gameParser) move() error {
	t := p.peek(0)
	switch {
	case t.kind == badToken:
		return t.problem
	case t.kind == endToken:
		return errors.New("there is no move")
	case t.kind != digitToken && t.kind != letterToken && t.kind != indexToken && t.kind != sidedToken:
		return fmt.Errorf("%s stands where a move belongs", Excerpt(t.text))
	case p.style != endToken && t.kind != p.style:
		return fmt.Errorf("%s mixes two ways to write columns", Excerpt(t.text))
	case t.kind == indexToken && t.text[0]|lowerCase != "xo"[len(p.Moves)%2]:
		return fmt.Errorf("%s is out of turn: x moves first, and then o", Excerpt(t.text))
	case t.kind == sidedToken && (t.text[0]|lowerCase == 'y') != (p.Rules.YellowFirst == (len(p.Moves)%2 == 0)):
		return fmt.Errorf("%s is out of turn under the rules %v", Excerpt(t.text), p.Rules)
	}
	if p.group++; !t.glued {
		p.group = 1
	}
	p.Moves, p.style, p.tokens = append(p.Moves, Move{t.text, t.column, t.row}), t.kind, p.tokens[1:]
	// Between bare columns, as in 44?3, it could stand for a move that is missing.
	if p.peek(0).glued && (t.row != NoRow || !p.peek(1).glued || p.atEnd(1)) {
		p.accept(glyphToken)
	}
	return nil
}
