// Words for the page. Everything goes in as text, never as markup.

export const names = { red: "Red", yellow: "Yellow", none: "Nobody" };

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** Leaves the same text alone, which a screen reader would read again. @param {Element} element @param {string} text */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** Unlike the disabled attribute, this keeps the keyboard's focus. @param {Element} button @param {boolean} enabled */
export function enable(button, enabled) {
  button.setAttribute("aria-disabled", String(!enabled));
}

/** @param {number} column */
export const letter = (column) => String.fromCharCode("a".charCodeAt(0) + column);

/** @param {string} text */
export const capitalized = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} opponent */
export const opponentName = (opponent) => capitalized(opponent.replace("skill", "strength "));

/** @param {import("../../wasm/types/index.js").Score} score */
export function describe({ outcome, plies }) {
  if (outcome === "unknown") return "not solved";
  return outcome === "draw" ? outcome : `${outcome} in ${plies}`;
}

/** The same, to fit over a column. @param {import("../../wasm/types/index.js").Score} score */
export const abbreviate = ({ outcome, plies }) => ({ win: `+${plies}`, loss: `−${plies}`, draw: "=", unknown: "?" })[outcome];

/** Says why the back end refused, for a player. @param {unknown} error */
export function explain(error) {
  const { code, message } = /** @type {import("./ask.js").Failure} */ (error);
  const cause = message.replace(/^(invalid rules: (\S+: )?|column is full: |game is over: )/, "");
  switch (code) {
    case "syntax":
    case "column-full":
    case "game-over":
      return `That game cannot be read in full (${cause}).`;
    case "invalid-rules":
      return /^columns ×/.test(cause) ? "That board has too many cells. Choose fewer columns or rows." : `That board is not possible: ${cause}.`;
    case "too-large":
      return "That is too long to be a game.";
    case "no-puzzle":
      return "No puzzle of that length was found for this board.";
    case "timeout":
      return "That would take too long to work out on this board.";
  }
  return "Something went wrong. Your game is safe.";
}

const messageTime = 6000; // ms, and more for a long one
let messageTimer = 0;
let [message, warning] = ["", ""];

const drawMessage = () => write(byId("message"), warning || message);

/** Shows a message for a while. @param {string} text */
export function say(text) {
  window.clearTimeout(messageTimer);
  message = text;
  if (text) messageTimer = window.setTimeout(() => say(""), messageTime + 40 * text.length);
  drawMessage();
}

/** Shows trouble, in place of any message, until it is over. @param {string} text */
export function warn(text) {
  warning = text;
  drawMessage();
}

/** Takes a warning down, unless another has replaced it. @param {string} text */
export function unwarn(text) {
  if (warning === text) warn("");
}
