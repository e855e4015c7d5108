import { DEFAULT_SETTINGS, type Settings } from "../../formats/settings.js";
import { formatSettings, parseSettings } from "../../formats/wire/settings-1.js";
import type { Level } from "../campaigns/campaign.js";
import type { DocumentStore } from "./document-store.js";

const NAME = "settings";

/** The settings in force: those stored, under those given for this run only. */
export class Preferences {
  current: Settings;
  private readonly store: DocumentStore;

  constructor(store: DocumentStore, forThisRun: Partial<Settings>) {
    this.store = store;
    this.current = { ...this.stored(), ...forThisRun };
  }

  change(changes: Partial<Settings>): void {
    this.update(() => changes);
  }

  /** Moves the campaign on past a cleared stage. Playing out of order loses no ground; getting to the end starts over. */
  markCleared({ campaign: { id, size }, index }: Level): void {
    if (id === null || size === 1) return;
    this.update(({ progress }) => {
      const reached = progress[id] ?? 0;
      const afterLast = reached < index ? reached : 0;
      return { progress: { ...progress, [id]: index + 1 < size ? Math.max(index + 1, reached) : afterLast } };
    });
  }

  private update(changesTo: (settings: Settings) => Partial<Settings>): void {
    this.current = { ...this.current, ...changesTo(this.current) };
    // Read afresh, so that what another running game changed is kept.
    const stored = this.stored();
    this.store.put(NAME, formatSettings({ ...stored, ...changesTo(stored) }), parseSettings);
  }

  private stored(): Settings {
    return this.store.get(NAME, parseSettings)?.value ?? DEFAULT_SETTINGS;
  }
}
