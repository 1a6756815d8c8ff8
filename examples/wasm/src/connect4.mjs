// Connect Four for JavaScript. A search blocks its thread; worker.mjs does not.

import { Connect4Error, decode, encode, methodsOver } from "./calls.mjs";
import { compile } from "./compile.mjs";
import { start } from "./start.mjs";

/** @import { Connect4, Options } from "../types/index.js" */
/** @import { Carrier } from "./start.mjs" */

export { Connect4Error };

/**
 * Makes a call and reports its progress. An exception must not unwind through Go, so
 * one from onProgress is thrown only once the search has ended.
 * @param {Carrier} carry
 * @param {string} request
 * @param {NonNullable<Options["onProgress"]>} onProgress
 */
function carryWithProgress(carry, request, onProgress) {
  /** @type {unknown[]} */
  const thrown = [];
  const reply = carry(request, (report) => {
    try {
      onProgress(JSON.parse(report));
    } catch (error) {
      thrown.push(error);
    }
  });
  if (thrown.length > 0) {
    throw thrown[0];
  }
  return reply;
}

/** @type {typeof import("../types/index.js").load} */
export async function load(source) {
  const carry = await start(await compile(source));
  const methods = methodsOver((name, getFields, pick) => {
    /** @type {Options} */
    const fields = getFields();
    const request = encode(name, fields);
    const reply = fields.onProgress ? carryWithProgress(carry, request, fields.onProgress) : carry(request);
    return pick(decode(reply));
  });
  return /** @type {Connect4} */ (methods);
}
