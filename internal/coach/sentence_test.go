package coach_test

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/stretchr/testify/require"

	c4 "github.com/connect4/connect4"
	"github.com/connect4/connect4/internal/c4test"
)

// A hearing is one sentence being checked. Every part of it must be a known claim, and true.
type hearing struct {
	checker
	b            c4.Board
	why          c4.Explanation
	played, best int
	words        []string // that the claim's pattern captured
}

func (h hearing) side(i int) c4.Player {
	return map[string]c4.Player{"Red": c4.Red, "Yellow": c4.Yellow}[h.words[i]]
}

func (h hearing) column(i int) int { return int(h.words[i][0] - 'a') }

func (h hearing) cells(i int) (cells []c4.Cell) {
	for _, name := range regexp.MustCompile(`[a-o]\d+`).FindAllString(h.words[i], -1) {
		row, _ := strconv.Atoi(name[1:])
		cells = append(cells, c4.Cell{Column: int(name[0] - 'a'), Row: row - 1})
	}
	return cells
}

func (h hearing) winner(column int) c4.Player {
	return map[c4.Outcome]c4.Player{c4.Win: h.b.Turn(), c4.Loss: h.b.Turn().Opponent()}[h.scoreOf(h.b, column).Outcome]
}

func (h hearing) winsAtOnce(b c4.Board, p c4.Player, cell c4.Cell) bool {
	return b.Turn() == p && landing(b, cell.Column) == cell && slices.Contains(c4test.WinningMoves(b), cell.Column)
}

func (h hearing) everyDropOn(b c4.Board, holds func(after c4.Board) bool) bool {
	return !slices.ContainsFunc(b.Legal(), func(column int) bool { return !holds(h.after(b, column)) })
}

func (h hearing) winsOnOneOf(p c4.Player, cells []c4.Cell) func(c4.Board) bool {
	return func(b c4.Board) bool {
		return slices.ContainsFunc(cells, func(c c4.Cell) bool { return h.winsAtOnce(b, p, c) })
	}
}

func (h hearing) has(idea c4.Idea, column int, cells []c4.Cell) bool {
	amount, want := h.measure(idea, h.b, column)
	return amount > 0 && slices.Equal(want, cells)
}

// leads reports whether the cell in the first word has more of an idea than the rivals in the last.
func (h hearing) leads(idea c4.Idea) bool {
	cell, rivals := h.cells(0)[0], h.b.Legal()
	if last := len(h.words) - 1; h.words[last] != "" {
		rivals = []int{h.column(last)}
	}
	amount, _ := h.measure(idea, h.b, cell.Column)
	return landing(h.b, cell.Column) == cell && !slices.ContainsFunc(rivals, func(rival int) bool {
		other, _ := h.measure(idea, h.b, rival)
		return other >= amount && (rival != cell.Column || len(rivals) == 1)
	})
}

