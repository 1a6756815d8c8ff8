// Draws the view of a game in play.

import { byId, enable, field, offer, write } from "./dom.js";
import { computerToMove, letter, nextSkills, ownDrops, skillOf, twoPlayers } from "./state.js";
import { abbreviate, describe, names, opponentName } from "./text.js";

/** What a view puts on and over the board. @typedef {{status: string, side: import("../../wasm/types/index.js").Player, picture?: import("./board.js").Picture}} Scene */

/** @param {import("./state.js").Match} match @param {boolean} stuck */
function status(match, stuck) {
  const { game, settings } = match;
  if (game.over && game.winner === "none") return "Draw";
  if (game.over)
    return twoPlayers(match) ? `${names[game.winner]} wins` : game.winner === settings.color ? "You win" : "You lose";
  if (twoPlayers(match)) return `${names[game.turn]} to move`;
  return computerToMove(match)
    ? `${opponentName(settings.opponent)} ${stuck ? "could not move" : "is thinking…"}`
    : `Your move, ${names[game.turn]}`;
}

/** @param {import("./state.js").Hints} hints @returns {import("./board.js").Note[]} */
const notesOf = ({ moves, choice }) =>
  moves.map(({ column, score }) => {
    const best = score.outcome === "unknown" ? column === choice : describe(score) === describe(moves[0].score);
    return {
      column,
      short: best && score.outcome === "unknown" ? "★" : abbreviate(score),
      text: describe(score) + (best ? ", best" : ""),
      style: score.outcome + (best ? " best" : ""),
    };
  });

/** @param {import("./state.js").State} s @returns {Scene} */
export function drawPlay({ match, opening, failure }) {
  const settings = (opening ?? match)?.settings;
  const over = match?.game.over === true && !opening;
  const hints = settings?.hints && !opening ? match?.hints : undefined;
  byId("hints").setAttribute("aria-pressed", String(settings?.hints === true));
  enable(byId("undo"), match !== undefined && (ownDrops(match) > 0 || match.action?.column !== undefined));
  byId("hint").hidden = !settings?.hints || over;
  write(byId("hint-move"), hints ? `Try column ${letter(hints.choice)}.` : "");
  write(byId("hint-why"), hints?.explanation?.sentence ?? "");
  byId("strength-label").hidden = !settings || settings.opponent === "human" || over;
  if (settings) field("strength").value = settings.opponent;

  byId("after").hidden = !over;
  const skills = match ? nextSkills(match) : [];
  for (const id of ["step-down", "step-up"]) {
    const skill = skills.find((n) => n > skillOf(settings?.opponent ?? "") === (id === "step-up"));
    offer(id, skill !== undefined && `Step ${id.slice("step-".length)} to strength ${skill}`);
    byId(id).dataset.opponent = `skill${skill}`;
  }
  if (!match) return { status: "Loading…", side: "none" };
  const { rules, discs, winningLine, winner, turn } = match.game;
  return {
    status: opening ? "Loading…" : status(match, failure !== undefined),
    side: over ? winner : turn,
    picture: {
      rules,
      discs,
      winning: winningLine,
      why: hints?.explanation,
      notes: hints && notesOf(hints),
      awaited: match.action?.column,
    },
  };
}
