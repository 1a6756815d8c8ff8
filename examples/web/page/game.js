// Runs the game: what the player does, and what the back end is asked in turn.
//
// At most one action of the player is under way, and one search. Each is about one
// position, and is dropped, never replayed, when the board moves on.

import { linkTo, queryIn, readLink } from "./address.js";
import { ask, pause } from "./ask.js";
import { computerToMove, dropOnShow, gameAfter, hasDropped, isLive, newState, playerAfter, reviewedDrops, rulesText, setGame, twoPlayers, whyOnShow } from "./state.js";
import { explain, say, unwarn, warn } from "./text.js";

/** @typedef {import("./state.js").Settings} Settings */
/** @typedef {import("./state.js").State} State */
/** @typedef {<Name extends keyof import("./ask.js").Replies>(name: Name, fields: import("./ask.js").Fields) => Promise<import("./ask.js").Replies[Name]>} Ask */
/** What an action leaves. @typedef {{game: State["game"], settings?: Partial<Settings>, puzzle?: State["puzzle"], message?: string}} Outcome */
/** Whether the address that an action leaves takes the place of the last, or follows it. @typedef {"replace" | "push" | "keep"} Entry */

const discFalls = 450; // ms
const reviewTime = 8000;

export const state = newState();
let redraw = () => {};
let action = new AbortController();
let search = { about: "", stop: new AbortController() };

/** @param {() => void} draw */
export const onChange = (draw) => void (redraw = draw);

/** Runs work, and shows its trouble for as long as that lasts. @param {AbortSignal} signal @param {(ask: Ask) => Promise<void>} work */
async function attempt(signal, work) {
  let trouble = "";
  signal.addEventListener("abort", () => unwarn(trouble));
  try {
    await work(async (name, fields) => {
      try {
        return await ask(name, fields, signal, (text) => warn((trouble = text)));
      } finally {
        if (trouble && !signal.aborted) unwarn(trouble);
      }
    });
  } catch (error) {
    if (!signal.aborted) say(explain(error));
  }
}

/** What the position calls for. @returns {{name: string, run: (ask: Ask) => Promise<void>} | undefined} */
function wantedSearch() {
  const { game, over } = state.game;
  const { opponent, hints } = state.settings;
  if (!state.loaded || state.pending) return undefined;
  if (opponent !== "human" && computerToMove(state)) {
    return {
      name: `${opponent} is thinking`,
      async run(ask) {
        const { signal } = search.stop;
        const [next] = await Promise.all([ask("move", { game, level: opponent }), pause(discFalls)]);
        if (!signal.aborted) arrive({ game: next }, "replace");
      },
    };
  }
  if (over && !state.puzzle && state.review?.game !== game) {
    return { name: "reviewing", run: async (ask) => void (state.review = { game, drops: await ask("review", { game, partial: true, timeoutMs: reviewTime }) }) };
  }
  if (!over && hints && !state.hints) return { name: "finding hints", run: async (ask) => void (state.hints = await ask("hints", { game })) };
  return undefined;
}

/** Starts the search that is wanted, unless it is the one under way, and draws. */
function update() {
  const wanted = wantedSearch();
  const about = wanted ? `${wanted.name} ${state.game.game}` : "";
  if (about !== search.about) {
    search.stop.abort();
    const { signal } = (search = { about, stop: new AbortController() }).stop;
    state.working = wanted?.name ?? "";
    if (wanted) {
      void attempt(signal, wanted.run).then(() => {
        if (signal.aborted) return;
        state.working = "";
        update();
      });
    }
  }
  if (!wanted) state.working = state.pending ? "waiting" : "";
  redraw();
}

/** @param {Entry} entry */
function record(entry) {
  if (!state.loaded || entry === "keep") return;
  if (entry === "push" && linkTo(state) !== location.search) history.pushState(null, "", linkTo(state));
  else history.replaceState(null, "", linkTo(state));
}

/** @param {Outcome} outcome @param {Entry} entry */
function arrive({ game, settings, message, ...rest }, entry) {
  Object.assign(state, rest, { settings: { ...state.settings, ...settings } });
  if (entry !== "replace") [state.step, state.lineStep] = [undefined, 0];
  setGame(state, game);
  record(entry);
  if (message) say(message);
  update();
}

/** Starts an action, in place of any that is under way. @param {Entry} entry @param {(ask: Ask) => Promise<Outcome>} work @param {number} [column] */
async function act(entry, work, column) {
  cancelAction();
  const { signal } = action;
  say("");
  state.pending = { column };
  update();
  await attempt(signal, async (ask) => {
    const outcome = await work(ask);
    state.pending = undefined;
    arrive(outcome, entry);
  });
  if (signal.aborted) return;
  state.pending = undefined;
  update();
}

function cancelAction() {
  action.abort();
  [action, state.pending] = [new AbortController(), undefined];
}

/** Why a drop cannot be made now, if so. @param {number} column */
function obstacle(column) {
  if (state.pending) return "One moment: the last move is still on its way.";
  if (state.step !== undefined) return "This is an earlier position. Choose “Play on” to go on from it.";
  if (state.game.over) return "The game is over.";
  if (computerToMove(state)) return "It is not your turn yet.";
  return state.game.legal.includes(column) ? "" : `Column ${column + 1} is full.`;
}

