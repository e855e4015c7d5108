import { commonestFirst } from "../../analysis/tally.js";
import { gameOf } from "../../engine/game.js";
import { ITEMS, itemKindsOf } from "../../engine/stage/design.js";
import { type Cause, headOf } from "../../engine/world.js";
import { formatPicture } from "../../formats/picture.js";
import { tabulate } from "../../terminal/tty/width.js";
import { causeName } from "../../text/check.js";
import { matchText, runText } from "../../text/commands/bots.js";
import { cliText } from "../../text/commands/cli.js";
import { joined, type Language, printable, type Text } from "../../text/text.js";
import type { Ending } from "../runs/headless.js";
import { describeFatalMove } from "./fatal-move.js";
import { describeLosses } from "./run-report.js";

/** How the games of a match ended, for the players in the order given. */
export class MatchTally {
  private readonly counts = { games: 0, ties: 0, unfinished: 0 };
  private readonly players: {
    player: string;
    wins: number;
    causes: Partial<Record<Cause, number>>;
    forfeits?: number;
  }[];

  constructor(names: readonly string[]) {
    this.players = names.map((player) => ({ player, wins: 0, causes: {} }));
  }

  /** `seating` gives each seat's player, as an index into the players in the order given. */
  add({ last, winner, isDecided, forfeits }: Ending, seating: readonly number[]): void {
    this.counts.games++;
    if (!isDecided) this.counts.unfinished++;
    else if (winner === null) this.counts.ties++;
    for (const [seat, { cause }] of last.snakes.entries()) {
      const player = this.players[seating[seat] as number] as MatchTally["players"][number];
      if (winner === seat) player.wins++;
      if (forfeits.some((forfeit) => forfeit.seat === seat)) player.forfeits = (player.forfeits ?? 0) + 1;
      if (cause) player.causes[cause] = (player.causes[cause] ?? 0) + 1;
    }
  }

  /** What `match --summary` prints. */
  summary(): object {
    return { ...this.counts, players: this.players };
  }

  describe(language: Language): string {
    const header = [runText.player, matchText.winsColumn, matchText.deathsColumn].map(
      (text) => text[language],
    );
    const rows = this.players.map(({ player, wins, causes, forfeits }) => [
      printable(player),
      `${wins}/${this.counts.games}`,
      describeLosses({ causes: commonestFirst(Object.entries(causes)), forfeits }, language),
    ]);
    const totals = matchText.totals(this.counts.ties, this.counts.unfinished);
    return [...tabulate([header, ...rows]), totals[language]].join("\n");
  }
}

/** The board, each seat's score and the result, for a person. */
export function describeMatch(
  ending: Ending,
  seed: number,
  players: readonly string[],
  language: Language,
): string {
  const world = ending.last;
  const rows = world.snakes.map((snake, seat) => {
    const { length, bestLength, gates } = snake.score;
    return [
      seatName(players, seat)[language],
      `[${headOf(snake).join(", ")}]`,
      `B: ${length} / ${bestLength}`,
      ...itemKindsOf(world.stage.design).map((kind) => `${ITEMS[kind]}: ${snake.score[kind]}`),
      `G: ${gates}`,
      snake.cause
        ? causeName[snake.cause][language]
        : snake.status === "cleared"
          ? runText.cleared[language].toLowerCase()
          : "",
    ];
  });
  const fatalMoves = world.events.flatMap((event) => {
    if (event.type !== "died") return [];
    const sentence = describeFatalMove(gameOf(world, event.seat));
    return sentence ? [joined([seatName(players, event.seat), sentence], ": ")[language]] : [];
  });
  return [
    ...formatPicture(world),
    ...tabulate(rows),
    ...fatalMoves,
    describeResult(ending, seed, players)[language],
  ].join("\n");
}

export function describeResult(
  { last, winner, isDecided, forfeits }: Ending,
  seed: number,
  players: readonly string[],
): Text {
  const decision = winner === null ? matchText.tie : matchText.wins(seatName(players, winner));
  const result = isDecided ? decision : cliText.unfinished;
  return cliText.result(forfeits.length > 0 ? matchText.byForfeit(result) : result, last.tick, seed);
}

function seatName(players: readonly string[], seat: number): Text {
  return matchText.seat(seat, printable(players[seat] ?? ""));
}
