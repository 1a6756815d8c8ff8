package main

import (
	"context"
	"fmt"
	"math"

	"github.com/connect4/connect4"
	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/testgames"
)

// A result counts games from the side of the first player.
type result struct{ wins, draws, losses int }

func (r result) games() float64 { return float64(r.wins + r.draws + r.losses) }

// score counts a draw as half a win.
func (r result) score() float64 { return (float64(r.wins) + float64(r.draws)/2) / r.games() }

// margin is two standard errors of the score.
func (r result) margin() float64 {
	meanSquare := (float64(r.wins) + float64(r.draws)/4) / r.games()
	return 2 * math.Sqrt((meanSquare-r.score()*r.score())/r.games())
}

func (r result) String() string {
	return fmt.Sprintf("%d won (%.1f%%), %d drawn, %d lost; score %.1f%% ± %.1f",
		r.wins, 100*float64(r.wins)/r.games(), r.draws, r.losses, 100*r.score(), 100*r.margin())
}

func (a arena) printMatch(ctx context.Context, first, second player) error {
	r, err := a.match(ctx, first, second)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(a.out, "%s against %s: %v\n", first.name, second.name, r)
	return err
}

func (a arena) match(ctx context.Context, first, second player) (result, error) {
	var r result
	for i := range a.games {
		game, side, err := a.play(ctx, i, first, second)
		if err != nil {
			return r, err
		}
		switch game.Winner() {
		case side:
			r.wins++
		case connect4.None:
			r.draws++
		default:
			r.losses++
		}
	}
	return r, nil
}

// play plays game number i, and says which side first had. Each pair of games
// shares an opening and a seed, with the colors swapped.
func (a arena) play(ctx context.Context, i int, first, second player) (*connect4.Game, connect4.Player, error) {
	seed := a.seed<<32 + uint64(i/2)
	side := connect4.Red
	if i%2 == 1 {
		side = connect4.Yellow
	}
	game, err := a.open(seed)
	if err != nil {
		return nil, side, err
	}
	for !game.Over() {
		mover := second
		if game.Turn() == side {
			mover = first
		}
		column, err := mover.move(ctx, *game, seed)
		if err != nil {
			return nil, side, err
		}
		if _, err := game.Drop(column); err != nil {
			return nil, side, err
		}
	}
	return game, side, nil
}

// selfPlay plays game number i of p against itself. Swapping the colors would repeat a game,
// so it takes only the first of each pair.
func (a arena) selfPlay(ctx context.Context, i int, p player) (*connect4.Game, error) {
	game, _, err := a.play(ctx, 2*i, p, p)
	return game, err
}

// open returns a game with the random plies that start it.
func (a arena) open(seed uint64) (*connect4.Game, error) {
	game, err := a.rules.NewGame()
	if err != nil {
		return nil, err
	}
	rules := game.Rules()
	shape, err := bitboard.NewShape(rules.Columns, rules.Rows, rules.Connect)
	if err != nil {
		return nil, err
	}
	opening, _ := testgames.QuietGame(testgames.Rand(seed), shape, a.opening)
	return game, game.Play(opening...)
}
