package main

import (
	"embed"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"github.com/connect4/connect4"
)

//go:embed *.json
var tables embed.FS

// A language is one of the JSON tables.
type language struct {
	Words   words             `json:"words"`
	Phrases map[string]string `json:"phrases"` // by the key of a connect4.Phrase
}

// words are what this program needs besides the coach's phrases.
type words struct {
	Red          string `json:"red"`
	Yellow       string `json:"yellow"`
	And          string `json:"and"`
	Accuracy     string `json:"accuracy"`
	Cost         string `json:"cost"`
	TurningPoint string `json:"turningPoint"`
}

func loadLanguage(code string) (language, error) {
	table, err := tables.ReadFile(strings.ToLower(code) + ".json")
	if err != nil {
		return language{}, fmt.Errorf("there is no table for the language %q; try en or de", code)
	}
	var lang language
	err = json.Unmarshal(table, &lang)
	return lang, err
}

// say puts a phrase into the language.
func (l language) say(p connect4.Phrase) string {
	sentence, known := l.Phrases[p.Key]
	if !known {
		// A later release of the library may have keys that the table lacks.
		return p.String()
	}
	return strings.NewReplacer(
		"{player}", l.player(p.Player),
		"{opponent}", l.player(p.Player.Opponent()),
		"{column}", columnName(p.Column),
		"{cells}", l.list(p.Cells),
		"{count}", strconv.Itoa(p.Count),
	).Replace(sentence)
}

func (l language) player(p connect4.Player) string {
	if p == connect4.Red {
		return l.Words.Red
	}
	return l.Words.Yellow
}

// list returns text such as "a1, b1 and c1".
func (l language) list(cells []connect4.Cell) string {
	names := make([]string, len(cells))
	for i, cell := range cells {
		names[i] = cell.String()
	}
	last := len(names) - 1
	if last < 1 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:last], ", ") + " " + l.Words.And + " " + names[last]
}

func columnName(column int) string { return fmt.Sprintf("%c", 'a'+column) }
