// The scene of a review: one drop, with as much of the answer as the player has asked for.

import { costs, isBest, isEstimate, isGoodGuess, mistakesIn, movesOf, playedPlan } from "./coach.js";
import { dropOnShow, lineAfter, lineOnShow, planToPlay, readyReview } from "./review.js";
import { discsAfter, letter } from "./rules.js";
import { bestNote, withPlan, withReason, wrongNote } from "./scene.js";
import { counted, describePlan, names, sentences, waitingRule } from "./text.js";

/** @import { Explanation } from "../../wasm/types/index.js" */
/** @import { Line } from "./review.js" */
/** @import { Control, Picture, Scene } from "./scene.js" */
/** @import { Match, Review, State } from "./state.js" */

/** @typedef {Omit<Scene, "controls">} Lesson */

/** @param {Explanation} why */
function kindOf(why) {
  if (isBest(why)) return "Best move";
  if (why.reason === "misses-win") return "Missed win";
  if (why.reason === "misses-block") return "Missed block";
  if (why.cost >= costs.bigMistake) return "Big mistake";
  if (why.cost >= costs.mistake) return "Mistake";
  return why.cost >= costs.slip ? "Slip" : "Not quite the best";
}

/** @param {Review} review */
function headingOf(review) {
  const why = dropOnShow(review);
  const kind = isEstimate(why) ? `${kindOf(why)} (an estimate)` : kindOf(why);
  return review.step === review.report.turningPoint ? `Turning point: ${kind.toLowerCase()}.` : `${kind}.`;
}

/** @param {Explanation} why */
function describeCost({ verdict, chance, cost }) {
  if (cost === 0) return undefined;
  return `Column ${letter(verdict.played.column)} cut ${names[verdict.player]}’s chances from ${chance + cost}% to ${chance}%.`;
}

/**
 * Says whose drop a line follows, such as "Red’s better drop in c".
 * @param {Explanation} why
 * @param {Line} line
 */
function lineOwner({ verdict }, { columns }) {
  const drop = columns[0] === verdict.played.column ? "drop" : "better drop";
  return `${names[verdict.player]}’s ${drop} in ${letter(columns[0])}`;
}

/**
 * @param {Review} review
 * @param {number[]} columns
 * @returns {Picture}
 */
function pictureAfter({ game, step }, columns) {
  return { rules: game.rules, discs: discsAfter(game, step, columns) };
}

/**
 * Shows the played drop and what was at stake, without naming a better drop.
 * @param {Review} review
 * @returns {Lesson}
 */
function nudgeLesson(review) {
  const why = dropOnShow(review);
  const { player, played } = why.verdict;
  const { game, step, report } = review;
  const picture = pictureAfter(review, [played.column]);
  if (mistakesIn(report).includes(step)) {
    picture.blamed = game.discs[step];
    picture.notes = [wrongNote(played.column, "played")];
  }
  return {
    status: `Drop ${step + 1} of ${game.discs.length}: ${names[player]} in ${letter(played.column)}`,
    side: player,
    picture,
    heading: headingOf(review),
    words: why.nudge,
    detail: describeCost(why),
  };
}

/**
 * Says where the better drop leads. It replaces the coach's sentence when that is about the played drop's plan.
 * @param {Explanation} why
 */
function describeBetter({ verdict }) {
  const { score } = verdict.best;
  if (score.outcome === "win") return `With best play, it wins in ${counted(movesOf(score), "move")}.`;
  if (score.outcome === "draw") return "With best play, it draws.";
  return score.outcome === "loss" ? "It loses too, but holds out longer." : "That is the computer’s estimate.";
}

/**
 * @param {Review} review
 * @param {Line} line
 */
function wordsOfLine(review, line) {
  const why = dropOnShow(review);
  if (line.plan) return describePlan(line.plan, lineOwner(why, line));
  if (review.shown === "better") return playedPlan(why) ? describeBetter(why) : why.sentence;
  return isBest(why) ? why.sentence : why.nudge;
}

/**
 * @param {Review} review
 * @param {Line} line
 * @returns {Picture}
 */
function pictureOfLine(review, line) {
  const why = dropOnShow(review);
  const { played, best } = why.verdict;
  const picture = { ...nudgeLesson(review).picture, ...pictureAfter(review, line.columns.slice(0, review.depth)) };
  if (review.shown === "better") {
    picture.blamed = undefined;
    picture.notes = [bestNote(best.column), wrongNote(played.column, "played")];
  }
  if (review.depth === line.columns.length) picture.winning = review.lineEnd?.winningLine;
  if (line.plan) return withPlan(picture, line.plan, review.step);
  // An explanation's cells only make sense right after the first drop of why.line.
  const isStartOfReason = review.depth === 1 && why.line[0] === line.columns[0];
  return isStartOfReason ? withReason(picture, why) : picture;
}

/**
 * @param {Review} review
 * @param {Line} line
 * @returns {Lesson}
 */
