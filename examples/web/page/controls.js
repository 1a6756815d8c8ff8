// Draws the status and the controls, and reads the controls.

import { computerToMove, discsOnShow, hasDropped, isLive, nextSkills, playerAfter, skillOf, twoPlayers } from "./state.js";
import { byId, enable, names, opponentName, write } from "./text.js";

/** @typedef {import("./state.js").State} State */

/** @param {string} id */
export const field = (id) => /** @type {HTMLSelectElement | HTMLInputElement} */ (byId(id));

for (const select of document.querySelectorAll("select")) {
  for (let n = Number(select.dataset.from); n <= Number(select.dataset.to); n++) select.add(new Option(String(n), String(n), false, String(n) === select.dataset.start));
}

/** @returns {import("./state.js").Rules} */
export const chosenRules = () => ({
  columns: Number(field("columns").value),
  rows: Number(field("rows").value),
  connect: Number(field("connect").value),
  first: field("first").value === "yellow" ? "yellow" : "red",
});

/** @param {import("./state.js").Rules} rules */
export function drawRules(rules) {
  for (const [name, value] of Object.entries(rules)) field(name).value = String(value);
}

export const chosenOpponent = () => (field("opponent").value === "skill" ? `skill${field("skill").value}` : field("opponent").value);

export const drawDial = () => write(byId("skill-value"), field("skill").value);

/** @param {import("./state.js").Settings} settings */
export function drawSettings({ opponent, color }) {
  field("opponent").value = opponent.replace(/\d+/, "");
  field("color").value = color;
  if (opponent !== "human") field("skill").value = String(skillOf(opponent));
  drawDial();
}

/** @param {State} s */
function status(s) {
  const { game, settings, puzzle } = s;
  if (!s.loaded) return "Loading…";
  if (s.lineStep > 0) return "What would follow";
  if (s.step !== undefined) return `Before move ${s.step + 1}`;
  if (game.over && game.winner === "none") return "Draw";
  if (game.over && twoPlayers(s)) return `${names[game.winner]} wins`;
  if (game.over) return game.winner !== settings.color ? "You lose" : puzzle ? "You win. Puzzle solved!" : "You win";
  if (twoPlayers(s)) return `${names[game.turn]} to move`;
  if (computerToMove(s)) return `${opponentName(settings.opponent)} is thinking…`;
  return puzzle ? `${names[game.turn]} to win in ${puzzle.moves - (game.discs.length - puzzle.discs) / 2}` : `Your move, ${names[game.turn]}`;
}

/** @param {State} s */
export function drawControls(s) {
  write(byId("status"), status(s));
  const side = s.game.over && isLive(s) ? s.game.winner : playerAfter(s.game.rules, discsOnShow(s).length);
  byId("turn-disc").className = `disc ${side}`;
  byId("working").classList.toggle("on", s.working !== "");
  byId("working").title = s.working;
  byId("game").setAttribute("aria-busy", String(s.pending !== undefined));
  byId("hints").setAttribute("aria-pressed", String(s.settings.hints));
  enable(byId("undo"), hasDropped(s) || s.pending?.column !== undefined);

  const last = s.game.discs.at(-1);
  const dropped = last && isLive(s) ? `${names[last.player]} dropped in column ${last.column + 1}, row ${last.row + 1}. ` : "";
  write(byId("announcer"), dropped + status(s));

  const offers = nextSkills(s);
  byId("offers").hidden = offers.length === 0;
  byId("offers").querySelectorAll("button").forEach((button, i) => {
    button.hidden = i >= offers.length;
    button.value = `skill${offers[i]}`;
    write(button, `${offers[i] > skillOf(s.settings.opponent) ? "Step up" : "Step down"} to ${offers[i]}`);
  });
  byId("puzzle-link").hidden = !s.puzzle;
}
