// Holds the state. After each change it starts the jobs that the state needs, and aborts the others.

import { failed, wantedJobs } from "./jobs.js";

/** @import { ask, Failure } from "./ask.js" */
/** @import { Job } from "./jobs.js" */
/** @import { Change, State } from "./state.js" */

/**
 * @typedef {object} Activity
 * @property {boolean} busy whether any job is running
 * @property {string} trouble why the back end is not answering, if it is not
 */

/**
 * All that the runner needs from outside.
 * @typedef {object} World
 * @property {typeof ask} ask
 * @property {(ms: number) => Promise<void>} pause
 * @property {(before: State, after: State) => State} save
 * @property {(state: State, activity: Activity) => void} draw
 */

const discFallTime = 300; // ms

/**
 * @param {State} state
 * @param {World} world
 * @returns {(change: Change) => void} the one way to change the state
 */
export function run(state, world) {
  /** @type {Map<string, {stop: AbortController, trouble: string}>} */
  const running = new Map();

  function draw() {
    const troubled = [...running.values()].find((work) => work.trouble);
    world.draw(state, { busy: running.size > 0, trouble: troubled?.trouble ?? "" });
  }

  /** @param {Job} job */
  async function begin(job) {
    const work = { stop: new AbortController(), trouble: "" };
    running.set(job.key, work);
    /** @param {string} trouble */
    function onTrouble(trouble) {
      work.trouble = trouble;
      draw();
    }

    /** @type {Change} */
    let change;
    try {
      if (job.delay) await world.pause(job.delay);
      const discHasFallen = job.dropsDisc ? world.pause(discFallTime) : undefined;
      change = await job.run((name, fields) => world.ask(name, fields, work.stop.signal, onTrouble));
      await discHasFallen;
    } catch (error) {
      change = failed(job, /** @type {Failure} */ (error));
    }
    if (work.stop.signal.aborted) return;
    running.delete(job.key);
    dispatch(change);
  }

  /** @param {Change} change */
  function dispatch(change) {
    state = world.save(state, change(state));
    const jobs = wantedJobs(state);
    for (const [key, work] of running) {
      if (jobs.some((job) => job.key === key)) continue;
      work.stop.abort();
      running.delete(key);
    }
    for (const job of jobs) {
      if (!running.has(job.key)) void begin(job);
    }
    draw();
  }
  return dispatch;
}
