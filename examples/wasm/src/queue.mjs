// Runs calls in a worker's thread, one at a time, and stops them.

import { Connect4Error, encode } from "./calls.mjs";

/** @import { WorkerOptions } from "../types/worker.js" */
/** @import { CallName } from "./calls.mjs" */
/** @import { Answer, Question } from "./thread.mjs" */

/**
 * A browser's Worker, or Node's.
 * @typedef {object} Thread
 * @property {(question: Question) => void} postMessage
 * @property {() => unknown} terminate
 * @property {() => void} [ref] in Node, makes the program wait for the thread
 * @property {() => void} [unref] lets the program end without it
 */

/** @typedef {(onAnswer: (answer: Answer) => void, onError: () => void) => Thread} Spawn */

/**
 * @typedef {object} PendingCall
 * @property {CallName} name
 * @property {string} request
 * @property {WorkerOptions["onProgress"]} onProgress
 * @property {(reply: string) => void} resolve
 * @property {(reason: unknown) => void} reject
 */

function closedError() {
  return new Connect4Error("the worker was closed", "cancelled");
}

export class CallQueue {
  #module;
  #spawn;
  /** @type {Thread | undefined} */
  #thread;
  /**
   * The first of these is under way.
   * @type {PendingCall[]}
   */
  #calls = [];
  /**
   * The last configure request that succeeded. Every new thread starts with it.
   * @type {string | undefined}
   */
  #configuration;
  #isClosed = false;

  /**
   * @param {WebAssembly.Module} module
   * @param {Spawn} spawn
   */
  constructor(module, spawn) {
    this.#module = module;
    this.#spawn = spawn;
  }

  /**
   * Returns the reply to a call as text, once the calls before it are done.
   * @param {CallName} name
   * @param {WorkerOptions} fields
   * @returns {Promise<string>}
   */
  ask(name, fields) {
    const request = encode(name, fields);
    const { signal, onProgress } = fields;
    signal?.throwIfAborted();
    if (this.#isClosed) {
      throw closedError();
    }
    let abort = () => {};
    /** @type {Promise<string>} */
    const reply = new Promise((resolve, reject) => {
      const call = { name, request, onProgress, resolve, reject };
      abort = () => this.#stop(call, signal?.reason);
      signal?.addEventListener("abort", abort);
      this.#calls.push(call);
      if (this.#calls.length === 1) {
        this.#startNextCall();
      }
    });
    return reply.finally(() => signal?.removeEventListener("abort", abort));
  }

  /** Ends the thread, and rejects the calls that are waiting and all later ones. */
  close() {
    this.#isClosed = true;
    this.#rejectAll(closedError());
  }

  #startNextCall() {
    if (this.#calls.length === 0) {
      this.#thread?.unref?.();
      return;
    }
    try {
      this.#thread ??= this.#newThread();
    } catch {
      this.#onThreadError(); // as in a bundle that has no address for the thread's module
      return;
    }
    const { request, onProgress } = this.#calls[0];
    this.#thread.ref?.();
    this.#thread.postMessage({
      module: this.#module,
      configuration: this.#configuration,
      request,
      wantsProgress: onProgress !== undefined,
    });
  }

  #newThread() {
    // Messages from a thread can still arrive after it was ended. Those are ignored.
    const isCurrent = () => thread === this.#thread;
    /** @type {Thread} */
    const thread = this.#spawn(
      (answer) => {
        if (isCurrent()) {
          this.#onAnswer(answer);
        }
      },
      () => {
        if (isCurrent()) {
          this.#onThreadError();
        }
      },
    );
    return thread;
  }

  /** @param {Answer} answer */
  #onAnswer(answer) {
    const call = this.#calls[0];
    if ("progress" in answer) {
      try {
        call.onProgress?.(JSON.parse(answer.progress));
      } catch (error) {
        this.#stop(call, error);
      }
      return;
    }
    const hasConfigured = call.name === "configure" && !("error" in JSON.parse(answer.reply));
    if (hasConfigured) {
      this.#configuration = call.request;
      // WebAssembly's memory never shrinks, so the old tables go back to the system only with their thread.
      this.#endThread();
    }
    this.#calls.shift();
    call.resolve(answer.reply);
    this.#startNextCall();
  }

  #onThreadError() {
    this.#rejectAll(new Connect4Error("the worker could not run", "load"));
  }

  /**
   * Rejects one call, unless it is done. A search never returns to its thread's event
   * loop, so the only way to stop one that is under way is to end the thread.
   * @param {PendingCall} call
   * @param {unknown} reason
   */
  #stop(call, reason) {
    const index = this.#calls.indexOf(call);
    if (index < 0) {
      return;
    }
    this.#calls.splice(index, 1);
    call.reject(reason);
    if (index === 0) {
      this.#endThread();
      this.#startNextCall();
    }
  }

  /** @param {unknown} reason */
  #rejectAll(reason) {
    this.#endThread();
    for (const call of this.#calls.splice(0)) {
      call.reject(reason);
    }
  }

  #endThread() {
    this.#thread?.terminate();
    this.#thread = undefined;
  }
}
