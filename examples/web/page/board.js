// Draws the board. Each column is a button, with its number and a note over it.

import { computerToMove, discsOnShow, dropOnShow, isLive, whyOnShow } from "./state.js";
import { abbreviate, byId, describe, enable, letter, names, write } from "./text.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {{column: number, short: string, text: string, style: string}} Note */

const board = byId("board");
const columns = () => [...board.querySelectorAll("button")];
let discsDrawn = 0;

/** @param {Element} parent @param {string} className */
function addSpan(parent, className, text = "") {
  return parent.appendChild(Object.assign(document.createElement("span"), { className, textContent: text }));
}

/** @param {import("./state.js").Rules} rules */
function build({ columns: width, rows }) {
  if (board.dataset.size === `${width}x${rows}`) return;
  board.dataset.size = `${width}x${rows}`;
  byId("game").style.setProperty("--columns", String(width));
  byId("game").style.setProperty("--rows", String(rows));
  board.replaceChildren();
  byId("labels").replaceChildren();
  for (let column = 0; column < width; column++) {
    const label = addSpan(byId("labels"), "label");
    addSpan(label, "note");
    addSpan(label, "number", String(column + 1));
    const button = board.appendChild(Object.assign(document.createElement("button"), { className: "column", value: String(column) }));
    button.tabIndex = column === Math.floor(width / 2) ? 0 : -1;
    for (let row = rows - 1; row >= 0; row--) {
      const hole = addSpan(button, "hole");
      hole.dataset.name = letter(column) + (row + 1);
      hole.style.setProperty("--fall", String(rows - row));
      addSpan(hole, "");
    }
    addSpan(button, "letter").dataset.letter = letter(column);
  }
}

/** @param {(column: number) => void} drop */
export function onDrop(drop) {
  /** @param {Event} event */
  const columnOf = (event) => columns().findIndex((button) => button.contains(/** @type {Node} */ (event.target)));
  board.addEventListener("click", (event) => {
    // The second click of a double one is not a second drop.
    if (event.detail < 2 && columnOf(event) >= 0) drop(columnOf(event));
  });
  board.addEventListener("focusin", (event) => columns().forEach((button, column) => (button.tabIndex = column === columnOf(event) ? 0 : -1)));
  board.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
    const next = { ArrowLeft: columnOf(event) - 1, ArrowRight: columnOf(event) + 1, Home: 0, End: columns().length - 1 }[event.key];
    if (next === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    columns()[next]?.focus();
  });
}

export function focusBoard() {
  columns().find((button) => button.tabIndex === 0)?.focus({ preventScroll: true });
}

/** @param {State} s @returns {Note[]} */
function notesOf(s) {
  const drop = dropOnShow(s);
  if (s.lineStep > 0) return [];
  if (drop) {
    const best = { column: drop.best.column, short: "✓", text: `best, ${describe(drop.best.score)}`, style: "win best" };
    return [best, { column: drop.played.column, short: "✕", text: `played, ${describe(drop.played.score)}`, style: "loss" }];
  }
  const moves = (s.settings.hints && s.hints?.moves) || [];
  return moves.map(({ column, score }) => {
    const best = score.outcome === "unknown" ? column === s.hints?.choice : describe(score) === describe(moves[0].score);
    const short = best && score.outcome === "unknown" ? "★" : abbreviate(score);
    return { column, short, text: describe(score) + (best ? ", best" : ""), style: score.outcome + (best ? " best" : "") };
  });
}

/** @param {State} s */
export function drawBoard(s) {
  build(s.game.rules);
  const [discs, notes, marked] = [discsOnShow(s), notesOf(s), whyOnShow(s)?.cells ?? []];
  const line = isLive(s) ? s.game.winningLine : [];
  const [last, oneMore] = [discs.at(-1), discs.length === discsDrawn + 1];
  discsDrawn = discs.length;
  board.classList.toggle("won", line.length > 0);

  columns().forEach((button, column) => {
    const stack = discs.filter((disc) => disc.column === column);
    const spoken = [...button.querySelectorAll(".hole")].reverse().flatMap((hole, row) => {
      /** @param {{column: number, row: number}} cell */
      const here = (cell) => cell.column === column && cell.row === row;
      const [disc, element] = [stack.at(row), hole.children[0]];
      const falling = disc !== undefined && disc === last && (oneMore || element.classList.contains("falling"));
      const styles = { disc, [disc?.player ?? "none"]: disc, last: disc && disc === last, winning: line.some(here), falling };
      element.className = Object.keys(styles).filter((name) => styles[name]).join(" ");
      hole.classList.toggle("marked", marked.some(here));
      hole.classList.toggle("awaited", column === s.pending?.column && row === stack.length);
      return disc ? [names[disc.player] + (styles.winning ? " (winning)" : styles.last ? " (last drop)" : "")] : [];
    });

    const note = notes.find((n) => n.column === column);
    const label = byId("labels").children[column].children[0];
    write(label, note?.short ?? "");
    label.className = `note ${note?.style ?? ""}`;
    button.title = note?.text ?? "";
    const contents = spoken.length > 0 ? `from the bottom ${spoken.join(", ")}` : "empty";
    button.setAttribute("aria-label", `Column ${column + 1}, ${letter(column)}${note ? `, ${note.text}` : ""}: ${contents}`);
    const open = isLive(s) && !s.pending && !computerToMove(s) && s.game.legal.includes(column);
    enable(button, open || (s.lineStep === 0 && column === dropOnShow(s)?.best.column));
  });
}
