// Draws Red's chances through a game.

import { byId } from "./dom.js";
import { costs } from "./state.js";
import { isEstimate } from "./text.js";

const [width, height, margin] = [300, 76, 6];

/** @param {string} name @param {Record<string, string | number>} attributes */
function shape(name, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  element.textContent = text;
  return element;
}

/** @param {import("./state.js").Explanation[]} drops @param {number | undefined} step */
export function drawPlot(drops, step) {
  /** @param {number} index of a drop, or -1 for the start */
  const point = (index) => {
    const { chance, cost, verdict } = drops[Math.max(index, 0)];
    const own = index < 0 ? chance + cost : chance;
    const red = verdict.player === "red" ? own : 100 - own;
    return [
      margin + ((index + 1) * (width - 2 * margin)) / drops.length,
      height - margin - (red * (height - 2 * margin)) / 100,
    ];
  };
  byId("plot").replaceChildren(
    shape("path", { class: "reds-half", d: `M0 0H${width}V${height / 2}H0` }),
    shape("path", { class: "axis", d: `M0 ${height / 2}H${width}` }),
    shape("text", { x: 8, y: 12 }, "Red ahead"),
    shape("text", { x: 8, y: height - 4 }, "Yellow ahead"),
    ...drops.map((why, i) =>
      shape("path", { class: isEstimate(why) ? "score estimate" : "score", d: `M${point(i - 1)}L${point(i)}` }),
    ),
    ...drops.flatMap((why, i) =>
      why.cost >= costs.mistake
        ? [shape("circle", { class: `error ${why.verdict.player}`, cx: point(i)[0], cy: point(i)[1], r: 3.5 })]
        : [],
    ),
    shape("path", { class: "cursor", d: step === undefined ? "" : `M${point(step)[0]} 0V${height}` }),
  );
}

/** The drop under a click on the plot of so many. @param {MouseEvent} event @param {number} count */
export function stepAt(event, count) {
  const box = byId("plot").getBoundingClientRect();
  return Math.round(((((event.clientX - box.left) / box.width) * width - margin) * count) / (width - 2 * margin)) - 1;
}
