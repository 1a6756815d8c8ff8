// Run npm ci, then npm test. With SCREENSHOTS set to a folder, it keeps pictures there.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import axe from "axe-core";

import { examples, goServer, launch, open, proxy, scratch, staticHost } from "./harness.mjs";

/** @typedef {import("./harness.mjs").Tab} Tab */

/** @param {string} name */
function buildSite(name) {
  execFileSync(path.join(examples, "wasm/build.sh"), [path.join(scratch, name)]);
  return path.join(scratch, name);
}

const server = await goServer();
const backEnds = { server, workers: (await staticHost(buildSite("site"))).address };
const chromium = await launch("chrome");

/** @param {Tab} tab */
async function wholeGame({ page, text, count, game }) {
  while ((await text("#status", /Your move, Yellow|You lose/)) !== "You lose") {
    const before = await game("4\\d*");
    await page.click('.column[aria-disabled="false"]');
    await game(`${before}\\d\\d`);
  }
  await text("#announcer", /Red dropped in column \d, row \d\. You lose/);
  await count(".disc.last.winning.red", 1);
  await text("#verdict", /Step back through the game/);
  await page.click("#earlier");
  await text("#why", /best move: [a-g], win in 1\. Red's drop in column [a-g] completes a line/);
  await text("#offers button", /Step down to 19/);
  await page.click("#offers button");
  await game("[1-7]");
  assert.match(page.url(), /opponent=skill19/);
}

/** Each has a query, and what to do there. @type {Record<string, [string, (tab: Tab) => Promise<unknown>]>} */
const scenes = {
  "a whole game": ["opponent=perfect&color=yellow", wholeGame],

  "a win offers the next step": ["game=112233&opponent=skill3", async ({ play, text }) => {
    await play("4");
    await text("#status", /^You win$/);
    await text("#offers button", /Step up to 4/);
  }],

  "the dial": ["", async ({ page, text, settled }) => {
    await settled();
    await page.focus("#skill");
    await page.keyboard.press("Home");
    await text("#skill-value", /^1$/);
    assert.match(page.url(), /opponent=skill1&/);
  }],

  "a double click is one drop": ["opponent=human", async ({ page, game, play, settled }) => {
    await settled();
    await page.click(".column:nth-child(4)", { count: 2, delay: 80 });
    await play("1");
    await game("41");
  }],

  "undo while the computer thinks": ["opponent=hard&game=44", async ({ page, play, text, game, count }) => {
    await play("4");
    await text("#status", /Hard is thinking/);
    await count("#working.on", 1);
    await page.keyboard.type("2");
    await text("#message", /not your turn/);
    await page.keyboard.type("u");
    await game("44");
    await play("1"); // Were the first reply still on its way, it would arrive before this one.
    await game("441\\d");
  }],

  "settings before the first drop hold for the whole game": ["opponent=easy&color=yellow&game=1", async ({ page, game, settled, text }) => {
    await settled();
    await page.select("#opponent", "perfect");
    await game("4");
    await page.select("#opponent", "human");
    await game("");
    await page.keyboard.type("1");
    await game("1");
    await page.select("#color", "red");
    await page.select("#opponent", "easy");
    await game("1\\d");
    await text("#status", /Your move, Red/);
  }],

  "a full column says so": ["game=444444&opponent=human", async ({ page, play, text }) => {
    const place = () => page.$eval("#new", (button) => button.getBoundingClientRect().top);
    await text("#status", /Red to move/);
    const before = await place();
    await play("4");
    await text("#message", /^Column 4 is full\.$/);
    assert.equal(await place(), before);
  }],

  "Back and Forward": ["game=4455316&opponent=human", async ({ page, text, game, count }) => {
    await text("#verdict", /mistakes/);
    await page.click("#earlier");
    await page.click("#resume");
    await game("445531");
    await page.click("#new");
    await game("");
    for (const [way, discs] of [[-1, 6], [-1, 7], [1, 6], [1, 0]]) {
      await page.evaluate((delta) => history.go(delta), way);
      await count("#board .disc", discs);
    }
  }],

  "a link keeps what is valid": ["game=4453&color=red.&hints=ON&opponent=%3Cimg+id%3Dx%3E", async ({ text, count }) => {
    await text("#message", /opponent setting, “<img id=x>”.*color setting, “red\.”/);
    await count("#board .disc", 4);
    await count('#hints[aria-pressed="true"]', 1);
    await count("#x", 0);
  }],

  "a link keeps the moves before a bad one": ["game=44444441&opponent=human", async ({ text, count }) => {
    await text("#message", /^That game cannot be read in full \(move 7: no room in column 4\)\.$/);
    await count("#board .disc", 6);
  }],

  "pasting": ["opponent=human&game=1", async ({ page, game, text, settled }) => {
    for (const [pasted, want] of [["1. d1, d2 2. e1, c1.", "4453"], ["https://example.org/?game=8x7%3A48&opponent=human", "8x7:48"], ["hello", "8x7:48"]]) {
      await settled();
      await page.$eval("input#pasted", (input) => (input.value = ""));
      await page.type("#pasted", `${pasted}\n`);
      await game(want);
    }
    await text("#message", /cannot be read/);
  }],

  "hints with their reason and line": ["game=4455&opponent=human", async ({ page, text, count, settled, expect }) => {
    await settled();
    await page.keyboard.type("h");
    await text("#why", /Hint: column 3 \(c\), win in 3\. Red's drop in column c sets up a win at b1 or f1/);
    await text(".label:nth-child(3)", /^\+33$/);
    await expect('document.querySelector(".column:nth-child(3)").ariaLabel', /^Column 3, c, win in 3, best: empty$/);
    await count(".hole.marked", 2);
    for (const discs of [5, 6, 7]) {
      await page.click("#line-on");
      await count("#board .disc", discs);
    }
    await page.click("#hints");
    await text("#labels", /^1234567$/);
    await count("#board .disc", 4);
  }],

  "the review names a missed block and keeps its place": ["game=444345414&opponent=human", async ({ page, text, game, expect }) => {
    await text("#blunders", /8\. Yellow: missed block/);
    await page.click("#blunders button:last-child");
    await text("#why", /Move 8, missed block: a, loss in 2\. Best: d, loss in \d+\. Yellow's drop in column a leaves d6 open/);
    await page.click("#earlier");
    await page.keyboard.type("h");
    await page.keyboard.type("u");
    await game("44434541");
    await expect("document.activeElement.id", /^earlier$/);
    await page.select("#color", "yellow");
    await text("#status", /Before move 7/);
    await page.click("#later");
    await page.click("#better");
    await game("44434544");
  }],

  "keys": ["opponent=human", async ({ page, game, settled, expect, count }) => {
    for (const key of /** @type {const} */ (["Tab", "Enter", "ArrowLeft", "Space", "End", "Enter"])) {
      await settled();
      await page.keyboard.press(key);
    }
    await game("437");
    await expect("document.activeElement.ariaLabel", /^Column 7, g: from the bottom Red \(last drop\)$/);
    await page.focus("#color");
    await page.keyboard.type("hu1");
    await count('#hints[aria-pressed="false"]', 1);
    await game("437");
  }],

  "other rules": ["opponent=easy", async ({ page, game, text, settled, count, expect }) => {
    for (const [id, value, want] of [["#columns", "12", "12x6:"], ["#connect", "5", "12x6c5:"], ["#first", "yellow", "12x6c5y:[a-l]"]]) {
      await settled();
      await page.select(id, value);
      await game(want);
    }
    await count(".hole", 72);
    await page.select("#rows", "15");
    await text("#message", /too many cells/);
    await expect('document.querySelector("#rows").value', /^6$/);
  }],

  "a puzzle": ["", async ({ page, text, play, settled, count }) => {
    await settled();
    await page.select("#puzzle-moves", "1");
    await page.click("#new-puzzle");
    await text("#status", /to win in 1/);
    const discs = (await page.$$("#board .disc")).length;
    await page.goto(await page.$eval("a#puzzle-link", (link) => link.href));
    await count("#board .disc", discs);
    await page.click("#hints");
    const best = (await text("#verdict", /column \d/)).replace(/^Hint: column (\d).*/, "$1");
    await page.click(`.column[aria-disabled="false"]:not(:nth-child(${best}))`);
    await text("#message", /does not win in 1/);
    await play(best);
    await text("#status", /Puzzle solved/);
  }],
};

for (const [backEnd, address] of Object.entries(backEnds)) {
  for (const [name, [query, scene]] of Object.entries(scenes)) {
    test(`${backEnd}: ${name}`, async (t) => void (await scene(await open(t, chromium, `${address}?${query}`))));
  }
}

test("a whole game and its review in Firefox", async (t) => {
  const firefox = await launch("firefox");
  for (const address of Object.values(backEnds)) await wholeGame(await open(t, firefox, `${address}?opponent=perfect&color=yellow`));
});

test("with no server it opens and plays offline", async (t) => {
  const host = await staticHost(buildSite("offline"));
  const { page, expect, game, play, text } = await open(t, chromium, `${host.address}?opponent=hard`);
  await expect("navigator.serviceWorker.controller?.state", /activated/);
  host.stop();
  await page.goto(`${host.address}?game=44&opponent=hard`);
  await play("4");
  await text("#status", /thinking/);
  await page.click("#undo"); // This ends a worker, and the next search needs a new one.
  await game("44");
  await play("1");
  await game("441\\d");
});

test("a missing program is reported", async (t) => {
  const site = buildSite("broken");
  rmSync(path.join(site, "connect4.wasm"));
  const { text } = await open(t, chromium, (await staticHost(site)).address);
  await text("#message", /^The game could not be downloaded/);
});

for (const [state, says] of /** @type {const} */ ([["down", /cannot be reached/], ["hang", /is not answering/], ["429", /is busy/]])) {
  test(`a line that is ${state} loses no game and replays no input`, async (t) => {
    const { address, line } = await proxy(server);
    line.state = state;
    const { page, text, count, game, play } = await open(t, chromium, `${address}?game=4453&opponent=human`);
    await text("#message", says);
    await game("4453");
    line.state = "good";
    await count("#board .disc", 4);
    await text("#message", /^$/);

    line.state = state;
    await play("1");
    await text("#message", says);
    await page.keyboard.type("23");
    await count(".hole.awaited", 1);
    line.state = "good";
    await play("7");
    await game("445317");
  });
}

test("on a slow line, input stays with its board", async (t) => {
  const { address, line } = await proxy(server);
  const { page, game, play, settled, text } = await open(t, chromium, `${address}?game=4453&opponent=easy`);
  await settled();
  line.state = "slow";
  await page.keyboard.type("12u"); // The 2 is refused, and the U takes back the 1.
  await play("3");
  await page.select("#color", "yellow"); // The 3 was for Red, who is now the computer.
  await game("4453\\d");
  await text("#status", /Your move, Yellow/);
  assert.deepEqual(line.calls.filter((call) => call !== "drop"), ["state", "move"]);
});

test("hints leave the computer's search alone", async (t) => {
  const { address, line } = await proxy(server);
  const { page, text, game } = await open(t, chromium, `${address}?game=4&opponent=hard`);
  await text("#status", /thinking/);
  await page.keyboard.type("hh");
  await game("4\\d");
  assert.deepEqual(line.calls, ["state", "move"]);
});

/** Runs in the page, and returns what is cut off, too small, or out of view with the board. */
function faultsOfLayout() {
  /** @type {string[]} */
  const faults = [];
  /** @param {string} selector @param {string} fault @param {(box: DOMRect, element: Element) => boolean} has */
  const check = (selector, fault, has) => {
    for (const element of document.querySelectorAll(selector)) {
      if (element.checkVisibility() && has(element.getBoundingClientRect(), element)) faults.push(`${element.id || element.className} ${fault}`);
    }
  };
  check("#board, #labels, #turn, #steppers, #why", "is out of view", (box) => box.top < 0 || box.left < 0 || box.right > innerWidth + 0.5 || box.bottom > innerHeight + 0.5);
  check("#side :is(button, select, input)", "is too small", (box) => Math.min(box.width, box.height) < 43.9);
  check("html, .label, .card, #status", "overflows", (_, element) => element.scrollWidth > element.clientWidth + 1);
  return faults;
}

const screens = [[320, 568], [390, 844], [568, 320], [640, 280], [1100, 800]];
/** Each has a query, what to wait for, and what to click then. */
const views = {
  hints: ["game=44444533213&opponent=hard&color=yellow&hints=on", ".note.best"],
  review: ["game=444345414&opponent=hard", "#blunders button", "#blunders button:last-child"],
  widest: ["game=15x7:hhgi&opponent=human&hints=on", ".note.unknown"],
  tallest: ["game=8x15:4455&opponent=human&hints=on", ".note.best"],
};

for (const [name, [query, ready, click]] of Object.entries(views)) {
  test(`${name} on every screen, in both themes`, async (t) => {
    const { page } = await open(t, chromium, `${server}?${query}`);
    await page.waitForSelector(ready);
    if (click) await page.click(click);
    await page.evaluate(axe.source);
    /** @type {string[]} */
    const faults = [];
    for (const [theme, textSize] of [["light", "100%"], ["dark", "130%"]]) {
      await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: theme }, { name: "prefers-reduced-motion", value: "reduce" }]);
      await page.$eval("html", (html, size) => (html.style.fontSize = size), textSize);
      for (const [width, height] of screens) {
        await page.setViewport({ width, height });
        await page.evaluate(() => scrollTo(0, 0));
        // Beside the board, the coach scrolls while the board stays.
        if (width > height) await page.$eval("#why", (why) => why.scrollIntoView({ block: "nearest" }));
        const found = (await page.evaluate(faultsOfLayout)).filter((fault) => width < height || !fault.startsWith("turn is out"));
        faults.push(...found.map((fault) => `${width}x${height} at ${textSize}: ${fault}`));
        if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}-${theme}-${width}x${height}.png` });
      }
      const { violations } = /** @type {axe.AxeResults} */ (await page.evaluate("axe.run()"));
      faults.push(...violations.map(({ id, nodes }) => `${theme}: ${id} at ${nodes[0].target}`));
    }
    assert.deepEqual(faults, []);
  });
}
