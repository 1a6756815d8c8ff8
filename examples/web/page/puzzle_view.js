// The scene of a puzzle.

import { isPlayersTurn, movesLeft, puzzleObstacle } from "./puzzle.js";
import { cellName, discsAfter, letter } from "./rules.js";
import { bestNote, wrongNote } from "./scene.js";
import { cellList, counted, names, opponentName, sentences } from "./text.js";

/** @import { Plan } from "../../wasm/types/index.js" */
/** @import { Picture, Scene } from "./scene.js" */
/** @import { Puzzle, State, WrongTry } from "./state.js" */

/** @typedef {Pick<Scene, "picture" | "heading" | "words">} Lesson */

/**
 * @param {Puzzle} puzzle
 * @returns {Picture}
 */
function pictureOf({ game, tried }) {
  const ghosts = tried === undefined ? [] : discsAfter(game, game.discs.length, [tried]).slice(-1);
  return { rules: game.rules, discs: game.discs, winning: game.winningLine, ghosts };
}

/**
 * @param {Puzzle} puzzle
 * @param {WrongTry} wrongTry
 * @returns {Lesson}
 */
function wrongTryLesson(puzzle, { after, winsSlowly }) {
  const ghosts = after.discs.slice(puzzle.game.discs.length);
  const [tried, reply] = ghosts;
  const picture = { ...pictureOf(puzzle), ghosts, numbered: ghosts, notes: [wrongNote(tried.column, "tried")] };
  const moves = counted(movesLeft(puzzle), "move");
  const heading = winsSlowly ? "That wins, but more slowly." : `That does not win in ${moves}.`;
  if (!reply) return { picture, heading, words: "It fills the board. Try another column." };

  let effect = "stops it";
  if (winsSlowly) effect = `holds out for more than ${moves}`;
  if (after.winner === reply.player) effect = "wins";
  const words = `${names[reply.player]} answers your ${cellName(tried)} with ${cellName(reply)}, and ${effect}.`;
  return { picture, heading, words: sentences(words, "Try another column.") };
}

/** @param {Plan} plan */
function describeSolution({ finish, cells, player }) {
  const where = cellList(cells, "conjunction");
  if (finish === "fork") return `You won with a fork, at ${where}: only one could be blocked.`;
  if (finish === "stack") return `You won with a stack, at ${where}: a block opens the upper cell.`;
  return `You won by waiting: ${opponentName(player)} had no safe drop left.`;
}

/**
 * @param {Puzzle} puzzle
 * @returns {Lesson}
 */
function solvedLesson(puzzle) {
  const plan = puzzle.finish?.plan;
  const numbered = puzzle.game.discs.slice(puzzle.start.discs.length);
  return { picture: { ...pictureOf(puzzle), numbered, targets: plan?.cells }, words: plan && describeSolution(plan) };
}

/**
 * @param {Puzzle} puzzle
 * @returns {Lesson}
 */
function lessonOf(puzzle) {
  const { game, start, answer, wrongTry } = puzzle;
  if (game.over) return solvedLesson(puzzle);
  if (wrongTry) return wrongTryLesson(puzzle, wrongTry);
  if (answer !== undefined) {
    return { picture: { ...pictureOf(puzzle), notes: [bestNote(answer)] }, words: `Play column ${letter(answer)}.` };
  }
  if (game.discs.length > start.discs.length) return { words: `Right. ${counted(movesLeft(puzzle), "move")} to go.` };
  const moves = counted(puzzle.moves, "move");
  return { words: `You are ${names[start.turn]}. Win in ${moves} of your own, against any defense.` };
}

/**
 * @param {number | undefined} day such as 20261227
 * @param {number} today
 */
function titleOf(day, today) {
  if (day === undefined) return undefined;
  return day === today ? "Today’s puzzle." : "The puzzle of an earlier day.";
}

/** @param {Puzzle} puzzle */
function statusOf(puzzle) {
  const { over, turn } = puzzle.game;
  if (over) return "Puzzle solved!";
  if (!isPlayersTurn(puzzle)) return `${names[turn]} replies…`;
  return `${names[turn]} to win in ${counted(movesLeft(puzzle), "move")}`;
}

/**
 * @param {State} state
 * @returns {Scene}
 */
export function puzzleScene(state) {
  const puzzle = state.pendingPuzzle ? undefined : state.puzzle;
  const controls = {
    peek: { enabled: puzzleObstacle(state) === "none" },
    "next-puzzle": { enabled: true, primary: puzzle?.game.over },
    "todays-puzzle": { enabled: puzzle?.day !== state.today },
  };
  if (!puzzle) return { status: state.failure ? "No puzzle was found" : "Finding a puzzle…", controls };
  return {
    status: statusOf(puzzle),
    side: puzzle.game.over ? puzzle.game.winner : puzzle.game.turn,
    picture: pictureOf(puzzle),
    heading: titleOf(puzzle.day, state.today),
    ...lessonOf(puzzle),
    controls,
  };
}
