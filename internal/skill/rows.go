package skill

// A Profile is one way of playing.
type Profile struct {
	Depth    int  // plies to look ahead
	Slack    int  // the loss in evaluation that halves the chance of a move
	Taste    int  // percent: how closely it follows what people like
	Overlook int  // percent: how often it misses a win or a block, where 100 is as often as people
	Wary     bool // it knows the trap of a row that is open at both ends, as depth 4 would
	Insight  int  // percent of the moves on which it sees as far as it can
}

// Row returns how a skill plays. 0 has none. After a change, check the steps with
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
