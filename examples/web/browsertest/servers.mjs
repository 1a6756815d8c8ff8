// Builds the game, and serves it on loopback in the ways that the tests need.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import http from "node:http";
import path from "node:path";
import { setTimeout as pause } from "node:timers/promises";

import { atEnd, examples, scratch } from "./harness.mjs";

/** @import { AddressInfo } from "node:net" */

/** @type {Record<string, string | undefined>} */
const contentTypes = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/**
 * Builds the static folder, and returns its path.
 * @param {string} name
 */
export function buildSite(name) {
  const folder = path.join(scratch, name);
  execFileSync(path.join(examples, "wasm/build.sh"), [folder]);
  return folder;
}

/** Builds and starts examples/web, and returns its address. */
export async function goServer() {
  const program = path.join(scratch, "web");
  execFileSync("go", ["build", "-o", program, "./web"], { cwd: examples });
  const server = spawn(program, ["-addr", "127.0.0.1:0"]);
  atEnd(() => server.kill());
  const [greeting] = await once(server.stdout, "data");
  return String(greeting).replace("Connect Four is at", "").trim();
}

/** @param {http.RequestListener} answer */
async function listen(answer) {
  const server = http.createServer(answer).listen(0, "127.0.0.1");
  await once(server, "listening");
  const stop = () => server.close().closeAllConnections();
  atEnd(stop);
  const { port } = /** @type {AddressInfo} */ (server.address());
  return { address: `http://127.0.0.1:${port}/`, stop };
}

/**
 * Serves a folder as a plain static host would.
 * @param {string} folder
 * @param {Record<string, string>} [headers] to add to every reply
 */
export function staticHost(folder, headers = {}) {
  return listen(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://host");
    const file = path.join(folder, pathname.replace(/\/$/, "/index.html"));
    const content = await readFile(file).catch(() => undefined);
    const type = contentTypes[path.extname(file)] ?? "application/octet-stream";
    response.writeHead(content ? 200 : 404, { "Content-Type": type, "Cache-Control": "no-store", ...headers });
    response.end(content);
  });
}

/**
 * How a proxy treats calls. "held" keeps them until the state changes, and "400" and "503" fail only a move.
 * @typedef {"good" | "held" | "hang" | "400" | "429" | "503" | "down"} LineState
 */

/**
 * Stands before a server, and lets calls through as `line.state` says.
 * @param {string} target
 */
export async function proxy(target) {
  /** @type {{state: LineState, calls: string[]}} */
  const line = { state: "good", calls: [] };
  const { address } = await listen(async (request, response) => {
    const call = /^\/api\/(.*)/.exec(request.url ?? "")?.[1];
    if (call) line.calls.push(call);
    while (call && line.state === "held") await pause(10);
    const state = call ? line.state : "good";

    if (state === "hang") return;
    if (state === "down") {
      request.destroy();
    } else if (state === "429") {
      response.writeHead(429, { "Retry-After": "1" }).end("<h1>Too Many Requests</h1>");
    } else if (call === "move" && (state === "400" || state === "503")) {
      const code = state === "400" ? "bad-option" : "timeout";
      response.writeHead(Number(state)).end(JSON.stringify({ error: "no", code }));
    } else {
      forward(request, response, target);
    }
  });
  atEnd(() => (line.state = "down"));
  return { address, line };
}

/**
 * @param {http.IncomingMessage} request
 * @param {http.ServerResponse} response
 * @param {string} target
 */
function forward(request, response, target) {
  const onward = http.request(new URL(request.url ?? "", target), { method: request.method });
  onward.on("response", (reply) => reply.pipe(response.writeHead(reply.statusCode ?? 502, reply.headers)));
  onward.on("error", () => response.destroy());
  response.on("close", () => onward.destroy());
  request.pipe(onward);
}
