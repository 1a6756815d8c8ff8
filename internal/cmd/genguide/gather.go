package main

import (
	"bytes"
	"cmp"
	"context"
	"encoding/gob"
	"math"
	"math/rand/v2"
	"os"
	"slices"

	"github.com/connect4/connect4/internal/bitboard"
	"github.com/connect4/connect4/internal/book"
	"github.com/connect4/connect4/internal/clock"
	"github.com/connect4/connect4/internal/guide"
	"github.com/connect4/connect4/internal/solve"
	"github.com/connect4/connect4/internal/testgames"
)

// These limits were set by hand, so that a run takes minutes.
const (
	fewestDiscs, mostDiscs = 2, 14   // on a board whose search is watched
	deepestLesson          = 18      // the most discs in a lesson
	watchedNodes           = 150_000 // A watched search stops after this many nodes.
	proofNodes             = 25_000  // The proof of a move is given up after this many nodes,
	costRatio              = 3       // or at this many times the cost of the cheapest proof so far.
	overhead               = 8       // is added to each cost, since one node against two matters little
)

// A lesson is one question of the solver, and how well each move answers it.
type lesson struct {
	Position bitboard.Position
	Moves    bitboard.Set
	Beta     int
	Merits   [8]int32   // by column, without the net
	Worth    [8]float32 // by column: 1 for the cheapest proof, down to 0 for none
}

// A watcher is a solve.Guide that keeps a uniform random sample of the questions of each ply.
type watcher struct {
	net  guide.Net
	rand *rand.Rand
	seen [deepestLesson + 1]int
	kept [deepestLesson + 1][]lesson
}

// lessonsPerBoard returns how many questions with that many discs are kept from one search.
// It grows with the discs, because later questions are cheaper to answer and more varied.
func lessonsPerBoard(discs int) int {
	const fewest, growsAfterDiscs = 2, 11
	return fewest + max(0, discs-growsAfterDiscs)
}

func (*watcher) MaxDiscs() int { return deepestLesson }

func (w *watcher) Advise(p bitboard.Position, beta int, moves bitboard.Set, merits *[8]int32) {
	discs := p.Discs()
	l := lesson{Position: p, Moves: moves, Beta: beta, Merits: *merits}
	w.seen[discs]++
	if quota := lessonsPerBoard(discs); len(w.kept[discs]) < quota {
		w.kept[discs] = append(w.kept[discs], l)
	} else if slot := w.rand.IntN(w.seen[discs]); slot < quota {
		w.kept[discs][slot] = l
	}
	if w.net != "" {
		w.net.Advise(p, beta, moves, merits)
	}
}

// gather returns the lessons from the searches of that many random boards. The net may be empty.
func gather(seed uint64, boards int, net guide.Net) (lessons []lesson) {
	w := &watcher{rand: testgames.Rand(seed)}
	watched := solve.New(2*solve.MinMemory, 1, nil).Guided(w)
	prover := solve.New(solve.MinMemory, 1, nil)
	if net != "" {
		prover.Guided(net)
	}
	for range boards {
		*w = watcher{net: net, rand: w.rand}
		discs := fewestDiscs + w.rand.IntN(mostDiscs-fewestDiscs+1)
		_, b := testgames.QuietGame(w.rand, bitboard.Standard, discs)
		q := freshQuery(watched, watchedNodes)
		_, _ = q.Score(b) // Only its questions matter.
		q.Close()
		for _, l := range slices.Concat(w.kept[:]...) {
			l.weigh(prover, net)
			if slices.Max(l.Worth[:]) > 0 {
				lessons = append(lessons, l)
			}
		}
	}
	return lessons
}

func freshQuery(s *solve.Solver, nodes uint64) *solve.Query {
	s.Clear(bitboard.Standard)
	q := s.Query(bitboard.Standard, clock.AtDeadline(context.Background()), 1)
	q.Allow(nodes)
	return q
}

// ranked returns the columns of the moves as the solver would try them with net.
func (l *lesson) ranked(net guide.Net) []int {
	merits := l.Merits
	if net != "" {
		net.Advise(l.Position, l.Beta, l.Moves, &merits)
	}
	moves := bitboard.Standard.MovesOf(bitboard.Wide{Low: l.Moves})
	columns := slices.Collect(bitboard.Standard.CenterFirst(moves))
	slices.SortStableFunc(columns, func(a, b int) int { return cmp.Compare(merits[b], merits[a]) })
	return columns
}

// weigh sets the worth of each move.
func (l *lesson) weigh(prover *solve.Solver, net guide.Net) {
	var costs [8]float64
	cheapest := math.Inf(1)
	for _, column := range l.ranked(net) {
		mostNodes := uint64(min(proofNodes, costRatio*cheapest))
		if cost, proves := l.cost(prover, column, mostNodes); proves {
			costs[column] = cost
			cheapest = min(cheapest, cost)
		}
	}
	for column, cost := range costs {
		if cost > 0 {
			l.Worth[column] = float32(cheapest / cost)
		}
	}
}

// cost returns the nodes that it takes to prove that a move reaches beta.
func (l *lesson) cost(prover *solve.Solver, column int, most uint64) (nodes float64, proves bool) {
	// The first plies cost too much to prove. For them the cost is estimated from the
	// book: each point that the move scores over beta is taken to halve it.
	if after := l.Position.Play(l.Position.Landing(column)); after.Discs() <= solve.CompleteDiscs {
		score, known := book.Embedded().Lookup(after)
		return math.Exp2(float64(score + l.Beta)), known && -score >= l.Beta
	}
	q := freshQuery(prover, most)
	defer q.Close()
	proves, _ = q.Keeps(l.Position.Board(), column, l.Beta) // Out of nodes, it proves nothing.
	return float64(q.Nodes() + overhead), proves
}

// worthOfFirst returns the mean worth of the move that net tries first.
func worthOfFirst(lessons []lesson, net guide.Net) (worth float64) {
	for _, l := range lessons {
		worth += float64(l.Worth[l.ranked(net)[0]]) / float64(len(lessons))
	}
	return worth
}

// loadOrGather returns the lessons in a file. If it is missing or cut short, it gathers
// them and writes the file.
func loadOrGather(file string, gather func() []lesson) (lessons []lesson, _ error) {
	if data, err := os.ReadFile(file); err == nil && gob.NewDecoder(bytes.NewReader(data)).Decode(&lessons) == nil {
		return lessons, nil
	}
	lessons = gather()
	var data bytes.Buffer
	if err := gob.NewEncoder(&data).Encode(lessons); err != nil {
		return nil, err
	}
	return lessons, os.WriteFile(file, data.Bytes(), 0o644)
}