// claims are tried in order, and each takes its words out of the sentence. In a pattern P
// is a player, X a column, C one or more cells, and R the rival of a comparison.
var claims = []struct {
	pattern string
	holds   func(h hearing) bool
}{
	{`P's drop in column X completes a line and wins`, func(h hearing) bool { return h.after(h.b, h.column(1)).Winner() == h.side(0) }},
	{`P could have won at once in column X, at C`, func(h hearing) bool { return h.winsAtOnce(h.b, h.side(0), h.cells(2)[0]) && h.column(1) == h.best }},
	{`P's C blocks P, who would have won there`, func(h hearing) bool {
		return landing(h.b, h.played) == h.cells(1)[0] && slices.Contains(h.b.Threats(h.side(2)), h.cells(1)[0]) && len(c4test.WinningMoves(h.after(h.b, h.played))) == 0
	}},
	{`P has (two|three|\d+) ways to win, C, and no block helps`, func(h hearing) bool {
		return cmp.Or(map[string]string{"two": "2", "three": "3"}[h.words[1]], h.words[1]) == strconv.Itoa(len(h.cells(2))) && h.everyDropOn(h.b, h.winsOnOneOf(h.side(0), h.cells(2)))
	}},
	{`P's drop in column X leaves C open, where P wins`, func(h hearing) bool { return h.winsAtOnce(h.after(h.b, h.column(1)), h.side(3), h.cells(2)[0]) }},
	{`column X would have blocked it`, func(h hearing) bool { return len(c4test.WinningMoves(h.after(h.b, h.column(0)))) == 0 }},
	{`P's C lets P win on top of it, at C`, func(h hearing) bool {
		return landing(h.b, h.played) == h.cells(1)[0] && over(h.cells(1)[0]) == h.cells(3)[0] && h.winsAtOnce(h.after(h.b, h.played), h.side(2), h.cells(3)[0])
	}},
	{`but P had no safe drop`, func(h hearing) bool { return h.side(0) == h.b.Turn() && len(h.safeDrops(h.b)) == 0 }},
	{`P's drop in column X sets up a win at C, whatever P does`, func(h hearing) bool {
		return h.everyDropOn(h.after(h.b, h.column(1)), h.winsOnOneOf(h.side(0), h.cells(2)))
	}},
	{`P's drop in column X wins by force`, func(h hearing) bool { return h.startsRun(h.b, h.column(1)) }},
	{`P's drop in column X lets P win by force`, func(h hearing) bool { return h.winner(h.column(1)) == h.side(2) && h.hasRun(h.after(h.b, h.column(1))) }},
	{`P could have won by force`, func(h hearing) bool { return h.side(0) == h.b.Turn() && h.hasRun(h.b) }},
	{`P's drop in column X lets P win with a row that is open at both ends, C`, func(h hearing) bool {
		return h.winner(h.column(1)) == h.side(2) && h.has(c4.IdeaOpenRow, h.column(1), h.cells(3))
	}},
	{`(?:After \w+'s drop in|after) column X, P needs only C for a line and wins with best play, as when P runs out of safe drops and must play under C`, func(h hearing) bool {
		return h.why.Line[0] == h.column(0) && h.winner(h.column(0)) == h.side(1) && h.side(3) == h.side(1).Opponent() &&
			h.after(h.b, h.why.Line...).Winner() == h.side(1) && slices.Equal(h.waitingThreat(h.b, h.why.Line), h.cells(2)) && h.words[2] == h.words[4]
	}},
	{`P's drop in column X is the only move (that wins|that holds the draw|left)`, func(h hearing) bool {
		outcome := map[string]c4.Outcome{"that wins": c4.Win, "that holds the draw": c4.Draw, "left": c4.Loss}[h.words[2]]
		scores := h.scores(h.b)
		return scores[0].Column == h.column(1) && scores[0].Score.Outcome == outcome && (len(scores) == 1 || scores[1].Score.Outcome < outcome)
	}},
	{`after column X, P cannot lose with this plan: take each of C as soon as P drops right under it, and never drop right under one first`, func(h hearing) bool {
		h.requireFollowUp(h.after(h.b, h.column(0)), h.cells(2), map[c4.Board]bool{})
		return h.side(1) == h.b.Turn() && h.side(3) != h.b.Turn()
	}},
	{`column X lets P make a row that is open at both ends, C`, func(h hearing) bool { return h.side(1) != h.b.Turn() && h.has(c4.IdeaOpenRow, h.column(0), h.cells(2)) }},
	{`column X lets P block C, where P would have completed a line`, func(h hearing) bool {
		return h.side(1) != h.b.Turn() && h.side(3) == h.b.Turn() && h.has(c4.IdeaSpoilsThreat, h.column(0), h.cells(2))
	}},
	{`column X lets P play C and then need only one more cell, on a row that P tends to get as the board fills`, func(h hearing) bool {
		return h.side(1) != h.b.Turn() && h.side(1) == h.side(3) && h.has(c4.IdeaAllowsThreat, h.column(0), h.cells(2))
	}},
	{`C lies on more lines that P can still complete than R`, func(h hearing) bool { return h.side(1) == h.b.Turn() && h.leads(c4.IdeaOpenLines) }},
	{`C makes a better trade than R, counting the lines still possible through the cell taken, less those through the cell opened above it`, func(h hearing) bool { return h.leads(c4.IdeaGoodTrade) }},
	{`C breaks more lines that P could still complete than R`, func(h hearing) bool { return h.side(1) != h.b.Turn() && h.leads(c4.IdeaBreaksLines) }},
	{`column X (?:wins for P|lets P win)(?: in (\d+) moves?)?`, func(h hearing) bool {
		moves := strconv.Itoa((h.scoreOf(h.b, h.column(0)).Plies + 1) / 2)
		return h.winner(h.column(0)) == cmp.Or(h.side(1), h.side(2)) && h.side(2) != h.b.Turn() && cmp.Or(h.words[3], moves) == moves
	}},
	{`column X draws`, func(h hearing) bool { return h.winner(h.column(0)) == c4.None }},
	{`column X (wins sooner|holds out longer)`, func(h hearing) bool {
		better, played := h.scoreOf(h.b, h.column(0)), h.scoreOf(h.b, h.played)
		return better.Compare(played) > 0 && better.Outcome == played.Outcome && (better.Outcome == c4.Win) == (h.words[1] == "wins sooner")
	}},
	{`and no drop does better`, func(h hearing) bool { return h.scoreOf(h.b, h.played) == h.scores(h.b)[0].Score }},
	{`there is no short reason`, func(h hearing) bool { return h.why.Reason == c4.ReasonBestPlay && len(h.why.Themes) == 0 }},
	{`column X (?:looks better|looks as good as any)`, func(h hearing) bool { return h.column(0) == h.best && h.why.Verdict.Best.Score.Outcome == c4.Unknown }},
	{`column X is not solved`, func(h hearing) bool {
		return h.column(0) == h.played && h.why.Verdict.Played.Score.Outcome == c4.Unknown
	}},
}

