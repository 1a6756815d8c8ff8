package testgames

import (
	"fmt"
	"os"
	"strconv"
	"strings"
)

// The files of games that people played, within the folder of outside data.
const (
	CasualGames = "human-games/casual-7x6.txt"
	RatedGames  = "human-games/rated-8x8.txt"
)

// A Played game is one that people played.
type Played struct {
	Moves   string // as a stored game
	Ratings [2]int // of the first player and the second, or 0
	Winner  string // "red" or "yellow", if the record says
	// Unseen marks every second game. Nothing is fitted to those, so that they can be reported on.
	Unseen bool

	makers string // "h" for each drop of a person and "b" for a bot's, or empty if people made all
}

// ByPerson reports whether a person made the drop that has so many before it.
func (p Played) ByPerson(drops int) bool { return drops >= len(p.makers) || p.makers[drops] == 'h' }

// ReadPlayed reads CasualGames or RatedGames. docs/testing.md has their formats.
func ReadPlayed(path string) ([]Played, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return parsePlayed(string(text))
}

func parsePlayed(text string) (games []Played, _ error) {
	for i, line := range strings.Split(text, "\n") {
		game := Played{Unseen: len(games)%2 == 1}
		var err error
		switch fields := strings.Fields(line); len(fields) {
		case 0:
			continue
		case 2:
			game.Moves, game.makers = fields[0], fields[1]
		case 4:
			game.Moves, game.Winner = fields[0], fields[3]
			if game.Ratings[0], err = strconv.Atoi(fields[1]); err == nil {
				game.Ratings[1], err = strconv.Atoi(fields[2])
			}
		default:
			err = fmt.Errorf("%d fields, want 2 or 4", len(fields))
		}
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", i+1, err)
		}
		games = append(games, game)
	}
	return games, nil
}
