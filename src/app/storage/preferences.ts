import { DEFAULT_SETTINGS, type Settings } from "../../formats/settings.js";
import { formatSettings, parseSettings } from "../../formats/wire/settings-1.js";
import { CAMPAIGNS, type Level } from "../campaigns/campaign.js";
import type { DocumentStore } from "./document-store.js";
import type { Redo } from "./retrying-storage.js";

const NAME = "settings";

/** The current settings: the stored ones, overridden by any that were given for this run only. */
export class Preferences {
  current: Settings;
  private readonly store: DocumentStore;
  private readonly forThisRun: Partial<Record<string, unknown>>;
  private readonly migrate: (stored: Settings) => Settings;

  constructor(store: DocumentStore, forThisRun: Partial<Settings>, migrate: (stored: Settings) => Settings) {
    this.migrate = migrate;
    this.store = store;
    this.forThisRun = { ...forThisRun };
    this.current = { ...this.stored(), ...forThisRun };
  }

  change(changes: Partial<Settings>): void {
    this.update(() => changes);
  }

  /**
   * Makes a change that depends on the old value. `changesTo` receives the stored settings, which another
   * window may have changed.
   */
  update(changesTo: (stored: Settings) => Partial<Settings>): void {
    const stored = this.stored();
    const changes = changesTo(stored);
    this.store.put(NAME, formatSettings({ ...stored, ...changes }), parseSettings, this.redo);
    for (const key of Object.keys(changes)) delete this.forThisRun[key];
    this.current = { ...this.current, ...changes };
  }

  /** Reads the settings again, after another window has changed them. */
  reload(): void {
    const fresh = { ...this.stored(), ...this.forThisRun };
    if (JSON.stringify(fresh) !== JSON.stringify(this.current)) this.current = fresh;
  }

  /**
   * Advances the campaign past a cleared stage. Replaying an earlier stage loses no progress, and reaching
   * the end starts the campaign over.
   */
  markCleared({ campaign: { id, size }, index }: Level): void {
    if (id === null || !CAMPAIGNS.some((campaign) => campaign.id === id)) return;
    this.update(({ progress }) => {
      const reached = progress[id] ?? 0;
      const afterLast = reached < index ? reached : 0;
      const next = index + 1 < size ? Math.max(index + 1, reached) : afterLast;
      return { campaign: id, progress: { ...progress, [id]: next } };
    });
  }

  learn(names: readonly string[]): void {
    if (names.length > 0)
      this.update(({ learned = [] }) => ({ learned: [...new Set([...learned, ...names])] }));
  }

  countWin(rival: string): void {
    this.update(({ wins }) => ({ wins: { ...wins, [rival]: (wins?.[rival] ?? 0) + 1 } }));
  }

  /**
   * Merges imported settings: all progress, and any choice that is still at its default here. Throws if it
   * cannot save.
   */
  merge(theirs: Settings): void {
    const stored = this.stored();
    const both = {
      ...stored,
      ...merged(stored, theirs, (key) => isSame(stored[key], DEFAULT_SETTINGS[key])),
    };
    // With nothing new there is nothing to write, and so nothing for full storage to refuse.
    if (!isSame(both, stored)) this.store.putNow(NAME, formatSettings(both), parseSettings);
    this.reload();
  }

  /** Applies our queued changes on top of what another window has saved meanwhile. */
  private readonly redo: Redo = (waiting, before) => {
    const [ours, old] = [parseSettings(waiting), before === null ? DEFAULT_SETTINGS : parseSettings(before)];
    this.update((stored) => merged(stored, ours, (key) => !isSame(ours[key], old[key])));
  };

  private stored(): Settings {
    return this.migrate(this.store.get(NAME, parseSettings)?.value ?? DEFAULT_SETTINGS);
  }
}

/**
 * The changes that merge other settings into the stored ones: all progress, and the choices that `takes`
 * accepts.
 */
function merged(
  stored: Settings,
  { progress, wins, dailies, dailyStages, learned, ...choices }: Settings,
  takes: (key: keyof Settings) => boolean,
): Partial<Settings> {
  return {
    ...Object.fromEntries(Object.entries(choices).filter(([key]) => takes(key as keyof Settings))),
    progress: greater(stored.progress, progress),
    ...(dailies && { dailies: [...new Set([...(stored.dailies ?? []), ...dailies])].sort() }),
    ...(dailyStages && { dailyStages: [...new Set([...(stored.dailyStages ?? []), ...dailyStages])].sort() }),
    ...(learned && { learned: [...new Set([...(stored.learned ?? []), ...learned])] }),
    ...(wins && { wins: greater(stored.wins ?? {}, wins) }),
  };
}

function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

function greater(ours: Settings["progress"], theirs: Settings["progress"]): Settings["progress"] {
  const ahead = Object.entries(theirs).filter(([key, count]) => !((ours[key] ?? 0) >= count));
  return { ...ours, ...Object.fromEntries(ahead) };
}
