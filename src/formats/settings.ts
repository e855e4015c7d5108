import type { Direction } from "../engine/grid.js";
import type { Language } from "../text/text.js";
import type { Grade } from "./grade.js";
import type { Pace } from "./replay/replay.js";
import { SPEEDS } from "./replay/speed.js";

/** The player's own steering keys. */
export type Bindings = Readonly<Partial<Record<Direction, string>>>;

export const THEMES = ["system", "light", "dark"] as const;
export type Theme = (typeof THEMES)[number];

export interface Settings extends Pace {
  /** Null means that the language follows the locale. */
  readonly language: Language | null;
  readonly muted: boolean;
  readonly keys: Bindings;
  readonly campaign: string;
  /** For each campaign, the index of the stage to play next. */
  readonly progress: Readonly<Record<string, number>>;
  /** For each rival, the number of series won against it. */
  readonly wins?: Readonly<Record<string, number>>;
  /** The dates whose daily was played on its own day. */
  readonly dailies?: readonly string[];
  /** The dates whose daily stage was played to any end, on any day. A lost game leaves no record to show that. */
  readonly dailyStages?: readonly string[];
  /** A day that does not break the streak, though its daily was not played. */
  readonly excusedDay?: string;
  /** Marks the settings as migrated from UTC days. Only that migration reads it. */
  readonly localDays?: { readonly since: string; readonly skipped?: string };
  /** Which of the four snakes is the player's, from 0. */
  readonly look?: number;
  readonly theme?: Theme;
  /** Whether the direction buttons of a touch screen are hidden. */
  readonly hidesPad?: boolean;
  /** What has been explained or offered, and need not be again. */
  readonly learned?: readonly string[];
  /** The grade last chosen for generated puzzles. */
  readonly grade?: Grade;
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
