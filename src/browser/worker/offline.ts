// The service worker: after one visit, the page needs no network, for the parts that load later either.
export {};

declare const self: ServiceWorkerGlobalScope;
/** These two come from the build. index.html holds the version too, and is not among the files. */
declare const VERSION: string;
declare const FILES: [name: string, digest?: string][];

/** How long a poor connection may hold up a page that is here already. */
const PATIENCE_MS = 1500;

/** The page's own address. Some hosts redirect index.html there, and a redirect cannot be replayed from a cache. */
const { scope } = self.registration;
/** Copies of the game in other folders of the same host keep their own caches. */
const FAMILY = `snakegame ${scope} `;
const CACHE = FAMILY + VERSION;

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/(index\.html)?([?#].*)?$/, "");
  event.respondWith(address === scope ? freshPage(event) : keptFile(address, event.request));
});

/** Fails on a cut file or a site that is half uploaded, and the browser tries again at the next visit. */
async function install(): Promise<void> {
  const requests = FILES.map(([name, integrity]) => new Request(name, { cache: "no-cache", integrity }));
  try {
    await (await caches.open(CACHE)).addAll(requests);
    if (!(await keepPage(await fetch(scope, { cache: "no-cache" }))))
      throw new Error("index.html is not ours");
  } catch (error) {
    if (!(await caches.match(scope, { cacheName: CACHE }))) await caches.delete(CACHE);
    throw error;
  }
  await self.skipWaiting();
}

/** The release before this one stays, since a tab that is still open may yet ask for its editor. */
async function takeOver(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  for (const name of older.slice(0, -1)) await caches.delete(name);
  await self.clients.claim();
}

/** Keeps a page only if it is whole, and goes with the files here. Its stages may differ from last time. */
async function keepPage(response: Response): Promise<boolean> {
  const text = await response.clone().text();
  const fits = response.ok && text.includes(VERSION) && text.includes("</html>");
  if (fits) await (await caches.open(CACHE)).put(scope, response);
  return fits;
}

/** The network comes first, so that a new release or a changed stage shows at once. */
async function freshPage(event: FetchEvent): Promise<Response> {
  const kept = await caches.match(scope, { cacheName: CACHE });
  if (!kept) return fetch(event.request);
  const fresh = fetch(scope, { cache: "no-cache", redirect: "error" }).then(async (response) => {
    // Its whole body must come in time, too.
    await keepPage(response.clone());
    return response.ok ? response : kept;
  });
  const answer = fresh.catch(() => kept);
  event.waitUntil(answer);
  return Promise.race([answer, new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, kept))]);
}

async function keptFile(address: string, request: Request): Promise<Response> {
  return (
    (await caches.match(address, { cacheName: CACHE })) ?? (await caches.match(address)) ?? fetch(request)
  );
}
