// Asks the back end, and goes on asking while it cannot answer.

import { send } from "./backend.js";

/** @typedef {import("../../wasm/types/index.js").Replies} Replies */
/** @typedef {import("../../wasm/types/index.js").Options & {game?: string, column?: number, moves?: number}} Fields */
/** @typedef {<Name extends keyof Replies>(name: Name, fields: Fields, signal: AbortSignal) => Promise<Replies[Name]>} Send */
/** @typedef {Error & {code?: string, retryAfter?: number, game?: string}} Failure */

/** The failures that may pass, in words for a player. @type {Record<string, string | undefined>} */
const passing = {
  unreachable: "The server cannot be reached.",
  cancelled: "The server cannot be reached.",
  "no-answer": "The server is not answering.",
  busy: "The server is busy.",
  load: "The game could not be downloaded.",
};
const firstPause = 0.5; // seconds
const longestPause = 4; // unless the server asks for more
const longestRetryAfter = 30;

/** @param {number} ms @returns {Promise<void>} */
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Every call is about one position and changes nothing, so it is safe to repeat.
 * @template {keyof Replies} Name
 * @param {Name} name @param {Fields} fields @param {AbortSignal} signal
 * @param {(trouble: string) => void} onTrouble hears why each try failed, and "" once one has not
 * @returns {Promise<Replies[Name]>} which never comes once the signal is aborted
 */
export async function ask(name, fields, signal, onTrouble) {
  for (let seconds = firstPause; ; seconds = Math.min(2 * seconds, longestPause)) {
    signal.throwIfAborted();
    try {
      const reply = await send(name, fields, signal);
      signal.throwIfAborted();
      if (seconds > firstPause) onTrouble("");
      return reply;
    } catch (error) {
      signal.throwIfAborted();
      const { code = "", retryAfter = 0 } = /** @type {Failure} */ (error);
      if (!passing[code]) throw error;
      onTrouble(`${passing[code]} Your game is safe. Trying again…`);
      await pause(1000 * Math.max(seconds, Math.min(retryAfter, longestRetryAfter)));
    }
  }
}
