// Package connect4 is the game of Connect Four: its rules on any board, a computer
// player for every strength, an exact solver and a coach.
//
// # Playing a game
//
// A [Game] takes drops and takes them back. Its [Board] is an immutable position,
// which is what the computer player and the solver look at.
//
//	game := connect4.NewGame()
//	cell, err := game.Drop(3) // Red, in the center
//	if errors.Is(err, connect4.ErrColumnFull) {
//		fmt.Println("pick another column")
//	}
//	fmt.Println(cell, game.Turn(), game.Over()) // d1 yellow false
//
// The standard board has 7 columns and 6 rows, and Red moves first. Four in a row, a
// column or a diagonal wins at once. A full board with no line is a draw. [Rules]
// give other sizes, other lengths of line, and Yellow first.
//
// # Numbering
//
// Columns count from 0 in Go and as JSON numbers. In text they count from 1, or from a.
// Row 0 is the bottom row. A drop is one disc played, a ply is a drop as a unit of depth,
// and a move is a drop as one player's choice. A level is a preset or a skill.
//
// # Playing against the computer
//
// [NewAI] returns a player of level [Easy], [Medium], [Hard] or [Perfect], or of
// a [Skill] from 1 to 20. Options such as [WithBudget] and [WithSeed] change one
// setting each.
//
//	ai, err := connect4.NewAI(connect4.Hard)
//	if err != nil {
//		return err
//	}
//	column, err := ai.Move(ctx, game.Board())
//
// [AI.Analyze] scores every move, [AI.Think] reports as the search deepens, and
// [Game.UndoTurn] is the undo button.
//
// # Solving and coaching
//
// A [Solver] gives the exact result of any board. An opening book is built in, so
// there is no file to load. [Solver.Scores] gives hints, and [Solver.Puzzles] sets one
// "win in N" after another.
//
// [AI.Report] is the coach for a whole game on any board: each side's accuracy, the
// turning point, and for each drop its [Verdict.Cost] and a sentence that says why.
// [AI.Explain] does that for one drop.
//
// # Saving and reading
//
// Games, boards and all named values go to and from text, so they work with
// encoding/json and flag.TextVar. Games and boards work with encoding/gob too. A game
// is stored as its columns, "4453", behind any other rules: "8x7:4453".
// [ParseGame] and [ParseBoard] also read the usual other spellings, and
// [BoardFromCells] reads another program's array.
//
// # Errors
//
// A call that fails changes nothing. Match its error with [errors.Is] against
// [ErrColumnFull], [ErrSyntax] and the others. The text names what was at fault, and
// a [MoveError] has the drops before a bad one.
//
// # Concurrency
//
// A Board, an AI and a Solver may be shared between goroutines. A Game may not
// while it is being changed. Returned slices belong to the caller.
package connect4
