import type { Analysis, Explanation, Hints, Options, Puzzle, Replies, Reviewed, Source, State } from "./index.js";

export { Connect4Error } from "./index.js";

export interface WorkerOptions extends Options {
  /** Aborting it stops the search, and rejects the call with its reason. */
  signal?: AbortSignal;
}

/** The calls of Connect4, as promises. They run in a worker, one at a time. */
export interface Connect4Worker {
  state(game: string, options?: WorkerOptions): Promise<State>;
  drop(game: string, column: number, options?: WorkerOptions): Promise<State>;
  undo(game: string, options?: WorkerOptions): Promise<State>;
  move(game: string, options?: WorkerOptions): Promise<number>;
  analyze(game: string, options?: WorkerOptions): Promise<Analysis>;
  hints(game: string, options?: WorkerOptions): Promise<Hints>;
  review(game: string, options?: WorkerOptions): Promise<Reviewed[]>;
  explain(game: string, column: number, options?: WorkerOptions): Promise<Explanation>;
  puzzle(moves: number, options?: WorkerOptions): Promise<Puzzle>;
  call<Name extends keyof Replies>(name: Name, fields: object): Promise<Replies[Name]>;
  /** Ends the worker and frees its memory. Calls under way are rejected. */
  close(): void;
}

/** Starts the library in a worker. */
export function load(source?: Source): Promise<Connect4Worker>;
