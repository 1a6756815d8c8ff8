package main

import (
	"math/rand/v2"
	"slices"

	"github.com/connect4/connect4"
)

// randomGame returns the position after each move of a game, with some illegal moves tried
// on the way. In half of the games the players put off winning, so that the board fills up.
func randomGame(random *rand.Rand, p position) []position {
	const illegalOneIn = 10
	columns := p.board.Rules().Columns
	putsOffWinning := random.IntN(2) == 0

	var positions []position
	for !p.want.Over {
		if random.IntN(illegalOneIn) == 0 {
			illegal := illegalColumns(p.board)
			positions = append(positions, p.after(illegal[random.IntN(len(illegal))]))
		}
		choices := p.want.Legal
		if quiet := columnsThatDoNotWin(p.board); putsOffWinning && len(quiet) > 0 {
			choices = quiet
		}
		p = p.after(choices[random.IntN(len(choices))])
		positions = append(positions, p)
	}
	return append(positions, p.after(random.IntN(columns)))
}

// illegalColumns returns the full columns, and the one beyond each side of the board.
func illegalColumns(board connect4.Board) []int {
	var illegal []int
	for column := -1; column <= board.Rules().Columns; column++ {
		if _, legal := board.Landing(column); !legal {
			illegal = append(illegal, column)
		}
	}
	return illegal
}

func columnsThatDoNotWin(board connect4.Board) []int {
	return slices.DeleteFunc(board.Legal(), func(column int) bool {
		next, _ := board.After(column) // The column is legal.
		return next.Winner() != connect4.None
	})
}
