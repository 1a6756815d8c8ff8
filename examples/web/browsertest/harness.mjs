// Starts servers on loopback, and drives the page in a browser.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import http from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import { after } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { fileURLToPath } from "node:url";

import puppeteer from "puppeteer-core";

const patience = 30_000;
export const examples = fileURLToPath(new URL("../..", import.meta.url));
export const scratch = mkdtempSync(path.join(tmpdir(), "connect4-"));

/** @type {(() => unknown)[]} */
const cleanUps = [() => rmSync(scratch, { recursive: true })];
after(async () => {
  for (const cleanUp of cleanUps.reverse()) await cleanUp();
});

/** The browser takes this name for loopback, but not for a secure address. */
export const insecureHost = "plain.test";

/** Builds the static folder, and returns its path. @param {string} name */
export function buildSite(name) {
  execFileSync(path.join(examples, "wasm/build.sh"), [path.join(scratch, name)]);
  return path.join(scratch, name);
}

/** Builds and starts examples/web, and returns its address. */
export async function goServer() {
  const program = path.join(scratch, "web");
  execFileSync("go", ["build", "-o", program, "./web"], { cwd: examples });
  const server = spawn(program, ["-addr", "127.0.0.1:0"]);
  cleanUps.push(() => server.kill());
  return String((await once(server.stdout, "data"))[0])
    .replace("Connect Four is at", "")
    .trim();
}

/** @param {http.RequestListener} answer */
async function listen(answer) {
  const server = http.createServer(answer).listen(0, "127.0.0.1");
  await once(server, "listening");
  const stop = () => server.close().closeAllConnections();
  cleanUps.push(stop);
  return {
    address: `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/`,
    stop,
  };
}

/** Serves a folder as a plain static host would. @param {string} folder */
export function staticHost(folder) {
  /** @type {Record<string, string>} */
  const types = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
  };
  return listen(async (request, response) => {
    const file = path.join(folder, new URL(request.url ?? "", "http://host").pathname.replace(/\/$/, "/index.html"));
    const content = await readFile(file).catch(() => undefined);
    response
      .writeHead(content ? 200 : 404, {
        "Content-Type": types[path.extname(file)] ?? "application/octet-stream",
        "Cache-Control": "no-store",
      })
      .end(content);
  });
}

/** Stands before a server, and lets calls through as `line.state` says. @param {string} target */
export async function proxy(target) {
  /** @type {{state: "good" | "slow" | "hang" | "400" | "429" | "503" | "down", calls: string[]}} */
  const line = { state: "good", calls: [] };
  const { address } = await listen(async (request, response) => {
    const call = request.url?.startsWith("/api/") ? request.url.slice("/api/".length) : undefined;
    const state = call ? line.state : "good";
    if (call) line.calls.push(call);
    if (state === "hang") return;
    if (state === "down") return void request.destroy();
    if (state === "429") return void response.writeHead(429, { "Retry-After": "1" }).end("<h1>Too Many Requests</h1>");
    const failure = JSON.stringify({ error: "no", code: state === "400" ? "bad-option" : "timeout" });
    if (call === "move" && (state === "400" || state === "503"))
      return void response.writeHead(Number(state)).end(failure);
    if (state === "slow") await pause(800);
    const onward = http.request(new URL(request.url ?? "", target), { method: request.method }, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode ?? 502, reply.headers)),
    );
    response.on("close", () => onward.destroy());
    request.pipe(onward.on("error", () => response.destroy()));
  });
  return { address, line };
}

/** @param {"chrome" | "firefox"} browser */
export async function launch(browser) {
  const programs = {
    chrome: "command -v chromium || command -v google-chrome",
    firefox: "command -v firefox-esr || command -v firefox",
  };
  const executablePath = execFileSync("sh", ["-c", programs[browser]], { encoding: "utf8" }).trim();
  const chromeFlags = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-component-update",
    "--no-proxy-server",
    `--host-resolver-rules=MAP ${insecureHost} 127.0.0.1`,
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
  ];
  const started = await puppeteer.launch({
    browser,
    executablePath,
    args: browser === "chrome" ? chromeFlags : [],
    timeout: 4 * patience,
  });
  cleanUps.push(() => started.close());
  return started;
}

/**
 * Opens a tab with storage of its own, which fails its test on an uncaught exception.
 * @param {import("node:test").TestContext} t @param {import("puppeteer-core").Browser} browser @param {string} url
 */
export async function open(t, browser, url) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  /** @type {unknown[]} */
  const uncaught = [];
  page.on("pageerror", (error) => uncaught.push(error));
  t.after(async () => {
    await context.close();
    assert.deepEqual(uncaught, []);
  });
  await page.setViewport({ width: 1100, height: 800 });
  await page.goto(url);

  /** Waits for an expression to match. @param {string} expression @param {RegExp} pattern */
  async function expect(expression, pattern) {
    for (const end = Date.now() + patience; ; await pause(15)) {
      const value = String(await page.evaluate(expression).catch(String));
      if (pattern.test(value)) return value;
      if (Date.now() > end) assert.match(value, pattern, `${expression} is ${value}, not ${pattern}`);
    }
  }
  /** @param {string} selector */
  const element = (selector) => `document.querySelector(${JSON.stringify(selector)})`;
  const settled = () => expect(`${element("#game")}.getAttribute("aria-busy")`, /false/);
  return {
    page,
    expect,
    settled,
    /** @param {string} selector @param {RegExp} pattern */
    text: (selector, pattern) => expect(`${element(selector)}.textContent`, pattern),
    /** @param {string} selector @param {number} count */
    count: (selector, count) =>
      expect(`document.querySelectorAll(${JSON.stringify(selector)}).length`, new RegExp(`^${count}$`)),
    /** @param {string} pattern the whole of the game in the address */
    game: (pattern) => expect(`new URLSearchParams(location.search).get("game")`, new RegExp(`^${pattern}$`)),
    /** Fills in the form for a new game, and sends it. @param {Record<string, string>} choices by the ids of its menus */
    async start(choices = {}) {
      await page.click("#new");
      await page.$eval("#boards", (details) => details.setAttribute("open", ""));
      for (const [id, value] of Object.entries(choices))
        await (id === "pasted" ? page.type("#pasted", value) : page.select(`#${id}`, value));
      await page.click("#start");
    },
    /** Clicks an element once it shows. @param {string} selector */
    async press(selector) {
      await (await page.waitForSelector(selector, { visible: true }))?.click();
    },
    /** Clicks columns, counted from 1, each once the last has arrived. @param {string} columns */
    async play(columns) {
      for (const column of columns) {
        await settled();
        await page.click(`.column:nth-child(${column})`);
      }
    },
  };
}

/** @typedef {Awaited<ReturnType<typeof open>>} Tab */
