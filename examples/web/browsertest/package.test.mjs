// Installs the packed npm package in another project, and uses it there.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { build } from "vite";

import { examples, launch, open, scratch, staticHost } from "./harness.mjs";

/** @param {string} program @param {string[]} args */
const run = (program, ...args) => execFileSync(program, args, { cwd: scratch, encoding: "utf8" }).trim();

const program = `
import { load } from "connect4";
import { load as loadWorker } from "connect4/worker";

async function main() {
  const c4 = await load();
  const worker = await loadWorker();
  const aborted = await worker.move("", { signal: AbortSignal.timeout(100) }).catch((error) => error.name);
  return [c4.move("12121", { level: "skill12" }), aborted, (await worker.explain("4455", 2)).reason].join(" ");
}
void main().then((result) => (typeof document === "undefined" ? console.log(result) : (document.title = result)));
`;
const want = "0 TimeoutError double-threat";

run(path.join(examples, "wasm/build.sh"));
writeFileSync(path.join(scratch, "package.json"), '{"type": "module"}');
run("npm", "install", "--offline", "--no-audit", `./${run("npm", "pack", "--silent", path.join(examples, "wasm"))}`);
writeFileSync(path.join(scratch, "main.js"), program);

test("in Node, which ends by itself", () => assert.equal(run("node", "main.js"), want));

test("in TypeScript", () => {
  writeFileSync(path.join(scratch, "main.ts"), `${program}\n// @ts-expect-error There is no such level.\nvoid load().then((c4) => c4.move("", { level: "great" }));`);
  run(path.join(examples, "web/browsertest/node_modules/.bin/tsc"), "--strict", "--noEmit", "--module", "nodenext", "main.ts");
});

test("in a Vite build, in Chromium", async (t) => {
  writeFileSync(path.join(scratch, "index.html"), '<!doctype html><script type="module" src="main.js"></script>');
  await build({ root: scratch, logLevel: "warn" });
  const { expect } = await open(t, await launch("chrome"), (await staticHost(path.join(scratch, "dist"))).address);
  await expect("document.title", new RegExp(`^${want}$`));
});
