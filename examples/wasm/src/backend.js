// The game's back end with no server: the library runs in workers.

import { compile } from "./compile.mjs";
import { load } from "./worker.mjs";

/** @type {Promise<import("../types/worker.js").Connect4Worker[]> | undefined} */
let workers;
/** @type {Promise<unknown>} */
let lastSearch = Promise.resolve();

async function startWorkers() {
  const module = await compile();
  // It needs a secure address. Without it the page still plays offline, but cannot be opened so.
  navigator.serviceWorker?.register("offline.js").catch(() => {});
  return Promise.all([load(module), load(module)]);
}

/** @type {import("../../web/page/ask.js").Send} */
export async function send(name, fields, signal) {
  workers ??= startWorkers().catch((/** @type {unknown} */ error) => {
    workers = undefined;
    throw error;
  });
  const [rules, searches] = await workers;
  // A drop never waits for a search, and is too quick to be worth stopping.
  if (["state", "drop", "undo"].includes(name)) return rules.call(name, fields);
  // Stopping a search ends its worker. Offline, only a service worker can give the files for a new one.
  const reply = lastSearch.then(() => {
    signal.throwIfAborted();
    return searches.call(name, navigator.serviceWorker?.controller ? { ...fields, signal } : fields);
  });
  lastSearch = reply.catch(() => {});
  return reply;
}
