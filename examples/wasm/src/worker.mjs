// Connect Four in a worker: the same calls as connect4.mjs, as promises.

import { Connect4Error, callsOver, decode, encode, fromNode } from "./calls.mjs";
import { compile } from "./compile.mjs";

export { Connect4Error };

/** @typedef {import("./thread.mjs").Answer} Answer */
/**
 * @typedef {object} Thread
 * @property {(question: import("./thread.mjs").Question) => void} postMessage
 * @property {() => unknown} terminate
 * @property {() => void} [ref] in Node, makes the program wait for it
 * @property {() => void} [unref]
 */

/** @returns {Promise<(hear: (answer: Answer) => void, fail: () => void) => Thread>} */
async function spawner() {
  if (typeof Worker === "function") {
    return (hear, fail) => {
      const worker = new Worker(new URL("./thread.mjs", import.meta.url), { type: "module" });
      worker.onmessage = (/** @type {MessageEvent<Answer>} */ event) => hear(event.data);
      worker.onerror = fail;
      return worker;
    };
  }
  const threads = /** @type {typeof import("node:worker_threads")} */ (await fromNode("node:worker_threads"));
  const here = import.meta.url; // apart, or a bundler would copy the file again
  return (hear, fail) => new threads.Worker(new URL("./thread.mjs", here), { execArgv: [] }).on("message", hear).on("error", fail);
}

/** @type {typeof import("../types/worker.js").load} */
export async function load(source) {
  const [module, spawn] = await Promise.all([compile(source), spawner()]);
  /** @type {Thread | undefined} */
  let thread;
  /** @type {{request: string, onProgress?: import("./calls.mjs").Options["onProgress"], resolve: (reply: string) => void, reject: (reason: unknown) => void}[]} */
  const waiting = []; // The first is under way.
  let closed = false;
  const closedError = () => new Connect4Error("the worker was closed", "cancelled");

  function askNext() {
    if (waiting.length === 0) return thread?.unref?.();
    if (!thread) {
      const fail = () => close(new Connect4Error("the worker could not run", "load"));
      try {
        /** @type {Thread} */
        const spawned = spawn((answer) => spawned === thread && hear(answer), () => spawned === thread && fail());
        thread = spawned;
      } catch {
        return fail(); // as in a bundle that has no address for it
      }
    }
    thread.ref?.();
    thread.postMessage({ module, request: waiting[0].request, reports: waiting[0].onProgress !== undefined });
  }

  /** @param {Answer} answer */
  function hear({ reply, progress = "" }) {
    if (reply === undefined) return waiting[0].onProgress?.(JSON.parse(progress));
    waiting.shift()?.resolve(reply);
    askNext();
  }

  // A search never returns to its event loop, so the way to stop it is to end its thread.
  function endThread() {
    thread?.terminate();
    thread = undefined;
  }

  /** @param {unknown} reason */
  function close(reason) {
    endThread();
    for (const call of waiting.splice(0)) call.reject(reason);
  }

  /** @param {string} request @param {import("./calls.mjs").Options} options @returns {Promise<string>} */
  function ask(request, { signal, onProgress }) {
    signal?.throwIfAborted();
    if (closed) throw closedError();
    let abort = () => {};
    return new Promise((/** @type {(reply: string) => void} */ resolve, reject) => {
      const call = { request, onProgress, resolve, reject };
      abort = () => {
        const place = waiting.indexOf(call);
        if (place < 0) return;
        waiting.splice(place, 1);
        reject(signal?.reason);
        if (place > 0) return;
        endThread();
        askNext();
      };
      signal?.addEventListener("abort", abort);
      if (waiting.push(call) === 1) askNext();
    }).finally(() => signal?.removeEventListener("abort", abort));
  }

  const calls = callsOver(async (name, fields, pick) => {
    const options = fields();
    return pick(decode(await ask(encode(name, options), options)));
  });
  await calls.state("").catch((/** @type {unknown} */ error) => {
    endThread();
    throw error;
  });
  const closeForGood = () => {
    closed = true;
    close(closedError());
  };
  return /** @type {import("../types/worker.js").Connect4Worker} */ ({ ...calls, close: closeForGood });
}
