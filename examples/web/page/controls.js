// The form for a new game, and the menus. Nothing in the form takes effect until it is sent.

import { byId, field } from "./dom.js";
import { isOpponent, maxSkill, rulesText } from "./state.js";
import { opponentName } from "./text.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("setup"));

/** @param {number} from @param {number} to */
const numbers = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => from + i);

for (const select of document.querySelectorAll("select")) {
  const { from, to, levels } = select.dataset;
  for (const n of from ? numbers(Number(from), Number(to)) : []) select.add(new Option(String(n)));
  for (const level of levels === undefined
    ? []
    : ["easy", "medium", "hard", "perfect", ...numbers(1, maxSkill).map((n) => `skill${n}`)]) {
    select.add(new Option(opponentName(level) + (level.startsWith("skill") ? ` of ${maxSkill}` : ""), level));
  }
}

const drawSides = () => void (byId("color-label").hidden = field("opponent").value === "human");
field("opponent").onchange = drawSides;
byId("cancel").onclick = () => dialog.close();

/** @param {import("./state.js").Choices} choices */
export function showForm({ opponent, color, rules }) {
  const [columns, rows, connect = "4"] = rules.match(/\d+/g) ?? [];
  for (const [id, value] of Object.entries({
    opponent,
    color,
    columns,
    rows,
    connect,
    first: rules.endsWith("y") ? "yellow" : "red",
    pasted: "",
  }))
    field(id).value = value ?? "";
  byId("boards").toggleAttribute("open", !/^7x6(c4)?$/.test(rules));
  drawSides();
  dialog.showModal();
  byId("start").focus();
}

/** @param {(chosen: Parameters<typeof import("./update.js").start>[1], pasted: string) => void} start */
export function onStart(start) {
  byId("form").onsubmit = (event) => {
    event.preventDefault();
    dialog.close();
    const [opponent, side] = [
      field("opponent").value,
      (/** @type {string} */ id) => (field(id).value === "yellow" ? "yellow" : "red"),
    ];
    const [columns, rows, connect] = ["columns", "rows", "connect"].map((id) => Number(field(id).value));
    if (isOpponent(opponent))
      start(
        { opponent, color: side("color"), rules: rulesText({ columns, rows, connect, first: side("first") }) },
        field("pasted").value.trim(),
      );
  };
}

/** In a menu, a field or the form, a key is for that. @param {Event} event */
export const isForAField = (event) =>
  dialog.open || event.target instanceof HTMLSelectElement || event.target instanceof HTMLInputElement;
