package skill

// A Profile is one way of playing.
type Profile struct {
	// Depth is how many plies it looks ahead.
	Depth int
	// Slack is how much worse a move's evaluation must be to halve its chance of being played.
	// The larger it is, the more often a weak move is picked.
	Slack int
	// Taste is how closely it follows what people like, in percent.
	Taste int
	// Overlook is how often it misses a win or a block, where 100 is as often as people do.
	Overlook int
	// Wary says that it avoids moves that let the opponent threaten both ends of a row. A search
	// of depth 4 or more sees that trap by itself, so only shallower profiles need this.
	Wary bool
	// Insight is the percent of its moves on which it plays the best move that it can find.
	Insight int
}

// Row returns the Profile of skill n, for n from 1 to 20: one row of the table of skills.
// No program fits these numbers. They were
// adjusted by hand until the steps were even in
//
//	go run ./internal/cmd/arena -opening 0 ladder
func Row(n int) Profile {
	return [...]Profile{
		1:  {Depth: 1, Slack: 400, Taste: 3, Overlook: 480},
		2:  {Depth: 1, Slack: 400, Taste: 30, Overlook: 350},
		3:  {Depth: 1, Slack: 400, Taste: 78, Overlook: 325},
		4:  {Depth: 1, Slack: 400, Taste: 108, Overlook: 258},
		5:  {Depth: 2, Slack: 400, Taste: 50, Overlook: 70, Wary: true},
		6:  {Depth: 2, Slack: 400, Taste: 92, Overlook: 68, Wary: true},
		7:  {Depth: 2, Slack: 36, Taste: 95, Overlook: 28, Wary: true},
		8:  {Depth: 2, Slack: 12, Taste: 50, Wary: true},
		9:  {Depth: 3, Slack: 9, Taste: 35, Wary: true},
		10: {Depth: 4, Slack: 11, Taste: 50},
		11: {Depth: 4, Slack: 6, Taste: 35},
		12: {Depth: 6, Slack: 6, Taste: 35},
		13: {Depth: 6, Slack: 3, Taste: 10},
		14: {Depth: 6, Slack: 3, Taste: 20, Insight: 24},
		15: {Depth: 6, Slack: 3, Taste: 20, Insight: 44},
		16: {Depth: 6, Slack: 3, Taste: 20, Insight: 60},
		17: {Depth: 6, Slack: 3, Taste: 20, Insight: 73},
		18: {Depth: 6, Slack: 3, Taste: 20, Insight: 84},
		19: {Depth: 6, Slack: 3, Taste: 20, Insight: 93},
		20: {Depth: 6, Slack: 3, Taste: 20, Insight: 100},
	}[n]
}