function lineLesson(review, line) {
  const why = dropOnShow(review);
  const { depth, lineEnd, shown } = review;
  const lesson = { ...nudgeLesson(review), picture: pictureOfLine(review, line), words: wordsOfLine(review, line) };
  if (line.plan?.finish === "wait") lesson.detail = waitingRule(line.plan);
  if (shown === "better") lesson.heading = `Column ${letter(why.verdict.best.column)} is better.`;
  if (shown === "better" || depth > 1) lesson.status = `After ${lineOwner(why, line)}`;

  const isAtEnd = depth > 1 && depth === line.columns.length;
  if (!isAtEnd || !lineEnd?.over) return lesson;
  const { winner } = lineEnd;
  const status = winner === "none" ? "That ends in a draw" : `That ends with ${names[winner]} winning`;
  return { ...lesson, status, side: winner };
}

/**
 * Says how good an accepted try is, without naming a better one.
 * @param {Explanation} tried
 */
function praise(tried) {
  if (isBest(tried)) return "Yes, that is the best.";
  if (isEstimate(tried)) return "Yes, that looks better.";
  if (tried.verdict.played.score.outcome === "win") return "Yes, that wins. There is a faster win too.";
  return "Yes, that holds out longer.";
}

/**
 * A try is drawn as a ghost, so that the board is ready for the next one.
 * @param {Review} review
 * @returns {Lesson}
 */
function guessLesson(review) {
  const why = dropOnShow(review);
  const { player, played } = why.verdict;
  const { column, why: tried } = review.guess ?? {};
  const ghosts = column === undefined ? [] : pictureAfter(review, [column]).discs.slice(-1);
  const picture = { ...pictureAfter(review, []), ghosts, notes: [wrongNote(played.column, "played")] };
  const lesson = { status: `Find a better drop for ${names[player]}`, side: player, picture };

  if (!tried) {
    const heading = `${names[player]} played ${letter(played.column)}.`;
    return { ...lesson, heading, words: "Drop a disc in a better column." };
  }
  if (!isGoodGuess(tried, why)) {
    const heading = column === played.column ? "That is the drop that was played." : "Not that one.";
    return { ...lesson, heading, words: sentences(tried.nudge, "Try another column.") };
  }
  const accepted = { ...lesson, status: "You found it", heading: praise(tried) };
  const plan = playedPlan(tried);
  if (plan) {
    const words = describePlan(plan, "your drop");
    return { ...accepted, words, detail: waitingRule(plan), picture: withPlan(picture, plan, review.step) };
  }
  return isBest(tried) ? { ...accepted, words: tried.sentence, picture: withReason(picture, tried) } : accepted;
}

/**
 * The label warns when the player would change sides.
 * @param {Review} review
 * @param {Match} match
 * @returns {Control}
 */
function insteadControl(review, { settings }) {
  if (review.shown !== "better") return {};
  const { player, best } = dropOnShow(review).verdict;
  const changesSides = settings.opponent !== "human" && player !== settings.color;
  const label = `Play ${letter(best.column)} instead`;
  return { enabled: true, label: changesSides ? `${label}, as ${names[player]}` : label };
}

/**
 * @param {Review} review
 * @param {Match} match
 * @returns {Scene["controls"]}
 */
function controlsOf(review, match) {
  const { step, depth, report, shown } = review;
  const why = dropOnShow(review);
  const line = lineOnShow(review);
  const playedLine = lineAfter(why, why.verdict.played.column);
  const hasMore = line !== undefined && depth < line.columns.length;
  const plan = planToPlay(review);
  return {
    earlier: { enabled: step > 0 },
    "next-mistake": { enabled: mistakesIn(report).some((index) => index !== step) },
    later: { enabled: step < report.drops.length - 1 },
    guess: { enabled: !isBest(why), pressed: review.guess !== undefined },
    why: {
      enabled: !isBest(why) && (playedLine.plan !== undefined || playedLine.columns.length > 1),
      pressed: shown === "played",
    },
    better: { enabled: !isBest(why), pressed: shown === "better" },
    "play-out": { enabled: plan !== undefined, label: plan && `Play it out as ${names[plan.player]}` },
    "line-step": { label: line && `After ${lineOwner(why, line)}: ${depth} of ${line.columns.length}` },
    "line-back": { enabled: line !== undefined && depth > 1 },
    "line-on": { enabled: hasMore },
    "line-end": { enabled: hasMore },
    instead: insteadControl(review, match),
    "red-accuracy": { label: `${report.redAccuracy}%` },
    "yellow-accuracy": { label: `${report.yellowAccuracy}%` },
  };
}

/** @param {State} state */
function statusWithoutReview({ match, pendingGame, failure }) {
  if (!match || pendingGame) return "Loading…";
  if (match.game.discs.length === 0) return "Play first, then review";
  return failure ? "No review" : "Reviewing…";
}

/**
 * @param {State} state
 * @returns {Scene}
 */
export function reviewScene(state) {
  const { match } = state;
  const review = readyReview(state);
  if (!review || !match) {
    const picture = match && { rules: match.game.rules, discs: match.game.discs, winning: match.game.winningLine };
    return { status: statusWithoutReview(state), picture, controls: {} };
  }
  const controls = controlsOf(review, match);
  if (review.guess) return { ...guessLesson(review), controls };
  const line = lineOnShow(review);
  return { ...(line ? lineLesson(review, line) : nudgeLesson(review)), controls };
}
