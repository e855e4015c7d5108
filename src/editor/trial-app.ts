import { App } from "../app/app.js";
import { memoryStorage } from "../app/host.js";

/** An app that plays as this one does, and whose games leave no save and no record. */
export function trialAppLike({ host, preferences }: App, seed?: number): App {
  const trial = new App({ ...host, storage: memoryStorage() }, { seed });
  trial.preferences.change(preferences.current);
  return trial;
}
