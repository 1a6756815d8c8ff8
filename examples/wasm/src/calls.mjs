// What both flavors share: the calls, their requests and replies as text, and errors.

/** @typedef {import("../types/worker.js").WorkerOptions} Options */
/** @typedef {import("../types/index.js").Position} Position */
/** @typedef {keyof import("../types/index.js").Replies} Name */

export class Connect4Error extends Error {
  /** @param {string} message @param {import("../types/index.js").Code} code @param {{move?: number, game?: string}} [fault] */
  constructor(message, code, { move, game } = {}) {
    super(message);
    this.name = "Connect4Error";
    this.code = code;
    this.move = move;
    this.game = game;
  }
}

export const damaged = () => new Connect4Error("connect4.wasm is damaged, or is another file. Download or build it again.", "load");

/** Imports one of Node's modules, out of sight of bundlers. @param {string} name @returns {Promise<unknown>} */
export const fromNode = (name) => import(/* @vite-ignore */ /* webpackIgnore: true */ name);

/** @param {Name} call @param {Options} fields */
export function encode(call, { signal, onProgress, ...fields }) {
  if (onProgress !== undefined && typeof onProgress !== "function") throw new Connect4Error('"onProgress" must be a function', "bad-option");
  if (signal !== undefined && !(signal instanceof AbortSignal)) throw new Connect4Error('"signal" must be an AbortSignal', "bad-option");
  return JSON.stringify({ ...fields, call }, (name, /** @type {unknown} */ value) => {
    // JSON would drop these, or turn them into null, which stands for no value.
    const lost = typeof value === "number" ? !Number.isFinite(value) : ["function", "symbol", "bigint"].includes(typeof value);
    if (lost) throw new Connect4Error(`"${name}" cannot be ${typeof value === "number" ? value : `a ${typeof value}`}`, "bad-option");
    return ArrayBuffer.isView(value) ? Array.from(/** @type {Uint8Array} */ (value)) : value;
  });
}

/** @param {string} text @returns {unknown} */
export function decode(text) {
  /** @type {Partial<import("../types/index.js").Failure>} */
  const reply = JSON.parse(text);
  if (reply.error !== undefined && reply.code) throw new Connect4Error(reply.error, reply.code, reply);
  return reply;
}

/**
 * @template Result
 * @param {(name: Name, fields: () => object, pick: (reply: unknown) => unknown) => Result} send
 *   makes a call with the fields, and gives what pick takes from the reply
 */
export function callsOver(send) {
  /** @param {unknown} reply */
  const whole = (reply) => reply;
  /** @param {Name} name @param {object} fields @param {Options | null | undefined} options */
  const call = (name, fields, options, pick = whole) =>
    send(name, () => {
      if (typeof (options ?? {}) !== "object") throw new Connect4Error('the options must be an object, such as { level: "hard" }', "bad-option");
      return { ...options, level: options?.level ?? "hard", ...fields };
    }, pick);
  /** @param {Position} position */
  const named = (position) => (Array.isArray(position) || ArrayBuffer.isView(position) ? { board: position } : { game: position });
  /** @param {Name} name @returns {(game: Position, options?: Options) => Result} */
  const ofGame = (name, pick = whole) => (game, options) => call(name, named(game), options, pick);
  /** @param {Name} name @returns {(game: Position, column: number, options?: Options) => Result} */
  const ofDrop = (name) => (game, column, options) => call(name, { ...named(game), column }, options);
  /** @param {Name} name @returns {(positions: Position[], options?: Options) => Result} */
  const ofMany = (name) => (positions, options) => call(name, { positions }, options);
  return {
    state: ofGame("state"),
    drop: ofDrop("drop"),
    undo: ofGame("undo"),
    move: ofGame("move", (reply) => /** @type {{column: number}} */ (reply).column),
    analyze: ofGame("analyze"),
    hints: ofGame("hints"),
    review: ofGame("review"),
    report: ofGame("report"),
    explain: ofDrop("explain"),
    solve: ofMany("solve"),
    scores: ofMany("scores"),
    /** @param {number} moves @param {Options} [options] */
    puzzle: (moves, options) => call("puzzle", { moves }, options),
    /** @param {number} moves @param {Options} [options] */
    puzzles: (moves, options) => call("puzzles", { moves }, options, (reply) => /** @type {{puzzles: unknown}} */ (reply).puzzles),
    /** @param {Name} name @param {object} fields */
    call: (name, fields) => send(name, () => fields, whole),
  };
}
