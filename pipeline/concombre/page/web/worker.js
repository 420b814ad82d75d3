// The service worker of the installed page: it keeps one version of the site, whole, for use offline.
// The build puts `const SITE = {version, files, blocks: {pattern, hash}}` in front of this file.
/* biome-ignore-all lint/correctness/noUndeclaredVariables: SITE is declared by the build. */

// One host may serve several decks, each in its own folder.
const PREFIX = `concombre ${self.registration.scope} `;
const CACHE = PREFIX + SITE.version;
const PAGE = "index.html";
let filling = null;

/**
 * Whether this is our version of the page, whole. Only the text of its packed blocks is hashed, since a host
 * may add to the markup, minify it or change its line ends.
 */
async function isOurPage(response) {
  const html = await response.clone().text();
  if (!html.includes(SITE.version)) return false;
  const blocks = [...html.matchAll(new RegExp(SITE.blocks.pattern, "g"))].map(([, text]) => text.trim());
  const hash = new Uint8Array(
    await crypto.subtle.digest("SHA-256", new TextEncoder().encode(blocks.join(""))),
  );
  return btoa(String.fromCharCode(...hash)) === SITE.blocks.hash;
}

async function download(file) {
  // The browser's own cache may hold the previous version, or half of this one.
  const response = await fetch(file, { cache: "reload" });
  if (!response.ok || (file === PAGE && !(await isOurPage(response)))) {
    throw new Error(`${file} is not yet that of version ${SITE.version}.`);
  }
  return response;
}

/** Nothing is kept until every file has come and the page is checked. */
async function fillCache() {
  const kept = await caches.match(PAGE, { cacheName: CACHE });
  if (kept && (await isOurPage(kept))) return;
  const responses = await Promise.all(SITE.files.map(download));
  const cache = await caches.open(CACHE);
  // The page is the last of the files, so a cache that has it has them all.
  for (const [at, file] of SITE.files.entries()) await cache.put(file, responses[at]);
}

/** Fill the cache, or mend one that was emptied or damaged. */
function fill() {
  filling ??= fillCache().finally(() => {
    filling = null;
  });
  return filling;
}

async function dropOlderVersions() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

async function answer(request, file) {
  const kept = await caches.match(file, { cacheName: CACHE });
  if (!kept) return fetch(request);
  // Some hosts redirect index.html to its folder, and a navigation refuses a redirected response.
  return kept.redirected ? new Response(kept.body, { headers: kept.headers }) : kept;
}

// If this fails, the working version stays, and the browser tries again at its next look for an update.
self.addEventListener("install", (event) => event.waitUntil(fill().then(() => self.skipWaiting())));

self.addEventListener("activate", (event) => {
  event.waitUntil(dropOlderVersions().then(() => self.clients.claim()));
});

self.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const file = address.slice(self.registration.scope.length) || PAGE;
  if (!(address.startsWith(self.registration.scope) && SITE.files.includes(file))) return;
  const answered = answer(event.request, file);
  event.respondWith(answered);
  // A copy too damaged to run could not ask for its own repair.
  if (file === PAGE) event.waitUntil(answered.then(fill).catch(() => undefined));
});

// The page asks whether it can promise to work offline.
self.addEventListener("message", (event) => {
  const ready = fill().then(
    () => SITE.version,
    () => null,
  );
  event.waitUntil(ready.then((version) => event.source.postMessage({ ready: version })));
});
