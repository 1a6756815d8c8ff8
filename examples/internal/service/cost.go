package service

// Cost is how much work a call takes.
type Cost int

// The costs.
const (
	Instant Cost = iota // microseconds
	Short               // milliseconds as a rule: the solver on the standard board
	Long                // seconds: Hard, and the solver on other boards
)

func instantCost(*job) Cost { return Instant }

func longCost(*job) Cost { return Long }

func solverCost(j *job) Cost {
	asksForOne := j.positions == nil && j.count <= 1
	if asksForOne && isStandardSize(j.board.Rules()) {
		return Short
	}
	return Long
}

func levelCost(j *job) Cost {
	const (
		deepestInstantSearch = 4  // plies
		firstSkillWithSolver = 14 // From here on, a skill asks the solver for some of its moves.
	)
	settings := j.level.Settings()
	switch {
	case settings.Exact || settings.Skill >= firstSkillWithSolver:
		return solverCost(j)
	case settings.Depth == 0: // It searches until its time is up.
		return Long
	case settings.Depth > deepestInstantSearch:
		return Short
	}
	return Instant
}
