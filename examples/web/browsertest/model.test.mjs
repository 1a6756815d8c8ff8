// Runs the page's changes of state with no browser: seeded random actions, and replies that
// are slow, out of order or fail. Run ../../wasm/build.sh first.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";

import { load } from "../../wasm/page/connect4.mjs";
import { addressOf, choicesText, readChoices, readLink, readPasted } from "../page/address.js";
import { run } from "../page/game.js";
import { defaultChoices, newState, nextSkills, obstacle } from "../page/state.js";
import * as update from "../page/update.js";

/** @typedef {import("../page/state.js").State} State */
/** @typedef {import("../page/jobs.js").Change} Change */

const c4 = await load();

/** @param {number} seed @returns {(n: number) => number} a roll from 0 to n-1 */
const dice = (seed) => (n) => Math.floor(((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32) * n);

/** @param {State} s */
const columnsOf = (s) => s.match?.game.discs.map((disc) => disc.column) ?? [];

/** @param {(n: number) => number} roll @returns {Record<string, Change>} */
function actions(roll) {
  const opponent = /** @type {const} */ (["skill1", "easy", "human"])[roll(3)];
  const color = roll(2) ? "red" : "yellow";
  const link = readLink(
    ["?game=112233", "?game=4x4c3:1x&color=yellow&opponent=skill2", "?puzzle=2&position=4455"][roll(3)],
  );
  assert.ok(link);
  return {
    start: (s) => update.start(s, { opponent, color, rules: ["5x4c3", "4x4c3y", "2x2"][roll(3)] }),
    follow: (s) => update.follow(s, link, roll(2) ? "link" : "paste", 1),
    undo: update.undo,
    strength: (s) => update.setStrength(s, roll(2) ? "skill2" : "easy"),
    hints: update.toggleHints,
    dismiss: update.dismiss,
    play: (s) => update.show(s, "play", 1),
    view: (s) => update.show(s, s.puzzle && roll(2) ? "puzzles" : "review", 1),
    step: (s) => update.showStep(s, roll(9), roll(2) === 0),
    line: (s) => update.stepLine(s, 99),
    instead: update.playInstead,
  };
}

/** @param {number} seed */
async function session(seed) {
  const [roll, seen] = [dice(seed), { drops: 0, undos: 0, ends: 0, failures: 0 }];
  /** The replies on their way. Each takes whether to fail. @type {((fail: boolean) => void)[]} */
  const replies = [];
  let state = newState({ ...defaultChoices(), opponent: "skill1" });
  /** What the player asked for and was not refused: the columns that the game must come to. @type {number[] | undefined} */
  let promised;
  let [cause, failing] = ["", false];

  /** @param {State} s */
  function check(s) {
    const [before, now, was] = [state, columnsOf(s), columnsOf(state)];
    state = s;
    if (!["strength", "hints"].includes(cause) && before.opening?.from !== "form")
      assert.deepEqual(s.choices, before.choices, `${cause} changed the choices`);
    if (s.opening) promised = undefined;
    if (!before.match || !s.match || (before.opening && !s.opening)) return;
    assert.deepEqual(
      [s.match.settings.color, s.match.settings.opponent === "human", s.match.game.rules],
      [before.match.settings.color, before.match.settings.opponent === "human", before.match.game.rules],
    );
    if (before.match.game.over && s.match.game.over)
      assert.deepEqual(
        [s.match.game, nextSkills(s.match)],
        [before.match.game, nextSkills(before.match)],
        "a result changed",
      );
    if (promised && !s.match.action && cause === "reply") {
      assert.deepEqual(
        now,
        failing && s.notice && now.length === was.length ? was : promised,
        "an action was lost or doubled",
      );
      seen[now.length > was.length ? "drops" : now.length < was.length ? "undos" : "failures"]++;
      promised = undefined;
    } else if (String(now) !== String(was)) {
      assert.deepEqual([cause, promised, now.slice(0, -1)], ["reply", undefined, was], "a drop came from nowhere");
      assert.ok(
        s.match.settings.opponent !== "human" && before.match.game.turn !== s.match.settings.color,
        "the computer dropped for a person",
      );
    }
    seen.ends += Number(s.match.game.over && !before.match.game.over);
  }

  /** @type {unknown[]} */
  const faults = [];
  const dispatch = run(state, {
    // These replies come even after an abort, as they may from a real back end.
    ask: (name, fields) =>
      new Promise((resolve, reject) => {
        replies.push((fail) => {
          try {
            if (fail) throw Object.assign(new Error("out of time"), { code: "timeout" });
            resolve(c4.call(name, { ...fields, seed: 1, timeoutMs: name === "solve" ? 10_000 : 0 }));
          } catch (error) {
            reject(error);
          }
        });
      }),
    pace: async () => {},
    draw(s) {
      try {
        check(s);
      } catch (error) {
        faults.push(error);
      }
    },
  });

  /** @param {boolean} fail */
  async function reply(fail) {
    [cause, failing] = ["reply", fail];
    replies.splice(roll(replies.length), 1)[0]?.(fail);
    await settle();
  }

  dispatch(actions(dice(1)).follow);
  for (let turn = 0; turn < 400 && faults.length === 0; turn++) {
    const kind = roll(20);
    if (kind < 11) await reply(roll(8) === 0);
    else if (kind < 16) {
      const [column, { match }] = [roll(5), state];
      const mayDrop =
        state.view === "play" &&
        !state.opening &&
        !promised &&
        match?.game.legal.includes(column) &&
        (match.settings.opponent === "human" || match.game.turn === match.settings.color);
      if (mayDrop) promised = [...columnsOf(state), column];
      cause = "drop";
      dispatch((s) => update.drop(s, column));
    } else {
      const all = Object.entries(actions(roll));
      const [name, change] = all[roll(all.length)];
      if (name === "undo" && state.view === "play" && state.match && !state.opening)
        promised = afterUndo(state.match, promised);
      cause = name;
      dispatch(change);
    }
  }
  while (replies.length > 0) await reply(false);
  assert.deepEqual(faults.slice(0, 1), [], `seed ${seed}`);
  assert.equal(promised, undefined, `seed ${seed}: an action never landed`);
  if (!state.failure && state.view === "play" && state.match)
    assert.ok(["", "over"].includes(obstacle(state)), `seed ${seed} is stuck`);
  return seen;
}

/** @param {import("../page/state.js").Match} match @param {number[] | undefined} promised */
function afterUndo({ game: { discs }, settings }, promised) {
  if (promised && promised.length > discs.length) return undefined;
  const own = discs
    .slice(0, promised?.length)
    .findLastIndex((disc) => settings.opponent === "human" || disc.player === settings.color);
  return own < 0 ? promised : discs.slice(0, own).map((disc) => disc.column);
}

test("no drop is lost, doubled or made for the wrong side, and no result changes", async () => {
  const totals = { drops: 0, undos: 0, ends: 0, failures: 0 };
  for (let seed = 1; seed <= 150; seed++) {
    for (const [name, count] of Object.entries(await session(seed)))
      totals[/** @type {keyof totals} */ (name)] += count;
  }
  assert.ok(
    Object.values(totals).every((count) => count > 30),
    JSON.stringify(totals),
  );
});

test("links", () => {
  const settings = { opponent: "medium", color: "red", hints: false };
  /** @type {[string, object, RegExp?][]} */
  const rows = [
    ["?pos=4453&colour=Yellow&utm_source=x", { game: "4453", settings: { ...settings, color: "yellow" } }],
    ["?game=4453)", { game: "4453" }],
    [
      "see example.org/c4/?game=8x7%3A48&opponent=skill+7, it is good",
      { game: "8x7:48", settings: { ...settings, opponent: "skill7" } },
    ],
    ["?game=4&speed=9", { game: "4" }, /“speed” was left out/],
    ["?game=4&pos=5", { game: "4" }, /there twice/],
    ["?game=4&hints=maybe", { settings }, /hints setting, “maybe”/],
    ["d1 d2?", { game: "d1 d2?" }],
  ];
  for (const [text, want, problem = /^$/] of rows) {
    const link = readPasted(text, defaultChoices());
    assert.deepEqual(link, { ...link, ...want }, text);
    assert.match(link.problems.join(), problem);
  }
});

test("whatever is stored or pasted gives choices and a link that can be read back", () => {
  const [roll, pieces] = [
    dice(1),
    "? & = % %zz game rules 8x7 99x puzzle 2 11 opponent skill7 color hints on { \0 __proto__ constructor".split(" "),
  ];
  for (let trial = 0; trial < 5000; trial++) {
    const text = Array.from({ length: roll(12) }, () => pieces[roll(pieces.length)] + ["", "=", "&"][roll(3)]).join("");
    const choices = readChoices(text);
    assert.deepEqual(readChoices(choicesText(choices)), choices);
    const { settings } = readPasted(text, { opponent: "easy", color: "red", hints: false });
    assert.deepEqual(
      readLink(addressOf({ ...newState(choices), match: { game: c4.state("44"), settings } }) ?? "")?.settings,
      settings,
    );
  }
});
