// Gets connect4.wasm, in a browser or in Node.

import { Connect4Error, damaged, fromNode } from "./calls.mjs";

/** @param {URL | string} place */
async function read(place) {
  try {
    if (String(place).startsWith("file:") || typeof location === "undefined" && !URL.canParse(place)) {
      const files = /** @type {typeof import("node:fs/promises")} */ (await fromNode("node:fs/promises"));
      return await files.readFile(URL.canParse(place) ? new URL(place) : place);
    }
    const response = await fetch(place);
    if (response.ok) return await response.arrayBuffer();
  } catch {
    // The same message serves.
  }
  throw new Connect4Error(`connect4.wasm is missing: nothing could be read from ${place}`, "load");
}

/** @param {import("../types/index.js").Source} source */
export async function compile(source = new URL("./connect4.wasm", import.meta.url)) {
  if (source instanceof WebAssembly.Module) return source;
  const bytes = source instanceof URL || typeof source === "string" ? await read(source) : source;
  return WebAssembly.compile(bytes).catch(() => Promise.reject(damaged()));
}
