export type Player = "red" | "yellow" | "none";
/** "easy", "medium", "hard", "perfect", or "skill1" to "skill20". */
export type Level = "easy" | "medium" | "hard" | "perfect" | `skill${number}`;
export type Grade = "best" | "inaccuracy" | "blunder";
export type Reason =
  | "wins" | "misses-win" | "blocks" | "misses-block" | "plays-under" | "double-threat"
  | "forces" | "allows-forcing" | "misses-forcing" | "waiting-threat" | "only-move" | "best-play";

/** Columns count from 0 at the left, and rows from 0 at the bottom. */
export interface Cell { column: number; row: number }
export interface Disc extends Cell { player: Player }
export interface Rules { columns: number; rows: number; connect: number; first: Player }
export interface Score { outcome: "win" | "draw" | "loss" | "unknown"; plies: number; points: number; eval: number }
export interface MoveScore { column: number; score: Score }
export interface Verdict { player: Player; played: MoveScore; best: MoveScore; grade: Grade }
export interface Why { reason: Reason; cells: Cell[]; line: number[]; sentence: string }
export interface Explanation extends Why { verdict: Verdict }
/** `move` is the number of drops before this one. */
export interface Reviewed extends Verdict, Why { move: number }
export interface Analysis { moves: MoveScore[]; choice: number; line: number[]; depth: number; nodes: number }
export interface Hints extends Analysis { explanation?: Explanation }
export interface Puzzle { game: string; line: number[]; moves: number; seed: number }

export interface State {
  game: string;
  /** Oldest first. */
  discs: Disc[];
  turn: Player;
  legal: number[];
  over: boolean;
  winner: Player;
  winningLine: Cell[];
  board: string;
  rules: Rules;
}

/** The reply to each call. */
export interface Replies {
  state: State;
  drop: State;
  undo: State;
  move: State & { column: number };
  analyze: Analysis;
  hints: Hints;
  review: Reviewed[];
  explain: Explanation;
  puzzle: Puzzle;
  connectx: { action: number };
}

/** An analysis so far, or how many drops of a review are done. */
export type Progress = Analysis | { done: number; total: number };

export interface Options {
  /** Such as "8x7", "9x6c5" or "7x6y". A game may name its own: "8x7:4453". */
  rules?: string;
  /** "hard" unless given. */
  level?: Level;
  seed?: number;
  timeoutMs?: number;
  /** For undo: take back this player's last drop, and the reply to it. */
  player?: Player;
  /** For review: out of time, give the last drops that were done. */
  partial?: boolean;
  onProgress?: (progress: Progress) => void;
}

/** Games are text, such as "4453". Bad input throws a Connect4Error. */
export interface Connect4 {
  state(game: string, options?: Options): State;
  drop(game: string, column: number, options?: Options): State;
  undo(game: string, options?: Options): State;
  /** Returns the column that the level plays. */
  move(game: string, options?: Options): number;
  analyze(game: string, options?: Options): Analysis;
  hints(game: string, options?: Options): Hints;
  review(game: string, options?: Options): Reviewed[];
  explain(game: string, column: number, options?: Options): Explanation;
  puzzle(moves: number, options?: Options): Puzzle;
  /** Makes any call with its fields as they are, and returns the whole reply. */
  call<Name extends keyof Replies>(name: Name, fields: object): Replies[Name];
}

/** `code` is stable, for programs. The message is for people. */
export class Connect4Error extends Error {
  constructor(message: string, code: string);
  code: string;
}

/** The contents of connect4.wasm, or where to fetch it. */
export type Source = BufferSource | WebAssembly.Module | URL | string;

/** Starts the library on this thread, which a search then blocks. */
export function load(source?: Source): Promise<Connect4>;