/** @param {number} column */
export function drop(column) {
  if (column >= state.game.rules.columns) return;
  if (state.lineStep > 0) return stepLine(-state.lineStep);
  if (!state.pending && column === dropOnShow(state)?.best.column) return playOn(column);
  if (obstacle(column)) return say(obstacle(column));
  const { game, puzzle } = state;
  void act("replace", async (ask) => {
    const verdict = puzzle && (await ask("explain", { game: game.game, column })).verdict;
    if (verdict && verdict.grade !== "best") return { game, message: `That does not win in ${(verdict.best.score.plies + 1) / 2}. Try another column.` };
    return { game: await ask("drop", { game: game.game, column }) };
  }, column);
}

export function undo() {
  if (state.pending?.column !== undefined && isLive(state)) {
    cancelAction(); // That drop is the one to take back.
    return update();
  }
  if (state.pending || !hasDropped(state)) return;
  const fields = { game: state.game.game, player: twoPlayers(state) ? undefined : state.settings.color };
  void act("replace", async (ask) => ({ game: await ask("undo", fields) }));
}

/** @param {import("./state.js").Rules} [rules] @param {Partial<Settings>} [settings] */
export function newGame(rules = state.game.rules, settings = {}) {
  const entry = hasDropped(state) || state.puzzle || !state.loaded ? "push" : "replace";
  return act(entry, async (ask) => ({ game: await ask("state", { game: "", rules: rulesText(rules) }), settings, puzzle: undefined }));
}

/** Goes on from the step under review, with a drop for the player if one is given. @param {number} [column] */
export function playOn(column) {
  if (state.step === undefined) return;
  const game = gameAfter(state.game.game, state.step);
  const color = playerAfter(state.game.rules, state.step);
  void act("push", async (ask) => {
    const next = column === undefined ? await ask("state", { game }) : await ask("drop", { game, column });
    state.review = undefined;
    return { game: next, settings: column === undefined ? {} : { color } };
  });
}

/** @param {Partial<Settings>} settings @returns {void} */
export function change(settings) {
  const newSides = "opponent" in settings || "color" in settings;
  const onlyTheComputerDropped = !state.puzzle && !hasDropped(state) && state.game.discs.length > 0;
  const leavesPuzzle = newSides && state.puzzle !== undefined;
  // A drop or an undo that is under way was meant for the sides as they were.
  if (newSides && state.loaded) cancelAction();
  if (leavesPuzzle) state.puzzle = undefined;
  if (state.step === undefined) state.lineStep = 0;
  state.settings = { ...state.settings, ...settings };
  record(leavesPuzzle ? "push" : "replace");
  if (newSides && onlyTheComputerDropped) void act("replace", async (ask) => ({ game: await ask("state", { game: gameAfter(state.game.game, 0) }) }));
  else update();
}

/** Shows the move that has so many drops before it, or past the last the game as it stands. @param {number} step */
export function showStep(step) {
  const first = reviewedDrops(state).at(0)?.move ?? Infinity;
  step = Math.max(step, first);
  [state.step, state.lineStep] = [step < state.game.discs.length ? step : undefined, 0];
  update();
}

/** @param {number} drops */
export function stepLine(drops) {
  state.lineStep = Math.max(0, Math.min(state.lineStep + drops, whyOnShow(state)?.line.length ?? 0));
  update();
}

/**
 * @param {Ask} ask @param {{moves: number, seed?: number, rules?: string}} wanted
 * @param {string} [played] a game that may have gone on from the puzzle
 * @returns {Promise<Outcome>}
 */
async function openPuzzle(ask, wanted, played = "") {
  const { moves, seed, game } = await ask("puzzle", { ...wanted, timeoutMs: reviewTime });
  const start = await ask("state", { game });
  return {
    game: played !== game && played.startsWith(game) ? await ask("state", { game: played }) : start,
    puzzle: { moves, seed, game, discs: start.discs.length },
    settings: { opponent: "perfect", color: playerAfter(start.rules, start.discs.length) },
  };
}

/** @param {number} moves @returns {void} */
export const newPuzzle = (moves) => void act("push", (ask) => openPuzzle(ask, { moves, rules: rulesText(state.game.rules) }));

/** Opens as much of a link as is valid. @param {Ask} ask @param {URLSearchParams} query @returns {Promise<Outcome>} */
async function openLink(ask, query) {
  const { game, rules, settings, puzzle, problems } = readLink(query);
  /** @type {Outcome} */
  let outcome;
  try {
    outcome = puzzle ? await openPuzzle(ask, { ...puzzle, rules }, game) : { game: await ask("state", { game, rules }) };
  } catch (error) {
    const { code, message } = /** @type {import("./ask.js").Failure} */ (error);
    if (typeof code !== "string") throw error;
    // The moves before the one at fault, or all of them if the fault lies elsewhere.
    const sound = /^(\w+:)?\w+/.test(game) ? gameAfter(game, Number(/move (\d+)/.exec(message)?.[1] ?? Infinity) - 1) : "";
    outcome = { game: await ask("state", { game: sound }).catch(() => ask("state", { game: "" })) };
    problems.push(explain(error));
  }
  return { puzzle: undefined, ...outcome, settings: { ...settings, ...outcome.settings }, message: problems.join(" ") };
}

/** Shows what the address holds, and leaves the address as it is. */
export const followAddress = () => void act("keep", (ask) => openLink(ask, new URLSearchParams(location.search)));

/** @param {string} text a game in any spelling, or a link */
export function paste(text) {
  const query = queryIn(text);
  if (text.trim() === "") return;
  void act("push", async (ask) => (query ? openLink(ask, query) : { game: await ask("state", { game: text }), puzzle: undefined }));
}
