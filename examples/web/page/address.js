// A game or a puzzle as a link, and what the browser remembers, which has the same form.

import { defaultChoices, isOpponent } from "./state.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {{game: string, rules?: string, settings: import("./state.js").Settings, puzzle?: import("./state.js").Order, review: boolean, problems: string[]}} Link */

/** @type {Record<string, string | undefined>} */
const synonyms = { pos: "game", moves: "game", colour: "color", level: "opponent" };
const known = ["game", "rules", "opponent", "color", "hints", "view", "puzzle", "seed", "position"];
const tracking = /^(utm_.*|fbclid|gclid)$/;

/** Keeps what is valid in a link, and names the rest. It returns nothing for one that says nothing. @param {string} search @returns {Link | undefined} */
export function readLink(search) {
  /** @type {Map<string, string>} */
  const query = new Map();
  /** @type {string[]} */
  const problems = [];
  // A link that ends a sentence or a bracket takes that mark with it.
  for (const [written, value] of new URLSearchParams(search.replace(/(?:[).,!>'"]|%22|%27)+$/, ""))) {
    const name = synonyms[written.toLowerCase()] ?? written.toLowerCase();
    if (known.includes(name) && !query.has(name)) query.set(name, value);
    else if (!tracking.test(name) && problems.length < 3)
      problems.push(
        `The link’s “${written.slice(0, 20)}” was left out, as it is ${query.has(name) ? "there twice" : "not a setting"}.`,
      );
  }
  if (query.size === 0 && problems.length === 0) return undefined;

  /** @param {string} name @param {(value: string) => boolean} isValid */
  const take = (name, isValid) => {
    const value = query
      .get(name)
      ?.trim()
      .toLowerCase()
      .replace(/^skill[ -]/, "skill");
    if (value === undefined || isValid(value)) return value;
    problems.push(`The link’s ${name} setting, “${value.slice(0, 20)}”, is not valid, so it was left out.`);
    return undefined;
  };
  const opponent = take("opponent", isOpponent) ?? "";
  const color = take("color", (value) => /^(red|yellow)$/.test(value)) === "yellow" ? "yellow" : "red";
  const hints = /^(on|true|yes|1)$/.test(
    take("hints", (value) => /^(on|true|yes|1|off|false|no|0)$/.test(value)) ?? "",
  );
  const review = take("view", (value) => /^(play|review)$/.test(value)) === "review";
  const [moves, seed] = [
    take("puzzle", (value) => /^([1-9]|10)$/.test(value)),
    take("seed", (value) => /^\d{1,15}$/.test(value)),
  ].map((text) => (text ? Number(text) : undefined));
  const [game = "", rules, position] = [query.get("game"), query.get("rules"), query.get("position")];
  const puzzle = moves || position !== undefined ? { moves, seed, position, rules, played: game } : undefined;
  return {
    game,
    rules,
    settings: { opponent: isOpponent(opponent) ? opponent : defaultChoices().opponent, color, hints },
    puzzle,
    review,
    problems,
  };
}

/** Reads pasted text: a link with or without a scheme and words around it, or else a game. @param {string} text @param {import("./state.js").Settings} settings @returns {Link} */
export function readPasted(text, settings) {
  const search = /\?((?:[^#\s]*&)?(?:game|pos|moves|puzzle|position)=[^#\s]*)/i.exec(text)?.[1];
  return (search && readLink(search)) || { game: text, settings, review: false, problems: [] };
}

/** @param {import("./state.js").Match} match */
export const linkToMatch = ({ game, settings: { opponent, color, hints } }) =>
  `?${new URLSearchParams({ game: game.game, opponent, color, ...(hints && { hints: "on" }) })}`;

/** It holds the position itself, so it opens the same puzzle in any release. @param {import("./state.js").Puzzle} puzzle */
export const linkToPuzzle = ({ start, moves }) =>
  `?${new URLSearchParams({ puzzle: String(moves), position: start.game })}`;

/** The address of the view on show, or nothing while that is still on its way. @param {State} s */
export function addressOf({ view, match, opening, puzzle, order }) {
  if (view === "puzzles") return puzzle && !order ? linkToPuzzle(puzzle) : undefined;
  return match && !opening ? linkToMatch(match) + (view === "review" ? "&view=review" : "") : undefined;
}

/** @param {import("./state.js").Choices} choices */
export const choicesText = ({ opponent, color, hints, rules, moves }) =>
  `${new URLSearchParams({ opponent, color, hints: String(hints), rules, puzzle: String(moves) })}`;

/** Whatever is not valid in text has its default. @param {string} text @returns {import("./state.js").Choices} */
export function readChoices(text) {
  const [link, usual] = [readLink(text), defaultChoices()];
  const moves = link?.puzzle?.moves ?? 0;
  return {
    ...usual,
    ...link?.settings,
    rules: link?.rules?.match(/^\d\d?x\d\d?(c\d)?y?$/)?.[0] ?? usual.rules,
    moves: moves >= 2 && moves <= 7 ? moves : usual.moves,
  };
}
