// Prints, as JSON, how much memory the process has as a worker is configured and stopped.

import { setTimeout } from "node:timers/promises";

import { load } from "../page/worker.mjs";

const worker = await load();

/** The proof is long enough to write to most pages of the table, which makes them count. */
async function residentMiBAfterSearch() {
  await worker.solve(["6x6:343"], { timeoutMs: 600_000 });
  return Math.round(process.memoryUsage.rss() / 2 ** 20);
}

await worker.configure({ memoryMiB: 128 });
const withLargeTable = await residentMiBAfterSearch();

await worker.configure({ memoryMiB: 1 });
const withSmallTable = await residentMiBAfterSearch();

// Neither a configure that fails nor the end of the thread may lose the size.
await worker.configure({ memoryMiB: 128 });
await worker.configure({ memoryMiB: 0 }).catch(() => {});
await worker.solve(["9x9:"], { signal: AbortSignal.timeout(1) }).catch(() => {});
await setTimeout(100); // for the old thread to end
const inNewThread = await residentMiBAfterSearch();

console.log(JSON.stringify({ withLargeTable, withSmallTable, inNewThread }));
