package connect4

import (
	"slices"
	"strings"

	"github.com/connect4/connect4/internal/coach"
)

// This file chooses the phrases of an explanation. It reads the exported fields alone, and
// never Line, so that an explanation that was stored gets the same words as a new one.

const (
	mostPhrases = 3
	noColumn    = -1
)

// String returns the [Explanation.Phrases] in English, such as "Only one move wins here.
// Red wins with column e, which leads to a fork at b1 and f1." Columns are letters,
// and "in 3 moves" counts the winner's drops.
func (e Explanation) String() string {
	var sentences []string
	for _, phrase := range e.Phrases() {
		sentences = append(sentences, phrase.String())
	}
	return strings.Join(sentences, " ")
}

// Phrases returns one to three short sentences for a player, the most important first.
// They say what the drop allowed or missed, and how. A caller that wants to hide the answer
// can use [Explanation.Nudge], or set Verdict.Best.Column to -1, which makes that the only phrase.
func (e Explanation) Phrases() []Phrase {
	w := wordingOf(e)
	switch {
	case e.Verdict.Best.Column < 0:
		return []Phrase{e.Nudge()}
	case w.isImmediate():
		return w.immediateText()
	case e.Verdict.Grade == GradeBest:
		return w.bestDropText()
	}
	return w.worseDropText()
}

// Nudge returns what is at stake, and gives no good move away. Show it as a first hint, or
// after a wrong try in a puzzle. For a best drop it names no column and no cell. For another
// drop it may name the column that was played.
func (e Explanation) Nudge() Phrase {
	w := wordingOf(e)
	switch {
	case w.isImmediate():
		return w.immediateNudge()
	case e.Verdict.Grade == GradeBest:
		return w.stake()
	}
	return w.fault()
}

// A wording is an explanation that is being put into phrases.
type wording struct {
	Explanation
	player, opponent Player
	played, best     MoveScore
	// These are the plans after the played drop and after a better one, or nil.
	playedPlan, betterPlan *Plan
}

func wordingOf(e Explanation) wording {
	v := e.Verdict
	w := wording{Explanation: e, player: v.Player, opponent: v.Player.Opponent(), played: v.Played, best: v.Best}
	for _, plan := range e.Plans {
		switch {
		case !plan.isWhole():
			// Only a caller's own value can lack its drops or cells, and there are no words for it.
		case plan.Drops[0].Column == v.Played.Column:
			w.playedPlan = &plan
		default:
			w.betterPlan = &plan
		}
	}
	return w
}

func (w wording) isImmediate() bool { return w.Reason.isImmediate() && len(w.Cells) > 0 }

// outcomeAfter returns what is sure after a move, from its score or else from its plan.
func (w wording) outcomeAfter(m MoveScore, plan *Plan) Outcome {
	switch {
	case seenToWin(m.Score):
		return Win
	case seenToLose(m.Score):
		return Loss
	case plan == nil:
		return m.Score.Outcome
	case plan.Player == w.player:
		return Win
	}
	return Loss
}

func (w wording) playedOutcome() Outcome { return w.outcomeAfter(w.played, w.playedPlan) }

func (w wording) betterOutcome() Outcome { return w.outcomeAfter(w.best, w.betterPlan) }

// newPhrase returns a phrase with its own copy of cells, which is never nil.
func newPhrase(key string, player Player, column int, cells ...Cell) Phrase {
	return Phrase{Key: key, Player: player, Column: column, Cells: append([]Cell{}, cells...)}
}

// about returns a phrase about the player that names no column.
func (w wording) about(key string) Phrase { return newPhrase(key, w.player, noColumn) }

// aboutPlayed returns a phrase about the player that names the played column.
func (w wording) aboutPlayed(key string, cells ...Cell) Phrase {
	return newPhrase(key, w.player, w.played.Column, cells...)
}

// aboutBest returns a phrase about the player that names the best column.
func (w wording) aboutBest(key string) Phrase { return newPhrase(key, w.player, w.best.Column) }

func (w wording) opponentCanWin() Phrase { return newPhrase("can-force-win", w.opponent, noColumn) }

