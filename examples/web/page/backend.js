// The game's back end on the Go server. examples/wasm/src has the one for no server.

// How long the server may take, in milliseconds: a search may wait in its queue first.
const instantLimit = 4000;
const searchLimit = 9000;

/** @param {string} code @param {number} [retryAfter] in seconds */
const trouble = (code, retryAfter) => Object.assign(new Error(code), { code, retryAfter });

/** @type {import("./ask.js").Send} */
export async function send(name, fields, signal) {
  const limit = ["state", "drop", "undo"].includes(name) ? instantLimit : searchLimit + (fields.timeoutMs ?? 0);
  const timeout = AbortSignal.timeout(limit);
  let response, text;
  try {
    response = await fetch(`api/${name}`, {
      method: "POST",
      body: JSON.stringify(fields),
      signal: AbortSignal.any([signal, timeout]),
    });
    text = await response.text();
  } catch {
    throw trouble(timeout.aborted ? "no-answer" : "unreachable");
  }
  const retryAfter = Number(response.headers.get("Retry-After")) || undefined;
  if (response.status === 429) throw trouble("busy", retryAfter);
  let reply;
  try {
    reply = JSON.parse(text);
  } catch {
    throw trouble("unreachable", retryAfter); // a proxy's own page
  }
  if (response.ok) return reply;
  const ours =
    [400, 413, 503].includes(response.status) && typeof reply?.code === "string" && typeof reply.error === "string";
  throw ours
    ? Object.assign(new Error(reply.error), { code: reply.code, game: reply.game, retryAfter })
    : trouble("unreachable", retryAfter);
}
