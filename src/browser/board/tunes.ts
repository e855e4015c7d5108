import type { GameView } from "../../app/view.js";
import type { ItemKind } from "../../engine/stage/design.js";

export interface Tune {
  readonly wave: OscillatorType;
  readonly noteSeconds: number;
  readonly hertz: readonly number[];
  /** In seconds. */
  readonly after?: number;
}

/** If one tick calls for several tunes, only the one that comes last in this table is played. */
export const TUNES = {
  step: { wave: "sine", noteSeconds: 0.015, hertz: [330] },
  undo: { wave: "sine", noteSeconds: 0.02, hertz: [294, 220] },
  bump: { wave: "triangle", noteSeconds: 0.05, hertz: [131] },
  passed: { wave: "sine", noteSeconds: 0.035, hertz: [392, 523, 784, 1047] },
  growth: { wave: "triangle", noteSeconds: 0.06, hertz: [659, 988] },
  poison: { wave: "triangle", noteSeconds: 0.08, hertz: [311, 233] },
  "goal-met": { wave: "triangle", noteSeconds: 0.07, hertz: [784, 988, 1175, 1568] },
  count: { wave: "sine", noteSeconds: 0.12, hertz: [440] },
  go: { wave: "sine", noteSeconds: 0.25, hertz: [880] },
  lost: { wave: "triangle", noteSeconds: 0.16, hertz: [392, 370, 349, 262] },
  died: { wave: "sawtooth", noteSeconds: 0.11, hertz: [196, 147, 98] },
  cleared: { wave: "triangle", noteSeconds: 0.1, hertz: [523, 659, 784, 1047, 1319] },
} as const satisfies Record<string, Tune> & Record<ItemKind, Tune>;
const STAR_HERTZ = [1568, 2093, 2637];

/** What to play as one view follows another. Rivals make no sound. */
export function tunesBetween(before: GameView | null, view: GameView): Tune[] {
  const { board, match, banner, turns } = view;
  const isNew = board.events !== null && board.events !== before?.board.events;
  const wasCounting = before?.match?.countdown;
  const people = match?.players.filter(({ person }) => person !== undefined) ?? [];
  const heard = board.snakes.filter(({ seat, look }) =>
    people.length > 0 ? people.some((person) => person.look === look) : seat === board.followed,
  );
  const names: unknown[] = (isNew ? board.events : []).map(
    (event) =>
      "seat" in event &&
      heard.some(({ seat }) => seat === event.seat) &&
      (event.type === "ate" ? event.item.kind : event.type),
  );
  const ends = view.over && board.events !== null && before?.over === false;
  if (turns?.turnNumber && before?.turns && turns.turnNumber !== before.turns.turnNumber)
    names.push(turns.bump ? "bump" : board.events ? "step" : "undo");
  if (match && ends) names.push(banner?.tone === "good" ? "cleared" : "lost");
  if (match?.countdown && match.countdown !== wasCounting) names.push("count");
  if (wasCounting && view.dueAt !== null) names.push("go");

  const tunes: Tune[] = Object.entries(TUNES).flatMap(([name, tune]) => (names.includes(name) ? tune : []));
  const hertz = STAR_HERTZ.slice(0, ends ? (banner?.stars?.earned ?? 0) : 0);
  return [
    ...tunes.slice(-1),
    ...(hertz.length > 0 ? [{ wave: "sine", noteSeconds: 0.22, hertz, after: 0.5 } as const] : []),
  ];
}
