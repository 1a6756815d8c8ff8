package coach

// A run that is longer than the search was deep is a sure win, but there may be a faster
// one. So its score is not exact, and is given as an evaluation: runEval less the length
// of the run. No evaluation of a board comes near that.
const runEval = 1_000_000

// RunEval returns the evaluation of a run of so many plies, which are negative for the loser.
func RunEval(plies int) int {
	if plies < 0 {
		return -runEval - plies
	}
	return runEval - plies
}

// RunPlies is the reverse of RunEval. It returns 0 for an evaluation that stands for no run.
func RunPlies(eval int) int {
	switch {
	case eval > runEval/2:
		return max(1, runEval-eval)
	case eval < -runEval/2:
		return min(-1, -runEval-eval)
	}
	return 0
}
