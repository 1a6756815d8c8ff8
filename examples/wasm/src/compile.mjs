// Gets connect4.wasm and compiles it, in a browser or in Node.

import { Connect4Error, damagedFileError, importFromNode } from "./calls.mjs";

/** @import { Source } from "../types/index.js" */

/**
 * A scheme has two letters or more, since C: is a drive.
 * @param {URL | string} place
 */
function hasScheme(place) {
  return /^[a-z][a-z0-9+.-]+:/i.test(String(place));
}

/**
 * Without a scheme, a place is a file in Node and a relative address in a browser.
 * @param {URL | string} place
 */
function isOnDisk(place) {
  if (hasScheme(place)) {
    return String(place).startsWith("file:");
  }
  return typeof location === "undefined";
}

/** @param {URL | string} [place] */
async function read(place) {
  try {
    place ??= new URL("./connect4.wasm", import.meta.url); // In some bundles this throws.
    if (isOnDisk(place)) {
      const files = /** @type {typeof import("node:fs/promises")} */ (await importFromNode("node:fs/promises"));
      return await files.readFile(hasScheme(place) ? new URL(place) : place);
    }
    const response = await fetch(place);
    if (response.ok) {
      return await response.arrayBuffer();
    }
  } catch {
    // Every cause gets the error below.
  }
  const where = place ?? "beside this module; give load its place";
  throw new Connect4Error(`connect4.wasm is missing: nothing could be read from ${where}`, "load");
}

/** @param {Source} [source] */
export async function compile(source) {
  if (source instanceof WebAssembly.Module) {
    return source;
  }
  const isPlace = source === undefined || source instanceof URL || typeof source === "string";
  const bytes = isPlace ? await read(source) : source;
  try {
    return await WebAssembly.compile(/** @type {BufferSource} */ (bytes));
  } catch {
    throw damagedFileError();
  }
}
