// The service worker of the installed page: it keeps one version of the site, whole, for use offline.
// The build puts `const SITE = {version, files}` in front of this file.
/* biome-ignore-all lint/correctness/noUndeclaredVariables: SITE is declared by the build. */

// One host may serve several decks, each in its own folder.
const PREFIX = `concombre ${self.registration.scope} `;
const CACHE = PREFIX + SITE.version;
const PAGE = "index.html";

async function fill() {
  const cache = await caches.open(CACHE);
  if (!(await cache.match(PAGE))) {
    // Ask the server: the browser's own cache may still hold the previous version.
    await cache.addAll(SITE.files.map((file) => new Request(file, { cache: "no-cache" })));
  }
}

async function dropOlderVersions() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

async function answer(request, file) {
  const kept = await (await caches.open(CACHE)).match(file);
  if (!kept) return fetch(request);
  // Some hosts redirect index.html to its folder, and a navigation refuses a redirected response.
  return kept.redirected ? new Response(kept.body, { headers: kept.headers }) : kept;
}

self.addEventListener("install", (event) => event.waitUntil(fill().then(() => self.skipWaiting())));

self.addEventListener("activate", (event) => {
  event.waitUntil(dropOlderVersions().then(() => self.clients.claim()));
});

self.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const file = address.slice(self.registration.scope.length) || PAGE;
  if (address.startsWith(self.registration.scope) && SITE.files.includes(file)) {
    event.respondWith(answer(event.request, file));
  }
});

// The page asks whether it can promise to work offline. A cache that the browser emptied is filled again.
self.addEventListener("message", (event) => {
  event.waitUntil(fill().then(() => event.source.postMessage({ ready: SITE.version })));
});
