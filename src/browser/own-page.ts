import { formatStandalonePage, type PageData } from "../formats/page-file.js";

/** Taken before anything is drawn, so it holds nothing of the player's. A page on a disk cannot fetch itself. */
const OWN_TEXT = `<!doctype html>\n${document.documentElement.outerHTML}\n`;

/** What `snakegame web` or `share` put into this copy of the page. */
export const pageData: PageData = { stages: jsonIn("site-stages"), opens: jsonIn("opens") };

/** This page as a file to send, which opens a share code. */
export function pageThatOpens(code: string): string {
  return formatStandalonePage(OWN_TEXT, { opens: code });
}

/** Only a site has a worker beside it. Plain HTTP and blocked storage refuse one, and the game plays without. */
export function keepForOffline(): void {
  if (document.querySelector("link[rel=manifest]"))
    navigator.serviceWorker?.register("offline.js").catch(() => {});
}

function jsonIn<Value>(id: string): Value | undefined {
  return JSON.parse(document.getElementById(id)?.textContent ?? "null") ?? undefined;
}
