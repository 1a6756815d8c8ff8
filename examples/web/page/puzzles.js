// Draws the view of a puzzle.

import { linkToPuzzle } from "./address.js";
import { byId, enable, field, write } from "./dom.js";
import { letter, movesLeft, obstacle, solverToMove } from "./state.js";
import { inMoves, names } from "./text.js";

/** @param {import("./state.js").State} s @returns {import("./play.js").Scene} */
export function drawPuzzle(s) {
  const puzzle = s.order ? undefined : s.puzzle;
  field("puzzle-moves").value = String(s.choices.moves);
  enable(byId("peek"), !obstacle(s));
  byId("next-puzzle").classList.toggle("primary", !s.order && puzzle?.game.over !== false);
  byId("puzzle-link").hidden = !puzzle;
  write(byId("puzzle-title"), puzzle?.daily ? "Today’s puzzle." : "");
  if (!puzzle) {
    write(byId("puzzle-note"), "");
    return { status: s.order ? "Finding a puzzle…" : "Choose a puzzle", side: "none" };
  }
  const { game, start, answer, note } = puzzle;
  byId("puzzle-link").setAttribute("href", linkToPuzzle(puzzle));
  const task = `You are ${names[start.turn]}. Complete a line ${inMoves(puzzle.moves)} of your own, whatever the reply.`;
  write(byId("puzzle-note"), answer === undefined ? (note ?? task) : `Play column ${letter(answer)}.`);
  const notes = answer === undefined ? [] : [{ column: answer, short: "✓", text: "best", style: "win best" }];
  return {
    status: game.over
      ? "Puzzle solved!"
      : solverToMove(puzzle)
        ? `${names[game.turn]} to win ${inMoves(movesLeft(puzzle))}`
        : `${names[game.turn]} replies…`,
    side: game.over ? game.winner : game.turn,
    picture: { rules: game.rules, discs: game.discs, winning: game.winningLine, notes, awaited: puzzle.column },
  };
}
