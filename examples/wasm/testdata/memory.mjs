// Fails unless a worker's memory follows configure. It is a program of its own, so that no
// other test adds to the memory that it watches.

import assert from "node:assert/strict";

import { load } from "../page/worker.mjs";

const LARGE_TABLE_MIB = 200;
// This is more than a table of the default size could account for.
const CLEAR_CHANGE_MIB = 64;
const PATIENCE_MS = 60_000; // only so that a failure ends

const worker = await load();
const residentMiB = () => process.memoryUsage.rss() / 2 ** 20;

/**
 * A table counts only as far as it has been written to, so this searches while it waits.
 * @param {string} what
 * @param {() => boolean} hasHappened
 */
async function searchUntil(what, hasHappened) {
  const end = Date.now() + PATIENCE_MS;
  do {
    assert.ok(Date.now() < end, `expected ${what}, but the process has ${residentMiB()} MiB`);
    await worker.solve(["9x9:"], { timeoutMs: 200 });
  } while (!hasHappened());
}

async function fillLargeTable() {
  await worker.state(""); // so that the thread has started
  const before = residentMiB();
  await searchUntil("a large table", () => residentMiB() > before + CLEAR_CHANGE_MIB);
}

await worker.configure({ memoryMiB: LARGE_TABLE_MIB });
await fillLargeTable();

const withLargeTable = residentMiB();
await worker.configure({ memoryMiB: 1 });
await searchUntil("the large table to be given back", () => residentMiB() < withLargeTable - CLEAR_CHANGE_MIB / 2);

// Neither a configure that fails nor the end of the thread may lose the size.
await worker.configure({ memoryMiB: LARGE_TABLE_MIB });
await assert.rejects(worker.configure({ memoryMiB: 0 }));
await assert.rejects(worker.solve(["9x9:"], { signal: AbortSignal.timeout(1) }));
await fillLargeTable();
