// What runs inside the worker that worker.mjs starts.

import { damagedFileError, importFromNode } from "./calls.mjs";
import { start } from "./start.mjs";

/** @import { Carrier } from "./start.mjs" */

/**
 * @typedef {object} Question
 * @property {WebAssembly.Module} module
 * @property {string | undefined} configuration a request to make first, if the thread is new
 * @property {string} request
 * @property {boolean} wantsProgress
 */

/**
 * A question gets any number of answers with progress, and then one with the reply.
 * @typedef {{reply: string} | {progress: string}} Answer
 */

/**
 * @typedef {object} Port
 * @property {(answer: Answer) => void} postMessage
 * @property {(event: {data: Question}) => void} onmessage
 */

/** @type {Promise<Carrier> | undefined} */
let started;

/** @param {Question} question */
async function startConfigured({ module, configuration }) {
  const carry = await start(module);
  if (configuration !== undefined) {
    carry(configuration);
  }
  return carry;
}

/**
 * @param {Port} port
 * @param {Question} question
 */
async function answer(port, question) {
  /** @param {string} progress */
  const postProgress = (progress) => port.postMessage({ progress });
  try {
    started ??= startConfigured(question);
    const carry = await started;
    const reply = carry(question.request, question.wantsProgress ? postProgress : undefined);
    port.postMessage({ reply });
  } catch {
    const { message, code } = damagedFileError();
    port.postMessage({ reply: JSON.stringify({ error: message, code }) });
  }
}

/** @param {unknown} scope a browser worker's global scope, or Node's parentPort */
function serve(scope) {
  const port = /** @type {Port} */ (scope);
  port.onmessage = (event) => void answer(port, event.data);
}

async function serveInNode() {
  const threads = /** @type {typeof import("node:worker_threads")} */ (await importFromNode("node:worker_threads"));
  serve(threads.parentPort);
}

if (typeof postMessage === "function") {
  serve(globalThis);
} else {
  void serveInNode();
}
