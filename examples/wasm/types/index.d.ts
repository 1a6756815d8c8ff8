export type Player = "red" | "yellow" | "none";
/** "easy", "medium", "hard", "perfect", or "skill1" to "skill20". */
export type Level = "easy" | "medium" | "hard" | "perfect" | `skill${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17 | 18 | 19 | 20}`;
export type Grade = "best" | "inaccuracy" | "blunder";
export type Reason =
  | "wins" | "misses-win" | "blocks" | "misses-block" | "plays-under" | "double-threat"
  | "forces" | "allows-forcing" | "misses-forcing" | "waiting-threat" | "only-move" | "best-play";
/** Later releases may add ideas. */
export type Idea =
  | "follow-up" | "open-row" | "spoils-threat" | "allows-threat"
  | "open-lines" | "good-trade" | "breaks-lines";
export type Code =
  | "bad-request" | "too-large" | "unknown-call" | "missing-field" | "bad-option" | "syntax" | "invalid-rules"
  | "invalid-board" | "invalid-column" | "column-full" | "game-over" | "nothing-to-undo" | "no-puzzle"
  | "timeout" | "cancelled" | "busy" | "load";

/** A game or a board as text, or a board's numbers, top row first: 0 is empty, 1 Red, and 2 or -1 Yellow. */
export type Position = string | ArrayLike<number> | readonly ArrayLike<number>[];

/** Columns count from 0 at the left, and rows from 0 at the bottom. */
export interface Cell { column: number; row: number }
export interface Disc extends Cell { player: Player }
export interface Rules { columns: number; rows: number; connect: number; first: Player }
export interface Score { outcome: "win" | "draw" | "loss" | "unknown"; plies: number; points: number; eval: number }
export interface MoveScore { column: number; score: Score }
export interface Verdict { player: Player; played: MoveScore; best: MoveScore; grade: Grade }
export interface Theme { idea: Idea; column: number; player: Player; cells: Cell[] }
export interface Why {
  reason: Reason;
  cells: Cell[];
  line: number[];
  owner?: Player;
  discs?: Cell[];
  themes?: Theme[];
  sentence: string;
  /** The sentence without the better move. */
  nudge: string;
  /** The percent of the points that ordinary players take after this drop, and how many of those it gave away. */
  chance: number;
  cost: number;
}
export interface Explanation extends Why { verdict: Verdict }
/** `move` is the number of drops before this one. */
export interface Reviewed extends Verdict, Why { move: number }
export interface Analysis { moves: MoveScore[]; choice: number; line: number[]; depth: number; nodes: number }
export interface Hints extends Analysis { explanation?: Explanation }
/** `turningPoint` is an index of the drops, or -1. */
export interface Report { drops: Explanation[]; redAccuracy: number; yellowAccuracy: number; turningPoint: number }
/** `moves` is best first. `points` is by column, with -1000 for a full one. */
export interface Scores { moves: MoveScore[]; points: number[] }
export interface Posed { game: string; line: number[] }
export interface Puzzle extends Posed { moves: number; seed: number }
/** If one move of a game is at fault, `move` is its number from 1, and `game` the game before it. */
export interface Failure { error: string; code: Code; move?: number; game?: string }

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
  report: Report;
  explain: Explanation;
  solve: Score | (Score | Failure)[];
  scores: Scores | (Scores | Failure)[];
  puzzle: Puzzle;
  puzzles: { puzzles: Posed[]; moves: number; seed: number };
  cancel: { cancelled: boolean };
  connectx: { action: number };
}

export interface Count { done: number; total: number }
/** An analysis so far, or how many drops or puzzles are done. */
export type Progress = Analysis | Count;

export interface Options<Sofar = Progress> {
  /** Such as "8x7", "9x6c5" or "7x6y". A game may name its own: "8x7:4453". */
  rules?: string;
  /** "hard" unless given. */
  level?: Level;
  seed?: number;
  timeoutMs?: number;
  /** For undo: take back this player's last drop, and the reply to it. */
  player?: Player;
  /** For review: out of time, give the last drops that were done. For explain: give an estimate. */
  partial?: boolean;
  /** For puzzles: how many, up to 100. */
  count?: number;
  onProgress?: (progress: Sofar) => void;
}

/** Games are text, such as "4453". Bad input throws a Connect4Error. */
export interface Connect4 {
  state(game: Position, options?: Options): State;
  drop(game: Position, column: number, options?: Options): State;
  undo(game: string, options?: Options): State;
  /** Returns the column that the level plays. */
  move(game: Position, options?: Options<Analysis>): number;
  analyze(game: Position, options?: Options<Analysis>): Analysis;
  hints(game: Position, options?: Options<Analysis>): Hints;
  explain(game: Position, column: number, options?: Options): Explanation;
  review(game: string, options?: Options<Count>): Reviewed[];
  report(game: string, options?: Options): Report;
  /** Takes up to 1,000 positions. Each gets an exact answer or its own failure. */
  solve(positions: readonly Position[], options?: Options): (Score | Failure)[];
  scores(positions: readonly Position[], options?: Options): (Scores | Failure)[];
  puzzle(moves: number, options?: Options): Puzzle;
  puzzles(moves: number, options?: Options<Count>): Posed[];
  /** Makes any call with its fields as they are, and returns the whole reply. */
  call<Name extends keyof Replies>(name: Name, fields: object): Replies[Name];
}

/** `code` is stable, for programs. The message is for people. */
export class Connect4Error extends Error {
  constructor(message: string, code: Code);
  code: Code;
  /** If one move of a game is at fault: its number from 1, and the game before it. */
  move?: number;
  game?: string;
}

/** A path or a URL of connect4.wasm, its bytes, or a WebAssembly.Module, for which Node's types have no name. */
export type Source = string | ArrayBuffer | ArrayBufferView | object;

/** Starts the library on this thread, which a search then blocks. */
export function load(source?: Source): Promise<Connect4>;
