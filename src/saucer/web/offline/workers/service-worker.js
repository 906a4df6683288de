/**
 * Keeps the site for use offline. The build puts `RELEASE` in front of this.
 *
 * Each release has a folder and a cache of its own, and only the page names the folder. So a new
 * release can take over as soon as it is stored whole: a page that is open goes on with the old
 * files, and the next one to load gets the new.
 */

/** @typedef {{id: string, page: string, files: {[path: string]: string}}} Release */

const worker = /** @type {ServiceWorkerGlobalScope & {RELEASE: Release}} */ (
  /** @type {unknown} */ (self)
);
const { scope } = worker.registration;
const { id, page, files } = worker.RELEASE;
const PREFIX = `saucer ${scope} `;

worker.addEventListener("install", (event) => {
  event.waitUntil(keepFiles().then(() => worker.skipWaiting()));
});
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

// A page asks whether the site is whole. Another site on the same host may have emptied the cache.
worker.addEventListener("message", (event) => {
  const answer = (/** @type {boolean} */ isWhole) => event.ports[0]?.postMessage(isWhole);
  const kept = Promise.all([keepFiles(), rememberRedirect()]).then(
    () => answer(true),
    () => answer(false),
  );
  event.waitUntil(kept);
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (
    request.mode === "navigate" &&
    [scope, `${scope}index.html`].includes(url.origin + url.pathname)
  ) {
    event.respondWith(new Response(page, { headers: { "Content-Type": "text/html" } }));
  } else {
    // Only a page of this release asks for this file, and does so as it starts.
    const path = url.href.slice(scope.length);
    if (path in files && path.endsWith("/games.json")) {
      event.waitUntil(dropOldReleases(event.clientId));
    }
    event.respondWith(
      caches.match(request, { ignoreVary: true }).then((kept) => kept ?? fetch(request)),
    );
  }
});

/** Caches this release. Fails if any file is missing or differs, as in a half-finished upload. */
async function keepFiles() {
  const cache = await caches.open(PREFIX + id);
  const kept = new Set((await cache.keys()).map((request) => request.url));
  const missing = Object.entries(files).filter(([path]) => !kept.has(scope + path));
  await Promise.all(
    missing.map(async ([path, integrity]) => {
      // A path never changes its contents, so Pyodide is downloaded only once.
      const response =
        (await caches.match(path, { ignoreVary: true })) ??
        (await fetch(path, { integrity }).catch(() => fetch(path, { integrity, cache: "reload" })));
      await cache.put(path, response);
    }),
  );
}

/**
 * Without its last slash, the site's address lies outside this worker's scope. But hosts redirect
 * from there, and the browser's HTTP cache can repeat that offline once it has seen it.
 */
async function rememberRedirect() {
  if (new URL(scope).pathname === "/") return;
  const signal = AbortSignal.timeout(3000);
  await fetch(scope.slice(0, -1), { redirect: "manual", signal }).catch(() => {});
}

/**
 * Does nothing while another page is open, since that page may still use an old release.
 * @param {string} newPage The id of a page that uses this one.
 */
async function dropOldReleases(newPage) {
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (pages.some((page) => page.id !== newPage && page.url.startsWith(scope))) return;
  if (worker.registration.installing || worker.registration.waiting) return;
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== PREFIX + id) await caches.delete(name);
  }
}
