// Every change of state, as plain functions from a state to the next. Replies are in jobs.js.

import {
  discsInPlay,
  dropOnShow,
  gameAfter,
  isFull,
  obstacle,
  ownDrops,
  playerAfter,
  rulesText,
  situation,
} from "./state.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {import("./state.js").Settings} Settings */
/** @typedef {import("./state.js").Opening} Opening */
/** @typedef {import("./state.js").Order} Order */

/** What the last thing that the player did left behind. @param {State} s @returns {State} */
const cleared = (s) => ({ ...s, notice: undefined, refused: undefined, failure: undefined, ids: s.ids + 1 });

/** @param {State} s @param {Omit<Opening, "id" | "problems"> & {problems?: string[]}} opening @returns {State} */
function open(s, opening) {
  const { opponent, color, hints } = opening.settings;
  const entries =
    s.entries + Number(opening.from !== "link" && (s.view !== "play" || s.match?.game.discs.length !== 0));
  // An action that is on its way was for the game that is being left.
  const match = s.match && { ...s.match, action: undefined };
  return {
    ...cleared(s),
    view: "play",
    entries,
    match,
    opening: { problems: [], ...opening, settings: { opponent, color, hints }, id: s.ids },
  };
}

/** Starts the game that the form describes. @param {State} s @param {Omit<Settings, "hints"> & {rules: string}} chosen */
export const start = (s, { rules, ...sides }) =>
  open(s, { from: "form", game: "", rules, settings: { ...sides, hints: s.choices.hints } });

/** Starts a game like the last against another skill. @param {State} s @param {Settings["opponent"]} opponent */
export const rematch = (s, opponent) =>
  s.match
    ? open(s, {
        from: "offer",
        game: "",
        rules: rulesText(s.match.game.rules),
        settings: { ...s.match.settings, opponent },
      })
    : s;

/** @param {State} s @param {Order} order @param {string[]} [problems] @returns {State} */
const ordered = (s, order, problems = []) => ({
  ...cleared(s),
  view: "puzzles",
  order: { ...order, problems, id: s.ids },
});

/**
 * Shows what a link holds.
 * @param {State} s @param {import("./address.js").Link} link @param {"link" | "paste"} from @param {number} seed for a puzzle that has none
 * @returns {State}
 */
export function follow(s, { game, rules, settings, puzzle, review, problems }, from, seed) {
  if (puzzle)
    return { ...ordered(s, { goodSeed: seed, ...puzzle }, problems), entries: s.entries + Number(from === "paste") };
  const next = open(s, { from, game, rules, settings, problems });
  return review ? { ...next, view: "review", review: undefined } : next;
}

/** Brings back the game that a paste took the place of. @param {State} s @returns {State} */
export const goBack = (s) =>
  s.notice?.back ? { ...cleared(s), view: "play", match: s.notice.back, opening: undefined } : s;

/** @param {State} s @returns {State} */
export const dismiss = (s) => cleared(s);

/** @param {State} s @param {import("./state.js").View} view @param {number} today as a seed @returns {State} */
export function show(s, view, today) {
  const next = { ...cleared(s), view, entries: s.entries + Number(view !== s.view) };
  if (view === "puzzles" && !s.puzzle && !s.order) return ordered(next, { moves: 3, goodSeed: today, daily: true });
  return view === "review" && s.review
    ? { ...next, review: { ...s.review, step: undefined, line: 0, guess: undefined } }
    : next;
}

/** Changes the game on the board or, if another is on its way, that one. @param {State} s @param {Partial<Settings>} change @returns {State} */
function adjusted(s, change) {
  const next = { ...s, choices: { ...s.choices, ...change }, failure: undefined };
  if (s.opening) return { ...next, opening: { ...s.opening, settings: { ...s.opening.settings, ...change } } };
  return { ...next, match: s.match && { ...s.match, settings: { ...s.match.settings, ...change } } };
}

/** It holds from the computer's next move. @param {State} s @param {import("./state.js").Level} opponent */
export const setStrength = (s, opponent) =>
  (s.opening ?? s.match)?.settings.opponent === "human" || (!s.opening && s.match?.game.over)
    ? s
    : adjusted(s, { opponent });

/** @param {State} s */
export const toggleHints = (s) => adjusted(s, { hints: !(s.opening ?? s.match)?.settings.hints });

/** @param {State} s @param {number} column @returns {State} */
export function drop(s, column) {
  if (!(column < (discsInPlay(s)?.rules.columns ?? 0))) return s;
  if (obstacle(s) || isFull(s, column)) return { ...s, refused: { column, during: situation(s) } };
  if (s.view === "review") return { ...cleared(s), review: s.review && { ...s.review, guess: { column } } };
  if (s.view === "puzzles") return { ...cleared(s), puzzle: s.puzzle && { ...s.puzzle, column, note: undefined } };
  return { ...cleared(s), match: s.match && { ...s.match, action: { id: s.ids, column } } };
}

/** @param {State} s @returns {State} */
export function undo(s) {
  if (s.view !== "play" || !s.match || s.opening) return s;
  const { action } = s.match;
  if (action?.column !== undefined) return { ...cleared(s), match: { ...s.match, action: undefined } }; // That drop is the one to take back.
  const undos = (action?.undos ?? 0) + 1;
  return undos > ownDrops(s.match) ? s : { ...cleared(s), match: { ...s.match, action: { id: s.ids, undos } } };
}

/** Shows the drop that has so many before it or, with none, the summary. @param {State} s @param {number | undefined} step @returns {State} */
export function showStep(s, step, guessing = false) {
  const count = s.review?.report?.drops.length;
  if (!s.review || !count) return s;
  step = step === undefined ? step : Math.max(0, Math.min(step, count - 1));
  return {
    ...cleared(s),
    review: { ...s.review, step, line: 0, lineEnd: undefined, guess: guessing ? {} : undefined },
  };
}

/** @param {State} s @param {number} drops @returns {State} */
export function stepLine(s, drops) {
  const why = s.review && !s.review.guess && dropOnShow(s.review);
  return s.review && why
    ? { ...cleared(s), review: { ...s.review, line: Math.max(0, Math.min(s.review.line + drops, why.line.length)) } }
    : s;
}

/** Starts a game from the drop on show, with the better move in its place. @param {State} s */
export function playInstead(s) {
  const why = s.review && dropOnShow(s.review);
  if (!why || !s.match || s.review?.step === undefined) return s;
  const { game, step } = s.review;
  return open(s, {
    from: "review",
    game: gameAfter(game, step, [why.verdict.best.column]),
    settings: { ...s.match.settings, color: playerAfter(game.rules, step) },
  });
}

/** @param {State} s @param {number} moves @param {number} seed @returns {State} */
export const nextPuzzle = (s, moves, seed) => ({
  ...ordered(s, { moves, goodSeed: seed, rules: s.puzzle && rulesText(s.puzzle.start.rules) }),
  choices: { ...s.choices, moves },
  entries: s.entries + 1,
});

/** @param {State} s @returns {State} */
export const peek = (s) => (s.puzzle && !obstacle(s) ? { ...cleared(s), puzzle: { ...s.puzzle, peek: true } } : s);
