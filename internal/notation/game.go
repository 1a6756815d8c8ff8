package notation

import (
	"fmt"
	"strings"
)

// A Record is a game as it was written.
type Record struct {
	Rules     Rules
	Moves     []Move
	Result    Result
	TurnNotes []TurnNote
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

// A result names the winner by the order of play or by color, or is a draw.
const (
	NoResult Result = iota
	FirstWins
	SecondWins
	RedWins
	YellowWins
	Draw
)

// ReadGame reads a game, under the given rules unless it names its own. If there is an
// error, the Record holds the moves before the fault. Letter case makes no difference.
//
//	record   = {heading} [label] (link | game)
//	heading  = a line that starts with a word, and ends with ":" or has no digit
//	label    = the start of the last line, from a word up to ":"
//	link     = a URL with a game as its one parameter "pos", "game" or "moves", and perhaps "rules"
//	game     = [rules ":"] (turns | "(;" {tag} turns ")")
//	turns    = {turn} ["."] [result ["."]]
//	tag      = two or more capitals, then any text in brackets, in which \ escapes a character
//	turn     = [number [ellipsis]] move [glyphs] [ellipsis]
//	move     = column | letter | letter row | ("x" | "o") index | ("r" | "y") "[" column ["|draw"] "]"
//	column   = a digit or, past nine columns, all digits up to a separator
//	number   = the count of the drop, or of its pair, then "." or ")"
//	ellipsis = ".." | "..." | "…", in place of the other drop of a split pair
//	glyphs   = "!" and "?", in any number
//	result   = "1-0" | "0-1" | "1/2-1/2" | "½-½" | "draw" | "drawn" | side "wins"
//	         | ("r" | "y") ("[resign]" | "[draw]")
//	side     = "white" | "black" | "red" | "yellow"
//
// A word is letters that cannot all be columns. Digits, letters and rows count from
// 1 or a, and an index from 0. A game keeps to one kind of move.
//
// Blanks, quotes, dashes and , ; | / may stand between tokens, but a dash before a
// digit is a minus sign unless it follows a move. Code fences and lines that start
// with # are left out. A heading or label that could hold moves is an error.
//
// A picture of a board is never a game. It gets [ErrPicture].
func ReadGame(text string, rules Rules) (Record, error) {
	record, err := readGame(text, rules)
	if isPicture(text, rules, record, err) {
		return Record{Rules: record.Rules}, ErrPicture
	}
	return record, err
}

func readGame(text string, rules Rules) (Record, error) {
	headings, body, err := rules.cutHeadings(linesOf(text))
	if err != nil {
		return Record{Rules: rules}, err
	}
	if isLink(body) {
		if body, err = gameInLink(body); err != nil {
			return Record{Rules: rules}, err
		}
	}
	rules, body = cutRules(body, rules)
	if !rules.readable() {
		return Record{Rules: rules}, nil
	}

	body, err = rules.withoutTags(body)
	if err != nil {
		return Record{Rules: rules}, err
	}

	p := newGameParser(body, rules)
	if err := p.game(); err != nil {
		return p.withoutMovesFromWords(body, err)
	}
	// If the game is written in letters, a heading with no colon may really be its first moves,
	// with a typing error that makes them look like a word. Skipping it would lose those moves.
	isInLetters := !strings.ContainsAny(body, digits)
	if headings.lastBare != "" && isInLetters {
		return Record{Rules: rules}, couldBeMoves(headings.lastBare)
	}
	if p.couldBeTwoMoves() {
		return Record{Rules: rules}, fmt.Errorf("%s could be one move or two; write it in letters, such as a to %c",
			Excerpt(p.Moves[0].Text), rules.lastLetter())
	}
	// A heading with no moves under it may belong to a game that the caller reads separately.
	// So what it says about the turn is not checked against the empty board.
	if body != "" {
		p.TurnNotes = turnNotes(headings.lines)
	}
	return p.Record, nil
}

// ReadMove reads one move: a digit, a letter or a cell. Only separators and glyphs may stand around it.
func ReadMove(text string, rules Rules) (Move, error) {
	p := newGameParser(text, rules)
	if p.peek(0).kind == indexToken {
		return Move{}, fmt.Errorf("%s counts columns from 0, which is allowed only in a whole game", Excerpt(text))
	}
	if err := p.move(); err != nil {
		return Move{}, err
	}
	if p.peek(0).kind != endToken {
		return Move{}, fmt.Errorf("%s is more than one move", Excerpt(text))
	}
	return p.Moves[0], nil
}
