// Sends calls to the Go server. The build with no server replaces this file with the one in examples/wasm/src.

/** @import { Send } from "./ask.js" */

// How long the server may take, in milliseconds. A search may wait in its queue first.
const instantLimit = 4000;
const searchLimit = 9000;

const instantCalls = ["state", "drop", "undo"];
const tooManyRequests = 429;
const apiErrorStatuses = [400, 413, 503];

/**
 * @param {string} code
 * @param {number} [retryAfter] in seconds
 */
function trouble(code, retryAfter) {
  return Object.assign(new Error(code), { code, retryAfter });
}

/** @type {Send} */
export async function send(name, fields, signal) {
  const limit = instantCalls.includes(name) ? instantLimit : searchLimit + (fields.timeoutMs ?? 0);
  const timeout = AbortSignal.timeout(limit);
  const request = { method: "POST", body: JSON.stringify(fields), signal: AbortSignal.any([signal, timeout]) };
  let response;
  let text;
  try {
    response = await fetch(`api/${name}`, request);
    text = await response.text();
  } catch {
    throw trouble(timeout.aborted ? "no-answer" : "unreachable");
  }

  const retryAfter = Number(response.headers.get("Retry-After")) || undefined;
  if (response.status === tooManyRequests) throw trouble("busy", retryAfter);
  let reply;
  try {
    reply = JSON.parse(text);
  } catch {
    throw trouble("unreachable", retryAfter); // A proxy has answered with a page of its own.
  }
  if (response.ok) return reply;

  const isApiError = typeof reply?.code === "string" && typeof reply.error === "string";
  if (!isApiError || !apiErrorStatuses.includes(response.status)) throw trouble("unreachable", retryAfter);
  throw Object.assign(new Error(reply.error), { code: reply.code, game: reply.game, retryAfter });
}
