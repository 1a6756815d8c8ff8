// What the page knows, and what follows from it. Nothing here draws, asks or changes anything.

/** @typedef {import("../../wasm/types/index.js").State} Game */
/** @typedef {import("../../wasm/types/index.js").Rules} Rules */
/** @typedef {import("../../wasm/types/index.js").Explanation} Explanation */
/** @typedef {import("../../wasm/types/index.js").Hints} Hints */
/** @typedef {import("../../wasm/types/index.js").Level} Level */
/** @typedef {"red" | "yellow"} Side */
/** @typedef {"play" | "review" | "puzzles"} View */
/** @typedef {{opponent: Level | "human", color: Side, hints: boolean}} Settings */
/** What the player last chose. Only the form, the dial and the menu of puzzles change it. @typedef {Settings & {rules: string, moves: number}} Choices */
/** A puzzle to fetch: a position, a seed of the first series, or a seed of the good ones. @typedef {{moves?: number, position?: string, seed?: number, goodSeed?: number, rules?: string, played?: string, daily?: boolean}} Order */
/**
 * A game owns its settings. Its sides never change.
 * @typedef {object} Match
 * @property {Game} game
 * @property {Settings} settings
 * @property {{id: number, column?: number, undos?: number}} [action] the player's, on its way
 * @property {Hints} [hints] for this position
 */
/**
 * A game that will take the place of the match once it has been read.
 * @typedef {object} Opening
 * @property {number} id
 * @property {"form" | "offer" | "link" | "paste" | "review"} from
 * @property {string} game
 * @property {string} [rules]
 * @property {Settings} settings
 * @property {string[]} problems with its link
 */
/**
 * @typedef {object} Review
 * @property {Game} game
 * @property {import("../../wasm/types/index.js").Report} [report]
 * @property {number} [step] the drops before the one on show, or none for the summary
 * @property {number} line how many drops of its line are on the board
 * @property {Game} [lineEnd] the game after the whole line
 * @property {{column?: number, why?: Explanation}} [guess] while the player looks for the better move
 */
/**
 * @typedef {object} Puzzle
 * @property {Game} start
 * @property {Game} game
 * @property {number} moves
 * @property {boolean} daily
 * @property {number} [column] a try on its way
 * @property {string} [note] about the last try
 * @property {boolean} [peek] whether the player asked for the move
 * @property {number} [answer]
 */
/**
 * @typedef {object} State
 * @property {View} view
 * @property {Choices} choices
 * @property {Match} [match]
 * @property {Opening} [opening]
 * @property {Review} [review]
 * @property {Puzzle} [puzzle]
 * @property {Order & {id: number, problems: string[]}} [order] the puzzle that is being fetched
 * @property {number} ids how many were given out
 * @property {number} entries how many were added to the browser's history
 * @property {{text: string, back?: Match}} [notice] until the player does something else
 * @property {{column: number, during: string}} [refused] a drop, and the situation that stood in its way
 * @property {{key: string, text: string}} [failure] of a job, which waits to be tried again
 */

export const maxSkill = 20;
/** The skill that each level is nearest in strength: see docs/performance.md. @type {Record<string, number>} */
const skillOfLevel = { easy: 6, medium: 10, hard: 18, perfect: maxSkill };
/** The least cost of each kind of error, as docs/coach.md has them. */
export const costs = { slip: 10, mistake: 20, blunder: 35 };

/** @returns {Choices} */
export const defaultChoices = () => ({ opponent: "medium", color: "red", hints: false, rules: "7x6", moves: 3 });

/** @param {Choices} choices @returns {State} */
export const newState = (choices) => ({ view: "play", choices, ids: 0, entries: 0 });

/** @param {string} opponent @returns {opponent is Settings["opponent"]} */
export const isOpponent = (opponent) => /^(easy|medium|hard|perfect|human|skill([1-9]|1\d|20))$/.test(opponent);

