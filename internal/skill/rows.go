package skill

// A Profile is one way of playing.
type Profile struct {
	Depth    int  // plies to look ahead
	Slack    int  // the loss in evaluation that halves the chance of a move
	Overlook int  // sets how often it misses a win or a block: see noticed
	Wary     bool // it knows the trap of a row that is open at both ends, as depth 4 would
	Insight  int  // percent of the moves on which it sees as far as it can
}

// Row returns how a skill plays. 0 has none. After a change, check the steps with
//
//	go run ./internal/cmd/arena -opening 0 ladder
func Row(n int) Profile {
	return [...]Profile{
		1:  {Depth: 1, Slack: 80, Overlook: 111},
		2:  {Depth: 1, Slack: 70, Overlook: 85},
		3:  {Depth: 1, Slack: 60, Overlook: 60},
		4:  {Depth: 2, Slack: 90, Overlook: 46},
		5:  {Depth: 2, Slack: 36, Overlook: 24, Wary: true},
		6:  {Depth: 2, Slack: 19, Overlook: 16, Wary: true},
		7:  {Depth: 2, Slack: 12, Overlook: 6, Wary: true},
		8:  {Depth: 2, Slack: 8, Wary: true},
		9:  {Depth: 3, Slack: 8, Wary: true},
		10: {Depth: 4, Slack: 8},
		11: {Depth: 4, Slack: 5},
		12: {Depth: 6, Slack: 5},
		13: {Depth: 6, Slack: 3},
		14: {Depth: 6, Slack: 3, Insight: 24},
		15: {Depth: 6, Slack: 3, Insight: 44},
		16: {Depth: 6, Slack: 3, Insight: 60},
		17: {Depth: 6, Slack: 3, Insight: 73},
		18: {Depth: 6, Slack: 3, Insight: 84},
		19: {Depth: 6, Slack: 3, Insight: 93},
		20: {Depth: 6, Slack: 3, Insight: 100},
	}[n]
}
