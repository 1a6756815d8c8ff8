package solve

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/testgames"
)

func TestEveryQuestionMatchesMinimax(t *testing.T) {
	t.Parallel()
	for rules, positions := range map[string]int{"7x6:": 100_000, "8x7:": 20_000, "9x5:": 20_000} {
		shape := boardAfter(t, rules).Shape()
		q := newQuery(t, smallSolver(), shape, 1)
		for b, score := range lateScores(shape, 14, fewerIfShort(positions)) {
			known, _ := immediate(b)
			for beta := known.Lower + 1; beta <= known.Upper; beta++ {
				result, err := q.ask(b, beta)
				if proved := boundsFrom(result, beta); err != nil || score < proved.Lower || score > proved.Upper {
					require.Failf(t, "wrong answer", "%#v scores %d, but at %d got %d, %v", b, score, beta, result, err)
				}
			}
		}
	}
}

// All shapes share one small table at the same time, so their entries would be confused if they could be.
func TestTunedTreeMatchesTheWideOneOnEveryShape(t *testing.T) {
	t.Parallel()
	tunedSolver, wideSolver := smallSolver(), wideSolver()
	forEachShape(t, func(t *testing.T, shape bitboard.Shape) {
		t.Helper()
		r := testgames.Rand(7)
		tuned := newQuery(t, tunedSolver, shape, 1)
		wide := newQuery(t, wideSolver, shape, 1)
		require.IsType(t, new(wideTree), wide.leader().tree)
		// The more columns there are, the more each empty cell costs.
		mostRoom := min(shape.Cells(), 29-shape.Columns())
		for room := 1; room <= mostRoom; room++ {
			b := quietBoard(r, shape, room)
			if known, _ := immediate(b); !known.Exact() {
				followerSure := tunedTreeOf(t, tuned).plant(b)
				require.Equal(t, wide.leader().tree.plant(b), followerSure, "followUp on %#v", b)
				_, holds := Claims(b)
				require.Equal(t, followerSure >= 0, holds, "Claims on %#v", b)
			}
			require.Equal(t, scoreOf(t, wide, b), scoreOf(t, tuned, b), "%#v", b)
		}
	})
}

// The results are John Tromp's and Christophe Steininger's. The first player makes the odd drops.
func TestEmptyBoardsHaveTheirPublishedResults(t *testing.T) {
	t.Parallel()
	const draw = 0
	lastDrops := map[string]int{"4x4:": draw, "5x4:": draw, "6x4:": 24, "7x4:": draw, "5x5:": draw, "4x7:": draw}
	if !testing.Short() {
		lastDrops["8x4:"], lastDrops["6x5:"], lastDrops["5x6:"], lastDrops["4x9:"] = 32, draw, draw, draw
	}
	s := New(8<<20, 1, nil)
	for rules, lastDrop := range lastDrops {
		b := boardAfter(t, rules)
		want := 0
		if lastDrop != draw {
			want = -1 - (b.Room()-lastDrop)/2
		}
		assert.Equal(t, want, scoreOf(t, newQuery(t, s, b.Shape(), 1), b), rules)
	}
}

func TestMirrorImagesShareAnEntry(t *testing.T) {
	t.Parallel()
	tests := []struct{ moves, mirrored string }{
		{"1123", "7765"},
		{"5x4:112", "5x4:554"},
		{"8x7:1123", "8x7:8876"},
		{"9x5:1123", "9x5:9987"},
		{"4x9:112", "4x9:443"},
	}
	for _, tt := range tests {
		b := boardAfter(t, tt.moves)
		tree := tunedTreeOf(t, newQuery(t, smallSolver(), b.Shape(), 1))
		tree.plant(b)
		first := tree.levels[b.Discs()][0]
		tree.plant(boardAfter(t, tt.mirrored))
		second := tree.levels[b.Discs()][0]
		assert.Equal(t, first.hash, second.hash, tt.moves)
		assert.Same(t, first.bucket, second.bucket, tt.moves)
	}
}

// A key may stand for nothing but its position and the mirror image. A child must also get the
// hash that it would get as the root, or Known would miss what a search proved.
func TestChildrenHaveTheHashesOfTheirKeys(t *testing.T) {
	t.Parallel()
	s := smallSolver()
	forEachShape(t, func(t *testing.T, shape bitboard.Shape) {
		t.Helper()
		tree, r := tunedTreeOf(t, newQuery(t, s, shape, 1)), testgames.Rand(8)
		layout := shape.Layout()
		for discs := range min(shape.Cells()-2, packedFoldDiscs+4) {
			b := quietBoard(r, shape, shape.Cells()-discs)
			if known, _ := immediate(b); known.Exact() || b.Discs() != discs {
				continue
			}
			tree.plant(b)
			// No score reaches Limit, so this search ends as soon as it has made the children.
			if winsSoon := tree.searchSlot(discs, 0, Limit) == WinOn(b.Room(), 3); winsSoon {
				continue
			}
			for _, child := range tree.levels[discs+1][:b.Safe().Count()] {
				key := layout.Key(child.Position)
				if shape.ColumnsAreBytes() || discs+1 <= packedFoldDiscs {
					key = min(key, layout.Mirror(key))
				}
				require.Equal(t, key*hashFactor, child.hash, "%#x", child.Position)
				asRoot := child
				tree.locate(&asRoot, discs+1)
				require.Same(t, asRoot.bucket, child.bucket, "%#x", child.Position)
			}
		}
	})
}

