// Connect Four for JavaScript. A search blocks its thread; worker.mjs does not.

import { Connect4Error, callsOver, decode, encode } from "./calls.mjs";
import { compile } from "./compile.mjs";
import { start } from "./start.mjs";

export { Connect4Error };

/** @type {typeof import("../types/index.js").load} */
export async function load(source) {
  const carry = await start(await compile(source));
  const calls = callsOver((name, fields, pick) => {
    /** @type {import("./calls.mjs").Options} */
    const options = fields();
    const request = encode(name, options);
    // An exception must not unwind through Go, so it waits for the search to end.
    /** @type {unknown[]} */
    const thrown = [];
    /** @param {string} report */
    const progress = (report) => {
      try {
        options.onProgress?.(JSON.parse(report));
      } catch (error) {
        thrown.push(error);
      }
    };
    const reply = carry(request, options.onProgress && progress);
    if (thrown.length > 0) throw thrown[0];
    return pick(decode(reply));
  });
  return /** @type {import("../types/index.js").Connect4} */ (calls);
}
