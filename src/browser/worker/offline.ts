// The service worker: after one visit, the page needs no network.
export {};

declare const self: ServiceWorkerGlobalScope;
/** These two come from the build. */
declare const VERSION: string;
declare const FILES: string[];

const { scope } = self.registration;
/** Copies of the game in other folders of the same host keep their own caches. */
const FAMILY = `snakegame ${scope} `;
const CACHE = FAMILY + VERSION;

/** Some hosts redirect index.html to its folder, and a redirect cannot be replayed from a cache. */
const addressOf = (url: string): string => new URL(url, scope).href.replace(/(index\.html)?([?#].*)?$/, "");

self.addEventListener("install", (event) => {
  const requests = FILES.map((file) => new Request(addressOf(file), { cache: "reload" }));
  event.waitUntil(
    caches
      .open(CACHE)
      .then((cache) => cache.addAll(requests))
      .then(() => self.skipWaiting()),
  );
});

self.addEventListener("activate", (event) => {
  const dropOldReleases = async (): Promise<void> => {
    for (const name of await caches.keys())
      if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
    await self.clients.claim();
  };
  event.waitUntil(dropOldReleases());
});

self.addEventListener("fetch", (event) => {
  const kept = caches.match(addressOf(event.request.url), { cacheName: CACHE });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
