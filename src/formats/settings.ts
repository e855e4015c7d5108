import * as v from "valibot";
import { DIRECTIONS, type Direction } from "../engine/grid.js";
import { LANGUAGES, type Language } from "../text/text.js";
import { formatDocument, parseDocument, wholeNumber } from "./document.js";
import type { Pace } from "./replay/replay.js";
import { MAX_TICK_MS, MIN_TICK_MS, SPEEDS } from "./replay/speed.js";

const SETTINGS = { snakegame: "settings", format: 1 };

/** The player's own steering keys. */
export type Bindings = Readonly<Partial<Record<Direction, string>>>;

export interface Settings extends Pace {
  /** Null follows the locale. */
  readonly language: Language | null;
  readonly muted: boolean;
  readonly keys: Bindings;
  readonly campaign: string;
  /** By campaign: the stage to play next, from 0. */
  readonly progress: Readonly<Record<string, number>>;
}

export const DEFAULT_SETTINGS: Settings = {
  tickMs: SPEEDS.classic,
  forgiving: false,
  language: null,
  muted: false,
  keys: {},
  campaign: "classic",
  progress: {},
};

// Loose and partial, so that a setting can be added without a new format, and an older release keeps it.
const schema = v.partial(
  v.looseObject({
    tickMs: wholeNumber(MIN_TICK_MS, MAX_TICK_MS),
    forgiving: v.boolean(),
    language: v.nullable(v.picklist(LANGUAGES)),
    muted: v.boolean(),
    keys: v.record(v.picklist(DIRECTIONS), v.string()),
    campaign: v.string(),
    progress: v.record(v.string(), wholeNumber(0, Number.MAX_SAFE_INTEGER)),
  }),
);

export function formatSettings(settings: Settings): string {
  return formatDocument(SETTINGS, settings);
}

export function parseSettings(text: string): Settings {
  const { snakegame: _kind, format: _format, ...settings } = parseDocument(text, SETTINGS, schema);
  return { ...DEFAULT_SETTINGS, ...settings };
}
