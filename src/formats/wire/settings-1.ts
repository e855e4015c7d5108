import * as v from "valibot";
import { DIRECTIONS } from "../../engine/grid.js";
import { LANGUAGES } from "../../text/text.js";
import { formatDocument, parseDocument, wholeNumber } from "../document.js";
import { MAX_TICK_MS, MIN_TICK_MS } from "../replay/speed.js";
import { DEFAULT_SETTINGS, type Settings } from "../settings.js";

const SETTINGS = { snakegame: "settings", format: 1 };

const counts = v.record(v.string(), wholeNumber(0, Number.MAX_SAFE_INTEGER));
// Loose and partial, so that a setting can be added without a new format, and an older release keeps it.
const schema = v.partial(
  v.looseObject({
    tickMs: wholeNumber(MIN_TICK_MS, MAX_TICK_MS),
    forgiving: v.boolean(),
    language: v.nullable(v.picklist(LANGUAGES)),
    muted: v.boolean(),
    keys: v.record(v.picklist(DIRECTIONS), v.string()),
    campaign: v.string(),
    progress: counts,
    wins: counts,
    dailies: v.array(v.string()),
  }),
);

export function formatSettings(settings: Settings): string {
  return formatDocument(SETTINGS, settings);
}

export function parseSettings(text: string): Settings {
  const { snakegame: _kind, format: _format, ...settings } = parseDocument(text, SETTINGS, schema);
  return { ...DEFAULT_SETTINGS, ...settings };
}
