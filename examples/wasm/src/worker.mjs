// Connect Four in a worker: the same methods as connect4.mjs, as promises.

import { Connect4Error, decode, importFromNode, methodsOver } from "./calls.mjs";
import { compile } from "./compile.mjs";
import { CallQueue } from "./queue.mjs";

/** @import { Connect4Worker } from "../types/worker.js" */
/** @import { Spawn } from "./queue.mjs" */
/** @import { Answer } from "./thread.mjs" */

export { Connect4Error };

/** @type {Spawn} */
function spawnInBrowser(onAnswer, onError) {
  const worker = new Worker(new URL("./thread.mjs", import.meta.url), { type: "module" });
  worker.onmessage = (/** @type {MessageEvent<Answer>} */ event) => onAnswer(event.data);
  worker.onerror = onError;
  return worker;
}

/** @returns {Promise<Spawn>} */
async function chooseSpawn() {
  if (typeof Worker === "function") {
    return spawnInBrowser;
  }
  const threads = /** @type {typeof import("node:worker_threads")} */ (await importFromNode("node:worker_threads"));
  // With import.meta.url written inside new URL, a bundler would copy the thread's module a second time.
  const thisModule = import.meta.url;
  return (onAnswer, onError) => {
    const worker = new threads.Worker(new URL("./thread.mjs", thisModule), { execArgv: [] });
    worker.on("message", onAnswer);
    worker.on("error", onError);
    return worker;
  };
}

/** @type {typeof import("../types/worker.js").load} */
export async function load(source) {
  const [module, spawn] = await Promise.all([compile(source), chooseSpawn()]);
  const queue = new CallQueue(module, spawn);
  const methods = methodsOver(async (name, getFields, pick) => {
    const reply = await queue.ask(name, getFields());
    return pick(decode(reply));
  });
  try {
    await methods.state(""); // so that a worker that cannot run fails now
  } catch (error) {
    queue.close();
    throw error;
  }
  return /** @type {Connect4Worker} */ ({ ...methods, close: () => queue.close() });
}