// The player who drops last gets the top row and every second one under it.
func TestParityRows(t *testing.T) {
	t.Parallel()
	rowsOfFirstColumn := map[string]bitboard.Set{
		"7x6:":  0b010101,
		"7x6:4": 0b101010,
		"7x5:":  0b10101,
		"7x5:4": 0b01010,
		"8x7:":  0b0101010,
		"8x7:4": 0b1010101,
	}
	for moves, want := range rowsOfFirstColumn {
		b := boardAfter(t, moves)
		tree := tunedTreeOf(t, newQuery(t, smallSolver(), b.Shape(), 1))
		tree.plant(b)
		assert.Equal(t, want, tree.parityRows(&tree.levels[b.Discs()][0], b.Discs())&0xff, moves)
	}
}

func TestTeamsAgreeWithOneThread(t *testing.T) {
	t.Parallel()
	tests := []struct {
		rules     string
		newSolver func() *Solver
	}{
		{"7x6:", smallSolver},
		{"8x7:", smallSolver},
		{"9x5:", smallSolver},
		{"7x6:", wideSolver},
	}
	for _, tt := range tests {
		shape, r := boardAfter(t, tt.rules).Shape(), testgames.Rand(3)
		alone := newQuery(t, smallSolver(), shape, 1)
		for i := range fewerIfShort(15) {
			b := quietBoard(r, shape, 25+i%5)
			threads := 2 + i%4
			team := newQuery(t, tt.newSolver(), shape, threads)
			require.Equal(t, scoreOf(t, alone, b), scoreOf(t, team, b))
			team.leader()
			require.Len(t, team.workers, threads)
		}
	}
}

func TestAllowBoundsTheWork(t *testing.T) {
	t.Parallel()
	q := newQuery(t, smallSolver(), bitboard.Standard, 1)
	q.Allow(1000)
	_, err := q.Score(bitboard.Board{})
	require.ErrorIs(t, err, ErrWorkSpent)
	assert.InDelta(t, 1000, q.Nodes(), clockNodes)
}

func TestHopeless(t *testing.T) {
	t.Parallel()
	tests := []struct {
		moves   string
		allowed time.Duration
		want    bool
	}{
		{"7x6:", time.Microsecond, false},
		{"8x7:", 1500 * time.Millisecond, true},
		{"5x4:", time.Millisecond, false},
		// The wide tree needs more time for as many empty cells.
		{"6x6:", 5 * time.Millisecond, true},
		{"6x6:", 10 * time.Millisecond, false},
		{"6x6c5:", 10 * time.Millisecond, true},
	}
	for _, tt := range tests {
		assert.Equal(t, tt.want, Hopeless(boardAfter(t, tt.moves), tt.allowed), "%s in %v", tt.moves, tt.allowed)
	}
}

// oneEntryBook knows one position, rightly or not.
type oneEntryBook struct {
	position bitboard.Position
	score    int
}

func (b oneEntryBook) MaxDiscs() int { return b.position.Discs() }

func (b oneEntryBook) Lookup(p bitboard.Position) (score int, ok bool) {
	return b.score, p == b.position
}

func TestSearchConsultsTheBookInsideTheTree(t *testing.T) {
	t.Parallel()
	draw := boardAfter(t, "55466554422442623")
	s := New(MinMemory, 1, oneEntryBook{draw.Play(1).Position(), -1})
	assert.Equal(t, 1, scoreOf(t, newQuery(t, s, bitboard.Standard, 1), draw))
}

// meddler is a book and a guide that fails the test if it is asked.
type meddler struct{ t *testing.T }

func (m meddler) MaxDiscs() int { return bitboard.Cells }

func (m meddler) Lookup(bitboard.Position) (score int, ok bool) {
	m.t.Fatal("the book was asked")
	return 0, false
}

func (m meddler) Advise(bitboard.Position, int, bitboard.Set, *[8]int32) {
	m.t.Fatal("the guide was asked")
}

func TestBookAndGuideStayWithTheStandardBoard(t *testing.T) {
	t.Parallel()
	b := boardAfter(t, "5x4:")
	s := New(MinMemory, 1, meddler{t}).Guided(meddler{t})
	assert.Zero(t, scoreOf(t, newQuery(t, s, b.Shape(), 1), b))
}

// Solver.Puzzle passes over boards by their nodes, so these counts are part of people's
// links. They come from the third release. The larger searches overfill the table, and so
// also pin which entries it replaces.
func TestNodesOfThePuzzleSolverNeverChange(t *testing.T) {
	t.Parallel()
	counts := map[string]uint64{
		"44444411111177":        57410,
		"4444441111":            271372,
		"5x4:":                  3675,
		"6x5:33":                71190,
		"6x7:333333344444":      33569,
		"7x4:44":                52756,
		"9x5:hhbcdcfhfbffbfaad": 6129,
		"5x5c3:":                72,
		"10x4:eeeeffffaaaajj":   1,
	}
	if !testing.Short() {
		counts["444444"] = 841209
	}
	for moves, want := range counts {
		b := boardAfter(t, moves)
		q := newQuery(t, NewForPuzzles(), b.Shape(), 1)
		scoreOf(t, q, b)
		assert.Equal(t, want, q.Nodes(), moves)
	}
}
