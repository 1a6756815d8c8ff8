// The scene of the list of games.

import { levelName } from "./levels.js";
import { commonestMiss, hasDrops, keptGames, keptVisits, showsHabits } from "./saved.js";
import { counted, names } from "./text.js";

/** @import { Scene } from "./scene.js" */
/** @import { SavedGame, State } from "./state.js" */

/** @typedef {{id: string, title: string, detail: string}} ListedGame */

const originWords = { own: "", link: "from a link", review: "from a review", practice: "playing out a plan" };
const missMeanings = {
  win: "a drop that completes your line",
  block: "a drop in the cell where the other side would win",
  fork: "two winning cells, so only one can be blocked",
  stack: "two winning cells, one on top of the other",
  wait: "a win that comes when the other side runs out of safe drops",
};
const dateFormat = new Intl.DateTimeFormat("en", { month: "short", day: "numeric" });

/** @param {SavedGame} saved */
function resultOf({ summary, settings, played }) {
  if (!summary) return "Saved";
  if (!summary.over) return "Unfinished";
  if (summary.winner === "none") return "Drawn";
  if (settings.opponent === "human" || !played) return `${names[summary.winner]} won`;
  return summary.winner === settings.color ? "You won" : "You lost";
}

/**
 * @param {State} state
 * @returns {ListedGame[]}
 */
export function listedGames(state) {
  return state.saved.filter(hasDrops).map((saved) => {
    const { opponent } = saved.settings;
    const sides = opponent === "human" ? "two people" : `against ${levelName(opponent)}`;
    const drops = saved.summary && counted(saved.summary.drops, "drop");
    const details = [dateFormat.format(saved.startedAt), drops, originWords[saved.origin]];
    return { id: saved.id, title: `${resultOf(saved)}, ${sides}`, detail: details.filter(Boolean).join(" · ") };
  });
}

/** @param {SavedGame[]} saved */
function describeHabit(saved) {
  const games = saved.filter(showsHabits);
  if (games.length === 0) return { words: "Finish a game against the computer to learn what you miss most." };
  if (games.some((game) => !game.misses)) return { words: "Looking through your games…" };
  const inGames = `in ${counted(games.length, "finished game")}`;
  const commonest = commonestMiss(games);
  if (!commonest) return { words: `No missed win, block, fork, stack or wait was found ${inGames}.` };
  const { miss, count } = commonest;
  const times = count === 1 ? "once" : `${count} times`;
  return { heading: `You miss ${miss}s most: ${times} ${inGames}.`, words: `A ${miss} is ${missMeanings[miss]}.` };
}

/**
 * @param {State} state
 * @returns {Scene}
 */
export function gamesScene(state) {
  const count = listedGames(state).length;
  const detail = state.storageWorks
    ? `This browser keeps your last ${keptGames} games, and ${keptVisits} more that you only looked at.`
    : "This browser is not storing games, so they last only as long as this tab.";
  const status = count === 0 ? "No games yet" : counted(count, "recent game");
  return { status, ...describeHabit(state.saved), detail, controls: {} };
}
