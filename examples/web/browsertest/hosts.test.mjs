// Plays the static folder from real servers.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, cpSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";

import { buildSite, examples, insecureHost, launch, open, scratch, staticHost } from "./harness.mjs";

const site = buildSite("site");
const chromium = await launch("chrome");
chmodSync(scratch, 0o755); // nginx reads as another user.

/** Each returns the command that serves a folder. @type {Record<string, (port: string, root: string) => string[]>} */
const servers = {
  nginx(port, root) {
    const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
      .map((kind) => `${kind}_temp_path ${scratch}/${kind};`)
      .join(" ");
    const http = `include /etc/nginx/mime.types; default_type application/octet-stream; access_log off; ${temporary} server { listen 127.0.0.1:${port}; root ${root}; }`;
    writeFileSync(`${root}.conf`, `daemon off; pid ${root}.pid; events {} http { ${http} }`);
    return ["/usr/sbin/nginx", "-e", "stderr", "-c", `${root}.conf`];
  },
  Go(port, root) {
    execFileSync("go", ["build", "-o", `${root}.exe`, "testdata/fileserver.go"], {
      cwd: path.join(examples, "web/browsertest"),
    });
    return [`${root}.exe`, `127.0.0.1:${port}`, root];
  },
  Python: (port, root) => ["python3", "-m", "http.server", "--bind", "127.0.0.1", "--directory", root, port],
};

/** Makes a folder look like a later build, with another title. @param {string} folder */
function rebuild(folder) {
  const version = /\?v=(\d+)/.exec(readFileSync(path.join(folder, "index.html"), "utf8"))?.[1] ?? "";
  for (const name of readdirSync(folder).filter((file) => /\.(js|html)$/.test(file))) {
    const file = path.join(folder, name);
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(version, "1").replace("Your move,", "New build,"));
  }
}

for (const [name, command] of Object.entries(servers)) {
  test(`from a subfolder on ${name}: it plays, takes a new build, and opens offline`, async (t) => {
    const [root, free] = [path.join(scratch, name), await staticHost(scratch)];
    cpSync(site, path.join(root, "games/four"), { recursive: true });
    free.stop();
    const [program, ...args] = command(new URL(free.address).port, root);
    const server = spawn(program, args, { stdio: "ignore" });
    t.after(() => server.kill());
    const address = `${free.address}games/four/`;
    for (
      let tries = 0;
      !(await fetch(address).then(
        (response) => response.text(),
        () => "",
      ));
      await pause(50)
    )
      assert.ok(tries++ < 600);

    const { page, expect, game, play, text } = await open(t, chromium, `${address}?opponent=easy`);
    await play("4");
    const played = await game("4\\d");
    await expect("navigator.serviceWorker.controller?.state", /activated/);
    for (const visit of ["", "index.html", "index.html"]) {
      await page.goto(address + visit);
      await game(played);
    }

    await pause(1100); // Servers tell a file's age in seconds.
    rebuild(path.join(root, "games/four"));
    await page.goto(address);
    await text("#status", /New build, Red/);
    await game(played);

    await expect("caches.keys()", /^connect4 \/games\/four\/ 1$/);
    server.kill();
    await once(server, "exit");
    await page.goto(`${address}?game=44&opponent=hard`);
    await text("#status", /New build, Red/);
    await thinkUndoAndDrop({ play, text, game, page });
  });
}

/** @param {Pick<import("./harness.mjs").Tab, "page" | "play" | "text" | "game">} tab */
async function thinkUndoAndDrop({ page, play, text, game }) {
  await play("4");
  await text("#status", /thinking/);
  await page.click("#undo");
  await game("44");
  await play("1");
  await game("441\\d");
}

test("on plain HTTP it goes on playing offline", async (t) => {
  const host = await staticHost(site);
  const tab = await open(t, chromium, `${host.address.replace("127.0.0.1", insecureHost)}?game=44&opponent=hard`);
  await tab.text("#status", /Your move/);
  await tab.expect("isSecureContext", /false/);
  host.stop();
  await thinkUndoAndDrop(tab);
});

test("a missing program is reported", async (t) => {
  const broken = path.join(scratch, "broken");
  cpSync(site, broken, { recursive: true });
  rmSync(path.join(broken, "connect4.wasm"));
  const { text } = await open(t, chromium, (await staticHost(broken)).address);
  await text("#message", /^The game could not be downloaded/);
});

test("the modules can be imported from the folder", async (t) => {
  const { expect } = await open(t, chromium, (await staticHost(site)).address);
  for (const module of ["connect4", "worker"])
    await expect(`import("./${module}.mjs").then(({ load }) => load()).then((c4) => c4.move("12121"))`, /^0$/);
});
