import { readdirSync, readFileSync } from "node:fs";
import { memoryStorage } from "../../src/app/host.js";

// What released versions wrote. These files are never regenerated: a format that changes gets a new folder.
export const FROZEN = "test/fixtures/frozen";

/** Any replay that is dropped into the folder becomes a test. */
export const frozenReplays = readdirSync(`${FROZEN}/replays-1`).map((name) => {
  const path = `${FROZEN}/replays-1/${name}`;
  const text = readFileSync(path, "utf8");
  return { name, path, text, json: JSON.parse(text) };
});

/** A copy of a frozen data folder, in memory. */
export function frozenHome(folder) {
  const storage = memoryStorage();
  for (const name of readdirSync(`${FROZEN}/${folder}`))
    storage.write(name, readFileSync(`${FROZEN}/${folder}/${name}`, "utf8"));
  return storage;
}
