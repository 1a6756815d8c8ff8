package book

import (
	"cmp"
	"compress/gzip"
	"encoding/csv"
	"flag"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/clock"
	"github.com/connect4/connect4/internal/solve"
	"github.com/connect4/connect4/internal/testgames"
)

const completeDiscs = 10

// scoreOf returns the score of p, which the book must have unless it is obvious.
func scoreOf(t *testing.T, p bitboard.Position) int {
	t.Helper()
	score, ok := Embedded().Lookup(p)
	switch {
	case p.Lost():
		return -solve.WinOn(bitboard.Cells, p.Discs())
	case p.Wins() != 0:
		return solve.WinOn(bitboard.Cells, p.Discs()+1)
	case p.Safe() == 0:
		return -solve.WinOn(bitboard.Cells, p.Discs()+2)
	case !ok:
		require.Failf(t, "not in the book", "%#x", p)
	}
	return score
}

func TestEmbeddedFitsItsLimit(t *testing.T) {
	assert.LessOrEqual(t, len(Embedded()), 2_000_000)
}

// The counts are from markus7800/Connect4-Strong-Solver.
func TestOutcomeCounts(t *testing.T) {
	positions := map[bitboard.Position]bool{{}: true}
	for ply, wonDrawnLost := range [][3]int{
		{1, 0, 0}, {1, 2, 4}, {27, 12, 10}, {35, 58, 145}, {690, 200, 230}, {1080, 697, 2486},
		{10889, 1943, 3590}, {17507, 5944, 31408}, {124624, 14676, 44975}, {197749, 42896, 317541}, {1122696, 97532, 442395},
	} {
		if testing.Short() && ply > 7 {
			break
		}
		var got [3]int
		next := map[bitboard.Position]bool{}
		for p := range positions {
			forRed := cmp.Compare(scoreOf(t, p), 0) * (1 - ply%2*2)
			got[1-forRed]++
			for moves := p.Playable(); moves != 0 && !p.Over() && ply < completeDiscs; moves &= moves - 1 {
				next[p.Play(moves&-moves)] = true
			}
		}
		assert.Equal(t, wonDrawnLost, got, "ply %d", ply)
		positions = next
	}
}

func TestFirstMoves(t *testing.T) {
	var empty bitboard.Position
	for column, want := range []int{-2, -1, 0, 1, 0, -1, -2} {
		assert.Equal(t, want, -scoreOf(t, empty.Play(empty.Landing(column))))
	}
}

// Past the complete plies, a position may have only some of its children in the book.
func TestEachEntryFollowsFromItsChildren(t *testing.T) {
	deepest := completeDiscs
	if testing.Short() {
		deepest = 7
	}
	for _, positions := range bitboard.Unfinished(bitboard.Position{}, deepest) {
		for _, p := range positions {
			best, complete := -solve.Limit, true
			for moves := p.Playable(); moves != 0; moves &= moves - 1 {
				child := p.Play(moves & -moves)
				if _, ok := Embedded().Lookup(child); ok || p.Discs() < completeDiscs || Obvious(child) {
					best = max(best, -scoreOf(t, child))
				} else {
					complete = false
				}
			}
			if score := scoreOf(t, p); best > score || complete && best != score {
				require.Failf(t, "inconsistent", "%#x scores %d, but its best child gives %d", p, score, best)
			}
		}
	}
}

var resolved = flag.Int("resolve", 6, "how many entries of each ply from the tenth to solve again")

func TestSampleSolvedAgain(t *testing.T) {
	if testing.Short() {
		t.Skip("solves costly positions")
	}
	q := solve.New(64<<20, 2, nil).Query(bitboard.Standard, clock.AtDeadline(t.Context()), 2)
	defer q.Close()
	r := testgames.Rand(2)
	for discs := completeDiscs; discs <= min(Embedded().MaxDiscs(), 13); discs++ {
		for checked := 0; checked < *resolved; {
			_, p := testgames.Quiet(r, discs)
			if want, ok := Embedded().Lookup(p); ok {
				score, err := q.Score(p.Board())
				require.NoError(t, err)
				require.Equal(t, want, score, "%#x", p)
				checked++
			}
		}
	}
}

func TestParentsBoundThePositionsPastTheCompletePlies(t *testing.T) {
	if testing.Short() {
		t.Skip("solves costly positions")
	}
	query := func(book solve.Book) *solve.Query {
		q := solve.New(16<<20, 1, book).Query(bitboard.Standard, clock.AtDeadline(t.Context()), 1)
		t.Cleanup(q.Close)
		return q
	}
	with, without, r, tight := query(Embedded()), query(nil), testgames.Rand(3), 0
	for range 100 {
		_, p := testgames.Quiet(r, completeDiscs+1)
		if _, ok := Embedded().Lookup(p); ok {
			continue
		}
		sure, sureWithout := with.Known(p.Board()).Lower, without.Known(p.Board()).Lower
		want, err := without.Score(p.Board())
		require.NoError(t, err)
		require.LessOrEqual(t, sure, want, "%#x", p)
		if sure == want && sure > sureWithout {
			tight++
		}
	}
	assert.Greater(t, tight, 10)
}

func TestTrompsDataSet(t *testing.T) {
	file, err := os.Open(testgames.Outside(t, "uci-connect-4.data.gz"))
	require.NoError(t, err)
	defer func() { assert.NoError(t, file.Close()) }()
	text, err := gzip.NewReader(file)
	require.NoError(t, err)
	rows, err := csv.NewReader(text).ReadAll()
	require.NoError(t, err)
	require.Len(t, rows, 67_557)
	for line, row := range rows {
		discs := map[string]bitboard.Set{}
		for i, symbol := range row[:bitboard.Cells] {
			discs[symbol] |= bitboard.Cell(i/bitboard.Rows, i%bitboard.Rows)
		}
		score := scoreOf(t, bitboard.Position{Own: discs["x"], Occupied: discs["x"] | discs["o"]})
		require.Equal(t, row[bitboard.Cells], []string{"loss", "draw", "win"}[1+cmp.Compare(score, 0)], "line %d", line+1)
	}
}