/** @param {string} opponent */
export const skillOf = (opponent) => skillOfLevel[opponent] ?? Number(opponent.slice("skill".length));

/** @param {Rules} rules */
export const rulesText = ({ columns, rows, connect, first }) =>
  `${columns}x${rows}c${connect}${first === "yellow" ? "y" : ""}`;

/** @param {number} column */
export const letter = (column) => String.fromCharCode("a".charCodeAt(0) + column);

/** The text of the first drops of a game, and then of others. @param {Game} game @param {number} drops @param {number[]} [more] */
export const gameAfter = (game, drops, more = []) =>
  `${rulesText(game.rules)}:${[...game.discs.slice(0, drops).map((disc) => disc.column), ...more].map(letter).join("")}`;

/** @param {Rules} rules @param {number} drops @returns {Side} */
export const playerAfter = (rules, drops) => ((rules.first === "red") === (drops % 2 === 0) ? "red" : "yellow");

/** @param {Match} match */
export const twoPlayers = (match) => match.settings.opponent === "human";

/** @param {Match} match */
export const computerToMove = (match) =>
  !match.game.over && !twoPlayers(match) && match.game.turn !== match.settings.color;

/** How many drops people have made. @param {Match} match */
export const ownDrops = (match) =>
  match.game.discs.filter((disc) => twoPlayers(match) || disc.player === match.settings.color).length;

/** The skills to offer after a game: up after a win, down after a loss, and both after a draw. @param {Match} match */
export function nextSkills(match) {
  const { game, settings } = match;
  if (!game.over || twoPlayers(match)) return [];
  const steps = game.winner === "none" ? [-1, 1] : [game.winner === settings.color ? 1 : -1];
  return steps.map((step) => skillOf(settings.opponent) + step).filter((skill) => skill >= 1 && skill <= maxSkill);
}

/** @param {Review} review */
export const dropOnShow = (review) => (review.step === undefined ? undefined : review.report?.drops[review.step]);

/** Whether a try is as good as a person can be asked to find. @param {Explanation} why @param {Explanation} played */
export const isGoodGuess = (why, played) =>
  why.verdict.played.column !== played.verdict.played.column &&
  (why.verdict.grade === "best" || why.cost < Math.min(costs.slip, played.cost) / 2);

/** @param {Puzzle} puzzle */
export const movesLeft = ({ start, game, moves }) => moves - Math.ceil((game.discs.length - start.discs.length) / 2);

/** @param {Puzzle} puzzle */
export const solverToMove = (puzzle) => puzzle.game.turn === puzzle.start.turn;

/** What stands in the way of any drop in the view on show, if anything. @param {State} s */
export function obstacle({ view, match, opening, review, puzzle, order }) {
  if (view === "review")
    return !review?.guess ? "reviewing" : review.guess.column !== undefined && !review.guess.why ? "waiting" : "";
  if (view === "puzzles")
    return !puzzle || order || puzzle.column !== undefined
      ? "waiting"
      : puzzle.game.over
        ? "over"
        : solverToMove(puzzle)
          ? ""
          : "not-your-turn";
  return !match || opening || match.action
    ? "waiting"
    : match.game.over
      ? "over"
      : computerToMove(match)
        ? "not-your-turn"
        : "";
}

/** The game in which a drop would be made now. @param {State} s */
export function discsInPlay({ view, match, review, puzzle }) {
  const game = { play: match, review, puzzles: puzzle }[view]?.game;
  return game && { rules: game.rules, discs: view === "review" ? game.discs.slice(0, review?.step) : game.discs };
}

/** @param {State} s @param {number} column */
export function isFull(s, column) {
  const board = discsInPlay(s);
  return board !== undefined && board.discs.filter((disc) => disc.column === column).length === board.rules.rows;
}

/** Changes whenever the cause of a refused drop may have ended. @param {State} s */
export const situation = (s) => `${s.view} ${obstacle(s)} ${discsInPlay(s)?.discs.length}`;
