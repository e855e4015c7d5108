import { gameOf } from "../../engine/game.js";
import { isOver, type World, winnersOf } from "../../engine/world.js";
import { causeText } from "../../text/game.js";
import { joined, type Text } from "../../text/text.js";
import { fateText, versusText } from "../../text/versus.js";
import { hintOf } from "../labels.js";
import type { Banner, GameView, PlayerView } from "../view.js";
import type { BoardView } from "./board-view.js";
import { limitLines, missionLines, timeLine } from "./game-view.js";
import { ROUNDS_TO_WIN } from "./series.js";

/** Who is in a seat. */
export type Seated = Omit<PlayerView, "alive" | "mission">;

type Panels = Pick<GameView, "kind" | "name" | "hint" | "over" | "score" | "mission"> &
  Required<Pick<GameView, "match">>;

/** By seat. `names` and `score` are by look. */
export function seatedIn(
  looks: readonly number[],
  names: readonly Text[],
  score: readonly number[],
): Seated[] {
  return looks.map((look) => ({ look, name: names[look] as Text, wins: score[look] ?? 0 }));
}

/** Gives each snake the look of the player in its seat. */
export function inLooks(board: BoardView, looks: readonly number[]): BoardView {
  return { ...board, snakes: board.snakes.map((snake) => ({ ...snake, look: looks[snake.seat] as number })) };
}

export function matchPanels(
  world: World,
  seated: readonly Seated[],
  tickMs: number,
  running: boolean,
  isSeries: boolean,
): Panels {
  const players = seated.map((player, seat) => ({
    ...player,
    alive: world.snakes[seat]?.status !== "dead",
    mission: missionLines(gameOf(world, seat), tickMs, true),
  }));
  return {
    kind: "game",
    name: world.stage.design.name,
    hint: hintOf(world.stage.design),
    over: isOver(world),
    score: [timeLine(world.tick, tickMs, running)],
    mission: limitLines(world, tickMs),
    match: {
      players: players.sort((a, b) => a.look - b.look),
      toWin: isSeries ? ROUNDS_TO_WIN : 0,
      countdown: null,
    },
  };
}

/** Who won a round that is over, and why, and whether that takes the series. */
export function roundBanner(world: World, seated: readonly Seated[]): Banner {
  const winners = winnersOf(world).map((seat) => seated[seat] as Seated);
  const [winner] = winners.length === 1 ? winners : [];
  const lost = seated.some(({ person }) => person !== undefined) && winner?.person === undefined;
  if (!winner) return { tone: "calm", title: versusText.tie, lines: reasons(world, seated) };
  const isYou = winner.name === versusText.you;
  const banner = { tone: lost ? "bad" : "good", lines: reasons(world, seated), look: winner.look } as const;
  if (winner.wins < ROUNDS_TO_WIN)
    return { ...banner, title: isYou ? versusText.youWin : versusText.wins(winner.name) };
  const score = versusText.finalScore(
    seated
      .map(({ wins }) => wins)
      .sort((a, b) => b - a)
      .join(" : "),
  );
  const title = isYou ? versusText.youTakeSeries : versusText.takesSeries(winner.name);
  return { ...banner, title, lines: [...banner.lines, score], highlight: score };
}

/** Which people are out of a round that goes on, and why. Null if none is. */
export function knockOutBanner({ snakes }: World, seated: readonly Seated[]): Banner | null {
  const out = seated.flatMap(({ name, person }, seat) => {
    const cause = person === undefined ? null : snakes[seat]?.cause;
    return cause ? [{ name, fate: name === versusText.you ? causeText[cause] : fateText[cause](name) }] : [];
  });
  const [first, second] = out;
  if (!first) return null;
  const title = second
    ? versusText.bothOut
    : first.name === versusText.you
      ? versusText.youAreOut
      : versusText.isOut(first.name);
  // The others play on, so it is calm: a bad one would cover the board.
  return { tone: "calm", title, lines: out.map(({ fate }) => fate) };
}

function reasons({ snakes, events }: World, seated: readonly Seated[]): Text[] {
  const nameAt = (seat: number): Text => (seated[seat] as Seated).name;
  const cleared = snakes.flatMap(({ status }, seat) => (status === "cleared" ? [nameAt(seat)] : []));
  if (cleared.length > 0) return [versusText.metMission(joined(cleared, ", "))];
  const deaths = events.filter((event) => event.type === "died");
  const causes = [...new Set(deaths.map(({ cause }) => cause))];
  return causes.map((cause) =>
    fateText[cause](
      joined(
        deaths.filter((death) => death.cause === cause).map(({ seat }) => nameAt(seat)),
        ", ",
      ),
    ),
  );
}
