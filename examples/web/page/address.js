// The game and its settings as a link.

import { defaultSettings, isOpponent, rulesText } from "./state.js";

/** @typedef {{game: string, rules?: string, settings: import("./state.js").Settings, puzzle?: {moves: number, seed?: number}, problems: string[]}} Link */

/** Keeps what is valid in a link, and names the rest. @param {URLSearchParams} query @returns {Link} */
export function readLink(query) {
  /** @type {Link} */
  const link = { game: query.get("game") ?? "", rules: query.get("rules") ?? undefined, settings: defaultSettings(), problems: [] };
  /** @param {string} name @param {(value: string) => boolean} isValid */
  const take = (name, isValid) => {
    const value = query.get(name)?.trim().toLowerCase();
    if (value === undefined || isValid(value)) return value;
    link.problems.push(`The link’s ${name} setting, “${value.slice(0, 20)}”, is not valid, so it was left out.`);
    return undefined;
  };
  /** @param {string} value */
  const compact = (value) => value.replace(/^skill[ -]/, "skill");
  const opponent = compact(take("opponent", (value) => isOpponent(compact(value))) ?? "");
  if (isOpponent(opponent)) link.settings.opponent = opponent;
  if (take("color", (value) => /^(red|yellow)$/.test(value)) === "yellow") link.settings.color = "yellow";
  link.settings.hints = /^(on|true|yes|1)$/.test(take("hints", (value) => /^(on|true|yes|1|off|false|no|0)$/.test(value)) ?? "");
  const moves = take("puzzle", (value) => /^([1-9]|10)$/.test(value));
  const seed = take("seed", (value) => /^\d{1,15}$/.test(value));
  if (moves) link.puzzle = { moves: Number(moves), seed: seed ? Number(seed) : undefined };
  return link;
}

/** @param {import("./state.js").State} s */
export function linkTo({ game, settings, puzzle }) {
  const query = new URLSearchParams({ game: game.game, opponent: settings.opponent, color: settings.color });
  if (settings.hints) query.set("hints", "on");
  if (puzzle) {
    query.set("puzzle", String(puzzle.moves));
    query.set("seed", String(puzzle.seed));
    query.set("rules", rulesText(game.rules));
  }
  return `?${query}`;
}

/** Returns the query of pasted text, if it is a link to this game. @param {string} text */
export function queryIn(text) {
  const query = new URLSearchParams(/^\s*(?:https?:\/\/[^?\s]*)?\?([^#\s]*)\S*\s*$/i.exec(text)?.[1]);
  return query.has("game") || query.has("puzzle") ? query : undefined;
}
