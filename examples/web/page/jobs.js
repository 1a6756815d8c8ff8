// The work that a state calls for. A job's key says what it is about: when the state moves
// on, the key is no longer wanted, and its result is thrown away.

import { computerToMove, dropOnShow, gameAfter, movesLeft, solverToMove, twoPlayers } from "./state.js";
import { describeFailure } from "./text.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {import("./state.js").Game} Game */
/** @typedef {import("./state.js").Puzzle} Puzzle */
/** @typedef {import("./ask.js").Failure} Failure */
/** @typedef {<Name extends keyof import("./ask.js").Replies>(name: Name, fields: import("./ask.js").Fields) => Promise<import("./ask.js").Replies[Name]>} Ask */
/** @typedef {(s: State) => State} Change */
/** If it fails and has `abandon`, that undoes the request for it. If not, it can be tried again. @typedef {{key: string, run: (ask: Ask) => Promise<Change>, abandon?: Change, slow?: boolean}} Job */

const coachTime = 3000; // ms
const puzzleTime = 15_000;

/** @param {Partial<import("./state.js").Match>} change @returns {Change} */
const inMatch = (change) => (s) => ({ ...s, match: s.match && { ...s.match, ...change } });
/** @param {Partial<import("./state.js").Review>} change @returns {Change} */
const inReview = (change) => (s) => ({ ...s, review: s.review && { ...s.review, ...change } });
/** @param {Partial<Puzzle>} change @returns {Change} */
const inPuzzle = (change) => (s) => ({ ...s, puzzle: s.puzzle && { ...s.puzzle, ...change } });
/** @param {Game} game */
const played = (game) => inMatch({ game, action: undefined, hints: undefined });

const unreadable = ["syntax", "column-full", "game-over", "invalid-rules", "invalid-board", "too-large"];

/** Reads as much of a game as is valid, and names the rest. @param {Ask} ask @param {{game: string, rules?: string}} fields @param {string[]} problems @returns {Promise<Game>} */
async function salvage(ask, { game, rules }, problems) {
  try {
    return await ask("state", { game, rules });
  } catch (error) {
    const failure = /** @type {Failure} */ (error);
    if (!unreadable.includes(failure.code ?? "") || (game === "" && rules === undefined)) throw error;
    problems.push(describeFailure(failure));
    if (failure.game !== undefined) return ask("state", { game: failure.game });
    return salvage(
      ask,
      rules !== undefined && (failure.code === "invalid-rules" || game === "") ? { game } : { game: "", rules },
      problems,
    );
  }
}

/** @param {import("./state.js").Opening} opening @param {boolean} hasMatch @returns {Job} */
const openingJob = ({ id, from, game: text, rules, problems: known }, hasMatch) => ({
  key: `open ${id}`,
  abandon: hasMatch ? (s) => ({ ...s, opening: undefined }) : undefined,
  async run(ask) {
    const problems = [...known];
    const game =
      from === "link" || from === "paste"
        ? await salvage(ask, { game: text, rules }, problems)
        : await ask("state", { game: text, rules });
    return (s) => {
      const settings = s.opening?.settings ?? s.choices;
      if (from === "paste" && game.discs.length === 0 && problems.length > 0)
        return { ...s, opening: undefined, notice: { text: problems.join(" ") } };
      if (from === "paste") problems.unshift("The pasted game is on the board.");
      const chosen = { form: { ...settings, rules: rules ?? s.choices.rules }, offer: { opponent: settings.opponent } }[
        String(from)
      ];
      const notice =
        problems.length > 0 ? { text: problems.join(" "), back: from === "paste" ? s.match : undefined } : undefined;
      return { ...s, opening: undefined, match: { game, settings }, choices: { ...s.choices, ...chosen }, notice };
    };
  },
});

/** @param {import("./state.js").Match} match @param {boolean} onShow @returns {Job | undefined} */
function matchJob(match, onShow) {
  const {
    game: { game, over },
    settings: { opponent, color, hints },
    action,
  } = match;
  if (action) {
    return {
      key: `act ${action.id}`,
      abandon: inMatch({ action: undefined }),
      async run(ask) {
        let next = action.column === undefined ? match.game : await ask("drop", { game, column: action.column });
        for (let left = action.undos ?? 0; left > 0; left--)
          next = await ask("undo", { game: next.game, player: twoPlayers(match) ? undefined : color });
        return played(next);
      },
    };
  }
  if (!onShow || over) return undefined;
  if (opponent !== "human" && computerToMove(match))
    return {
      key: `move ${game}`,
      slow: true,
      run: async (ask) => played(await ask("move", { game, level: opponent })),
    };
  return hints && !match.hints
    ? { key: `hints ${game}`, run: async (ask) => inMatch({ hints: await ask("hints", { game }) }) }
    : undefined;
}

/** @param {Game} game @param {import("./state.js").Review | undefined} review @returns {Job | undefined} */
function reviewJob(game, review) {
  if (review?.game.game !== game.game) {
    return {
      key: `report ${game.game}`,
      async run(ask) {
        const report = await ask("report", { game: game.game, timeoutMs: coachTime });
        return (s) => ({ ...s, review: { game, report, line: 0 } });
      },
    };
  }
  const [why, { step = 0, guess }] = [dropOnShow(review), review];
  if (guess?.column !== undefined && !guess.why) {
    const fields = { game: gameAfter(game, step), column: guess.column, partial: true, timeoutMs: coachTime / 2 };
    return {
      key: `guess ${fields.game} ${fields.column}`,
      abandon: inReview({ guess: {} }),
      run: async (ask) => inReview({ guess: { ...guess, why: await ask("explain", fields) } }),
    };
  }
  if (!why || review.lineEnd || review.line < why.line.length) return undefined;
  const end = gameAfter(game, step, why.line);
  return { key: `line ${step} ${end}`, run: async (ask) => inReview({ lineEnd: await ask("state", { game: end }) }) };
}

