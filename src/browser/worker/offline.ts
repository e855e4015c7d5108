// This is the service worker. It caches the last page that downloaded completely, so after one visit the game needs
// no network.
import { PAGE_MARK } from "../../formats/page-file.js";

declare const self: ServiceWorkerGlobalScope;

/** How long to wait for the network before showing the cached page. The download continues, for the next visit. */
const PATIENCE_MS = 1500;
/**
 * A download is given up after this long, because a browser does not replace a worker that is still waiting for
 * one.
 */
const STALLED_MS = 60_000;

/** The page's own address. Some hosts redirect index.html there. */
const { scope } = self.registration;
/** Copies of the game in other folders of the same host keep their own caches. */
const FAMILY = `snakegame ${scope} `;
const CACHE = `${FAMILY}page`;

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("fetch", (event) => {
  const { mode, url } = event.request;
  if (mode === "navigate" && url.replace(/(index\.html)?([?#].*)?$/, "") === scope)
    event.respondWith(newestPage(event));
});

/** If this fails, an earlier worker stays with its copy, and the browser tries again at the next visit. */
async function install(): Promise<void> {
  await download(scope);
  if (!(await keptPage())) throw new Error("The site did not give the game's page.");
  await self.skipWaiting();
}

/** Earlier releases had a cache each. */
async function takeOver(): Promise<void> {
  for (const name of await caches.keys())
    if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  await self.clients.claim();
}

function keptPage(): Promise<Response | undefined> {
  return caches.match(scope, { cacheName: CACHE });
}

/** The network comes first, so that a new release, a changed stage or a move shows at once. */
async function newestPage(event: FetchEvent): Promise<Response> {
  const kept = await keptPage();
  const fresh = download(event.request.url).catch(() => kept ?? fetch(event.request));
  if (!kept) return fresh;
  event.waitUntil(fresh);
  return Promise.race([fresh, new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, kept))]);
}

/**
 * Downloads and caches the page, or returns whatever the site now has in its place. Throws on an error or an
 * incomplete page.
 */
async function download(url: string): Promise<Response> {
  const signal = AbortSignal.timeout(STALLED_MS);
  const response = await fetch(url, { cache: "no-cache", redirect: "manual", signal });
  // The site has moved. The browser follows this answer itself.
  if (response.type === "opaqueredirect") return response;
  const text = await response.clone().text();
  const isGame = text.includes(PAGE_MARK);
  // A page that is cut before its mark has no more than the first tags, where another site's has a body.
  const isCut = isGame ? !text.includes("</html>") : /^\s*(<(!|html|head)[^>]*>\s*)*(<[^>]*)?$/.test(text);
  if (!response.ok || isCut) throw new Error("The page did not come whole.");
  // A full disk must not hide a page that has come.
  if (isGame) await keep(response.clone()).catch(() => {});
  return response;
}

async function keep(page: Response): Promise<void> {
  await (await caches.open(CACHE)).put(scope, page);
}
