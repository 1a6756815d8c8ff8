package connect4

import (
	"fmt"
	"strconv"
	"strings"
)

// A Phrase is one short sentence of the coach, as data, so that it can be put into any language.
//
// A translation is one table from keys to whole sentences. In a sentence, {player},
// {opponent}, {column}, {cells} and {count} stand for the fields, as in ICU MessageFormat.
// {cells} is a list such as "b1, c2 and f1", and {count} is at least 2. The program in
// examples/coach has such a table, with every key. For a key that yours lacks, show the English.
type Phrase struct {
	// Key names the sentence, such as "misses-block". A key keeps its meaning, and later
	// releases may add keys.
	Key string `json:"key"`
	// Player is whom the sentence is about. The opponent is Player.Opponent().
	Player Player `json:"player"`
	// Column is the column that the sentence names, or -1.
	Column int `json:"column"`
	// Cells are the cells that the sentence names.
	Cells []Cell `json:"cells"`
	// Count is the number of moves that the sentence names, or 0.
	Count int `json:"count"`
}

// String returns the sentence in English, such as "Only one move wins here." Columns are
// letters. For a key that it does not know, it returns the key.
func (p Phrase) String() string {
	sentence, known := english()[p.Key]
	if !known {
		return p.Key
	}
	return strings.NewReplacer(
		"{player}", capitalized(p.Player.String()),
		"{opponent}", capitalized(p.Player.Opponent().String()),
		"{column}", fmt.Sprintf("%c", 'a'+p.Column),
		"{cells}", listOf(p.Cells),
		"{count}", strconv.Itoa(p.Count),
	).Replace(sentence)
}

func capitalized(word string) string { return strings.ToUpper(word[:1]) + word[1:] }

// listOf returns text such as "a1", "a1 and b1" or "a1, b1 and c1".
func listOf(cells []Cell) string {
	var list strings.Builder
	for i, cell := range cells {
		switch {
		case i > 0 && i == len(cells)-1:
			list.WriteString(" and ")
		case i > 0:
			list.WriteString(", ")
		}
		list.WriteString(cell.String())
	}
	return list.String()
}

// english returns the sentence of each key. Tests check on the board that each is true.
func english() map[string]string {
	return map[string]string{
		// What is at stake. These name no drop, so that they can serve as a nudge.
		"can-win-at-once": "{player} can win at once.",
		"must-block":      "{opponent} threatens to win at once.",
		"only-win":        "Only one move wins here.",
		"only-draw":       "Only one move holds the draw here.",
		"can-force-win":   "{player} can force a win.",
		"can-draw":        "With best play, this game is a draw.",
		"too-open":        "The computer cannot see the end of this game yet.",

		// What is wrong with a drop. These name no better one, and can serve as a nudge too.
		"loses-at-once":     "{player}'s drop in column {column} lets {opponent} win at once.",
		"then-loses":        "After {player}'s drop in column {column}, {opponent} can force a win.",
		"misses-forced-win": "{player} could have forced a win, but played column {column}.",
		"wins-later":        "{player} can still force a win, but there was a faster way.",
		"looks-worse":       "{player}'s drop in column {column} does not look best.",

		// A win at once, for either player.
		"wins":         "{player}'s drop in column {column} completes a line and wins.",
		"misses-win":   "{player} could have won at once in column {column}, at {cells}.",
		"blocks":       "{player}'s {cells} blocks {opponent}, who would have won there.",
		"misses-block": "{player} leaves {cells} open, where {opponent} wins: column {column} would have blocked it.",
		"cannot-block": "{opponent} threatens {cells}, and no block helps.",
		"plays-under":  "{player}'s drop in column {column} lets {opponent} win on top of it, at {cells}.",

		// What a drop changed, and the better one.
		"win-to-loss":  "{player}'s drop turns a win into a loss: column {column} would have kept the win.",
		"win-to-draw":  "{player}'s drop turns a win into a draw: column {column} would have kept the win.",
		"draw-to-loss": "{player}'s drop turns a draw into a loss: column {column} would have kept the draw.",
		"loses-sooner": "{player} was losing already, but column {column} would have held out longer.",

		// Where a best column leads.
		"column-wins":       "With best play, column {column} wins for {player} within {count} moves.",
		"column-draws":      "With best play, column {column} draws.",
		"column-holds-out":  "No drop holds out longer for {player} than column {column}.",
		"column-looks-best": "Column {column} looks best for {player}, but that is an estimate.",

		// How a plan wins.
		"makes-fork":     "{player} wins with column {column}, which makes a fork at {cells}: only one can be blocked.",
		"makes-stack":    "{player} wins with column {column}, which makes a stack at {cells}: blocking one opens the other.",
		"leads-to-fork":  "{player} wins with column {column}, which leads to a fork at {cells}.",
		"leads-to-stack": "{player} wins with column {column}, which leads to a stack at {cells}.",
		"wins-in":        "It takes {player} {count} moves.",
		"waits":          "{player} wins with column {column}, and just waits for {cells} until {opponent} runs out of safe drops.",
		"leads-to-wait":  "{player} wins with column {column}, and later waits for {cells} until {opponent} runs out of safe drops.",
		"ends-in-wait":   "{player} wins with column {column}, and in the end waits until {opponent} runs out of safe drops.",
		"cannot-lose":    "After column {column}, {player} only has to wait, and cannot lose.",

		// Which rows are whose.
		"even-rows":            "While waiting, {player} blocks when needed, takes each even-row cell as it opens, and never drops right under one.",
		"odd-rows":             "While waiting, {player} blocks when needed, takes each odd-row cell as it opens, and never drops right under one.",
		"even-rows-but-column": "While waiting, {player} blocks when needed, takes odd rows in column {column} and even rows elsewhere, and never drops right under those cells.",
		"odd-rows-but-column":  "While waiting, {player} blocks when needed, takes even rows in column {column} and odd rows elsewhere, and never drops right under those cells.",

		// Themes. Lines are counted only for a drop with no plan.
		"spoils-threat": "Column {column} lets {opponent} block {cells}, where {player} would have completed a line.",
		"open-lines":    "As a rule of thumb, {cells} is strong: it lies on more lines that {player} can still complete.",
		"breaks-lines":  "As a rule of thumb, {cells} is strong: it breaks more lines that {opponent} could still complete.",
	}
}