/** How many moves the player to move needs to win, or the other if negative. @param {Ask} ask @param {string} game */
async function movesToWin(ask, game) {
  const { outcome, plies } = /** @type {import("../../wasm/types/index.js").Score} */ (
    await ask("solve", { game, timeoutMs: coachTime })
  );
  return { win: 1, loss: -1, draw: 0, unknown: 0 }[outcome] * Math.ceil(plies / 2);
}

/** @param {Ask} ask @param {import("./state.js").Order} order @returns {Promise<{game: string, moves: number}>} */
async function fetchPuzzle(ask, { position, moves, seed, goodSeed, rules }) {
  if (position !== undefined) {
    const { game } = await ask("state", { game: position, rules });
    const needed = await movesToWin(ask, game);
    if (needed < 1 || needed !== (moves ?? needed)) throw Object.assign(new Error(), { code: "not-a-puzzle" });
    return { game, moves: needed };
  }
  const fields = { moves: moves ?? 3, rules, timeoutMs: puzzleTime };
  if (seed !== undefined || fields.moves < 2 || fields.moves > 7)
    return ask("puzzle", { ...fields, seed: seed ?? goodSeed });
  return { game: (await ask("puzzles", { ...fields, seed: goodSeed })).puzzles[0].game, moves: fields.moves };
}

/** Returns the puzzle as far as a link's game has solved it, if it has. @param {Ask} ask @param {Puzzle} puzzle @param {string} text */
async function resumed(ask, puzzle, text) {
  const next = { ...puzzle, game: await salvage(ask, { game: text }, []) };
  const { game, start } = next;
  if (!game.game.startsWith(start.game) || movesLeft(next) < Number(!game.over)) return undefined;
  if (game.over) return game.winner === start.turn ? next : undefined;
  const needed = (await movesToWin(ask, game.game).catch(() => 0)) * (solverToMove(next) ? 1 : -1);
  return needed >= 1 && needed <= movesLeft(next) ? next : undefined;
}

/** @param {NonNullable<State["order"]>} order @returns {Job} */
const orderJob = (order) => ({
  key: `puzzle ${order.id}`,
  abandon: (s) => ({ ...s, order: undefined }),
  async run(ask) {
    const { game, moves } = await fetchPuzzle(ask, order);
    const start = await ask("state", { game });
    const fresh = { start, game: start, moves, daily: order.daily ?? false };
    const puzzle = order.played ? await resumed(ask, fresh, order.played) : fresh;
    const problems = [
      ...order.problems,
      ...(puzzle ? [] : ["The link’s game does not solve this puzzle, so it starts from the beginning."]),
    ];
    return (s) => ({
      ...s,
      order: undefined,
      puzzle: puzzle ?? fresh,
      notice: problems.length > 0 ? { text: problems.join(" ") } : undefined,
    });
  },
});

/** @param {Puzzle} puzzle @returns {Job | undefined} */
function puzzleJob(puzzle) {
  const {
    game: { game, over },
    column,
  } = puzzle;
  if (column !== undefined) {
    return {
      key: `try ${game} ${column}`,
      abandon: inPuzzle({ column: undefined }),
      async run(ask) {
        const {
          verdict: {
            played: { score },
          },
          sentence,
          nudge,
        } = await ask("explain", { game, column, partial: true, timeoutMs: coachTime });
        if (score.outcome !== "win" || score.plies > 2 * movesLeft(puzzle))
          return inPuzzle({ column: undefined, note: `That does not win in ${movesLeft(puzzle)}. ${nudge}` });
        return inPuzzle({
          column: undefined,
          note: `Right. ${sentence}`,
          peek: false,
          answer: undefined,
          game: await ask("drop", { game, column }),
        });
      },
    };
  }
  if (over) return undefined;
  const perfect = /** @type {const} */ ({ game, level: "perfect" });
  if (!solverToMove(puzzle))
    return { key: `reply ${game}`, slow: true, run: async (ask) => inPuzzle({ game: await ask("move", perfect) }) };
  return puzzle.peek && puzzle.answer === undefined
    ? { key: `answer ${game}`, run: async (ask) => inPuzzle({ answer: (await ask("move", perfect)).column }) }
    : undefined;
}

/** @param {State} s @returns {Job[]} */
export function wanted({ view, opening, match, review, order, puzzle, failure }) {
  const jobs = [
    opening ? openingJob(opening, match !== undefined) : match && matchJob(match, view === "play"),
    view === "review" && match && !opening && !match.action ? reviewJob(match.game, review) : undefined,
    view === "puzzles" ? (order ? orderJob(order) : puzzle && puzzleJob(puzzle)) : undefined,
  ];
  return jobs.flatMap((job) => (job && job.key !== failure?.key ? [job] : []));
}

/** @param {Job} job @param {Failure} error @returns {Change} */
export const failed =
  ({ key, abandon }, error) =>
  (s) =>
    abandon
      ? { ...abandon(s), notice: { text: describeFailure(error) } }
      : { ...s, failure: { key, text: describeFailure(error) } };
