package main

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/connect4/connect4"
	"github.com/connect4/connect4/internal/c4test"
)

// cells reads names such as "a1 b2".
func cells(names string) []connect4.Cell {
	var list []connect4.Cell
	for _, name := range strings.Fields(names) {
		list = append(list, connect4.Cell{Column: int(name[0] - 'a'), Row: int(name[1] - '1')})
	}
	return list
}

func drawnPlan(b connect4.Board, plan connect4.Plan, color bool) string {
	var out strings.Builder
	s := screen{out: &out, color: color}
	s.drawPlan(b, plan)
	return out.String()
}

// These plans are made up to show each mark. They need not win.
func TestDrawPlan(t *testing.T) {
	t.Parallel()
	tests := []struct {
		name, game string
		plan       connect4.Plan
		want       string
	}{
		{
			name: "a fork after the loser's drop",
			game: "5x3:223",
			plan: connect4.Plan{
				Player: connect4.Red, Drops: cells("c2 d1"), Finish: connect4.FinishFork, Cells: cells("a1 e1"),
			},
			want: `
How Red wins after Yellow's c2:

| .  .  .  .  . | 3
| .  O  O1 .  . | 2
| *  X  X  X2 * | 1
+---------------+
  a  b  c  d  e
  1-2  The drops, in order: c2, d1.
  *    A fork at a1 and e1: Yellow can block only one.

`,
		},
		{
			name: "a stack after more than nine drops, with Yellow first",
			game: "12x3y:",
			plan: connect4.Plan{
				Player: connect4.Yellow, Drops: cells("a1 a2 a3 b1 b2 b3 c1 c2 c3 k1 k2"),
				Finish: connect4.FinishStack, Cells: cells("l1 l2"),
			},
			want: `
How Yellow wins with a1:

| O3 X6 O9 .  .  .  .  .  .  .  .  . | 3
| X2 O5 X8 .  .  .  .  .  .  . O11 * | 2
| O1 X4 O7 .  .  .  .  .  .  . X10 * | 1
+------------------------------------+
  a  b  c  d  e  f  g  h  i  j  k  l
  1-11 The drops, in order: a1, a2, a3, b1, b2, b3, c1, c2, c3, k1, k2.
  *    A stack at l1 and l2: if Red blocks the lower, Yellow wins on top.

`,
		},
		{
			name: "a wait",
			game: "4x4:12",
			plan: connect4.Plan{
				Player: connect4.Red, Drops: cells("b2"),
				Finish: connect4.FinishWait, Cells: cells("c3 d3"), Claims: cells("b4 c3"),
			},
			want: `
How Red wins with b2:

| .  +  .  . | 4
| .  .  +* * | 3
| .  X1 .  . | 2
| X  O  .  . | 1
+------------+
  a  b  c  d
  1    The drop: b2.
  *    Red wins at c3 or d3 once Yellow runs out of safe drops,
       or elsewhere against another defense.
  +    The cells for Red to take.
  After the numbered drops, Red waits by this rule:
  - Win if you can, and block if you must.
  - Never drop right under a cell where Yellow would win.
  - Take a + as soon as you can, first the one on top of Yellow's last disc.
  - Otherwise drop anywhere that is not right under a +.

`,
		},
	}
	styles := regexp.MustCompile("\x1b\\[[0-9;]*m")
	for _, tt := range tests {
		board := c4test.Board(t, tt.game)
		assert.Equal(t, tt.want, drawnPlan(board, tt.plan, false), tt.name)
		assert.Equal(t, tt.want, styles.ReplaceAllString(drawnPlan(board, tt.plan, true), ""), tt.name)
	}
}

func TestAWaitWithNoClaimsSpeaksOfNone(t *testing.T) {
	t.Parallel()
	plan := connect4.Plan{Player: connect4.Red, Drops: cells("d1"), Finish: connect4.FinishWait, Cells: cells("a3")}
	_, legend, _ := strings.Cut(drawnPlan(connect4.Board{}, plan, false), "The drop: d1.")
	assert.Contains(t, legend, "Otherwise drop anywhere.")
	assert.NotContains(t, legend, "+")
}

func TestAPlanIsInItsPlayersColors(t *testing.T) {
	t.Parallel()
	plan := connect4.Plan{
		Player: connect4.Yellow, Drops: cells("a1 d1"), Finish: connect4.FinishFork, Cells: cells("b1 f1"),
	}
	drawn := drawnPlan(connect4.Board{}, plan, true)
	assert.Contains(t, drawn, "\x1b[1;31m\x1b[7m X1\x1b[0m")
	assert.Contains(t, drawn, "\x1b[1;33m\x1b[7m O2\x1b[0m")
	assert.Contains(t, drawn, "\x1b[1;33m * \x1b[0m")
}
