import { readdirSync, readFileSync } from "node:fs";

// What released versions wrote. These files are never regenerated: a format that changes gets a new folder.
export const FROZEN = "test/fixtures/frozen";

/** Any replay that is dropped into the folder becomes a test. */
export const frozenReplays = readdirSync(`${FROZEN}/replays-1`).map((name) => {
  const path = `${FROZEN}/replays-1/${name}`;
  const text = readFileSync(path, "utf8");
  return { name, path, text, json: JSON.parse(text) };
});
