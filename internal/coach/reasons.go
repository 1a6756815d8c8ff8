package coach

import (
	"github.com/connect4/connect4/internal/bitboard"
)

// Wins finds that the drop makes a line.
func (d *Drop) Wins() (Finding, bool) {
	if !d.after().Lost() {
		return Finding{}, false
	}
	return d.wonBy([]int{d.Played.Column}, Mover, d.after())
}

// MissesWin finds that another drop would have.
func (d *Drop) MissesWin() (Finding, bool) {
	win := d.Board.Shape().Central(d.Board.Wins())
	if win < 0 {
		return Finding{}, false
	}
	return d.threatsOn(d.Board, Mover, d.Board.Landing(win), win)
}

// Blocks finds that the drop takes a cell where the opponent would have won at once.
func (d *Drop) Blocks() (Finding, bool) {
	if !d.Board.Blocks().Has(d.Played.Column) {
		return Finding{}, false
	}
	line := []int{d.Played.Column}
	if wins := d.after().Wins(); wins != 0 {
		line = append(line, d.Board.Shape().Central(wins))
	}
	return d.threatsOn(d.Board, Opponent, urgentThreats(d.Board), line...)
}

// MissesBlock finds that it leaves such a cell open.
func (d *Drop) MissesBlock() (Finding, bool) {
	block := d.Board.Shape().Central(d.Board.Blocks())
	if block < 0 {
		return Finding{}, false
	}
	return d.threatsOn(d.Board, Opponent, urgentThreats(d.Board), d.Played.Column, block)
}

// PlaysUnder finds that the opponent wins on top of it.
func (d *Drop) PlaysUnder() (Finding, bool) {
	after, column := d.after(), d.Played.Column
	if after.Wins() == 0 {
		return Finding{}, false
	}
	return d.threatsOn(after, Opponent, after.Landing(column), column, column)
}

// DoubleThreat finds that the mover's next drop wins, whatever the reply.
func (d *Drop) DoubleThreat() (Finding, bool) {
	threats, line := unstoppable(d.after())
	if line == nil {
		return Finding{}, false
	}
	return d.threatsOn(d.after(), Mover, threats, d.Played.Column, line[0], line[1])
}

// Forces finds that the drop starts a run.
func (d *Drop) Forces() (Finding, bool) {
	if run := Run(d.Board, bitboard.Move(d.Played.Column)); run != nil {
		return d.wonBy(run, Mover, d.after())
	}
	return Finding{}, false
}

// AllowsForcing finds that it is not best, and the opponent now has a run.
func (d *Drop) AllowsForcing() (Finding, bool) {
	if d.isBest() || d.Played.Proved && d.Played.Score >= 0 {
		return Finding{}, false
	}
	if run := Run(d.after(), bitboard.AnyMove); run != nil {
		return d.wonBy(append([]int{d.Played.Column}, run...), Opponent, d.after())
	}
	return Finding{}, false
}

// MissesForcing finds that it is not best, and the mover had a run: from the best drop, if that starts one.
func (d *Drop) MissesForcing() (Finding, bool) {
	if d.isBest() || d.Best.Proved && d.Best.Score <= 0 {
		return Finding{}, false
	}
	for _, first := range []bitboard.Moves{bitboard.Move(d.Best.Column), bitboard.AnyMove} {
		if run := Run(d.Board, first); run != nil {
			return d.wonBy(run, Mover, d.Board)
		}
	}
	return Finding{}, false
}

// WaitingThreat finds that best play, from the drop or from the win that it missed, ends
// when the loser must play under a threat that stands after that first drop.
func (d *Drop) WaitingThreat() (Finding, bool) {
	if d.Played.Proved && d.Played.Score != 0 {
		if f, ok := d.waitsIn(d.playedLine()); ok {
			return f, true
		}
	}
	if d.Best.wins() && d.Played.Proved && !d.Played.wins() {
		return d.waitsIn(d.Oracle.Line(d.Best))
	}
	return Finding{}, false
}

func (d *Drop) waitsIn(line []int) (Finding, bool) {
	const shortestWait = 4 // drops, so that it is not simply the next step of an attack
	last := len(line) - 1
	if len(line) < shortestWait || line[last] != line[last-1] || !d.Board.After(line...).Lost() {
		return Finding{}, false
	}
	first, cornered := d.Board.Play(line[0]), d.Board.After(line[:last-1]...)
	cell, owner := cornered.Landing(line[last]).Raised(), Opponent
	threats, moversThreats := first.Threats()
	if last%2 == 0 {
		owner, threats = Mover, moversThreats
	}
	if cornered.Safe() != 0 || cornered.Blocks() != 0 || !threats.Meets(cell) {
		return Finding{}, false
	}
	return d.threatsOn(first, owner, cell, line...)
}

// OnlyMove finds that every other move has a worse outcome.
func (d *Drop) OnlyMove() (Finding, bool) {
	if !d.isBest() || !d.Played.Proved || !d.Oracle.IsOnly(d.Played) {
		return Finding{}, false
	}
	return d.BestPlay()
}

// BestPlay always holds.
func (d *Drop) BestPlay() (Finding, bool) { return Finding{Line: d.playedLine()}, true }

func (d *Drop) playedLine() []int {
	if d.line == nil {
		d.line = d.Oracle.Line(d.Played)
	}
	return d.line
}
