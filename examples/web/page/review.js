// Draws the coach: the reason for a hint or a move, its line, and the review of the game.

import { dropOnShow, isMistake, reviewedDrops, whyOnShow } from "./state.js";
import { byId, describe, enable, letter, names, write } from "./text.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {import("./state.js").Reviewed} Reviewed */

const plot = { width: 300, height: 130, margin: 10 };

/** @param {string} name @param {Record<string, string | number>} attributes */
function shape(name, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  element.textContent = text;
  return element;
}

/** @param {State} s @param {Reviewed[]} drops @param {(step: number) => void} go */
function drawPlot(s, drops, go) {
  const stride = (plot.width - 2 * plot.margin) / s.game.discs.length;
  const mostPoints = (s.game.rules.columns * s.game.rules.rows) / 2;
  /** @param {number} count of drops */
  const x = (count) => plot.margin + count * stride;
  // The square root sets a slow win well apart from a draw.
  /** @param {Reviewed} drop @param {"played" | "best"} move */
  const y = (drop, move) => {
    const forRed = drop[move].score.points * (drop.player === "red" ? 1 : -1);
    return plot.height / 2 - Math.sign(forRed) * Math.sqrt(Math.abs(forRed) / mostPoints) * (plot.height / 2 - 18);
  };
  /** @param {Reviewed} drop */
  const point = (drop) => `${x(drop.move + 1)} ${y(drop, "played")}`;
  byId("plot").replaceChildren(
    shape("text", { x: 8, y: 14 }, "Red wins"),
    shape("text", { x: 8, y: plot.height - 6 }, "Yellow wins"),
    shape("path", { class: "axis", d: `M0 ${plot.height / 2}H${plot.width}` }),
    shape("path", { class: "cursor", d: s.step === undefined ? "" : `M${x(s.step + 1)} 18V${plot.height - 18}` }),
    shape("path", { class: "score", d: `M${x(drops[0].move)} ${y(drops[0], "best")}L${drops.map(point).join("L")}` }),
    ...drops.filter(isMistake).map((drop) => shape("path", { class: "blunder", d: `M${point(drop)}m-3.5 -3.5l7 7m0 -7l-7 7` })),
  );
  byId("plot").onclick = (event) => {
    const box = byId("plot").getBoundingClientRect();
    go(Math.round((((event.clientX - box.left) / box.width) * plot.width - plot.margin) / stride) - 1);
  };
}

/** @param {Reviewed} drop */
function kindOf({ reason, grade }) {
  if (reason === "misses-win") return "missed win";
  if (reason === "misses-block") return "missed block";
  return { best: "best move", inaccuracy: "inaccuracy", blunder: "blunder" }[grade];
}

/** @param {State} s @param {Reviewed[]} mistakes @param {(step: number) => void} go */
function drawMistakes(s, mistakes, go) {
  const list = byId("blunders");
  const texts = mistakes.map((drop) => `${drop.move + 1}. ${names[drop.player]}: ${kindOf(drop)}`);
  // The buttons outlive a step, so that one of them can keep the focus.
  while (list.children.length > texts.length) list.lastElementChild?.remove();
  mistakes.forEach((drop, i) => {
    const button = /** @type {HTMLElement} */ (list.children.item(i) ?? list.appendChild(document.createElement("button")));
    write(button, texts[i]);
    button.onclick = () => go(drop.move);
    button.setAttribute("aria-pressed", String(drop.move === s.step));
  });
}

/** @param {State} s @param {Reviewed[]} drops */
function summary(s, drops) {
  const [mistakes, unsolved] = [drops.filter(isMistake).length, s.game.discs.length - drops.length];
  const count = mistakes === 0 ? "No blunders, missed wins or missed blocks." : `${mistakes} ${mistakes === 1 ? "mistake" : "mistakes"} to look at.`;
  if (drops.length === 0) return "This game would take too long to solve.";
  return `${count} ${unsolved > 0 ? `The first ${unsolved} moves would take too long to solve.` : "Step back through the game."}`;
}

/** @param {State} s */
function heading(s) {
  const drop = dropOnShow(s);
  if (drop) {
    const played = `Move ${drop.move + 1}, ${kindOf(drop)}: ${letter(drop.played.column)}, ${describe(drop.played.score)}.`;
    return drop.grade === "best" ? played : `${played} Best: ${letter(drop.best.column)}, ${describe(drop.best.score)}.`;
  }
  if (s.settings.hints && s.hints) {
    const { choice, moves } = s.hints;
    return `Hint: column ${choice + 1} (${letter(choice)}), ${describe(moves[0].score)}.`;
  }
  return s.review ? summary(s, reviewedDrops(s)) : "";
}

/** @param {State} s @param {(step: number) => void} go shows the move that has so many before it */
export function drawCoach(s, go) {
  const [drops, drop, why] = [reviewedDrops(s), dropOnShow(s), whyOnShow(s)];
  byId("coach").hidden = !s.review && !s.settings.hints;
  write(byId("verdict"), heading(s));
  write(byId("sentence"), why?.sentence ?? "");
  write(byId("line-step"), `Line ${s.lineStep}/${why?.line.length ?? 0}`);
  enable(byId("line-back"), s.lineStep > 0);
  enable(byId("line-on"), s.lineStep < (why?.line.length ?? 0));
  byId("legend").hidden = !s.settings.hints;

  byId("steps").hidden = byId("review").hidden = drops.length === 0;
  if (drops.length === 0) return;
  const step = s.step ?? s.game.discs.length;
  byId("earlier").onclick = () => go(step - 1);
  byId("later").onclick = () => go(step + 1);
  enable(byId("earlier"), step > drops[0].move);
  enable(byId("later"), drop !== undefined);
  enable(byId("resume"), drop !== undefined);
  enable(byId("better"), drop !== undefined && drop.grade !== "best");
  write(byId("better"), drop && drop.grade !== "best" ? `Play ${letter(drop.best.column)} instead` : "Play the best");
  drawPlot(s, drops, go);
  drawMistakes(s, drops.filter(isMistake), go);
}
