// Draws the board. Each column is a button, with its letter under it and a note over it.

import { byId, enable, write } from "./dom.js";
import { letter } from "./state.js";
import { names } from "./text.js";

/** @typedef {import("../../wasm/types/index.js").Cell} Cell */
/** @typedef {{column: number, short: string, text: string, style: string}} Note */
/**
 * @typedef {object} Picture
 * @property {import("./state.js").Rules} rules
 * @property {import("../../wasm/types/index.js").Disc[]} discs
 * @property {Cell[]} [winning]
 * @property {import("./state.js").Explanation} [why] whose cells and discs to mark
 * @property {Note[]} [notes]
 * @property {number} [awaited] the column of a drop that is on its way
 */

const board = byId("board");
const columns = () => [...board.querySelectorAll("button")];
const doubleClickTime = 250; // ms
let discsDrawn = 0;

/** @param {Element} parent @param {string} className */
const addSpan = (parent, className, text = "") =>
  parent.appendChild(Object.assign(document.createElement("span"), { className, textContent: text }));

/** @param {import("./state.js").Rules} rules */
function build({ columns: width, rows }) {
  if (board.dataset.size === `${width}x${rows}`) return;
  board.dataset.size = `${width}x${rows}`;
  byId("game").style.setProperty("--columns", String(width));
  byId("game").style.setProperty("--rows", String(rows));
  board.replaceChildren();
  byId("notes").replaceChildren();
  for (let column = 0; column < width; column++) {
    addSpan(byId("notes"), "note");
    const button = board.appendChild(Object.assign(document.createElement("button"), { className: "column" }));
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
  let lastClick = -Infinity;
  board.addEventListener("click", (event) => {
    // A browser counts far slower clicks as double ones too, and those are meant.
    const bounced = event.detail > 1 && event.timeStamp - lastClick < doubleClickTime;
    lastClick = event.timeStamp;
    if (!bounced && columnOf(event) >= 0) drop(columnOf(event));
  });
  board.addEventListener("focusin", (event) =>
    columns().forEach((button, column) => (button.tabIndex = column === columnOf(event) ? 0 : -1)),
  );
  board.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
    const next = {
      ArrowLeft: columnOf(event) - 1,
      ArrowRight: columnOf(event) + 1,
      Home: 0,
      End: columns().length - 1,
    }[event.key];
    if (next === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    columns()[next]?.focus();
  });
}

export function focusBoard() {
  columns()
    .find((button) => button.tabIndex === 0)
    ?.focus({ preventScroll: true });
}

/** @param {Picture} picture @param {boolean} open whether it takes drops */
export function drawBoard({ rules, discs, winning = [], why, notes = [], awaited }, open) {
  build(rules);
  const [last, oneMore] = [discs.at(-1), discs.length === discsDrawn + 1];
  discsDrawn = discs.length;
  board.classList.toggle("won", winning.length > 0);
  const named = why?.cells.length ? why.cells : (why?.themes?.[0].cells ?? []);

  columns().forEach((button, column) => {
    const stack = discs.filter((disc) => disc.column === column);
    const spoken = [...button.querySelectorAll(".hole")].reverse().flatMap((hole, row) => {
      /** @param {Cell} cell */
      const here = (cell) => cell.column === column && cell.row === row;
      const [disc, element] = [stack.at(row), hole.children[0]];
      const falling = disc !== undefined && disc === last && (oneMore || element.classList.contains("falling"));
      const styles = {
        disc,
        [disc?.player ?? "none"]: disc,
        last: disc && disc === last,
        winning: winning.some(here),
        falling,
      };
      element.className = Object.keys(styles)
        .filter((name) => styles[name])
        .join(" ");
      hole.classList.toggle("marked", named.some(here) || (why?.discs ?? []).some(here));
      hole.classList.toggle("named", named.some(here) && !why?.discs?.some(here));
      hole.classList.toggle("awaited", column === awaited && row === stack.length);
      return disc ? [names[disc.player] + (styles.winning ? " (winning)" : styles.last ? " (last drop)" : "")] : [];
    });

    const [note, label] = [notes.find((n) => n.column === column), byId("notes").children[column]];
    write(label, note?.short ?? "");
    label.className = `note ${note?.style ?? ""}`;
    button.title = note?.text ?? "";
    const contents = spoken.length > 0 ? `from the bottom ${spoken.join(", ")}` : "empty";
    button.setAttribute("aria-label", `Column ${letter(column)}${note ? `, ${note.text}` : ""}: ${contents}`);
    enable(button, open && stack.length < rules.rows);
  });
}
