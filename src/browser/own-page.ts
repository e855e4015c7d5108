import { formatStandalonePage, type PageData } from "../formats/page-file.js";

/**
 * The page's HTML is captured before anything is drawn, so it holds none of the player's data. A page that was
 * opened from a disk cannot fetch itself.
 */
const OWN_TEXT = `<!doctype html>\n${document.documentElement.outerHTML}\n`;

/** What `snakegame web` or `share` put into this copy of the page. */
export const pageData: PageData = { stages: jsonIn("site-stages"), opens: jsonIn("opens") };

/** This page as a file to send, which opens a share code. */
export function pageThatOpens(code: string): string {
  return formatStandalonePage(OWN_TEXT, { opens: code });
}

/**
 * Registers the service worker, which only a served site has. Plain HTTP and blocked storage refuse it, and the
 * game then plays without it.
 */
export function keepForOffline(): void {
  if (document.querySelector("link[rel=manifest]"))
    navigator.serviceWorker?.register("offline.js").catch(() => {});
}

function jsonIn<Value>(id: string): Value | undefined {
  return JSON.parse(document.getElementById(id)?.textContent ?? "null") ?? undefined;
}
