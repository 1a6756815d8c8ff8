// A service worker that keeps the game for use offline. build.sh fills in these two.
const version = "VERSION";
const files = "FILES".split(" ");

/** @typedef {Event & {request: Request, waitUntil: (work: Promise<unknown>) => void, respondWith: (reply: Promise<Response>) => void}} WorkerEvent */
/** @typedef {{addEventListener: (name: string, listener: (event: WorkerEvent) => void) => void, clients: {claim: () => Promise<void>}, skipWaiting: () => Promise<void>}} Scope */

const scope = /** @type {Scope} */ (/** @type {unknown} */ (globalThis));
// Other copies of the game on this host have caches of their own.
const family = `connect4 ${new URL(".", location.href).pathname} `;
const cacheName = family + version;

// The last build's worker stays in charge until its tabs close, since Chromium sends a page's
// requests past both workers if they change places while it loads. So the old files go here
// and not on activation, and each worker reads from whichever cache is left.
async function install() {
  // Not index.html, which some hosts redirect: a browser refuses such a reply for a page.
  const requests = ["./", "icon.svg", ...files.map((file) => `${file}?v=${version}`)].map(
    (file) => new Request(file, { cache: "no-cache" }),
  );
  await (await caches.open(cacheName)).addAll(requests);
  // A worker that keeps files with no version reads only its own cache, so it cannot stay.
  const mustTakeOver = await caches.match("connect4.wasm");
  const old = (await caches.keys()).filter((other) => other.startsWith(family) && other !== cacheName);
  await Promise.all(old.map((other) => caches.delete(other)));
  if (mustTakeOver) await scope.skipWaiting();
}

scope.addEventListener("install", (event) => event.waitUntil(install()));
scope.addEventListener("activate", (event) => event.waitUntil(scope.clients.claim()));

const patience = 3000; // ms, for the host to give the page

/** The page comes from the host if it can, so that a new build shows at once. @param {Request} request */
async function newestPage(request) {
  const kept = await caches.match("./");
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  if (!kept) return fresh;
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, patience, kept));
  return Promise.race([
    fresh.then(
      (response) => (response.status >= 500 ? kept : response),
      () => kept,
    ),
    late,
  ]);
}

scope.addEventListener("fetch", (event) => {
  const { request } = event;
  const isPage = [new URL(".", location.href).pathname, new URL("index.html", location.href).pathname].includes(
    new URL(request.url).pathname,
  );
  event.respondWith(isPage ? newestPage(request) : caches.match(request).then((kept) => kept ?? fetch(request)));
});
