// Selfplay has Medium play a game against itself.
package main

import (
	"context"
	"fmt"
	"log"

	"github.com/connect4/connect4"
)

func main() {
	ai, err := connect4.NewAI(connect4.Medium)
	if err != nil {
		log.Fatal(err)
	}
	game := connect4.NewGame()
	for !game.Over() {
		column, err := ai.Move(context.Background(), game.Board())
		if err != nil {
			log.Fatal(err)
		}
		if _, err := game.Drop(column); err != nil {
			log.Fatal(err)
		}
	}
	_, err = fmt.Printf("%v\nwinner: %v\ngame: %v\n", game.Board(), game.Winner(), game)
	if err != nil {
		log.Fatal(err)
	}
}
