import * as v from "valibot";
import { DIRECTIONS } from "../../engine/grid.js";
import { MAX_SNAKES } from "../../engine/stage/design.js";
import { storedText } from "../../text/data/stored.js";
import { FileProblem } from "../../text/problem.js";
import { LANGUAGES, printable } from "../../text/text.js";
import { formatDocument, parseDocument, placeOfField, wholeNumber } from "../document.js";
import { GRADES } from "../grade.js";
import { MAX_TICK_MS, MIN_TICK_MS } from "../replay/speed.js";
import { DEFAULT_SETTINGS, type Settings, THEMES } from "../settings.js";

const SETTINGS = { snakegame: "settings", format: 1 };
/** An unknown setting is written back as it is, and writing one of any depth would overflow the stack. */
const MAX_DEPTH = 32;

const counts = v.record(v.string(), wholeNumber(0, Number.MAX_SAFE_INTEGER));
// The schema is loose and partial, so that a setting can be added without a new format, and an older release keeps
// it.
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
    dailyStages: v.array(v.string()),
    excusedDay: v.string(),
    localDays: v.object({ since: v.string(), skipped: v.optional(v.string()) }),
    look: wholeNumber(0, MAX_SNAKES - 1),
    theme: v.picklist(THEMES),
    hidesPad: v.boolean(),
    learned: v.array(v.string()),
    grade: v.picklist(GRADES),
  }),
);

export function formatSettings(settings: Settings): string {
  return formatDocument(SETTINGS, settings);
}

export function parseSettings(text: string): Settings {
  const { snakegame: _kind, format: _format, ...settings } = parseDocument(text, SETTINGS, schema);
  const [deep] = Object.entries(settings).find(([, value]) => isDeeperThan(MAX_DEPTH, value)) ?? [];
  if (deep !== undefined)
    throw new FileProblem(storedText.nestedTooDeep(printable(deep), MAX_DEPTH), placeOfField(text, deep));
  return { ...DEFAULT_SETTINGS, ...settings };
}

function isDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => isDeeperThan(depth - 1, inner));
}
