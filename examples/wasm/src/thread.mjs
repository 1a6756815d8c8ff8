// The worker's side of worker.mjs.

import { damaged, fromNode } from "./calls.mjs";
import { start } from "./start.mjs";

/** @typedef {{module: WebAssembly.Module, request: string, reports: boolean}} Question */
/** @typedef {{reply?: string, progress?: string}} Answer */
/** @typedef {{postMessage: (answer: Answer) => void, onmessage: (event: {data: Question}) => void}} Port */

/** @type {Promise<import("./start.mjs").Carrier> | undefined} */
let started;

/** @param {unknown} scope */
function serve(scope) {
  const port = /** @type {Port} */ (scope);
  port.onmessage = async ({ data: { module, request, reports } }) => {
    try {
      const carry = await (started ??= start(module));
      port.postMessage({ reply: carry(request, reports ? (progress) => port.postMessage({ progress }) : undefined) });
    } catch {
      port.postMessage({ reply: JSON.stringify({ error: damaged().message, code: damaged().code }) });
    }
  };
}

if (typeof postMessage === "function") serve(globalThis);
else void fromNode("node:worker_threads").then((threads) => serve(/** @type {{parentPort: unknown}} */ (threads).parentPort));
