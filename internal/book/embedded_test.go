package book

import (
	"cmp"
	"compress/gzip"
	"encoding/csv"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/clock"
	"github.com/connect4/connect4/internal/sample"
	"github.com/connect4/connect4/internal/solve"
)

const completeDiscs = 8

// scoreOf returns the book's score for p, which it must have unless p is lost.
func scoreOf(t *testing.T, p bitboard.Position) int {
	t.Helper()
	if p.Lost() {
		return -solve.WinOn(bitboard.Cells, p.Discs())
	}
	e, ok := Embedded().Entry(p)
	if !ok {
		require.Failf(t, "not in the book", "%#x", p)
	}
	return e.Score
}

func TestEmbeddedFitsItsLimit(t *testing.T) {
	assert.LessOrEqual(t, len(Embedded()), 1_500_000)
}

// The counts are from markus7800/Connect4-Strong-Solver.
func TestOutcomeCounts(t *testing.T) {
	positions := map[bitboard.Position]bool{{}: true}
	for ply, wonDrawnLost := range [][3]int{
		{1, 0, 0}, {1, 2, 4}, {27, 12, 10}, {35, 58, 145}, {690, 200, 230}, {1080, 697, 2486},
		{10889, 1943, 3590}, {17507, 5944, 31408}, {124624, 14676, 44975},
	} {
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

func TestEachEntryFollowsFromItsChildren(t *testing.T) {
	for ply, positions := range bitboard.Unfinished(bitboard.Position{}, completeDiscs) {
		for _, p := range positions {
			score, bestColumn, _ := Embedded().Lookup(p)
			beforeBest := true
			for column := range bitboard.Standard.CenterFirst(bitboard.AnyMove) {
				if p.Landing(column) == 0 {
					continue
				}
				beforeBest = beforeBest && column != bestColumn
				child := p.Play(p.Landing(column))
				// The book has only a part of the ply after the complete ones.
				if _, ok := Embedded().Entry(child); !ok && ply == completeDiscs {
					continue
				}
				if got := -scoreOf(t, child); got > score || got == score && beforeBest || got < score && column == bestColumn {
					require.Failf(t, "inconsistent", "%#x scores %d by column %d, but column %d scores %d", p, score, bestColumn, column, got)
				}
			}
			require.NotZero(t, p.Landing(bestColumn))
		}
	}
}

func TestSampleSolvedAgain(t *testing.T) {
	q := solve.New(64<<20, 2, nil).Query(bitboard.Standard, clock.AtDeadline(t.Context()), 2)
	defer q.Close()
	r := sample.Rand(2)
	for checked := 0; checked < 24; {
		_, p := sample.Quiet(r, completeDiscs+checked%2)
		wantScore, wantColumn, ok := Embedded().Lookup(p)
		if !ok {
			continue
		}
		checked++
		score, err := q.Score(p.Board())
		require.NoError(t, err)
		require.Equal(t, wantScore, score)
		column, err := q.BestColumn(p.Board(), score)
		require.NoError(t, err)
		require.Equal(t, wantColumn, column)
	}
}

func TestTrompsDataSet(t *testing.T) {
	file, err := os.Open(sample.Outside(t, "uci-connect-4.data.gz"))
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
