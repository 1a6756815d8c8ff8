package connect4_test

import (
	"bytes"
	"context"
	"database/sql"
	"encoding/gob"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"slices"

	"github.com/connect4/connect4"
)

func Example() {
	game := connect4.NewGame()
	ai, err := connect4.NewAI(connect4.Perfect)
	if err != nil {
		log.Fatal(err)
	}
	for !game.Over() {
		column, err := ai.Move(context.Background(), game.Board())
		if err != nil {
			log.Fatal(err)
		}
		if _, err := game.Drop(column); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(game.Winner(), "wins on ply", len(game.Moves()))
	// Output: red wins on ply 41
}

func ExampleGame_Drop() {
	game := connect4.NewGame()
	for range 7 {
		if cell, err := game.Drop(3); errors.Is(err, connect4.ErrColumnFull) {
			fmt.Println(err)
		} else {
			fmt.Print(cell, " ")
		}
	}
	// Output: d1 d2 d3 d4 d5 d6 connect4: column is full: column d
}

func ExampleGame_UndoTurn() {
	game, _ := connect4.ParseGame("4453")
	cells, _ := game.UndoTurn(connect4.Red)
	fmt.Println(cells, game, game.Turn())
	// Output: [c1 e1] 44 red
}

func ExampleGame_MarshalText() {
	var saved struct {
		Game  connect4.Game       `json:"game"`
		Level connect4.Difficulty `json:"level"`
	}
	if err := json.Unmarshal([]byte(`{"game": "d1 d2 e1", "level": "Hard"}`), &saved); err != nil {
		log.Fatal(err)
	}
	text, _ := json.Marshal(saved)
	fmt.Println(string(text))
	// Output: {"game":"445","level":"hard"}
}

func ExampleBoard_After() {
	game, _ := connect4.ParseGame("112233")
	board, _ := game.Board().After(3)
	fmt.Println(board.Winner(), board.WinningLine(), game.Over())
	// Output: red [a1 b1 c1 d1] false
}

func ExampleBoard_Game() {
	board, _ := connect4.ParseBoard("......./......./......./......./...Y.../...RR..")
	game, _ := board.Game()
	fmt.Println(game)
	// Output: 445
}

func ExampleParseGame() {
	game, _ := connect4.ParseGame("1. d1, d2 2. e1, c1")
	fmt.Println(game, game.Moves())
	_, err := connect4.ParseGame("3302")
	fmt.Println(err)
	// Output:
	// 4453 [3 3 4 2]
	// connect4: syntax error: move 3: "0" is not a column: columns count from 1; use Game.Play to count from 0
}

func ExampleParseBoard() {
	board, _ := connect4.ParseBoard(`
		1 2 3 4 5 6 7
		. . . . . . .
		. . . . . . .
		. . . . . . .
		. . . . . . .
		. . . o o . .
		. . x x x . .`)
	fmt.Println(board.Turn(), board.Threats(connect4.Red))
	// Output: yellow [b1 f1]
}

func ExampleBoardFromCells() {
	// Another program's array: top row first, 1 for Red and -1 for Yellow.
	grid := [6][7]int{4: {3: -1}, 5: {3: 1, 4: 1}}
	players := map[int]connect4.Player{1: connect4.Red, -1: connect4.Yellow}
	board, _ := connect4.BoardFromCells(func(c connect4.Cell) connect4.Player {
		return players[grid[connect4.Rows-1-c.Row][c.Column]]
	})
	fmt.Println(board)
	// Output:
	// .......
	// .......
	// .......
	// .......
	// ...Y...
	// ...RR..
}

func ExampleAI_Move() {
	game, _ := connect4.ParseGame("12121")
	ai, _ := connect4.NewAI(connect4.Easy)
	column, _ := ai.Move(context.Background(), game.Board())
	fmt.Println("blocks in column", column)
	// Output: blocks in column 0
}

func ExampleAI_Analyze() {
	game, _ := connect4.ParseGame("4455")
	ai, _ := connect4.NewAI(connect4.Medium)
	analysis, _ := ai.Analyze(context.Background(), game.Board())
	fmt.Println(analysis.Moves[:2], analysis.Line)
	// Output: [{2 win in 3 plies} {5 win in 3 plies}] [2 1 5]
}

func ExampleAI_Think() {
	game, _ := connect4.ParseGame("4455")
	ai, _ := connect4.NewAI(connect4.Hard)
	for analysis, err := range ai.Think(context.Background(), game.Board()) {
		if err != nil {
			log.Fatal(err)
		}
		outcome := analysis.Moves[0].Score.Outcome
		fmt.Println("depth", analysis.Depth, outcome)
		if outcome == connect4.Win {
			break
		}
	}
	// Output:
	// depth 1 unknown
	// depth 2 unknown
	// depth 3 win
}

func ExampleWeights_Evaluate() {
	game, _ := connect4.ParseGame("445")
	fmt.Println(connect4.Weights{Two: 10, Center: 1}.Evaluate(game.Board(), connect4.Red))
	// Output: 31
}

func ExampleSolver_Solve() {
	solver, _ := connect4.NewSolver()
	score, _ := solver.Solve(context.Background(), connect4.Board{})
	fmt.Println(score)
	// Output: win in 41 plies
}

func ExampleSolver_Outcome() {
	solver, _ := connect4.NewSolver()
	game, _ := connect4.ParseGame("3")
	outcome, _ := solver.Outcome(context.Background(), game.Board())
	fmt.Println(outcome)
	// Output: draw
}

func ExampleSolver_Analyze() {
	solver, _ := connect4.NewSolver()
	analysis, _ := solver.Analyze(context.Background(), connect4.Board{})
	for _, move := range analysis.Moves[:4] {
		fmt.Println(move.Column, move.Score)
	}
	// Output:
	// 3 win in 41 plies
	// 2 draw
	// 4 draw
	// 1 loss in 42 plies
}

func ExampleSolver_Review() {
	solver, _ := connect4.NewSolver()
	game, _ := connect4.ParseGame("35")
	verdicts, _ := solver.Review(context.Background(), game)
	first := verdicts[0]
	fmt.Printf("%v: %v; column %d was a %v\n", first.Player, first.Grade, first.Best.Column, first.Best.Score)
	// Output: red: blunder; column 3 was a win in 41 plies
}

func ExampleGame_Play() {
	game := connect4.NewGame()
	fmt.Println(game.Play(3, 3, 4, 2), game)
	fmt.Println(game.Play(0, 7), game)
	// Output:
	// <nil> 4453
	// connect4: invalid column: 7 is not from 0 to 6, at move 2 of the 2 given 4453
}

func ExampleGame_Boards() {
	game, _ := connect4.ParseGame("445")
	for drops, board := range game.Boards() {
		fmt.Println(drops, board.Turn())
	}
	// Output:
	// 0 red
	// 1 yellow
	// 2 red
	// 3 yellow
}

func ExampleGame_MarshalBinary() {
	game, _ := connect4.ParseGame("4453")
	var saved bytes.Buffer
	var loaded connect4.Game
	if err := errors.Join(gob.NewEncoder(&saved).Encode(game), gob.NewDecoder(&saved).Decode(&loaded)); err != nil {
		log.Fatal(err)
	}
	fmt.Println(loaded)
	// Output: 4453
}

func ExampleBoard_MarshalBinary() {
	game, _ := connect4.ParseGame("4453")
	data, _ := game.Board().MarshalBinary()
	var loaded connect4.Board
	fmt.Println(loaded.UnmarshalBinary(data), loaded == game.Board())
	// Output: <nil> true
}

func ExampleBoard_ParseMove() {
	for _, typed := range []string{"4", "D", "d1", "d2"} {
		fmt.Println(connect4.Board{}.ParseMove(typed))
	}
	// Output:
	// 3 <nil>
	// 3 <nil>
	// 3 <nil>
	// -1 connect4: syntax error: move 1: "d2", but the disc lands on d1
}

func ExampleBoard_Canonical() {
	left, _ := connect4.ParseGame("12")
	right, _ := connect4.ParseGame("76")
	fmt.Println(left.Board().Canonical() == right.Board().Canonical())
	// Output: true
}

func ExampleBoard_AppendCells() {
	game, _ := connect4.ParseGame("12")
	cells := game.Board().AppendCells(nil)
	fmt.Printf("%d cells, ending in %d\n", len(cells), cells[35:])
	// Output: 42 cells, ending in [1 2 0 0 0 0 0]
}

func ExampleWithSettings() {
	saved, _ := json.Marshal(connect4.Medium.Settings())
	var settings connect4.Settings
	if err := json.Unmarshal(saved, &settings); err != nil {
		log.Fatal(err)
	}
	ai, _ := connect4.NewAI(connect4.Easy, connect4.WithSettings(settings))
	analysis, _ := ai.Analyze(context.Background(), connect4.Board{})
	fmt.Println("depth", analysis.Depth)
	// Output: depth 4
}

func ExampleSolver_Scores() {
	solver, _ := connect4.NewSolver()
	scores, _ := solver.Scores(context.Background(), connect4.Board{})
	fmt.Println(scores[:3])
	// Output: [{3 win in 41 plies} {2 draw} {4 draw}]
}

func ExampleSkill() {
	ai, _ := connect4.NewAI(connect4.Skill(12))
	game, _ := connect4.ParseGame("12121")
	column, _ := ai.Move(context.Background(), game.Board())
	fmt.Println(connect4.Skill(12), "blocks in column", column)
	// Output: skill12 blocks in column 0
}

func ExampleSolver_Explain() {
	solver, _ := connect4.NewSolver()
	game, _ := connect4.ParseGame("4455")
	why, _ := solver.Explain(context.Background(), game.Board(), 2)
	fmt.Println(why.Reason, why.Cells, why.Line)
	fmt.Println(why)
	// Output:
	// double-threat [b1 f1] [2 1 5]
	// Red's drop in column c sets up a win at b1 or f1, whatever Yellow does.
}

func ExampleSolver_Puzzle() {
	solver, _ := connect4.NewSolver()
	puzzle, _ := solver.Puzzle(context.Background(), 3, 20261226)
	score, _ := solver.Solve(context.Background(), puzzle.Game.Board())
	fmt.Println(score, len(puzzle.Line))
	// Output: win in 5 plies 5
}

func ExampleRules() {
	game, _ := connect4.Rules{Columns: 5, Rows: 4, First: connect4.Yellow}.NewGame()
	_ = game.Play(2, 2, 4)
	fmt.Println(game)
	fmt.Println(game.Board())
	// Output:
	// 5x4y:335
	// 5x4y:
	// .....
	// .....
	// ..R..
	// ..Y.Y
}

func ExampleParseRules() {
	rules, _ := connect4.ParseRules("9x6c5")
	fmt.Println(rules.Columns, rules.Rows, rules.Connect, rules.First)
	// Output: 9 6 5 red
}

func ExampleWithRules() {
	rules := connect4.Rules{Columns: 6, Rows: 4}
	solver, _ := connect4.NewSolver(connect4.WithRules(rules))
	game, _ := rules.NewGame()
	score, _ := solver.Solve(context.Background(), game.Board())
	fmt.Println(score)
	// Output: loss in 24 plies
}

func ExampleMoveError() {
	_, err := connect4.ParseGame("4,4,5,3,9")
	var bad *connect4.MoveError
	if errors.As(err, &bad) {
		fmt.Println("move", len(bad.Before.Moves())+1, "is at fault, after", bad.Before)
	}
	// Output: move 5 is at fault, after 4453
}

func ExampleErrNoPuzzle() {
	solver, _ := connect4.NewSolver(connect4.WithRules(connect4.Rules{Columns: 3, Rows: 3, Connect: 3}))
	_, err := solver.Puzzle(context.Background(), 7, 1)
	fmt.Println(errors.Is(err, connect4.ErrNoPuzzle))
	// Output: true
}

func ExampleAI_Settings() {
	ai, _ := connect4.NewAI(connect4.Medium, connect4.WithDepth(6))
	fmt.Println(ai.Settings().Depth, ai.Settings().Candidates)
	// Output: 6 2
}

func ExampleSolver_Puzzles() {
	solver, _ := connect4.NewSolver()
	for puzzle, err := range solver.Puzzles(context.Background(), 3, 20261226) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(len(puzzle.Game.Legal()) >= 5, len(puzzle.Line))
		break
	}
	// Output: true 5
}

