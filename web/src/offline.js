// The service worker. It keeps one whole version of the site, so old and new files never mix.
// The site's build fills in these two lines.
const VERSION = "unbuilt";
const FILES = ["index.html"];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Several sites can share an origin under different paths.
const PREFIX = `whodunit ${worker.registration.scope} `;
const CACHE = PREFIX + VERSION;

/** A browser will not show a page from a response that was redirected, so each is made anew. */
async function keepFiles() {
  const cache = await caches.open(CACHE);
  const keep = async (/** @type {string} */ file) => {
    const response = await fetch(file, { cache: "reload" });
    if (!response.ok) throw new Error(`${file} did not load.`);
    const headers = { "content-type": response.headers.get("content-type") ?? "" };
    await cache.put(file, new Response(await response.blob(), { headers }));
  };
  await Promise.all(FILES.map(keep));
}

async function dropOtherVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const url = new URL(request.url);
  const file = url.origin + url.pathname.replace(/\/$/, "/index.html");
  return (await caches.match(file, { cacheName: CACHE })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepFiles()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
