// Runs the Go program in connect4.wasm.

import "./wasm_exec.js";
import { damaged } from "./calls.mjs";

/** @typedef {(request: string, onProgress?: (report: string) => void) => string} Carrier */

/** @param {WebAssembly.Module} module @returns {Promise<Carrier>} */
export async function start(module) {
  /** @type {{importObject: WebAssembly.Imports, run: (instance: WebAssembly.Instance) => Promise<void>}} */
  const go = new (Reflect.get(globalThis, "Go"))();
  const instance = await WebAssembly.instantiate(module, go.importObject).catch(() => Promise.reject(damaged()));
  Reflect.deleteProperty(globalThis, "connect4Call");
  go.run(instance).catch(() => {}); // A program that failed has not set the function.
  /** @type {Carrier | undefined} */
  const carry = Reflect.get(globalThis, "connect4Call");
  if (!carry) throw damaged();
  return carry;
}
