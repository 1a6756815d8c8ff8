// Draws Red's chances through a game.

import { costs, isEstimate } from "./coach.js";
import { byId } from "./dom.js";

/** @import { Explanation } from "../../wasm/types/index.js" */

// These are in the units of the viewBox in index.html.
const width = 300;
const height = 76;
const margin = 6;

/**
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 */
function addShape(name, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  byId("curve").append(element);
}

/**
 * @param {Explanation[]} drops
 * @param {number} count how many of them were made
 */
function pointAfter(drops, count) {
  const { chance, cost, verdict } = drops[Math.max(count - 1, 0)];
  const ownChance = count === 0 ? chance + cost : chance;
  const redChance = verdict.player === "red" ? ownChance : 100 - ownChance;
  return {
    x: margin + (count / drops.length) * (width - 2 * margin),
    y: height - margin - (redChance / 100) * (height - 2 * margin),
  };
}

/**
 * @param {Explanation[]} drops
 * @param {number} step the index of the drop on show
 */
export function drawPlot(drops, step) {
  byId("curve").replaceChildren();
  for (const [index, why] of drops.entries()) {
    const from = pointAfter(drops, index);
    const to = pointAfter(drops, index + 1);
    addShape("path", {
      class: isEstimate(why) ? "score estimate" : "score",
      d: `M${from.x} ${from.y}L${to.x} ${to.y}`,
    });
    if (index === step) addShape("path", { class: "cursor", d: `M${to.x} 0V${height}` });
  }
  for (const [index, why] of drops.entries()) {
    const { x, y } = pointAfter(drops, index + 1);
    if (why.cost >= costs.mistake) addShape("circle", { class: `error ${why.verdict.player}`, cx: x, cy: y, r: 3.5 });
  }
}

/**
 * The index of the drop under a click on the plot.
 * @param {MouseEvent} event
 * @param {number} count how many drops it shows
 */
export function stepAt(event, count) {
  const box = byId("plot").getBoundingClientRect();
  const x = ((event.clientX - box.left) / box.width) * width;
  const share = (x - margin) / (width - 2 * margin);
  return Math.round(share * count) - 1;
}