// A text is the phrases chosen so far.
type text []Phrase

// addFirstThatFits appends the first of the choices that has phrases, and for which there is room.
func (t *text) addFirstThatFits(choices ...[]Phrase) {
	for _, phrases := range choices {
		if len(phrases) > 0 && len(*t)+len(phrases) <= mostPhrases {
			*t = append(*t, phrases...)
			return
		}
	}
}

func (w wording) cannotBlock() bool {
	isAboutBlock := w.Reason == ReasonBlocks || w.Reason == ReasonMissesBlock
	return isAboutBlock && len(w.Cells) > 1
}

func (w wording) losesAtOnce() bool {
	return w.played.Score.Outcome == Loss && w.played.Score.Plies == 2
}

// immediateText is for a drop whose reason is a win at once, for either player.
func (w wording) immediateText() text {
	cell := w.Cells[0]
	var t text
	switch {
	case w.Reason == ReasonWins:
		t = text{w.aboutPlayed("wins")}
	case w.Reason == ReasonMissesWin:
		t = text{newPhrase("misses-win", w.player, cell.Column, cell)}
		t.addFirstThatFits(w.lossAfterMissedWin())
	case w.cannotBlock():
		t = text{newPhrase("cannot-block", w.player, noColumn, w.Cells...)}
	case w.Reason == ReasonBlocks:
		t = text{newPhrase("blocks", w.player, noColumn, cell)}
		t.addFirstThatFits(w.playedPlan.phrases())
	case w.Reason == ReasonMissesBlock:
		t = text{newPhrase("misses-block", w.player, cell.Column, cell)}
	default:
		t = text{w.aboutPlayed("plays-under", cell)}
		t.addFirstThatFits(w.bestColumn())
	}
	return t
}

func (w wording) lossAfterMissedWin() text {
	if w.losesAtOnce() {
		return text{w.aboutPlayed("loses-at-once")}
	}
	if w.playedOutcome() != Loss {
		return nil
	}
	loss := text{w.aboutPlayed("then-loses")}
	if how := w.playedPlan.phrases(); len(how) == 1 {
		loss.addFirstThatFits(how)
	}
	return loss
}

func (w wording) immediateNudge() Phrase {
	switch {
	case w.Reason == ReasonWins || w.Reason == ReasonMissesWin:
		return w.about("can-win-at-once")
	case w.Reason == ReasonBlocks && !w.cannotBlock():
		return w.about("must-block")
	case w.cannotBlock() || w.Verdict.Grade == GradeBest:
		return w.opponentCanWin()
	}
	return w.aboutPlayed("loses-at-once")
}

// stake says where the game stands with a best drop, and names no drop.
func (w wording) stake() Phrase {
	isOnlyMove := w.Reason == ReasonOnlyMove
	switch outcome := w.playedOutcome(); {
	case outcome == Win && isOnlyMove:
		return w.about("only-win")
	case outcome == Win:
		return w.about("can-force-win")
	case outcome == Draw && isOnlyMove:
		return w.about("only-draw")
	case outcome == Draw:
		return w.about("can-draw")
	case w.played.Score.Outcome == Loss:
		return w.opponentCanWin()
	}
	// A loss that only a run or a plan shows says nothing of the other drops.
	return w.about("too-open")
}

func (w wording) bestDropText() text {
	var t text
	stake := w.stake()
	switch {
	case w.playedOutcome() == Loss && w.played.Score.Outcome != Loss:
		t = text{w.aboutPlayed("then-loses")}
		t.addFirstThatFits(w.playedPlan.phrases())
	case w.playedOutcome() == Loss:
		t = text{stake}
		t.addFirstThatFits(w.playedPlan.phrases())
		t.addFirstThatFits(w.bestColumn())
	default:
		// Any other stake would only repeat what follows.
		if w.Reason == ReasonOnlyMove {
			t = text{stake}
		}
		t.addFirstThatFits(w.playedPlan.phrases(), w.followUp(), w.bestColumn())
		t.addFirstThatFits(w.playedPlan.lengthPhrases(w.played.Score))
	}
	t.addFirstThatFits(w.theme())
	return t
}

