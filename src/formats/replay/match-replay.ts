import { buildStage } from "../../engine/stage/stage.js";
import type { World } from "../../engine/world.js";
import { storedText } from "../../text/data/stored.js";
import { FileProblem } from "../../text/problem.js";
import type { Text } from "../../text/text.js";
import { formatOf, inField, parseDocument, placeOfField } from "../document.js";
import { parseStoredDesign, parseStoredStage } from "../stage/stored-stage.js";
import { matchStateJson } from "../wire/match-lines.js";
import { MATCH_REPLAY, MAX_MATCH_TICKS, type MatchReplay, matchSchema } from "../wire/replay-2.js";
import { MoveLog } from "./moves.js";
import { parseReplayWith, type Replay } from "./replay.js";
import { mostTicks, playedEnd, verifiedEnd } from "./verify.js";

export { formatMatchReplay, MAX_MATCH_TICKS, type MatchReplay } from "../wire/replay-2.js";

export type AnyReplay =
  | { readonly replay: Replay; readonly match?: undefined }
  | { readonly match: MatchReplay; readonly replay?: undefined };

/** A solo game or a match, played through to see that it ends as it says. */
export function parseAnyReplay(text: string, parseStage = parseStoredStage): AnyReplay {
  return formatOf(text) >= MATCH_REPLAY.format
    ? { match: parseMatchReplay(text) }
    : { replay: parseReplayWith(parseStage, text) };
}

export function parseMatchReplay(text: string): MatchReplay {
  const { stage: lines, final, earlier, ...fields } = parseDocument(text, MATCH_REPLAY, matchSchema);
  const { players } = fields;
  const { design } = inField(text, "stage", () => parseStoredStage(lines.join("\n")));
  const stage = buildStage(design, players.length);
  const refuse = (field: string): never => {
    throw new FileProblem(storedText.badField(field), placeOfField(text, field));
  };
  if (design.snakes !== players.length || stage.seats.length !== players.length) refuse("players");
  const fits = ({ moves }: Pick<MatchReplay, "moves">, ticks: number): boolean =>
    moves.length === players.length && moves.every(({ length }) => length <= ticks);
  const seatsAll = ({ looks }: Pick<MatchReplay, "looks">): boolean =>
    !looks || String(looks.toSorted()) === String([...players.keys()]);
  if (!fits(fields, final.tick)) refuse("moves");
  if (!seatsAll(fields)) refuse("looks");
  if (fields.stopped?.forfeits.some((seat) => seat >= players.length)) refuse("stopped");
  const claim = { ticks: final.tick, final, place: placeOfField(text, "final") };
  const last = { ...fields, stage, final: verifiedEnd({ ...fields, stage }, claim, matchStateJson) };
  if (!earlier) return last;
  const isTooLong = earlier.reduce((sum, { ticks }) => sum + ticks, 0) > mostTicks(stage);
  if (isTooLong || !earlier.every((round) => fits(round, round.ticks) && seatsAll(round))) refuse("earlier");
  const chosen = playersOf(last);
  const rounds = earlier.map(({ ticks, ...round }) => ({
    ...round,
    stage,
    players: round.looks?.map((look) => chosen[look] as string) ?? chosen,
    final: playedEnd({ ...round, stage }, ticks, placeOfField(text, "earlier")),
  }));
  return { ...last, earlier: rounds };
}

/** A match's stage name, its speed, and its players in the order in which they were chosen. No move is played. */
export function parseMatchHeading(text: string): { name: Text; tickMs: number; players: string[] } {
  const { stage, tickMs, ...seating } = parseDocument(text, MATCH_REPLAY, matchSchema);
  const { name } = inField(text, "stage", () => parseStoredDesign(stage.join("\n")));
  return { name, tickMs, players: playersOf(seating) };
}

/**
 * For each seat, its player's index in the order in which the players were chosen. That index decides their name and
 * look.
 */
export function looksOf({ players, looks }: Pick<MatchReplay, "players" | "looks">): readonly number[] {
  return looks ?? [...players.keys()];
}

/** The players, in the order in which they were chosen. */
export function playersOf(round: Pick<MatchReplay, "players" | "looks">): string[] {
  const looks = looksOf(round);
  return looks.map((_, look) => round.players[looks.indexOf(look)] as string);
}

/** Records a match's moves. Call `add` with every state, from tick 0 on. */
export class MatchLog {
  private logs: MoveLog[] = [];
  private latest: World | undefined;

  add(world: World): void {
    const { latest } = this;
    if (world.tick > MAX_MATCH_TICKS) return;
    if (!latest) this.logs = world.snakes.map(() => new MoveLog());
    world.snakes.forEach(({ move }, seat) => {
      if (latest?.snakes[seat]?.status === "playing") this.logs[seat]?.add(move);
    });
    this.latest = world;
  }

  /** The match so far, or as much of it as a replay holds. */
  replay(facts: Omit<MatchReplay, "stage" | "moves" | "final">): MatchReplay {
    const final = this.latest as World;
    return { ...facts, stage: final.stage, moves: this.logs.map(String), final };
  }
}
