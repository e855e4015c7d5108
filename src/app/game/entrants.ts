import { RIVALS, type RivalName } from "../../autopilot/rivals/names.js";
import { rivalDriver } from "../../autopilot/rivals/rivals.js";
import type { Driver } from "../../engine/play.js";
import { joined, printable, type Text, verbatim } from "../../text/text.js";
import { rivalText, versusText } from "../../text/versus.js";

export const HUMAN = "human";
const BOT = "bot:";
export const MAX_PEOPLE = 2;
const MOST_NAME_LENGTH = 24;

/** A player of a match. */
export interface Entrant {
  /** The player as the `match` command names it: `human`, `hard`, `bot:COMMAND`, or a given name. */
  readonly id: string;
  /** Makes the driver for one round. A person has none. */
  driver?(seed: number): Driver;
}

export function rivalNamed(id: string): RivalName | undefined {
  return RIVALS.find((rival) => rival === id);
}

export function isHumanOrRival(id: string): id is typeof HUMAN | RivalName {
  return id === HUMAN || rivalNamed(id) !== undefined;
}

/** A person or a rival. */
export function entrantOf(id: typeof HUMAN | RivalName): Entrant {
  return id === HUMAN ? { id } : { id, driver: (seed) => rivalDriver(id, seed) };
}

/** Names that tell the players apart. In a replay the person may be anyone, so `you` is false there. */
export function namesOf(ids: readonly string[], you: boolean): Text[] {
  return ids.map((id, index) => {
    const count = ids.filter((other) => other === id).length;
    const number = ids.slice(0, index + 1).filter((other) => other === id).length;
    if (id === HUMAN) return count === 1 && you ? versusText.you : versusText.person(number);
    const rival = rivalNamed(id);
    const name = rival
      ? rivalText[rival]
      : verbatim(printable(shortNameOf(id, ids).slice(0, MOST_NAME_LENGTH)));
    return count === 1 ? name : joined([name, verbatim(String(number))], " ");
  });
}

/**
 * A bot's name is the shortest ending of its command that is unique: `snake`, or `kim/snake` beside
 * `lee/snake`.
 */
function shortNameOf(id: string, ids: readonly string[]): string {
  if (!id.startsWith(BOT)) return id;
  const parts = partsOf(id);
  const others = ids.filter((other) => other !== id).map(partsOf);
  const isShared = (count: number): boolean =>
    others.some((other) => other.slice(-count).join("") === parts.slice(-count).join(""));
  let count = 1;
  while (count < parts.length && isShared(count)) count++;
  return parts.slice(-count).join("");
}

/** A command's words and folders, each with the separator that follows it. */
function partsOf(id: string): string[] {
  return id.slice(id.startsWith(BOT) ? BOT.length : 0).match(/[^ /\\]+[ /\\]*/g) ?? [];
}