// fault says what a drop that is not best allowed or missed, and names no better one.
func (w wording) fault() Phrase {
	bothProvedToWin := w.played.Score.Outcome == Win && w.best.Score.Outcome == Win
	switch {
	case bothProvedToWin:
		return w.about("wins-later")
	case w.playedOutcome() == Win:
		return w.about("can-force-win")
	case w.playedOutcome() == Loss && w.playedPlan != nil:
		return w.aboutPlayed("then-loses")
	case w.betterOutcome() == Win:
		return w.aboutPlayed("misses-forced-win")
	case w.playedOutcome() == Loss:
		return w.aboutPlayed("then-loses")
	}
	return w.aboutPlayed("looks-worse")
}

// change says what a drop that is not best did to the outcome, and names the better drop.
// It reports false if too little is sure, or if the player still wins.
func (w wording) change() (Phrase, bool) {
	played := w.playedOutcome()
	better := w.betterOutcome()
	bothProvedToLose := w.played.Score.Outcome == Loss && w.best.Score.Outcome == Loss
	switch {
	case better == Win && played == Loss:
		return w.aboutBest("win-to-loss"), true
	case better == Win && played == Draw:
		return w.aboutBest("win-to-draw"), true
	case better == Draw && played == Loss:
		return w.aboutBest("draw-to-loss"), true
	case bothProvedToLose:
		return w.aboutBest("loses-sooner"), true
	}
	return Phrase{}, false
}

func (w wording) worseDropText() text {
	t := text{w.fault()}
	nameBetterDrop := w.bestColumn()
	if change, isSure := w.change(); isSure {
		t = text{change}
		nameBetterDrop = nil
	}
	// One plan is enough to read at a time, and the one that beats the player matters most.
	if w.playedOutcome() == Loss && w.playedPlan != nil {
		t.addFirstThatFits(w.playedPlan.phrases())
		t.addFirstThatFits(nameBetterDrop, w.playedPlan.lengthPhrases(w.played.Score))
		return t
	}
	t.addFirstThatFits(w.betterPlan.phrases(), w.followUp(), nameBetterDrop)
	t.addFirstThatFits(w.theme(), w.betterPlan.lengthPhrases(w.best.Score))
	return t
}

// bestColumn says where the best drop leads, by its score.
func (w wording) bestColumn() []Phrase {
	score := w.best.Score
	switch {
	case seenToWin(score):
		plies := max(score.Plies, coach.RunPlies(score.Eval))
		phrase := w.aboutBest("column-wins")
		phrase.Count = (plies + 1) / 2
		return []Phrase{phrase}
	case score.Outcome == Draw:
		return []Phrase{w.aboutBest("column-draws")}
	case score.Outcome == Loss:
		return []Phrase{w.aboutBest("column-holds-out")}
	}
	return []Phrase{w.aboutBest("column-looks-best")}
}

// followUp says how the best drop keeps a draw, if the rule for that is known.
func (w wording) followUp() []Phrase {
	index := slices.IndexFunc(w.Themes, func(t Theme) bool { return t.Idea == IdeaFollowUp })
	if index < 0 || seenToWin(w.best.Score) {
		return nil
	}
	theme := w.Themes[index]
	rows, found := rowsPhrase(theme.Player, theme.Cells, nil)
	if !found {
		return nil
	}
	return []Phrase{newPhrase("cannot-lose", theme.Player, theme.Column), rows}
}

// theme gives the most important theme that has words of its own.
func (w wording) theme() []Phrase {
	for _, t := range w.Themes {
		switch t.Idea {
		case IdeaSpoilsThreat:
			return []Phrase{newPhrase("spoils-threat", t.Player, t.Column, t.Cells...)}
		case IdeaOpenLines:
			return []Phrase{newPhrase("open-lines", t.Player, noColumn, t.Cells...)}
		case IdeaBreaksLines:
			return []Phrase{newPhrase("breaks-lines", t.Player, noColumn, t.Cells...)}
		}
	}
	return nil
}
