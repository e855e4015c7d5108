import type { Storage } from "../app/host.js";
import { browserText } from "../text/browser.js";
import { Problem } from "../text/problem.js";

const PREFIX = "snakegame/";

/** The player's data in the browser. Where that is blocked it reads as empty, and says so on saving. */
export const browserStorage: Storage = {
  list: () =>
    Object.keys(available() ?? {})
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length)),
  read: (name) => available()?.getItem(PREFIX + name) ?? null,
  write(name, text): void {
    const storage = available();
    if (!storage) throw new Problem(browserText.storageBlocked);
    try {
      storage.setItem(PREFIX + name, text);
    } catch {
      throw new Problem(browserText.storageFull);
    }
  },
  remove: (name) => available()?.removeItem(PREFIX + name),
  describe: (name) => PREFIX + name,
};

function available(): globalThis.Storage | null {
  try {
    // Browsers refuse either the storage or its use.
    localStorage.getItem(PREFIX);
    return localStorage;
  } catch {
    return null;
  }
}
