// Run npm ci, then npm test. With SCREENSHOTS set to a folder, it keeps pictures there.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";

import axe from "axe-core";

import { buildSite, goServer, launch, open, proxy, staticHost } from "./harness.mjs";

/** @typedef {import("./harness.mjs").Tab} Tab */

const server = await goServer();
const backEnds = { server, workers: (await staticHost(buildSite("site"))).address };
const chromium = await launch("chrome");
const formsChoices = '["opponent", "color"].map((id) => document.getElementById(id).value)';

/** @param {Tab} tab */
async function wholeGame({ page, text, count, game, press }) {
  while ((await text("#status", /Your move, Yellow|You lose/)) !== "You lose") {
    const before = await game("4\\d*");
    await page.click('.column[aria-disabled="false"]');
    await game(`${before}\\d\\d`);
  }
  await text("#announcer", /Red dropped at [a-g]\d\. You lose/);
  await count(".disc.last.winning.red", 1);
  await press("#to-review");
  await text("#red-accuracy", /^100%$/);
  await press("#earlier");
  await text("#why", /Best move\. Red's drop in column [a-g] completes a line/);
  await press('[value="play"]');
  await text("#step-down", /Step down to strength 19/);
  await press("#step-down");
  await game("[1-7]");
  assert.match(page.url(), /opponent=skill19/);
}

/** Each has a query, and what to do there. @type {Record<string, [string, (tab: Tab) => Promise<unknown>]>} */
const scenes = {
  "a whole game": ["opponent=perfect&color=yellow", wholeGame],

  "a finished game keeps its result and its offer": [
    "game=112233&opponent=skill3",
    async ({ page, play, text, count }) => {
      await play("4");
      await text("#status", /^You win$/);
      await count("#strength-label[hidden]", 1);
      await page.click("#new");
      await page.select("#color", "yellow");
      await page.select("#opponent", "perfect");
      await page.focus("#columns");
      await page.click("#cancel");
      await text("#status", /^You win$/);
      await text("#step-up", /Step up to strength 4/);
    },
  ],

  "no setting removes a disc": [
    "opponent=hard&game=12121&color=yellow",
    async ({ page, settled, count, game, expect }) => {
      await settled();
      await page.select("#strength", "perfect");
      await page.click("#new");
      await page.click("summary");
      await page.focus("#columns");
      await page.keyboard.press("ArrowDown");
      await page.keyboard.type("a");
      await page.keyboard.press("Escape");
      await count("#board .disc", 5);
      await game("12121");
      await expect("location.search", /opponent=perfect&color=yellow/);
    },
  ],

  "a double click is one drop, but steady clicks all count": [
    "opponent=human",
    async ({ page, game, settled }) => {
      await settled();
      await page.$eval(".column:nth-child(4)", async (column) => {
        for (const [detail, wait] of [
          [1, 0],
          [2, 350],
          [3, 350],
          [4, 0],
        ]) {
          while (column.getAttribute("aria-disabled") === "true" && detail !== 2)
            await new Promise(requestAnimationFrame);
          column.dispatchEvent(new MouseEvent("click", { bubbles: true, detail }));
          if (wait) await new Promise((resolve) => setTimeout(resolve, wait));
        }
      });
      await game("444");
    },
  ],

  "a message ends with its cause, and undo stops the computer": [
    "opponent=hard&game=4&color=red",
    async ({ page, play, text, game, count }) => {
      await text("#status", /Hard is thinking/);
      await count("#working.on", 1);
      await page.keyboard.type("b");
      await text("#message", /not your turn/);
      await text("#status", /Your move/);
      assert.equal(await page.$eval("#message", (message) => message.textContent), "");
      const before = await game("4\\d");
      await play("4");
      await text("#status", /thinking/);
      await page.keyboard.type("u");
      await game(before);
      await play("1"); // Were the first reply still on its way, it would arrive before this one.
      await game(`${before}1\\d`);
    },
  ],

  "a full column says so": [
    "game=444444&opponent=human",
    async ({ page, play, text }) => {
      const place = () => page.$eval("#new", (button) => button.getBoundingClientRect().top);
      await text("#status", /Red to move/);
      const before = await place();
      await play("4");
      await text("#message", /^Column d is full\.$/);
      assert.equal(await place(), before);
    },
  ],

  "Back and Forward": [
    "game=4455316&opponent=human",
    async ({ page, game, count, press, start }) => {
      await press("#to-review");
      await press("#costly button");
      await press("#instead");
      await game("4453");
      await start({ opponent: "human" });
      await game("");
      for (const [way, discs] of [
        [-1, 4],
        [-1, 7],
        [1, 4],
        [1, 0],
      ]) {
        await page.evaluate((delta) => history.go(delta), way);
        await count("#board .disc", discs);
      }
    },
  ],

  "a link keeps what is valid": [
    "game=4453&color=red.&hints=ON&opponent=%3Cimg+id%3Dx%3E",
    async ({ page, text, count, game }) => {
      await text("#message", /opponent setting, “<img id=x>”.*color setting, “red\.”/);
      await count("#board .disc", 4);
      await count('#hints[aria-pressed="true"]', 1);
      await count("#x", 0);
      for (const [query, want, says] of /** @type {const} */ ([
        ["game=44444441", "444444", /^That game cannot be read in full \(.*move 7: no room in column 4\)\.$/],
        ["game=4,4,5,3,9", "4453", /move 5/],
        ["game=44889&rules=8x7", "8x7:4488", /move 5/],
        ["game=4453&rules=2x2", "4453", /not possible/],
        ["game=4453)", "4453", /^$/],
        ["pos=4453", "4453", /^$/],
      ])) {
        await page.goto(page.url().replace(/\?.*/, `?opponent=human&${query}`));
        await count("#board .disc", want.replace(/.*:/, "").length);
        await game(want);
        await text("#message", says);
      }
    },
  ],

  "pasting says so, and offers the way back": [
    "opponent=human&game=1",
    async ({ page, game, text, settled, press, start }) => {
      for (const [pasted, want] of [
        ["cabbage", "3122175"],
        ["look: example.org/?game=8x7%3A48&opponent=human", "8x7:48"],
        ["hello", "1"],
      ]) {
        await settled();
        await page.evaluate((text) => {
          const clipboardData = new DataTransfer();
          clipboardData.setData("text", text);
          document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
        }, pasted);
        await text("#message", want === "1" ? /cannot be read/ : /pasted game/);
        await game(want);
        await press(want === "1" ? "#dismiss" : "#back");
        await game("1");
      }
      await start({ opponent: "human", pasted: "1. d1, d2 2. e1, c1." });
      await game("4453");
    },
  ],

  "a hint has its reason, in the unit of the puzzles": [
    "game=4455&opponent=human",
    async ({ page, text, count, settled, expect }) => {
      await settled();
      await page.keyboard.type("h");
      await text("#hint", /Try column c\. Red's drop in column c sets up a win at b1 or f1/);
      await text(".note:nth-child(3)", /^\+2$/);
      await expect(
        'document.querySelector(".column:nth-child(3)").ariaLabel',
        /^Column c, wins in 2 moves, best: empty$/,
      );
      await count(".hole.marked", 5);
      await page.click("#hints");
      await text("#notes", /^$/);
    },
  ],

  "a review teaches, and leaves the choices alone": [
    "game=4141414&opponent=easy&view=review",
    async ({ page, text, count, play, press, game, expect }) => {
      await text("#costly button", /^Turning point: drop 6, Yellow’s missed block$/);
      await press("#costly button:last-child");
      await text("#status", /Find a better drop for Yellow/);
      await count(".note.best", 0);
      await play("2");
      await text("#why", /^Not that one\. Yellow's drop in column b lets Red win at once\. Try another column\.$/);
      await play("4");
      await text("#why", /^Yes, that is better\. Yellow's d4 blocks Red/);
      await press("#reveal");
      await text("#why", /^Missed block\. Yellow's drop in column a leaves d4 open/);
      await count(".hole.marked", 4);
      await page.keyboard.press("ArrowLeft");
      await press("#line-end");
      await text("#status", /That ends with Red winning/);
      await press("#later");
      await press("#instead");
      await game("414144\\d");
      await text("#status", /Your move, Yellow/);
      await page.click("#new");
      await expect(formsChoices, /^medium,red$/);
    },
  ],

  "a review reaches every drop of a large board": [
    "game=8x7:14142484&opponent=human&view=review",
    async ({ text, press }) => {
      await text("#costly button", /Turning point: drop 7, Red’s missed block/);
      await press("#later");
      await text("#status", /^Drop 1 of 8: Red in a$/);
      await text("#verdict", /an estimate/);
    },
  ],

  keys: [
    "opponent=human&game=15x7:",
    async ({ page, game, settled, expect, count }) => {
      await settled();
      await page.focus('.column[tabindex="0"]');
      for (const key of /** @type {const} */ (["Enter", "ArrowLeft", "Space", "End", "Enter", "h", "n", "2"])) {
        await settled();
        await page.keyboard.press(key);
      }
      await game("15x7:hgohnb");
      await expect("document.activeElement.ariaLabel", /^Column o: from the bottom Red$/);
      await page.keyboard.type("?");
      await count('#hints[aria-pressed="true"]', 1);
    },
  ],

  "other rules, and what the page remembers": [
    "",
    async ({ page, game, text, settled, count, expect, start }) => {
      await settled();
      await start({ opponent: "skill4", columns: "12", connect: "5", first: "yellow" });
      const played = await game("12x6c5y:[a-l]");
      await count(".hole", 72);
      await start({ opponent: "hard", rows: "15" });
      await text("#message", /not possible/);
      await page.goto(page.url().replace(/\?.*/, ""));
      await game(played);
      await page.click("#new");
      await expect(`${formsChoices} + document.getElementById("columns").value`, /^skill4,red12$/);
    },
  ],

  "storage that holds rubbish or is refused": [
    "",
    async ({ page, play, game, settled }) => {
      await settled();
      for (const script of [
        'for (const name of ["game", "choices"]) localStorage.setItem(`connect4 ${name}`, "{rules=%&opponent")',
        'Object.defineProperty(window, "localStorage", { get() { throw new Error(); } })',
      ]) {
        await page.evaluateOnNewDocument(script);
        await page.goto(page.url().replace(/\?.*/, ""));
        await play("4");
        await game("4\\d");
      }
    },
  ],

  "puzzles, one after another": [
    "",
    async ({ page, text, play, settled, press, start, expect }) => {
      await settled();
      await start({ opponent: "easy" });
      await settled();
      await press('[value="puzzles"]');
      await text("#puzzle-title", /Today/);
      const first = await expect("location.search", /^\?puzzle=3&position=\d+$/);
      for (const left of ["3 moves", "2 moves", "1 move"]) {
        await text("#status", new RegExp(`to win in ${left}$`));
        await press("#peek");
        const best =
          (await text("#puzzle-note", /^Play column/)).charCodeAt("Play column ".length) - "a".charCodeAt(0) + 1;
        await play(String(best));
      }
      await text("#status", /Puzzle solved/);
      await press("#next-puzzle");
      await text("#status", /to win in 3/);
      assert.notEqual(await expect("location.search", /position/), first);
      await press('[value="play"]');
      await page.click("#new");
      await expect(formsChoices, /^easy,red$/);
    },
  ],

  "the links of puzzles": [
    "puzzle=2&position=4455",
    async ({ page, text, play, expect }) => {
      await play("1");
      await text("#puzzle-note", /^That does not win in 2\. Red could have won by .* column a lets Yellow win\.$/);
      /** @param {string} query */
      const visit = (query) => page.goto(page.url().replace(/\?.*/, `?${query}`));
      await visit("puzzle=3");
      const kept = await expect("location.search", /position/);
      await page.reload();
      await text("#status", /to win in 3/);
      assert.equal(await expect("location.search", /position/), kept);
      for (const [query, status, says] of /** @type {const} */ ([
        ["game=6247354433&puzzle=2&seed=5", /win in 2 moves/, /^$/],
        ["game=624735443354&puzzle=2&seed=5&rules=7x6c4&opponent=perfect&color=red", /win in 1 move/, /^$/],
        ["game=62473544331&puzzle=2&seed=5", /win in 2 moves/, /does not solve this puzzle/],
      ])) {
        await visit(query);
        await text("#status", status);
        await text("#message", says);
        await expect("location.search", /position=6247354433$/);
      }
      await visit("puzzle=3&position=4455");
      await text("#message", /not the puzzle that it says/);
    },
  ],
};

for (const [backEnd, address] of Object.entries(backEnds)) {
  for (const [name, [query, scene]] of Object.entries(scenes)) {
    test(`${backEnd}: ${name}`, async (t) => void (await scene(await open(t, chromium, `${address}?${query}`))));
  }
}

test("a whole game and its review in Firefox", async (t) => {
  const firefox = await launch("firefox");
  for (const address of Object.values(backEnds))
    await wholeGame(await open(t, firefox, `${address}?opponent=perfect&color=yellow`));
});

for (const [state, says] of /** @type {const} */ ([
  ["down", /cannot be reached/],
  ["hang", /is not answering/],
  ["429", /is busy/],
])) {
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

test("on a slow line, a change of strength disturbs no action", async (t) => {
  const { address, line } = await proxy(server);
  const { page, game, play, settled, text, start } = await open(t, chromium, `${address}?game=4453&opponent=easy`);
  await settled();
  line.state = "slow";
  await page.keyboard.type("12u"); // The 2 is refused, and the U takes back the 1.
  await play("3");
  await page.select("#strength", "medium");
  await game("44533\\d");
  await page.click("#undo");
  await page.select("#strength", "skill3");
  await game("4453");
  await start({ opponent: "easy" });
  await page.select("#strength", "skill9");
  await game("");
  await text("#status", /Your move, Red/);
  assert.match(page.url(), /opponent=skill9/);
  assert.deepEqual(
    line.calls.filter((call) => call !== "drop"),
    ["state", "move", "undo", "state"],
  );
});

for (const state of /** @type {const} */ (["400", "503"])) {
  test(`a move that is answered with ${state} can be tried again`, async (t) => {
    const { address, line } = await proxy(server);
    line.state = state;
    const { text, game, press } = await open(t, chromium, `${address}?game=4&opponent=easy`);
    await text("#status", /Easy could not move/);
    await text("#dismiss", /Try again/);
    line.state = "good";
    await press("#dismiss");
    await game("4\\d");
  });
}

test("Back while the server is down loses no game", async (t) => {
  const { address, line } = await proxy(server);
  const { page, game, text, settled, start, count } = await open(t, chromium, `${address}?game=4453&opponent=human`);
  await settled();
  await start({ opponent: "human" });
  await game("");
  line.state = "down";
  await page.evaluate(() => history.back());
  await text("#message", /cannot be reached/);
  await page.click("#hints");
  await pause(100);
  await game("4453");
  line.state = "good";
  await count("#board .disc", 4);
});

test("hints leave the computer's search alone", async (t) => {
  const { address, line } = await proxy(server);
  const { page, text, game } = await open(t, chromium, `${address}?game=4&opponent=hard`);
  await text("#status", /thinking/);
  await page.keyboard.type("hh");
  await game("4\\d");
  assert.deepEqual(line.calls, ["state", "move"]);
});

/** Runs in the page, and returns what is cut off, too small, or out of view with the board. @param {boolean} withFocus */
function faultsOfLayout(withFocus) {
  /** @type {string[]} */
  const faults = [];
  /** @param {string} selector @param {string} fault @param {(box: DOMRect, element: Element) => boolean} has */
  const check = (selector, fault, has) => {
    for (const element of document.querySelectorAll(selector)) {
      if (element.checkVisibility() && has(element.getBoundingClientRect(), element))
        faults.push(`${element.id || element.className} ${fault}`);
    }
  };
  check(
    `#board, #notes, #turn, #why, #hint-move, #puzzle-note${withFocus ? ", :focus" : ""}`,
    "is out of view",
    (box) => box.top < 0 || box.left < 0 || box.right > innerWidth + 0.5 || box.bottom > innerHeight + 0.5,
  );
  check(
    ":is(#side, #views, form) :is(button, select, input)",
    "is too small",
    (box) => Math.min(box.width, box.height) < 43.9,
  );
  check(
    "html, .note, .card, #status, dialog",
    "overflows",
    (_, element) => element.scrollWidth > element.clientWidth + 1,
  );
  return faults;
}

const screens = [
  [320, 568],
  [390, 844],
  [568, 320],
  [640, 280],
  [1366, 650],
];
/** Each has a query, what to wait for, and what to press Enter on then. */
const views = {
  hints: ["game=44444533213&opponent=hard&color=yellow&hints=on", ".note.best"],
  won: ["game=4153314757454&opponent=skill7", "#to-review"],
  form: ["game=8x7:4&opponent=human", ".disc.last", "#new"],
  summary: ["game=4153314757454&view=review", "#costly button"],
  drop: ["game=4153314757454&view=review", "#costly button", "#costly li:nth-child(3) button"],
  instead: ["game=4153314757454&opponent=human&view=review", "#costly button", "#costly button", "#instead"],
  puzzle: ["puzzle=2&position=4455", ".disc.last"],
  widest: ["game=15x7:hhii&opponent=human&hints=on", ".note.best"],
  tallest: ["game=8x15:4455&opponent=human&hints=on", ".note.best"],
};

for (const [name, [query, ready, ...buttons]] of Object.entries(views)) {
  test(`${name} on every screen, in both themes`, async (t) => {
    const { page, settled } = await open(t, chromium, `${server}?${query}`);
    await page.waitForSelector(ready, { visible: true });
    await page.setViewport({ width: 320, height: 568 });
    for (const button of buttons) {
      await page.focus(button);
      await page.keyboard.press("Enter");
    }
    await settled();
    /** @type {string[]} */
    const faults = await page.evaluate(faultsOfLayout, true);
    await page.evaluate(axe.source);
    for (const [theme, textSize] of [
      ["light", "100%"],
      ["dark", "130%"],
    ]) {
      await page.emulateMediaFeatures([
        { name: "prefers-color-scheme", value: theme },
        { name: "prefers-reduced-motion", value: "reduce" },
      ]);
      await page.$eval("html", (html, size) => (html.style.fontSize = size), textSize);
      for (const [width, height] of screens) {
        await page.setViewport({ width, height });
        await page.evaluate(() => scrollTo(0, 0));
        // Beside the board, the coach scrolls while the board stays.
        if (width > height)
          await page.$$eval("#why, #hint-move, #puzzle-note", (parts) =>
            parts.forEach((part) => part.scrollIntoView({ block: "nearest" })),
          );
        const found = (await page.evaluate(faultsOfLayout, height > 600)).filter(
          (fault) => width < height || !fault.startsWith("turn is out"),
        );
        faults.push(...found.map((fault) => `${width}x${height} at ${textSize}: ${fault}`));
        if (process.env.SCREENSHOTS)
          await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}-${theme}-${width}x${height}.png` });
      }
      const { violations } = /** @type {axe.AxeResults} */ (await page.evaluate("axe.run()"));
      faults.push(...violations.map(({ id, nodes }) => `${theme}: ${id} at ${nodes[0].target}`));
    }
    assert.deepEqual(faults, []);
  });
}