var patterns = sync.OnceValue(func() (compiled []*regexp.Regexp) {
	expand := strings.NewReplacer("P", "(Red|Yellow)", "X", "([a-o])", "C", `([a-o]\d+(?:(?:, | and | or )[a-o]\d+)*)`, "R", "(?:any other drop|the drop in column ([a-o]))",
		"by force", "by threatening a line with every move until no block helps")
	for _, claim := range claims {
		compiled = append(compiled, regexp.MustCompile(expand.Replace(claim.pattern)))
	}
	return compiled
})

var joints = regexp.MustCompile(`^((Red|Yellow)'s drop in|[Ww]ith best play|while|but|note that|one difference is that|[,; ])*\.$`)

func (c checker) checkSentence(b c4.Board, why c4.Explanation) {
	sentence, v := why.String(), why.Verdict
	h, rest := hearing{checker: c, b: b, why: why, played: v.Played.Column, best: v.Best.Column}, sentence
	for i, pattern := range patterns() {
		for _, match := range pattern.FindAllStringSubmatch(rest, -1) {
			h.words = match[1:]
			require.True(c.t, claims[i].holds(h), "%q is false in %q, on\n%v", match[0], sentence, b)
		}
		rest = pattern.ReplaceAllString(rest, "")
	}
	require.Regexp(c.t, joints, rest, "%q has a claim that was not checked", sentence)
	for _, match := range regexp.MustCompile(`(Red|Yellow)'s (?:drop in column )?([a-o])`).FindAllStringSubmatch(sentence, -1) {
		h.words = match[1:]
		require.True(c.t, h.side(0) == b.Turn() && h.column(1) == h.played, sentence)
	}
	if named := fmt.Sprintf("column %c", 'a'+h.best); v.Grade != c4.GradeBest {
		require.Contains(c.t, sentence, named)
		why.Verdict.Best.Column = -1
		require.NotContains(c.t, why.String(), named)
		require.NotRegexp(c.t, `\b`+landing(b, h.best).String()+`\b`, why.String())
	}
	why.Verdict, why.Line = v, nil
	require.Equal(c.t, sentence, why.String(), "it must not need the line")
}
