package connect4

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// String returns one sentence for a player, such as "Red's d3 lets Yellow win on top of
// it, at d4; column c holds out longer." It is built from the fields alone, and not from
// Line. Columns are letters, and "in 3 moves" counts the winner's drops.
//
// For a puzzle, set Verdict.Best.Column to -1: the sentence then gives no better move away.
func (e Explanation) String() string {
	s := speech{e, e.Verdict, e.Verdict.Player.title(), e.Verdict.Player.Opponent().title()}
	clauses := slices.DeleteFunc(s.clauses(), func(clause string) bool { return clause == "" })
	if len(clauses) == 0 {
		return e.Reason.String()
	}
	return strings.Join(clauses, "; ") + "."
}

// A speech is an Explanation being put into words.
type speech struct {
	Explanation
	Verdict
	player, other string
}

func (s speech) drop() string {
	return fmt.Sprintf("%s's drop in %s", s.player, columnName(s.Played.Column))
}

func (s speech) secret() bool { return s.Best.Column < 0 }

const byForce = "by threatening a line with every move until no block helps"

func (s speech) clauses() []string {
	var cell Cell
	if len(s.Cells) > 0 {
		cell = s.Cells[0]
	}
	switch s.Reason {
	case ReasonWins:
		return []string{s.drop() + " completes a line and wins"}
	case ReasonMissesWin:
		if s.secret() {
			return []string{s.player + " could have won at once"}
		}
		return []string{fmt.Sprintf("%s could have won at once in %s, at %v", s.player, columnName(cell.Column), cell)}
	case ReasonBlocks, ReasonMissesBlock:
		return s.blockClauses(cell)
	case ReasonPlaysUnder:
		clause := fmt.Sprintf("%s's %v lets %s win on top of it, at %v", s.player, Cell{cell.Column, cell.Row - 1}, s.other, cell)
		if s.Grade == GradeBest {
			clause += ", but " + s.player + " had no safe drop"
		}
		return []string{clause, s.better()}
	case ReasonDoubleThreat:
		return []string{fmt.Sprintf("%s sets up a win at %s, whatever %s does", s.drop(), listOf(s.Cells, "or"), s.other)}
	case ReasonForces:
		return []string{s.drop() + " wins " + byForce, s.better()}
	case ReasonAllowsForcing:
		if t, ok := s.theme(); ok && t.Idea == IdeaOpenRow {
			return []string{fmt.Sprintf("%s lets %s win with a row that is open at both ends, %s", s.drop(), s.other, listOf(t.Cells, "and")), s.better()}
		}
		return []string{fmt.Sprintf("%s lets %s win %s", s.drop(), s.other, byForce), s.better()}
	case ReasonMissesForcing:
		return []string{s.player + " could have won " + byForce, s.contrast(columnName(s.Played.Column))}
	case ReasonWaitingThreat:
		return s.waitingClauses(cell)
	case ReasonOnlyMove:
		aim := map[Outcome]string{Win: "that wins", Draw: "that holds the draw", Loss: "left"}
		return []string{fmt.Sprintf("%s is the only move %s", s.drop(), aim[s.Played.Score.Outcome]), s.themeClause()}
	case ReasonBestPlay:
		return []string{capitalized(s.contrast(s.drop())), cmp.Or(s.themeClause(), s.noTheme())}
	}
	return nil
}

func (s speech) blockClauses(cell Cell) []string {
	switch ways := len(s.Cells); {
	case ways > 1:
		count := cmp.Or(map[int]string{2: "two", 3: "three"}[ways], fmt.Sprint(ways))
		return []string{fmt.Sprintf("%s has %s ways to win, %s, and no block helps", s.other, count, listOf(s.Cells, "and"))}
	case s.Reason == ReasonBlocks:
		return []string{fmt.Sprintf("%s's %v blocks %s, who would have won there", s.player, cell, s.other)}
	case s.secret():
		return []string{fmt.Sprintf("%s lets %s win at once", s.drop(), s.other)}
	}
	return []string{fmt.Sprintf("%s leaves %v open, where %s wins", s.drop(), cell, s.other), columnName(cell.Column) + " would have blocked it"}
}

func (s speech) waitingClauses(threat Cell) []string {
	// With no owner, an older release stored it, and its threat may not stand yet.
	if s.Owner == None || s.secret() {
		return []string{capitalized(s.contrast(s.drop()))}
	}
	wait := fmt.Sprintf("%[1]s needs only %[2]v for a line and wins with best play, as when %[3]s runs out of safe drops and must play under %[2]v",
		s.Owner.title(), threat, s.Owner.Opponent().title())
	if missed := s.Owner == s.Player && s.Played.Score.Outcome != Win; !missed {
		return []string{"After " + s.drop() + ", " + wait, s.better()}
	}
	return []string{s.drop() + " " + s.prospect(s.Played.Score), "after " + columnName(s.Best.Column) + ", " + wait}
}

