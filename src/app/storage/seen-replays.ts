import { digest } from "../../formats/digest.js";
import { type AnyReplay, formatMatchReplay, parseAnyReplay } from "../../formats/replay/match-replay.js";
import { formatReplay } from "../../formats/replay/replay.js";
import type { Context } from "../screens/screen.js";
import type { DocumentStore } from "./document-store.js";
import { nextName, trimReloadFiles } from "./timed-files.js";

const PREFIX = "seen-";

/** Keeps a replay that is on the screen, and gives the id that finds it after a reload. Only a page can be reloaded. */
export function keepSeen({ host, store }: Context, { replay, match }: AnyReplay): string {
  if (!host.hasLinks) return "";
  const text = replay ? formatReplay(replay) : formatMatchReplay(match);
  const id = digest(text);
  if (!store.files(PREFIX).some((file) => file.includes(id))) {
    // It has just been played through, and need not be again.
    store.put(nextName(store, PREFIX, host.timestamp(), text), text, String);
    trimReloadFiles(store, seenFiles(store));
  }
  return id;
}

/** The oldest first. */
export function seenFiles(store: DocumentStore): string[] {
  return store.files(PREFIX);
}

export function findSeen({ store }: Context, id: string): AnyReplay | undefined {
  const file = store.files(PREFIX).find((each) => each.endsWith(`-${id}.json`));
  return file === undefined ? undefined : store.read(file, (text) => parseAnyReplay(text))?.value;
}
