// Keeps one release of the site whole for use offline, and adds the headers that allow threads.
// The build fills in the version and the files.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const cachePrefix = `${worker.registration.scope} `;
const cacheName = `${cachePrefix}@VERSION@`;
const files = ["./", ..."@FILES@".split(" ")];

async function fillCache() {
  try {
    const cache = await caches.open(cacheName);
    const missing = [];
    for (const file of files) if (!(await cache.match(file))) missing.push(new Request(file, { cache: "no-cache" }));
    await cache.addAll(missing);
  } catch (error) {
    // A release that is whole must not give way to one that is not. The first is needed for its headers anyway.
    if (worker.registration.active) throw error;
  }
}

async function dropOtherReleases() {
  for (const name of await caches.keys())
    if (name.startsWith(cachePrefix) && name !== cacheName) await caches.delete(name);
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/\/index\.html(?=$|[?#])/, "/");
  const kept = await caches.match(address, { cacheName, ignoreSearch: true, ignoreVary: true }).catch(() => undefined);
  const response = kept ?? (await fetch(request));
  // A redirect cannot be looked into.
  if (response.status === 0) return response;
  const headers = new Headers(response.headers);
  headers.set("Cross-Origin-Opener-Policy", "same-origin");
  headers.set("Cross-Origin-Embedder-Policy", "require-corp");
  return new Response(response.body, { status: response.status, statusText: response.statusText, headers });
}

worker.addEventListener("install", (event) => {
  event.waitUntil(fillCache());
});
worker.addEventListener("activate", (event) => {
  event.waitUntil(dropOtherReleases());
});
worker.addEventListener("message", () => void worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  // Other pages under this folder are not ours to change.
  const path = new URL(event.request.url).pathname;
  const ours = [...files, "index.html"].some((file) => new URL(file, worker.registration.scope).pathname === path);
  if (ours) event.respondWith(answer(event.request));
});
