// The service worker. It keeps one whole version of the site, so old and new files never mix.
// The site's build fills in these two lines.
const VERSION = "unbuilt";
const FILES = ["index.html"];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Several sites can share an origin under different paths.
const PREFIX = `whodunit ${worker.registration.scope} `;
const CACHE = PREFIX + VERSION;

worker.addEventListener("install", (event) => {
  const fresh = FILES.map((file) => new Request(file, { cache: "reload" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(fresh)));
});

worker.addEventListener("activate", (event) => {
  const old = caches.keys().then((names) => names.filter((name) => name.startsWith(PREFIX) && name !== CACHE));
  event.waitUntil(old.then((names) => Promise.all(names.map((name) => caches.delete(name)))).then(() => worker.clients.claim()));
});

worker.addEventListener("message", () => worker.skipWaiting());

worker.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  const file = url.origin + url.pathname.replace(/\/$/, "/index.html");
  event.respondWith(caches.match(file, { cacheName: CACHE }).then((kept) => kept ?? fetch(event.request)));
});
