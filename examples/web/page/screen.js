// Draws the view on show, and what all views share: the status, the board and the message.

import { drawBoard, focusBoard } from "./board.js";
import { byId, offer, write } from "./dom.js";
import { drawPlay } from "./play.js";
import { drawPuzzle } from "./puzzles.js";
import { drawReview } from "./review.js";
import { letter, obstacle, situation } from "./state.js";
import { names } from "./text.js";

/** @typedef {import("./state.js").State} State */

/** @type {import("./board.js").Picture} */
const emptyBoard = { rules: { columns: 7, rows: 6, connect: 4, first: "red" }, discs: [] };

/** A refusal lasts only as long as its cause. @param {State} s */
function refusal(s) {
  if (s.refused?.during !== situation(s)) return "";
  return {
    "": `Column ${letter(s.refused.column)} is full.`,
    waiting: "One moment: the last action is still on its way.",
    over: "The game is over.",
    "not-your-turn": "It is not your turn yet.",
    reviewing: "This is a review. Choose “Try again” or Play to drop a disc.",
  }[obstacle(s)];
}

/** @type {import("./game.js").World["draw"]} */
export function draw(s, { busy, trouble }) {
  const focused = document.activeElement;
  for (const tab of byId("views").querySelectorAll("button")) {
    tab.setAttribute("aria-pressed", String(tab.value === s.view));
    byId(tab.value).hidden = tab.value !== s.view;
  }
  const { status, side, picture = emptyBoard } = { play: drawPlay, review: drawReview, puzzles: drawPuzzle }[s.view](s);
  document.body.dataset.view = s.view;
  drawBoard(picture, !obstacle(s));
  write(byId("status"), status);
  byId("turn-disc").className = `disc ${side}`;
  byId("working").classList.toggle("on", busy);
  byId("game").setAttribute("aria-busy", String(obstacle(s) === "waiting"));
  const last = s.view === "review" ? undefined : picture.discs.at(-1);
  write(
    byId("announcer"),
    (last ? `${names[last.player]} dropped at ${letter(last.column)}${last.row + 1}. ` : "") + status,
  );

  const lasting = trouble ? undefined : (s.failure ?? s.notice);
  write(byId("message"), trouble || refusal(s) || lasting?.text || "");
  byId("banner").classList.toggle("on", byId("message").textContent !== "");
  offer("back", lasting && s.notice?.back && "Go back");
  offer("dismiss", lasting && (s.failure ? "Try again" : "OK"));

  if (!focused || (focused.isConnected && !focused.closest("[hidden]"))) return;
  // What had the focus has gone. The board and what stands next to it come into view together.
  if (obstacle(s) === "reviewing" && !byId("steps").hidden) byId("later").focus({ preventScroll: true });
  else focusBoard();
  scrollTo(0, 0);
}
