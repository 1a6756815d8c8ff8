// Holds the state, and keeps the jobs that run in step with those that it wants.

import { failed, wanted } from "./jobs.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {import("./jobs.js").Change} Change */
/**
 * @typedef {object} World
 * @property {typeof import("./ask.js").ask} ask
 * @property {() => Promise<void>} pace waits long enough for the player to see the last drop
 * @property {(s: State, activity: {busy: boolean, trouble: string}) => void} draw
 */

/** @param {State} state @param {World} world @returns {(change: Change) => void} the one way to change it */
export function run(state, { ask, pace, draw }) {
  /** @type {Map<string, {stop: AbortController, trouble: string}>} */
  const running = new Map();

  /** @param {import("./jobs.js").Job} job */
  async function begin(job) {
    const work = { stop: new AbortController(), trouble: "" };
    running.set(job.key, work);
    /** @param {string} trouble */
    const report = (trouble) => {
      work.trouble = trouble;
      dispatch((s) => s);
    };
    const result = job.run((name, fields) => ask(name, fields, work.stop.signal, report));
    const change = await Promise.all([result, job.slow && pace()]).then(
      ([change]) => change,
      (error) => failed(job, error),
    );
    if (work.stop.signal.aborted) return;
    running.delete(job.key);
    dispatch(change);
  }

  /** @param {Change} change */
  function dispatch(change) {
    state = change(state);
    const jobs = wanted(state);
    for (const [key, { stop }] of running) {
      if (jobs.some((job) => job.key === key)) continue;
      stop.abort();
      running.delete(key);
    }
    for (const job of jobs) if (!running.has(job.key)) void begin(job);
    draw(state, { busy: running.size > 0, trouble: [...running.values()].find((work) => work.trouble)?.trouble ?? "" });
  }
  return dispatch;
}
