import { type Storage, StorageFull } from "../app/host.js";
import { browserText } from "../text/browser.js";
import { Problem } from "../text/problem.js";

const PREFIX = "snakegame/";

/** The player's data in `localStorage`. If the browser blocks it, it reads as empty, and saving reports a problem. */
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
      throw new StorageFull(browserText.storageFull);
    }
    if (/^(record|stage)-/.test(name)) askToPersist();
  },
  remove: (name) => available()?.removeItem(PREFIX + name),
  describe: (name) => PREFIX + name,
};

let hasAsked = false;

/**
 * Asks the browser to keep our storage. Browsers clear it to make room, and Safari does after a week without a
 * visit. Firefox shows the player a prompt, so this is called only once there is something worth keeping.
 */
function askToPersist(): void {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}

function available(): globalThis.Storage | null {
  try {
    // A browser may throw when `localStorage` is accessed, or only when it is used.
    localStorage.getItem(PREFIX);
    return localStorage;
  } catch {
    return null;
  }
}

/**
 * Calls back when another tab has changed the storage. An import there brings an event for each of thousands of records,
 * so the call is queued behind those that have come, and stands for them all.
 */
export function onChangeElsewhere(changed: () => void): void {
  const { port1, port2 } = new MessageChannel();
  let isQueued = false;
  port1.onmessage = (): void => {
    isQueued = false;
    changed();
  };
  addEventListener("storage", () => {
    if (!isQueued) port2.postMessage(null);
    isQueued = true;
  });
}
