// Draws the view of a review: its summary, or one drop.

import { byId, enable, offer, write } from "./dom.js";
import { drawPlot } from "./plot.js";
import { costs, dropOnShow, isGoodGuess, letter, playerAfter } from "./state.js";
import { capitalized, isEstimate, kindOf, names } from "./text.js";

/** @typedef {import("./state.js").Review} Review */
/** @typedef {import("./state.js").Explanation} Explanation */
/** @typedef {import("../../wasm/types/index.js").Report} Report */
/** @typedef {import("./play.js").Scene} Scene */

/** The turning point, and then the costliest of the other drops. @param {Report} report */
function worthALook({ drops, turningPoint }) {
  const others = [...drops.keys()]
    .filter((i) => i !== turningPoint && drops[i].cost >= costs.slip)
    .sort((a, b) => drops[b].cost - drops[a].cost);
  return [...(turningPoint >= 0 ? [turningPoint] : []), ...others];
}

/** @param {Report} report */
function drawSummary(report) {
  const [steps, estimates] = [worthALook(report), report.drops.filter(isEstimate).length];
  write(byId("red-accuracy"), `${report.redAccuracy}%`);
  write(byId("yellow-accuracy"), `${report.yellowAccuracy}%`);
  const notes = [
    steps.length === 0 && "No drop cost much.",
    estimates > 0 &&
      `${estimates} of the ${report.drops.length} drops could not be solved, and are estimates, drawn dotted.`,
  ];
  offer("summary-note", notes.filter(Boolean).join(" "));
  byId("costly")
    .querySelectorAll("li")
    .forEach((item, i) => {
      item.hidden = i >= steps.length;
      if (item.hidden) return;
      const why = report.drops[steps[i]];
      item.dataset.step = String(steps[i]);
      write(
        item.children[0],
        `${steps[i] === report.turningPoint ? "Turning point: drop" : "Drop"} ${steps[i] + 1}, ${names[why.verdict.player]}’s ${why.cost >= costs.slip ? kindOf(why) : "drop"}`,
      );
      item.children[1].setAttribute("aria-label", `Try again: drop ${steps[i] + 1}`);
    });
}

/** @param {Review} review @param {number[]} columns @returns {import("./board.js").Picture} */
function pictureAfter({ game: { rules, discs: all }, step }, columns) {
  const discs = all.slice(0, step);
  for (const column of columns)
    discs.push({
      column,
      row: discs.filter((disc) => disc.column === column).length,
      player: playerAfter(rules, discs.length),
    });
  return { rules, discs };
}

/** @param {Explanation} why @returns {import("./board.js").Note} */
const playedNote = ({ verdict }) => ({ column: verdict.played.column, short: "✕", text: "played", style: "loss" });

/** @param {Review} review @param {Explanation} why @returns {Scene} */
function drawGuess(review, why) {
  const [tried, { player, played }] = [review.guess?.why, why.verdict];
  const good = tried && isGoodGuess(tried, why);
  write(
    byId("verdict"),
    !tried ? `${names[player]} played ${letter(played.column)}.` : good ? "Yes, that is better." : "Not that one.",
  );
  write(
    byId("sentence"),
    !tried ? "Drop where you think is better." : good ? tried.sentence : `${tried.nudge} Try another column.`,
  );
  const picture = pictureAfter(review, good ? [tried.verdict.played.column] : []);
  return {
    status: `Find a better drop for ${names[player]}`,
    side: player,
    picture: { ...picture, notes: [playedNote(why)], why: good ? tried : undefined },
  };
}

/** @param {Review} review @param {Explanation} why @returns {Scene} */
function drawDrop(review, why) {
  const [{ line, lineEnd, step = 0, game }, { player, played, best, grade }] = [review, why.verdict];
  const cost =
    why.cost > 0 ? ` It took ${names[player]}’s chances from ${why.chance + why.cost}% to ${why.chance}%.` : "";
  write(byId("verdict"), `${capitalized(kindOf(why))}${isEstimate(why) ? " (an estimate)" : ""}.`);
  write(byId("sentence"), why.sentence);
  write(byId("cost"), cost);
  write(byId("line-step"), `What follows: ${line} of ${why.line.length}`);
  enable(byId("line-back"), line > 0);
  for (const id of ["line-on", "line-end"]) enable(byId(id), line < why.line.length);
  offer("instead", grade !== "best" && `Play ${letter(best.column)} instead`);
  byId("guess").hidden = grade === "best";
  if (line > 0) {
    const end = line === why.line.length ? lineEnd : undefined;
    const status = !end
      ? "What would follow"
      : !end.over
        ? "The game goes on from here"
        : end.winner === "none"
          ? "That ends in a draw"
          : `That ends with ${names[end.winner]} winning`;
    return {
      status,
      side: end?.winner ?? "none",
      picture: { ...pictureAfter(review, why.line.slice(0, line)), winning: end?.winningLine },
    };
  }
  const notes = [{ column: best.column, short: "✓", text: "best", style: "win best" }, playedNote(why)];
  const picture = {
    ...pictureAfter(review, [played.column]),
    why,
    notes,
    awaited: grade === "best" ? undefined : best.column,
  };
  return {
    status: `Drop ${step + 1} of ${game.discs.length}: ${names[player]} in ${letter(played.column)}`,
    side: player,
    picture,
  };
}

/** @param {import("./state.js").State} s @returns {Scene} */
export function drawReview({ match, opening, review: kept, failure }) {
  const review = !opening && kept?.game.game === match?.game.game ? kept : undefined;
  const [report, why] = [review?.report?.drops.length ? review.report : undefined, review && dropOnShow(review)];
  const parts = {
    summary: report && !why,
    steps: report && !review?.guess,
    why,
    following: why && !review?.guess,
    reveal: review?.guess,
    chances: report && !review?.guess,
  };
  for (const [id, shown] of Object.entries(parts)) byId(id).hidden = !shown;
  if (!match) return { status: "Loading…", side: "none" };
  const whole = { rules: match.game.rules, discs: match.game.discs, winning: match.game.winningLine };
  if (!review || !report)
    return {
      status: review ? "Play first, then review" : failure ? "No review" : "Reviewing…",
      side: "none",
      picture: whole,
    };

  drawPlot(report.drops, review.step);
  enable(byId("earlier"), review.step !== 0);
  enable(byId("later"), review.step !== report.drops.length - 1);
  enable(byId("to-summary"), why !== undefined);
  write(byId("cost"), "");
  if (why) return (review.guess ? drawGuess : drawDrop)(review, why);
  drawSummary(report);
  const { over, winner } = match.game;
  return {
    status: !over ? "The game so far" : winner === "none" ? "A draw" : `${names[winner]} won`,
    side: winner,
    picture: whole,
  };
}
