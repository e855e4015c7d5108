import { digest } from "../../formats/digest.js";
import { type AnyReplay, formatMatchReplay, parseAnyReplay } from "../../formats/replay/match-replay.js";
import { formatReplay } from "../../formats/replay/replay.js";
import type { Context } from "../screens/screen.js";
import type { DocumentStore } from "./document-store.js";
import { nextName, trimReloadFiles } from "./timed-files.js";

const PREFIX = "seen-";

/** Stores a replay that is on the screen, and returns the id that finds it after a reload. */
export function storeSeenReplay({ host, store }: Context, { replay, match }: AnyReplay): string {
  if (!host.canReload) return "";
  const text = replay ? formatReplay(replay) : formatMatchReplay(match);
  const id = digest(text);
  if (!store.files(PREFIX).some((file) => file.includes(id))) {
    // `String` stands in for the parser, because the replay has just been validated.
    store.put(nextName(store, PREFIX, host.timestamp(), text), text, String);
    trimReloadFiles(store, seenReplayFiles(store));
  }
  return id;
}

/** The files that `storeSeenReplay` wrote, the oldest first. */
export function seenReplayFiles(store: DocumentStore): string[] {
  return store.files(PREFIX);
}

export function findSeenReplay({ store }: Context, id: string): AnyReplay | undefined {
  const file = store.files(PREFIX).find((each) => each.endsWith(`-${id}.json`));
  return file === undefined ? undefined : store.read(file, (text) => parseAnyReplay(text))?.value;
}
