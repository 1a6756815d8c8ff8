// Runs the Go program in connect4.wasm.

import "./wasm_exec.js";
import { damagedFileError } from "./calls.mjs";

/**
 * Takes a request to the Go program and returns its reply, both as JSON text.
 * @typedef {(request: string, onProgress?: (report: string) => void) => string} Carrier
 */

/**
 * The class that wasm_exec.js sets as the global Go.
 * @typedef {object} GoRuntime
 * @property {WebAssembly.Imports} importObject
 * @property {(instance: WebAssembly.Instance) => Promise<void>} run
 */

/**
 * @param {WebAssembly.Module} module
 * @returns {Promise<Carrier>}
 */
export async function start(module) {
  /** @type {new () => GoRuntime} */
  const Go = Reflect.get(globalThis, "Go");
  const go = new Go();
  const instance = await WebAssembly.instantiate(module, go.importObject).catch(() => {
    throw damagedFileError();
  });

  // The program sets this global as it starts. If it is still missing after that, the program failed.
  Reflect.deleteProperty(globalThis, "connect4Call");
  go.run(instance).catch(() => {});
  /** @type {Carrier | undefined} */
  const carry = Reflect.get(globalThis, "connect4Call");
  if (!carry) {
    throw damagedFileError();
  }
  return carry;
}
