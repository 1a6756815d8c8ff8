// Ties the controls, the address and the browser's storage to the game.

import { addressOf, choicesText, linkToMatch, readChoices, readLink, readPasted } from "./address.js";
import { ask, pause } from "./ask.js";
import { onDrop } from "./board.js";
import { isForAField, onStart, showForm } from "./controls.js";
import { byId, field } from "./dom.js";
import { run } from "./game.js";
import { stepAt } from "./plot.js";
import { draw } from "./screen.js";
import { discsInPlay, isOpponent, newState } from "./state.js";
import * as update from "./update.js";

/** @typedef {import("./state.js").State} State */

const discFalls = 300; // ms
const randomSeed = () => Math.floor(Math.random() * 2 ** 32);
const todaysSeed = (now = new Date()) => now.getFullYear() * 10_000 + (now.getMonth() + 1) * 100 + now.getDate();

/** Reads an item, or writes it. Where storage is refused, nothing is remembered. @param {string} name @param {string} [value] */
function stored(name, value) {
  try {
    if (value !== undefined) localStorage.setItem(`connect4 ${name}`, value);
    return localStorage.getItem(`connect4 ${name}`) ?? "";
  } catch {
    return "";
  }
}

let state = newState(readChoices(stored("choices")));
let entries = 0;

/** @param {State} s */
function record(s) {
  if (s.choices !== state.choices) stored("choices", choicesText(s.choices));
  if (s.match && s.match !== state.match) stored("game", linkToMatch(s.match));
  const address = addressOf((state = s));
  if (!address) return;
  if (address !== location.search) history[entries === s.entries ? "replaceState" : "pushState"](null, "", address);
  entries = s.entries;
}

const dispatch = run(state, {
  ask,
  pace: () => pause(discFalls),
  draw: (s, activity) => (record(s), draw(s, activity)),
});

/** Shows what the address holds or, if it holds no game, the one in progress. @param {State} s */
function followAddress(s) {
  const [link, kept] = [readLink(location.search), readLink(stored("game"))];
  const usual = { game: "", rules: s.choices.rules, settings: s.choices, review: false, problems: [] };
  const inProgress = kept?.problems.length === 0 && !kept.puzzle ? kept : usual;
  if (!link || (link.puzzle && !s.match)) s = update.follow(s, inProgress, "link", 0);
  return link ? update.follow(s, link, "link", randomSeed()) : s;
}

/** @param {string} text @param {import("./state.js").Settings} settings */
const paste = (text, settings) =>
  text.trim() && dispatch((s) => update.follow(s, readPasted(text, settings), "paste", randomSeed()));

/** @param {State} s @param {number} drops */
const stepBy = (s, drops) =>
  update.showStep(s, s.review?.step === undefined ? (drops > 0 ? 0 : Infinity) : s.review.step + drops);

/** @type {Record<string, (s: State) => State>} */
const buttons = {
  undo: update.undo,
  hints: update.toggleHints,
  back: update.goBack,
  dismiss: update.dismiss,
  "to-review": (s) => update.show(s, "review", 0),
  "to-summary": (s) => update.showStep(s, undefined),
  earlier: (s) => stepBy(s, -1),
  later: (s) => stepBy(s, 1),
  "line-back": (s) => update.stepLine(s, -1),
  "line-on": (s) => update.stepLine(s, 1),
  "line-end": (s) => update.stepLine(s, Infinity),
  guess: (s) => update.showStep(s, s.review?.step, true),
  reveal: (s) => stepBy(s, 0),
  instead: update.playInstead,
  peek: update.peek,
  "next-puzzle": (s) => update.nextPuzzle(s, s.choices.moves, randomSeed()),
};
for (const [id, change] of Object.entries(buttons)) byId(id).onclick = () => dispatch(change);
for (const tab of byId("views").querySelectorAll("button")) {
  tab.onclick = () =>
    dispatch((s) => update.show(s, /** @type {import("./state.js").View} */ (tab.value), todaysSeed()));
}
for (const item of byId("costly").querySelectorAll("li")) {
  item
    .querySelectorAll("button")
    .forEach(
      (button, i) => (button.onclick = () => dispatch((s) => update.showStep(s, Number(item.dataset.step), i > 0))),
    );
}
for (const { id, dataset } of [byId("step-down"), byId("step-up")]) {
  byId(id).onclick = () =>
    dispatch((s) => (dataset.opponent && isOpponent(dataset.opponent) ? update.rematch(s, dataset.opponent) : s));
}
byId("plot").onclick = (event) => dispatch((s) => update.showStep(s, stepAt(event, s.review?.game.discs.length ?? 0)));
byId("new").onclick = () => showForm(state.choices);
field("strength").onchange = () => {
  const level = field("strength").value;
  if (isOpponent(level) && level !== "human") dispatch((s) => update.setStrength(s, level));
};
field("puzzle-moves").onchange = () =>
  dispatch((s) => update.nextPuzzle(s, Number(field("puzzle-moves").value), randomSeed()));
onDrop((column) => dispatch((s) => update.drop(s, column)));
onStart((chosen, pasted) =>
  pasted ? paste(pasted, { ...state.choices, ...chosen }) : dispatch((s) => update.start(s, chosen)),
);

document.addEventListener(
  "paste",
  (event) =>
    isForAField(event) || paste(event.clipboardData?.getData("text") ?? "", state.match?.settings ?? state.choices),
);
document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || isForAField(event)) return;
  const key = event.key.toLowerCase();
  const column = key.length === 1 ? Math.max("abcdefghijklmno".indexOf(key), "123456789".indexOf(key)) : -1;
  if (column >= 0 && column < (discsInPlay(state)?.rules.columns ?? 0)) return dispatch((s) => update.drop(s, column));
  /** @type {Record<string, Record<string, string | undefined>>} */
  const shortcuts = {
    play: { u: "undo", h: "hints", "?": "hints" },
    review: { arrowleft: "earlier", arrowright: "later" },
    puzzles: {},
  };
  const id = shortcuts[state.view][key];
  if (id) dispatch(buttons[id]);
});
window.addEventListener("popstate", () => dispatch(followAddress));
dispatch(followAddress);
