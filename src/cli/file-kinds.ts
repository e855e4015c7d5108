// How the files that commands write are recognised, as this release and every earlier one wrote them.
import { basename } from "node:path";
import { kindOf as playersKindOf } from "../app/storage/transfer.js";
import { kindOf, MAX_DOCUMENT_BYTES, NewerDocument } from "../formats/document.js";
import { readContents } from "../formats/open-any.js";
import { codeInPage, isPage } from "../formats/page-file.js";
import { REPLAY } from "../formats/wire/replay-1.js";
import type { FileKind } from "../node/replace-rule.js";
import { reportText } from "../text/commands/tournament.js";
import { replacingText } from "../text/data/replacing.js";
import { Problem } from "../text/problem.js";

/**
 * A page has no size limit of its own. This one has room for the game with a thousand of the largest maps.
 */
const MAX_PAGE_BYTES = 80 * 1024 * 1024;

/** A JSON document, such as a replay or a campaign. */
export function documentKind(kind: string): FileKind {
  return { maxBytes: MAX_DOCUMENT_BYTES, matches: (text) => kindOf(text) === kind, refuseLoss };
}

export const REPLAY_FILE = documentKind(REPLAY.snakegame);

/** What `share --out` writes: the game, with something that it opens. */
export const SENT_PAGE = pageKind((text) => codeInPage(text) !== undefined, refuseLoss);

/** A site's index.html, which may have stages in its gallery. */
export const SITE_PAGE = pageKind((text) => isPage(text) && codeInPage(text) === undefined);

/** A tournament's game.html, which is the game and nothing more. */
export const BARE_PAGE = pageKind((text) => SITE_PAGE.matches(text) && text.includes('id="site-stages">[]<'));

/** A tournament's index.html is known by its title, in either language. */
export const TOURNAMENT_PAGE = pageKind((text) => {
  const title = /^<!doctype html>\s+(?:<(?:html|meta) .*>\s+)+<title>(.*)<\/title>/.exec(text)?.[1];
  return title === reportText.title.en || title === reportText.title.ko;
});

/** A tournament's table.csv is known by its headings, so one to which a teacher has added a column is kept. */
export const TOURNAMENT_TABLE: FileKind = {
  maxBytes: MAX_DOCUMENT_BYTES,
  matches: (text) =>
    /^name,rank,rating,low,high,wins,losses,ties,forfeits,unplayed,started,reason\r?\n/.test(text),
};

/** Every release's service worker builds its cache's name in this way. */
export const SITE_WORKER: FileKind = {
  maxBytes: MAX_DOCUMENT_BYTES,
  matches: (text) => /`snakegame \$\{/.test(text),
};

function pageKind(matches: FileKind["matches"], refuseLoss?: FileKind["refuseLoss"]): FileKind {
  return { maxBytes: MAX_PAGE_BYTES, matches, refuseLoss };
}

/**
 * Refuses to overwrite a player's records and saves, which look like replays, and any file from a newer
 * release.
 */
function refuseLoss(text: string, path: string): void {
  const playersKind = playersKindOf(basename(path));
  if (playersKind === "records" || playersKind === "saves")
    throw new Problem(replacingText.playersGame(path));
  try {
    readContents(text, path);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    // A code in a sent page that cannot be read may be either newer or damaged, so the page is kept in both
    // cases.
    if (error instanceof NewerDocument || codeInPage(text))
      throw new Problem(replacingText.unreadable(path, error.text));
  }
}
