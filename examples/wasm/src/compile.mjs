// Gets connect4.wasm, in a browser or in Node.

import { Connect4Error, damaged, fromNode } from "./calls.mjs";

/** A scheme has two letters or more, since C: is a drive. @param {URL | string} place */
const hasScheme = (place) => /^[a-z][a-z0-9+.-]+:/i.test(String(place));

/** @param {URL | string} [place] */
async function read(place) {
  try {
    place ??= new URL("./connect4.wasm", import.meta.url); // In some bundles this throws.
    if (String(place).startsWith("file:") || typeof location === "undefined" && !hasScheme(place)) {
      const files = /** @type {typeof import("node:fs/promises")} */ (await fromNode("node:fs/promises"));
      return await files.readFile(hasScheme(place) ? new URL(place) : place);
    }
    const response = await fetch(place);
    if (response.ok) return await response.arrayBuffer();
  } catch {
    // The same message serves.
  }
  throw new Connect4Error(`connect4.wasm is missing: nothing could be read from ${place ?? "beside this module; give load its place"}`, "load");
}

/** @param {import("../types/index.js").Source} [source] */
export async function compile(source) {
  if (source instanceof WebAssembly.Module) return source;
  const bytes = source === undefined || source instanceof URL || typeof source === "string" ? await read(source) : source;
  return WebAssembly.compile(/** @type {BufferSource} */ (bytes)).catch(() => Promise.reject(damaged()));
}
