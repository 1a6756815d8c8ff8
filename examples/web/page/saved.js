// The list of saved games: which one the bare address opens, which ones are deleted, and what the player misses most.

import { coachTime, missesIn } from "./coach.js";

/** @import { Job } from "./jobs.js" */
/** @import { Miss, SavedGame, State } from "./state.js" */

/** How many games are kept that the player has played in. */
export const keptGames = 20;
/** How many are kept that the player has only looked at. The limit is separate, so links displace no played game. */
export const keptVisits = 5;
/** How many unfinished games stay, however old they are. */
const sparedGames = 5;

/** @param {SavedGame} saved */
export function hasDrops(saved) {
  return saved.summary?.drops !== 0;
}

/**
 * The unfinished games, in the order in which the bare address would open them: the player's own come first.
 * @param {SavedGame[]} games
 */
function unfinishedGames(games) {
  const unfinished = games.filter((saved) => saved.played && hasDrops(saved) && !saved.summary?.over);
  unfinished.sort((a, b) => b.currentAt - a.currentAt);
  const own = unfinished.filter((saved) => saved.origin === "own");
  const others = unfinished.filter((saved) => saved.origin !== "own");
  return [...own, ...others];
}

/**
 * The game that the bare address opens.
 * @param {SavedGame[]} games
 */
export function currentGame(games) {
  return unfinishedGames(games).at(0);
}

/**
 * The games to delete: the oldest ones past each limit. The first few unfinished games are never among them.
 * @param {SavedGame[]} games
 */
export function surplusGames(games) {
  const spared = unfinishedGames(games).slice(0, sparedGames);
  const others = games.filter((saved) => !spared.includes(saved));
  others.sort((a, b) => b.playedAt - a.playedAt);
  const played = others.filter((saved) => saved.played);
  const visited = others.filter((saved) => !saved.played);
  return [...played.slice(keptGames - spared.length), ...visited.slice(keptVisits)];
}

/**
 * Whether a game tells what the player misses. With two people, nothing says which side the player had.
 * @param {SavedGame} saved
 */
export function showsHabits(saved) {
  const isRealGame = saved.played && saved.origin !== "practice";
  return isRealGame && saved.settings.opponent !== "human" && saved.summary?.over === true;
}

/**
 * @param {SavedGame[]} games
 * @returns {{miss: Miss, count: number} | undefined}
 */
export function commonestMiss(games) {
  const misses = games.flatMap((saved) => saved.misses ?? []);
  /** @type {Miss[]} */
  const simplestFirst = ["win", "block", "fork", "stack", "wait"];
  const counts = simplestFirst.map((miss) => ({ miss, count: misses.filter((other) => other === miss).length }));
  counts.sort((a, b) => b.count - a.count);
  return counts[0].count > 0 ? counts[0] : undefined;
}

/**
 * Has the coach look through the finished games, one at a time.
 * @param {State} state
 * @returns {Job | undefined}
 */
export function missesJob(state) {
  const unread = state.saved.find((saved) => showsHabits(saved) && !saved.misses);
  if (!unread) return undefined;
  return {
    key: `misses ${unread.id} ${unread.game}`,
    async run(ask) {
      const report = await ask("report", { game: unread.game, timeoutMs: coachTime });
      const read = { ...unread, misses: missesIn(unread, report) };
      return (later) => ({ ...later, saved: later.saved.map((saved) => (saved.id === read.id ? read : saved)) });
    },
  };
}
