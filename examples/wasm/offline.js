// A service worker that keeps the game for use offline. build.sh fills in these two.
const version = "VERSION";
const files = "FILES".split(" ");

/** @typedef {Event & {request: Request, waitUntil: (work: Promise<unknown>) => void, respondWith: (reply: Promise<Response>) => void}} WorkerEvent */
/** @typedef {{addEventListener: (name: string, listener: (event: WorkerEvent) => void) => void, clients: {claim: () => Promise<void>}}} Scope */

const scope = /** @type {Scope} */ (/** @type {unknown} */ (globalThis));
// Other copies of the game on this host have caches of their own.
const family = `connect4 ${new URL(".", location.href).pathname} `;
const cacheName = family + version;

scope.addEventListener("install", (event) => {
  const requests = ["./", ...files].map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(caches.open(cacheName).then((cache) => cache.addAll(requests)));
});

scope.addEventListener("activate", (event) => {
  const old = caches.keys().then((names) => names.filter((other) => other.startsWith(family) && other !== cacheName));
  event.waitUntil(old.then((names) => Promise.all([...names.map((other) => caches.delete(other)), scope.clients.claim()])));
});

scope.addEventListener("fetch", (event) => {
  const kept = caches.match(event.request, { cacheName, ignoreSearch: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
