package main

import "slices"

// maxShortenTries bounds the games that are tried for one finding, for the sake of slow programs.
const maxShortenTries = 2000

// shorten takes moves out of the finding's game for as long as it shows the same kind.
func (c *checker) shorten(f *finding) error {
	tried := map[string]bool{}
	for {
		shorter, found, err := c.findShorter(f, tried)
		if !found {
			return err
		}
		f.answer = shorter
	}
}

func (c *checker) findShorter(f *finding, tried map[string]bool) (answer, bool, error) {
	isSameKind := func(d disagreement) bool { return d.kind == f.kind }
	for _, moves := range shorterMoves(f.Moves) {
		p, err := game{f.Rules, moves}.play()
		if err != nil || tried[p.request()] {
			continue
		}
		if len(tried) == maxShortenTries {
			break
		}
		tried[p.request()] = true

		got, err := c.ask(p)
		if err != nil {
			return answer{}, false, err
		}
		first, err := c.firstMistake(answer{p, got})
		if err != nil {
			return answer{}, false, err
		}
		if slices.ContainsFunc(compare(first.position, first.got), isSameKind) {
			return first, true, nil
		}
	}
	return answer{}, false, nil
}

// shorterMoves returns games that are like moves, but shorter. Many of them are not legal.
func shorterMoves(moves []int) [][]int {
	var shorter [][]int
	for i := range moves {
		shorter = append(shorter, without(moves, i))
	}

	// Without one move of each player, the rest keep their colors. Most mistakes depend on those.
	var byPlayer [2][]int
	for i, column := range moves {
		byPlayer[i%2] = append(byPlayer[i%2], column)
	}
	for i := range byPlayer[0] {
		for j := range byPlayer[1] {
			shorter = append(shorter, inTurn(without(byPlayer[0], i), without(byPlayer[1], j)))
		}
	}

	// Otherwise some discs must change color: take out one move, and take out or put off another.
	for i := range moves {
		rest := without(moves, i)
		for j, column := range rest {
			shorter = append(shorter, without(rest, j), append(without(rest, j), column))
		}
	}
	return shorter
}

func without(moves []int, i int) []int {
	return slices.Concat(moves[:i], moves[i+1:])
}

// inTurn merges the moves of the first player and of the second, who has as many or one fewer.
func inTurn(first, second []int) []int {
	var moves []int
	for i, column := range first {
		moves = append(moves, column)
		if i < len(second) {
			moves = append(moves, second[i])
		}
	}
	return moves
}
