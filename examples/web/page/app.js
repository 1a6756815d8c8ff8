// Ties the controls to the game, and the game to the drawing.

import { drawBoard, focusBoard, onDrop } from "./board.js";
import { chosenOpponent, chosenRules, drawControls, drawDial, drawRules, drawSettings, field } from "./controls.js";
import { change, drop, followAddress, newGame, newPuzzle, onChange, paste, playOn, showStep, state, stepLine, undo } from "./game.js";
import { drawCoach } from "./review.js";
import { dropOnShow, isOpponent, rulesText } from "./state.js";
import { byId } from "./text.js";

/** What the fields were last set from. Setting them again would undo a choice that is being made. */
const drawn = { settings: state.settings, rules: "" };

onChange(() => {
  const focused = document.activeElement;
  drawBoard(state);
  drawCoach(state, (step) => {
    showStep(step);
    byId("turn").scrollIntoView({ block: "nearest" });
  });
  drawControls(state);
  if (drawn.settings.opponent !== state.settings.opponent || drawn.settings.color !== state.settings.color) drawSettings(state.settings);
  if (drawn.rules !== rulesText(state.game.rules)) drawRules(state.game.rules);
  Object.assign(drawn, { settings: state.settings, rules: rulesText(state.game.rules) });
  if (state.puzzle) {
    const { moves, seed } = state.puzzle;
    byId("puzzle-link").setAttribute("href", `?${new URLSearchParams({ puzzle: String(moves), seed: String(seed), rules: drawn.rules })}`);
  }
  if (focused && (!focused.isConnected || focused.closest("[hidden]"))) focusBoard();
});

/** @param {string} opponent */
const chooseOpponent = (opponent) => isOpponent(opponent) && change({ opponent });
const toggleHints = () => change({ hints: !state.settings.hints });

onDrop(drop);
for (const [id, click] of Object.entries({
  new: () => newGame(),
  undo,
  hints: toggleHints,
  resume: () => playOn(),
  better: () => dropOnShow(state)?.grade === "best" || playOn(dropOnShow(state)?.best.column),
  "line-back": () => stepLine(-1),
  "line-on": () => stepLine(1),
  "new-puzzle": () => newPuzzle(Number(field("puzzle-moves").value)),
})) {
  byId(id).onclick = click;
}
for (const button of byId("offers").querySelectorAll("button")) {
  button.onclick = () => isOpponent(button.value) && newGame(undefined, { opponent: button.value });
}

field("opponent").onchange = () => chooseOpponent(chosenOpponent());
field("skill").oninput = drawDial;
field("skill").onchange = () => chooseOpponent(`skill${field("skill").value}`);
field("color").onchange = () => change({ color: field("color").value === "yellow" ? "yellow" : "red" });
byId("rules").onchange = async () => {
  await newGame(chosenRules());
  if (!state.pending) drawRules(state.game.rules); // They may have been refused.
};
byId("open").onsubmit = (event) => {
  event.preventDefault();
  paste(field("pasted").value);
};

/** In a menu or a field, a key is for that. @param {Event} event */
const inField = (event) => event.target instanceof HTMLSelectElement || event.target instanceof HTMLInputElement;

document.addEventListener("paste", (event) => inField(event) || paste(event.clipboardData?.getData("text") ?? ""));
document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || inField(event)) return;
  if (/^[1-9]$/.test(event.key)) drop(Number(event.key) - 1);
  if (event.key.toLowerCase() === "u") undo();
  if (event.key.toLowerCase() === "h") toggleHints();
});
window.addEventListener("popstate", followAddress);
drawSettings(state.settings);
followAddress();