func ExampleAI_Explain() {
	ai, _ := connect4.NewAI(connect4.Perfect)
	game, _ := connect4.Rules{Columns: 8, Rows: 7}.ParseGame("141424")
	why, _ := ai.Explain(context.Background(), game.Board(), 7)
	fmt.Println(why.Reason, why.Owner, why.Cells, why.Discs)
	// Output: misses-block yellow [d4] [d1 d2 d3]
}

func ExampleAI_Report() {
	ai, _ := connect4.NewAI(connect4.Perfect)
	game, _ := connect4.ParseGame("4141414")
	report, _ := ai.Report(context.Background(), game)
	fmt.Println(report.RedAccuracy, report.Drops[report.TurningPoint])
	// Output: 100 Yellow's drop in column a leaves d4 open, where Red wins; column d would have blocked it.
}

func ExampleScore_Chance() {
	for _, plies := range []int{1, 21, 41} {
		fmt.Println(connect4.Score{Outcome: connect4.Win, Plies: plies}.Chance())
	}
	// Output:
	// 99
	// 70
	// 51
}

// A sentence in another language needs only the fields.
func ExampleExplanation_translated() {
	solver, _ := connect4.NewSolver()
	game, _ := connect4.ParseGame("41414")
	why, _ := solver.Explain(context.Background(), game.Board(), 0)
	names := map[connect4.Player]string{connect4.Red: "Rot", connect4.Yellow: "Gelb"}
	if why.Reason == connect4.ReasonMissesBlock && len(why.Cells) == 1 {
		fmt.Printf("%s lässt %v offen, wo %s gewinnt; Spalte %c hätte das verhindert.\n",
			names[why.Verdict.Player], why.Cells[0], names[why.Owner], 'a'+why.Verdict.Best.Column)
	}
	// Output: Gelb lässt d4 offen, wo Rot gewinnt; Spalte d hätte das verhindert.
}

