package connect4

import (
	"slices"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/clock"
	"github.com/connect4/connect4/internal/coach"
	"github.com/connect4/connect4/internal/search"
	"github.com/connect4/connect4/internal/solve"
)

func seenToWin(s Score) bool { return s.Outcome == Win || coach.RunPlies(s.Eval) > 0 }

func seenToLose(s Score) bool { return s.Outcome == Loss || coach.RunPlies(s.Eval) < 0 }

// A sighting is what the depth-limited search saw of the moves on a board. It is a coach.Oracle.
type sighting struct {
	board  bitboard.Board
	search *search.Deepening
	moves  []MoveScore // best first
}

// estimate explains a legal drop with no solver.
func estimate(b Board, column int, settings search.Settings, limit clock.Limit) Explanation {
	if settings.Depth == 1 {
		settings.Depth++ // to see a block
	}
	d := search.New(b.bits, settings, limit)
	defer d.Close()
	d.Finish()
	s := sighting{b.bits, d, analysisOf(b.bits, d, -1).Moves}
	if settings.Parity { // Only Perfect's scores are not those of one depth.
		for i, m := range d.Moves() {
			if s.moves[i].Score.Outcome == Unknown {
				s.moves[i].Score.Eval = m.Steadied()
			}
		}
		s.moves = ranked(s.moves)
	}
	v := Verdict{Player: b.Turn(), Played: s.withRuns(s.moves[indexOfColumn(s.moves, column)]), Best: s.best()}
	played, best := v.Played.Score, v.Best.Score
	switch {
	case played.Compare(best) >= 0:
		v.Best = v.Played
	case seenToWin(best) && !seenToWin(played) || seenToLose(played) && !seenToLose(best):
		v.Grade = GradeBlunder
	default:
		v.Grade = GradeInaccuracy
	}
	return explain(b, v, s)
}

// best returns the best move, with runs taken into account.
func (s sighting) best() MoveScore {
	if s.moves[0].Score.Outcome != Unknown {
		return s.moves[0]
	}
	if run := coach.Run(s.board, bitboard.AnyMove); run != nil {
		return s.withRuns(s.moves[indexOfColumn(s.moves, run[0])])
	}
	var losing []MoveScore
	for _, m := range s.moves {
		if m = s.withRuns(m); !seenToLose(m.Score) {
			return m
		}
		losing = append(losing, m)
	}
	return ranked(losing)[0]
}

// withRuns returns m with the score of any run that it starts or allows.
func (s sighting) withRuns(m MoveScore) MoveScore {
	if m.Score.Outcome != Unknown {
		return m
	}
	plies, sign := len(coach.Run(s.board, bitboard.Move(m.Column))), 1
	if after := s.board.Play(m.Column); after.Safe() == 0 && after.Wins() == 0 {
		plies = 3 // Every reply loses, with or without a threat to block.
	} else if plies == 0 {
		plies, sign = 1+len(coach.Run(s.board.Play(m.Column), bitboard.AnyMove)), -1
	}
	switch {
	case plies == 1:
	case plies <= s.search.Depth()+2: // The search would have seen any faster end.
		m.Score = exactScore(s.board, sign*solve.WinOn(s.board.Room(), plies))
	default:
		m.Score = Score{Eval: coach.RunEval(sign * plies)}
	}
	return m
}

func (s sighting) Line(m coach.Move) []int {
	moves := s.search.Moves()
	return s.board.WithLastStand(moves[slices.IndexFunc(moves, func(found search.Move) bool { return found.Column == m.Column })].Line())
}

func (s sighting) IsOnly(m coach.Move) bool {
	return !slices.ContainsFunc(s.moves, func(other MoveScore) bool {
		return other.Column != m.Column && (other.Score.Outcome == Unknown || other.Score.Outcome >= outcomeOf(m.Score))
	})
}
