// Keeps one whole version of the site, so that it plays offline. A new version is used from the visit after it is seen.

declare const self: ServiceWorkerGlobalScope;
/** The build fills these in. */
declare const FILES: string[];
declare const VERSION: string;

// Other sites may share this host.
const prefix = `${self.registration.scope} `;
const cacheName = prefix + VERSION;

async function install(): Promise<void> {
  const cache = await caches.open(cacheName);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const outdated = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(outdated.map((name) => caches.delete(name)));
}

async function answer(request: Request): Promise<Response> {
  const url = request.url.split(/[?#]/)[0] === self.registration.scope ? "index.html" : request.url;
  const kept = await caches.match(url, { cacheName, ignoreSearch: true, ignoreVary: true });
  // Some hosts redirect `index.html` to its folder, and a page may not be answered with a redirected response.
  return kept ? new Response(kept.body, { headers: kept.headers }) : fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

export {};
