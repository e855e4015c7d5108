import { DEFAULT_SETTINGS, type Settings } from "../../formats/settings.js";
import { formatSettings, parseSettings } from "../../formats/wire/settings-1.js";
import { CAMPAIGNS, type Level } from "../campaigns/campaign.js";
import type { DocumentStore } from "./document-store.js";

const NAME = "settings";

/** The settings in force: those stored, under those given for this run only. */
export class Preferences {
  current: Settings;
  private readonly store: DocumentStore;
  private readonly forThisRun: Partial<Record<string, unknown>>;

  constructor(store: DocumentStore, forThisRun: Partial<Settings>) {
    this.store = store;
    this.forThisRun = { ...forThisRun };
    this.current = { ...this.stored(), ...forThisRun };
  }

  change(changes: Partial<Settings>): void {
    this.update(() => changes);
  }

  /** For a change that builds on a setting. It is given the stored ones, which another running game may have changed. */
  update(changesTo: (stored: Settings) => Partial<Settings>): void {
    const stored = this.stored();
    const changes = changesTo(stored);
    for (const key of Object.keys(changes)) delete this.forThisRun[key];
    this.current = { ...this.current, ...changes };
    this.store.put(NAME, formatSettings({ ...stored, ...changes }), parseSettings);
  }

  /** Takes in what another running game changed. */
  reload(): void {
    const fresh = { ...this.stored(), ...this.forThisRun };
    if (JSON.stringify(fresh) !== JSON.stringify(this.current)) this.current = fresh;
  }

  /** Moves the campaign on past a cleared stage. Playing out of order loses no ground; getting to the end starts over. */
  markCleared({ campaign: { id, size }, index }: Level): void {
    if (id === null || !CAMPAIGNS.some((campaign) => campaign.id === id)) return;
    this.update(({ progress }) => {
      const reached = progress[id] ?? 0;
      const afterLast = reached < index ? reached : 0;
      const next = index + 1 < size ? Math.max(index + 1, reached) : afterLast;
      return { campaign: id, progress: { ...progress, [id]: next } };
    });
  }

  countWin(rival: string): void {
    this.update(({ wins }) => ({ wins: { ...wins, [rival]: (wins?.[rival] ?? 0) + 1 } }));
  }

  /** Takes in settings from elsewhere: the further progress, the more wins, and any choice not yet made here. */
  merge(text: string): void {
    const { progress, wins, dailies, ...choices } = parseSettings(text);
    this.update((stored) => {
      const isUnchosen = ([key]: [string, unknown]): boolean =>
        JSON.stringify(stored[key as keyof Settings]) ===
        JSON.stringify(DEFAULT_SETTINGS[key as keyof Settings]);
      return {
        ...Object.fromEntries(Object.entries(choices).filter(isUnchosen)),
        progress: greater(stored.progress, progress),
        ...(dailies && { dailies: [...new Set([...(stored.dailies ?? []), ...dailies])].sort() }),
        ...(wins && { wins: greater(stored.wins ?? {}, wins) }),
      };
    });
  }

  private stored(): Settings {
    return this.store.get(NAME, parseSettings)?.value ?? DEFAULT_SETTINGS;
  }
}

function greater(ours: Settings["progress"], theirs: Settings["progress"]): Settings["progress"] {
  const ahead = Object.entries(theirs).filter(([key, count]) => !((ours[key] ?? 0) >= count));
  return { ...ours, ...Object.fromEntries(ahead) };
}
