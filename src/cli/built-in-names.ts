import { existsSync } from "node:fs";
import {
  builtInLevels,
  dailyLevel,
  findCampaign,
  type Level,
  levelId,
  levelsOf,
} from "../app/campaigns/campaign.js";
import { isDay, localDay } from "../app/campaigns/days.js";
import { closestWord } from "../formats/spelling.js";
import { cliText, usageText } from "../text/commands/cli.js";
import { Problem } from "../text/problem.js";
import { puzzleText } from "../text/puzzles.js";
import { quoted } from "../text/text.js";

/**
 * These names always mean built-in stages, as in the first release. For any other built-in name, a file of
 * that name wins.
 */
const RESERVED = /^(classic|course|endless|daily)(\/|$)/;

/** The date that `daily-puzzle` or `daily-puzzle/DATE` names. Undefined for any other word, and where a file has that name. */
export function dailyPuzzleNamed(target: string): string | undefined {
  if (!/^daily-puzzle(\/|$)/.test(target) || existsSync(target)) return undefined;
  const day =
    target === "daily-puzzle" ? localDay(new Date().toISOString()) : target.replace("daily-puzzle/", "");
  if (!isDay(day)) throw new Problem(puzzleText.noSuchDay(quoted(target)));
  return day;
}

/**
 * The built-in levels that a word names, or null if it may be a file or a code. A likely misspelling of a
 * built-in name throws, unless a file has that name.
 */
export function builtInLevelsNamed(target: string): Level[] | null {
  if ((!RESERVED.test(target) && existsSync(target)) || dailyPuzzleNamed(target)) return null;
  if (target === "daily") return [dailyLevel(localDay(new Date().toISOString()))];
  const whole = findCampaign(target);
  if (whole) return levelsOf(whole);
  const campaign = findCampaign(target.replace(/\/\d+$/, ""));
  const level = campaign && levelsOf(campaign).find((candidate) => levelId(candidate) === target);
  if (campaign && !level && !existsSync(target)) throw new Problem(cliText.noSuchStage(quoted(target)));
  if (level) return [level];
  const meant = closestWord(target, [
    "daily",
    "daily-puzzle",
    "arena",
    ...builtInLevels().map(({ campaign }) => campaign.id ?? ""),
  ]);
  if (meant && !existsSync(target))
    throw new Problem(usageText.perhaps(cliText.noSuchStage(quoted(target)), meant));
  return null;
}
