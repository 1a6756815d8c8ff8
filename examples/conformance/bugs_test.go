package main

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/connect4/connect4"
)

func touches(isAtEdge func(connect4.Cell) bool) func(*table, []connect4.Cell) bool {
	return func(_ *table, run []connect4.Cell) bool { return slices.ContainsFunc(run, isAtEdge) }
}

var classicBugs = []struct {
	name    string
	program implementation
	kinds   []string
	drops   int    // in the shortest game of the first kind
	clue    string // what the report says that leads to the cause
}{
	{"no falling diagonal", implementation{skipsDirection: falling}, []string{missesFalling}, 10, "falling"},
	{"no rising diagonal", implementation{skipsDirection: rising}, []string{missesRising}, 10, "rising"},
	{"a flat array wraps", implementation{locate: inFlatArray}, []string{seesFalseWin}, 7, "wraps around"},
	{"a bitboard wraps", implementation{locate: inTightBitboard}, []string{seesFalseWin}, 9, "wraps around"},
	{
		"a negative index wraps", implementation{locate: withNegativeIndex},
		[]string{seesFalseWin}, 7, "wraps around the side",
	},
	{"gaps do not break a line", implementation{walksOverGaps: true}, []string{seesFalseWin}, 7, "no line"},
	{
		"a win on the last cell is a draw", implementation{drawComesFirst: true},
		[]string{"misses a win on the last cell"}, 42, "win on the last cell",
	},
	{
		"only exactly four win",
		implementation{ignoresLine: func(t *table, run []connect4.Cell) bool { return len(run) > t.rules.Connect }},
		[]string{"misses a win with a line that is longer than needed"}, 9, "in a line",
	},
	{
		"two lines are one too many", implementation{wantsOneLine: true},
		[]string{"misses a win with two lines at once"}, 13, "two lines",
	},
	{
		"the last disc must be at an end", implementation{walksOneWay: true},
		[]string{missesRow, missesRising, missesFalling}, 7, "completed on b1",
	},
	{
		"a loop stops before the last column",
		implementation{ignoresLine: touches(func(cell connect4.Cell) bool { return cell.Column == 6 })},
		[]string{missesColumn, missesRow, missesRising, missesFalling}, 7, "column g",
	},
	{
		"a loop stops before the top row",
		implementation{ignoresLine: touches(func(cell connect4.Cell) bool { return cell.Row == 5 })},
		[]string{missesColumn, missesRow, missesRising, missesFalling}, 9, "3-a6",
	},
	{
		"only red can win",
		implementation{ignoresLine: func(t *table, _ []connect4.Cell) bool { return t.state.Turn == connect4.Red }},
		[]string{missesColumn, missesRow, missesRising, missesFalling}, 8, ", yellow",
	},
	{"the loser is named", implementation{namesTheLoser: true}, []string{"names the wrong winner"}, 7, "column, red"},
	{
		"there is no draw", implementation{drawAtDiscs: -1},
		[]string{"does not end the game on a full board"}, 42, "draw",
	},
	{
		"the draw comes a drop early", implementation{drawAtDiscs: 41},
		[]string{"ends the game too early", "does not end the game on a full board" + otherRulesOnly},
		41, "one cell left",
	},
	{
		"play goes on after a win", implementation{playsOn: true},
		[]string{"accepts a drop after the end of the game"}, 8, "drop after red has won",
	},
	{
		"a full column takes a disc", implementation{dropsInFullColumn: true},
		[]string{"accepts a drop in a full column"}, 7, "drop in the full column",
	},
	{
		"column -1 is the last", implementation{takesNegativeColumn: true},
		[]string{"accepts a drop off the board"}, 1, "drop to the left of the board",
	},
	{
		"a refused drop costs the turn", implementation{refusalCostsTheTurn: true},
		[]string{"changes the game when it refuses a drop"}, 1, "drop in the full column",
	},
	{
		"full columns are offered", implementation{offersFullColumns: true},
		[]string{"offers the wrong columns"}, 6, "legal   [1 2 3 4 5 6]   [0 1 2 3 4 5 6]",
	},
	{
		"one of two lines is marked", implementation{marksOneLine: true},
		[]string{"marks only some of the winning cells"}, 13, "two lines",
	},
	{
		"four is built in", implementation{connect: 4},
		[]string{missesColumn + otherRulesOnly, missesRow + otherRulesOnly, missesRising + otherRulesOnly,
			missesFalling + otherRulesOnly, seesFalseWin + otherRulesOnly}, 5, "5x4c3: column",
	},
	{
		"red always starts", implementation{redAlwaysStarts: true},
		[]string{"gives the turn to the wrong player" + otherRulesOnly, "names the wrong winner" + otherRulesOnly},
		0, "7x6y: empty board",
	},
}

func TestTheVectorsAloneCatchTheClassicBugs(t *testing.T) {
	t.Parallel()
	vectors := storedVectors(t)
	bugs := classicBugs
	if testing.Short() {
		bugs = bugs[:3]
	}
	for _, bug := range bugs {
		t.Run(bug.name, func(t *testing.T) {
			t.Parallel()
			got := checkWith(bug.program.exchange, vectors, 0)
			assert.False(t, got.passed)
			require.ElementsMatch(t, bug.kinds, got.kinds())
			assert.Len(t, got.findings[slices.Index(got.kinds(), bug.kinds[0])].Moves, bug.drops)
			assert.Contains(t, got.report, "The program "+bug.kinds[0]+".\n")
			assert.Contains(t, got.report, bug.clue)
		})
	}
}