// contrast says where the played drop leads, and where the better one does.
func (s speech) contrast(played string) string {
	score, better := s.Played.Score, s.betterDrop()
	switch {
	case score.Outcome == Unknown && s.Grade == GradeBest:
		return played + " looks as good as any"
	case score.Outcome == Unknown && s.secret():
		return played + " does not look best"
	case score.Outcome == Unknown:
		return played + " is not solved, but " + better
	}
	clause := "with best play, " + played + " " + s.prospect(score)
	if score.Outcome != Draw && (s.Grade != GradeBlunder || s.Best.Score.Outcome == Unknown) {
		clause += " in " + countOfMoves(score)
	}
	switch {
	case s.Grade == GradeBest:
		return clause + ", and no drop does better"
	case s.secret():
		return clause
	}
	return clause + ", while " + better
}

func (s speech) prospect(score Score) string {
	switch score.Outcome {
	case Win:
		return "wins for " + s.player
	case Loss:
		return "lets " + s.other + " win"
	default:
		return "draws"
	}
}

// better names the better move, if there is one to name.
func (s speech) better() string {
	if s.Grade == GradeBest || s.secret() {
		return ""
	}
	if s.Grade == GradeBlunder && s.Best.Score.Outcome != Unknown {
		return "with best play, " + s.betterDrop()
	}
	return s.betterDrop()
}

func (s speech) betterDrop() string {
	name := columnName(s.Best.Column) + " "
	switch best := s.Best.Score; {
	case best.Outcome == Unknown:
		return name + "looks better"
	case best.Outcome != s.Played.Score.Outcome:
		return name + s.prospect(best)
	case best.Outcome == Win:
		return name + "wins sooner"
	}
	return name + "holds out longer"
}

// theme returns the weightiest theme that may be told.
func (s speech) theme() (Theme, bool) {
	for _, t := range s.Themes {
		if len(t.Cells) > 0 && !s.secret() && t.Idea.phrase() != "" {
			return t, true
		}
	}
	return Theme{}, false
}

func (s speech) themeClause() string {
	t, ok := s.theme()
	if !ok {
		return ""
	}
	lead, rival := "one difference is that ", "the drop in "+columnName(s.Played.Column)
	if s.Grade == GradeBest {
		lead, rival = "note that ", "any other drop"
	}
	if t.Idea == IdeaFollowUp { // It is a proof.
		lead = ""
	}
	return lead + strings.NewReplacer("{column}", columnName(t.Column), "{cells}", listOf(t.Cells, "and"),
		"{player}", s.player, "{other}", s.other, "{rival}", rival).Replace(t.Idea.phrase())
}

func (s speech) noTheme() string {
	if s.secret() {
		return ""
	}
	return "there is no short reason"
}

func (i Idea) phrase() string {
	return map[Idea]string{
		IdeaFollowUp:     "after {column}, {player} cannot lose with this plan: take each of {cells} as soon as {other} drops right under it, and never drop right under one first",
		IdeaOpenRow:      "{column} lets {other} make a row that is open at both ends, {cells}",
		IdeaSpoilsThreat: "{column} lets {other} block {cells}, where {player} would have completed a line",
		IdeaAllowsThreat: "{column} lets {other} play {cells} and then need only one more cell, on a row that {other} tends to get as the board fills",
		IdeaOpenLines:    "{cells} lies on more lines that {player} can still complete than {rival}",
		IdeaGoodTrade:    "{cells} makes a better trade than {rival}, counting the lines still possible through the cell taken, less those through the cell opened above it",
		IdeaBreaksLines:  "{cells} breaks more lines that {other} could still complete than {rival}",
	}[i]
}

func countOfMoves(s Score) string {
	if moves := (s.Plies + 1) / 2; moves != 1 {
		return fmt.Sprint(moves, " moves")
	}
	return "1 move"
}

func columnName(column int) string { return fmt.Sprintf("column %c", 'a'+rune(column)) }

func listOf(cells []Cell, conjunction string) string {
	list := strings.ReplaceAll(strings.Trim(fmt.Sprint(cells), "[]"), " ", ", ")
	if last := strings.LastIndex(list, ", "); last >= 0 {
		return list[:last] + " " + conjunction + list[last+1:]
	}
	return list
}

func capitalized(text string) string { return strings.ToUpper(text[:1]) + text[1:] }

func (p Player) title() string { return capitalized(p.String()) }
