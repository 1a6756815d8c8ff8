// What the page knows, and what follows from it. Nothing here draws or asks.

/** @typedef {import("../../wasm/types/index.js").State} Game */
/** @typedef {import("../../wasm/types/index.js").Rules} Rules */
/** @typedef {import("../../wasm/types/index.js").Disc} Disc */
/** @typedef {import("../../wasm/types/index.js").Reviewed} Reviewed */
/** @typedef {import("../../wasm/types/index.js").Level} Level */
/** @typedef {{opponent: Level | "human", color: "red" | "yellow", hints: boolean}} Settings */
/**
 * @typedef {object} State
 * @property {Game} game
 * @property {boolean} loaded whether the game is more than a stand-in
 * @property {Settings} settings
 * @property {{moves: number, seed: number, game: string, discs: number} | undefined} puzzle
 * @property {import("../../wasm/types/index.js").Hints | undefined} hints for this position
 * @property {{game: string, drops: Reviewed[]} | undefined} review of this game, or of one that it was undone from
 * @property {number | undefined} step the drops before the move under review
 * @property {number} lineStep how many drops of the coach's line are on the board
 * @property {{column?: number} | undefined} pending the player's action that is under way
 * @property {string} working what is being worked out, if anything
 */

export const maxSkill = 20;
/** The skill that each level is nearest in strength: see docs/performance.md. @type {Record<string, number>} */
const skillOfLevel = { easy: 6, medium: 10, hard: 18, perfect: maxSkill };

/** @returns {Settings} */
export const defaultSettings = () => ({ opponent: "medium", color: "red", hints: false });

/** @returns {State} */
export const newState = () => ({
  game: { game: "", discs: [], turn: "none", legal: [], over: false, winner: "none", winningLine: [], board: "", rules: { columns: 7, rows: 6, connect: 4, first: "red" } },
  loaded: false,
  settings: defaultSettings(),
  puzzle: undefined,
  hints: undefined,
  review: undefined,
  step: undefined,
  lineStep: 0,
  pending: undefined,
  working: "",
});

/** @param {string} opponent @returns {opponent is Settings["opponent"]} */
export const isOpponent = (opponent) => /^(easy|medium|hard|perfect|human|skill([1-9]|1\d|20))$/.test(opponent);

/** @param {string} opponent */
export const skillOf = (opponent) => skillOfLevel[opponent] ?? Number(opponent.slice("skill".length));

/** @param {Rules} rules */
export const rulesText = ({ columns, rows, connect, first }) => `${columns}x${rows}c${connect}${first === "yellow" ? "y" : ""}`;

/** A stored game has one character for each drop, after its rules. @param {string} game @param {number} drops */
export const gameAfter = (game, drops) => game.slice(0, game.indexOf(":") + 1 + drops);

/** @param {State} s */
export const twoPlayers = (s) => s.settings.opponent === "human";

/** @param {State} s */
export const computerToMove = (s) => s.loaded && !s.game.over && !twoPlayers(s) && s.game.turn !== s.settings.color;

/** Whether a person has dropped a disc since the game or the puzzle began. @param {State} s */
export const hasDropped = (s) =>
  s.game.discs.slice(s.puzzle?.discs ?? 0).some((disc) => twoPlayers(s) || disc.player === s.settings.color);

/** The drops of the review that are still in the game. @param {State} s */
export const reviewedDrops = (s) => s.review?.drops.filter((drop) => drop.move < s.game.discs.length) ?? [];

/** @param {State} s */
export const dropOnShow = (s) => reviewedDrops(s).find((drop) => drop.move === s.step);

/** The reason that the coach gives now. @param {State} s */
export const whyOnShow = (s) => dropOnShow(s) ?? (s.settings.hints ? s.hints?.explanation : undefined);

/** Whether the board shows the game as it stands, and not a step of the review or of a line. @param {State} s */
export const isLive = (s) => s.step === undefined && s.lineStep === 0;

/** @param {State} s @returns {Disc[]} */
export function discsOnShow(s) {
  const discs = s.game.discs.slice(0, s.step);
  for (const column of whyOnShow(s)?.line.slice(0, s.lineStep) ?? []) {
    const row = discs.filter((disc) => disc.column === column).length;
    discs.push({ column, row, player: playerAfter(s.game.rules, discs.length) });
  }
  return discs;
}

/** @param {Rules} rules @param {number} drops @returns {"red" | "yellow"} */
export const playerAfter = (rules, drops) => ((rules.first === "red") === (drops % 2 === 0) ? "red" : "yellow");

/** A missed win or block counts even where it changed no outcome. @param {Reviewed} drop */
export const isMistake = (drop) => drop.grade === "blunder" || drop.reason === "misses-win" || drop.reason === "misses-block";

/** The skills to offer after a game: up after a win, down after a loss, and both after a draw. @param {State} s */
export function nextSkills(s) {
  if (!s.game.over || twoPlayers(s) || s.puzzle) return [];
  const steps = s.game.winner === "none" ? [-1, 1] : [s.game.winner === s.settings.color ? 1 : -1];
  return steps.map((step) => skillOf(s.settings.opponent) + step).filter((skill) => skill >= 1 && skill <= maxSkill);
}

/** Puts a game on the board, and keeps what still holds for it. @param {State} s @param {Game} game */
export function setGame(s, game) {
  const { game: reviewed = "" } = s.review ?? {};
  if (game.discs.length === 0 || gameAfter(reviewed, game.discs.length) !== game.game) s.review = undefined;
  if (game.game !== s.game.game) [s.hints, s.lineStep] = [undefined, 0];
  [s.game, s.loaded] = [game, true];
  if (!dropOnShow(s)) s.step = undefined;
}
