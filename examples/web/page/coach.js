// What the page concludes from the coach's explanations.

/** @import { Explanation, Plan, Report, Score } from "../../wasm/types/index.js" */
/** @import { Miss, SavedGame } from "./state.js" */

/** The cost (points of chance lost) from which a drop gets each name. They match the library's Verdict.Cost. */
export const costs = { slip: 10, mistake: 20, bigMistake: 35 };

/** How long the coach may think about a game or a drop, in milliseconds. */
export const coachTime = 3000;

/**
 * How many drops the winner still makes.
 * @param {Score} score
 */
export function movesOf(score) {
  return Math.ceil(score.plies / 2);
}

/** @param {Explanation} why */
export function isBest(why) {
  return why.verdict.grade === "best";
}

/** @param {Explanation} why */
export function isEstimate({ verdict }) {
  return verdict.played.score.outcome === "unknown" || verdict.best.score.outcome === "unknown";
}

/**
 * The plan that starts with a drop in this column, if the coach found one.
 * @param {Explanation} why
 * @param {number} column
 * @returns {Plan | undefined}
 */
export function planAfter(why, column) {
  return why.plans?.find((plan) => plan.drops[0].column === column);
}

/**
 * The plan of whoever wins after the drop that is explained.
 * @param {Explanation} why
 */
export function playedPlan(why) {
  return planAfter(why, why.verdict.played.column);
}

/** @param {Explanation} why */
export function givesWinAway({ verdict }) {
  return verdict.best.score.outcome === "win" && ["draw", "loss"].includes(verdict.played.score.outcome);
}

/**
 * Whether a second try is good enough: it keeps the best outcome, though it need not be the fastest way.
 * @param {Explanation} tried
 * @param {Explanation} original the drop that was made in the game
 */
export function isGoodGuess(tried, original) {
  const { played, best } = tried.verdict;
  if (played.column === original.verdict.played.column) return false;
  if (isBest(tried)) return true;
  if (isEstimate(tried)) return tried.cost < Math.min(costs.slip, original.cost) / 2;
  // Where every drop loses, a try must at least hold out longer.
  if (best.score.outcome === "loss") return played.score.plies > original.verdict.played.score.plies;
  return played.score.outcome === best.score.outcome;
}

/**
 * The indexes of the drops that are worth a look, in the order of the game.
 * @param {Report} report
 */
export function mistakesIn({ drops, turningPoint }) {
  return [...drops.keys()].filter((index) => index === turningPoint || drops[index].cost >= costs.slip);
}

/**
 * What a drop overlooked: a way for the player to win, or else a way for the opponent to win.
 * @param {Explanation} why
 * @returns {Miss | undefined}
 */
export function missOf(why) {
  if (isBest(why)) return undefined;
  if (why.reason === "misses-win") return "win";
  if (why.reason === "misses-block") return "block";
  if (why.verdict.grade !== "blunder" || why.cost < costs.slip) return undefined;
  const plan = planAfter(why, why.verdict.best.column) ?? playedPlan(why);
  return plan?.finish;
}

/**
 * What the player missed in a game. The drops of the computer, and those that came with a link, do not count.
 * @param {SavedGame} saved
 * @param {Report} report
 * @returns {Miss[]}
 */
export function missesIn(saved, report) {
  const ownDrops = report.drops.slice(saved.givenDrops).filter((why) => why.verdict.player === saved.settings.color);
  return ownDrops.flatMap((why) => missOf(why) ?? []);
}
