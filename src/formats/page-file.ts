// The page is one HTML file. What differs between its copies is JSON, in the two elements of browser/index.html.

/** Every release's page has this tag in its head. It tells a copy of the game from somebody's own web page. */
export const PAGE_MARK = '<meta name="generator" content="snakegame"';

export interface PageData {
  /** The texts of stage files, for the gallery. */
  readonly stages?: readonly string[];
  /** A share code, which the page opens when it starts. */
  readonly opens?: string;
}

/** The page with this data in place of any that it had. */
export function withData(page: string, { stages = [], opens }: PageData): string {
  return withJson(withJson(page, "site-stages", stages), "opens", opens ?? null);
}

/**
 * The page as a single file to send to someone. It must not link to a site's manifest or icon, which will not be
 * there.
 */
export function formatStandalonePage(page: string, data: PageData): string {
  return withData(page, data).replace(/^<link rel="(manifest|apple-touch-icon)".*\n/gm, "");
}

export function isPage(text: string): boolean {
  return /^\s*<!doctype html>/i.test(text) && text.includes(PAGE_MARK);
}

/** The share code in a page that was sent as a file. */
export function codeInPage(text: string): string | undefined {
  return isPage(text) ? /id="opens">"([\w-]+)"</.exec(text)?.[1] : undefined;
}

function withJson(page: string, id: string, value: unknown): string {
  // Every "<" is escaped, so that no text can close the element.
  const json = JSON.stringify(value).replaceAll("<", "\\u003c");
  return page.replace(new RegExp(`(id="${id}">)[^<]*`), (_, start: string) => start + json);
}