func ExampleBoard_emoji() {
	game, _ := connect4.Rules{Columns: 5, Rows: 3}.ParseGame("334")
	emoji := map[connect4.Player]string{connect4.None: "⚪", connect4.Red: "🔴", connect4.Yellow: "🟡"}
	for row := range slices.Chunk(game.Board().AppendCells(nil), game.Rules().Columns) {
		for _, p := range row {
			fmt.Print(emoji[p])
		}
		fmt.Println()
	}
	// Output:
	// ⚪⚪⚪⚪⚪
	// ⚪⚪🟡⚪⚪
	// ⚪⚪🔴🔴⚪
}

// A zero Difficulty has no name, so leave it out where no level was chosen.
func ExampleDifficulty_json() {
	type saved struct {
		Game  connect4.Game       `json:"game"`
		Level connect4.Difficulty `json:"level,omitempty"`
	}
	for _, level := range []connect4.Difficulty{0, connect4.Skill(7)} {
		text, _ := json.Marshal(saved{Level: level})
		fmt.Println(string(text))
	}
	// Output:
	// {"game":""}
	// {"game":"","level":"skill7"}
}

// In SQL, keep both as text. As a number, Skill(7) would be 1073741831.
func ExampleDifficulty_sql() {
	game, _ := connect4.ParseGame("4453")
	for _, level := range []connect4.Difficulty{0, connect4.Skill(7)} {
		// These are the arguments of db.Exec, and later those of row.Scan.
		moves, name := game.String(), sql.NullString{String: level.String(), Valid: level != 0}

		var loaded connect4.Game
		var chosen connect4.Difficulty
		err := loaded.UnmarshalText([]byte(moves))
		if err == nil && name.Valid {
			chosen, err = connect4.ParseDifficulty(name.String)
		}
		fmt.Println(loaded, name.Valid, chosen == level, err)
	}
	// Output:
	// 4453 false true <nil>
	// 4453 true true <nil>
}
