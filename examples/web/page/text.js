// Words for the page. "In 3" always counts the moves of the winner.

import { costs } from "./state.js";

/** @typedef {import("../../wasm/types/index.js").Score} Score */

export const names = { red: "Red", yellow: "Yellow", none: "Nobody" };

/** @param {string} text */
export const capitalized = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} opponent */
export const opponentName = (opponent) => capitalized(opponent.replace("skill", "strength "));

/** @param {Score} score */
const movesOf = ({ plies }) => Math.ceil(plies / 2);

/** @param {number} count */
export const inMoves = (count) => `in ${count} ${count === 1 ? "move" : "moves"}`;

/** @param {Score} score */
export const describe = (score) =>
  ({
    win: `wins ${inMoves(movesOf(score))}`,
    loss: `lets the other side win ${inMoves(movesOf(score))}`,
    draw: "draws",
    unknown: "is not solved",
  })[score.outcome];

/** The same, to fit over a column. @param {Score} score */
export const abbreviate = (score) =>
  ({ win: `+${movesOf(score)}`, loss: `−${movesOf(score)}`, draw: "=", unknown: "?" })[score.outcome];

/** @param {import("./state.js").Explanation} why */
export function kindOf({ reason, cost, verdict }) {
  if (verdict.grade === "best") return "best move";
  if (reason === "misses-win" || reason === "misses-block") return reason.replace("misses-", "missed ");
  return Object.entries(costs).findLast(([, least]) => cost >= least)?.[0] ?? "a little short of best";
}

/** @param {import("./state.js").Explanation} why */
export const isEstimate = ({ verdict }) =>
  verdict.played.score.outcome === "unknown" || verdict.best.score.outcome === "unknown";

/** Says why the back end refused, for a player. @param {import("./ask.js").Failure} failure */
export function describeFailure({ code, message }) {
  switch (code) {
    case "syntax":
    case "column-full":
    case "game-over":
    case "invalid-board":
      return `That game cannot be read in full (${message}).`;
    case "invalid-rules":
      return `That board is not possible (${message}).`;
    case "too-large":
      return "That is too long to be a game.";
    case "no-puzzle":
      return "No puzzle of that length was found for this board.";
    case "not-a-puzzle":
      return "The link’s position is not the puzzle that it says.";
    case "timeout":
      return "That took too long to work out.";
  }
  return "Something went wrong. Your game is safe.";
}
