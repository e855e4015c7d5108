import { gameOf } from "../../engine/game.js";
import { isOver, type World, winnersOf } from "../../engine/world.js";
import { causeText } from "../../text/game.js";
import { joined, type Text } from "../../text/text.js";
import { fateText, versusText } from "../../text/versus.js";
import { watchText } from "../../text/watching.js";
import { hintOf } from "../labels.js";
import type { Banner, GameView, PlayerView } from "../view.js";
import type { BoardView } from "./board-view.js";
import { HUMAN, namesOf } from "./entrants.js";
import { limitLines, missionLines, timeLine } from "./game-view.js";
import type { PlayStyle } from "./play-style.js";
import { ROUNDS_TO_WIN } from "./series.js";

/** Who is in a seat. */
export type Seated = Omit<PlayerView, "alive" | "mission"> & { readonly isPerson: boolean };

type Panels = Pick<GameView, "kind" | "name" | "hint" | "over" | "score" | "mission"> &
  Required<Pick<GameView, "match">>;

/** Lists the players by seat. `score` is indexed by look. With `you`, a lone person is called "You". */
export function seatedIn(
  { players }: PlayStyle,
  looks: readonly number[],
  score: readonly number[],
  you: boolean,
): Seated[] {
  const names = namesOf(players, you);
  return looks.map((look) => ({
    look,
    name: names[look] as Text,
    wins: score[look] ?? 0,
    isPerson: players[look] === HUMAN,
  }));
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

/** The banner for a round that the rivals could not finish after all the people were out. */
export function calledOffBanner(world: World, seated: readonly Seated[]): Banner {
  return { tone: "calm", title: versusText.tie, lines: [...reasons(world, seated), versusText.calledOff] };
}

/** The banner for a game that bots forfeited. If one snake is left, it has won. */
export function forfeitBanner(
  { snakes }: World,
  seated: readonly Seated[],
  forfeits: readonly number[],
): Banner {
  const [winner, another] = seated.filter(
    (_, seat) => snakes[seat]?.status === "playing" && !forfeits.includes(seat),
  );
  const names = forfeits.map((seat) => (seated[seat] as Seated).name);
  const lines = [watchText.forfeited(joined(names, ", "))];
  if (!winner || another) return { tone: "bad", title: winner ? watchText.forfeit : versusText.tie, lines };
  return { tone: "good", title: versusText.wins(winner.name), lines, look: winner.look };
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
  // The others play on, so the tone is "calm". A "bad" banner would cover the board.
  return { tone: "calm", title, lines: out.map(({ fate }) => fate) };
}

/** What decided the round, and what knocked each person out, however long before. */
function reasons({ snakes, events }: World, seated: readonly Seated[]): Text[] {
  const namesOfAll = (seats: readonly number[]): Text =>
    joined(
      seats.map((seat) => (seated[seat] as Seated).name),
      ", ",
    );
  const seats = [...snakes.keys()];
  const cleared = seats.filter((seat) => snakes[seat]?.status === "cleared");
  const diedLast = (seat: number): boolean =>
    events.some((event) => event.type === "died" && event.seat === seat);
  const told = seats.filter((seat) => seated[seat]?.isPerson || (cleared.length === 0 && diedLast(seat)));
  const causes = new Set(told.flatMap((seat) => snakes[seat]?.cause ?? []));
  return [
    ...(cleared.length > 0 ? [versusText.metMission(namesOfAll(cleared))] : []),
    ...[...causes].map((cause) =>
      fateText[cause](namesOfAll(told.filter((seat) => snakes[seat]?.cause === cause))),
    ),
  ];
}
