import { seedAfter } from "../../engine/random.js";
import { shorten, tabulate, wrap } from "../../terminal/tty/width.js";
import { botText, runText } from "../../text/commands/bots.js";
import { columnText, tournamentText } from "../../text/commands/tournament.js";
import { joined, type Language, printable, type Text, verbatim } from "../../text/text.js";
import type { StartFailure } from "../runs/bot-judge.js";
import type { Schedule, ScheduledGame } from "../tournament/schedule.js";
import type { Forfeit, Standing, Standings, Table } from "../tournament/standings.js";
import type { Row } from "./table.js";

const WIDTH = 79;
const ERROR_LINES = 6;
const ERROR_WIDTH = 200;

export const COUNTS = ["wins", "losses", "ties", "forfeits"] as const;

/** The players of `tournament --json`, and the rows of its CSV. */
export function tableRows({ rows }: Table, language: Language): Row[] {
  return rows.map((row) => {
    const { name, rank, rating, low, high, wins, losses, ties, forfeits, unplayed, startFailure } = row;
    const fault = startFailure ?? row.firstForfeits[0];
    const reason = fault ? faultLine(fault, language) : null;
    return {
      name,
      rank,
      rating,
      low,
      high,
      wins,
      losses,
      ties,
      forfeits,
      unplayed,
      started: !startFailure,
      reason,
    };
  });
}

/** What `tournament --json` prints. */
export function tableJson(table: Table, { schedule, played, kept }: Standings, language: Language): object {
  return {
    games: schedule.size,
    played,
    kept,
    repeated: table.repeated,
    players: tableRows(table, language),
  };
}

export function describeTable(
  { rows: table, repeated }: Table,
  standings: Standings,
  language: Language,
): string {
  const header = [
    columnText.rank,
    runText.player,
    columnText.rating,
    columnText.interval,
    ...COUNTS.map((count) => columnText[count]),
  ];
  const rows = table.map((row) => [
    String(row.rank),
    printable(row.name),
    String(row.rating),
    tournamentText.interval(row.low, row.high)[language],
    ...COUNTS.map((count) => String(row[count])),
  ]);
  const unstarted = table.flatMap(({ name, startFailure }) => (startFailure ? [printable(name)] : []));
  const close = table.flatMap(({ name, isCloseToNext }, place) =>
    isCloseToNext
      ? [`  ${tournamentText.pair(printable(name), printable(table[place + 1]?.name ?? ""))[language]}`]
      : [],
  );
  return [
    ...wrap(describeTerms(standings.schedule)[language], WIDTH),
    ...caveatsOf(standings, repeated).flatMap((text) => wrap(text[language], WIDTH)),
    "",
    ...tabulate([header.map((text) => text[language]), ...rows]),
    "",
    ...(unstarted.length > 0
      ? wrap(tournamentText.whoDidNotStart(unstarted.join(", "))[language], WIDTH)
      : []),
    (close.length > 0 ? tournamentText.tooClose(2 * repeated <= standings.played) : tournamentText.allApart)[
      language
    ],
    ...close,
  ].join("\n");
}

/** Why the ratings rest on fewer games than the schedule has. */
export function caveatsOf({ played, schedule: { size } }: Standings, repeated: number): Text[] {
  return [
    ...(played < size ? [tournamentText.unfinished(played, size)] : []),
    ...(repeated > 0 ? [tournamentText.repeated(repeated)] : []),
  ];
}

/** How many games there were, where and on which seeds. */
export function describeTerms({ terms: { stages, games }, size }: Schedule): Text {
  const [seed = 0, ...otherSeeds] = new Set(stages.map((stage) => stage.seed));
  const names = stages.map(({ name }) => printable(name));
  const where = names.length > 3 ? `${names[0]} ... ${names.at(-1)}` : names.join(", ");
  const seeds = tournamentText.seeds(seed, seedAfter(seed, games / 2 - 1));
  return joined([tournamentText.terms(size, games, where), ...(otherSeeds.length > 0 ? [] : [seeds])], ", ");
}

/** For each player that forfeited, says how often and gives the details of the first time. */
export function describeForfeits(
  table: readonly Standing[],
  schedule: Schedule,
  commandFor: (game: ScheduledGame) => string | undefined,
  resultsPath: string | undefined,
): (Text | string)[] {
  const lines = table.flatMap(({ name, forfeits, startFailure, firstForfeits: [first] }) => {
    if (startFailure) return [...describeStartFailure(name, startFailure), ""];
    if (!first) return [];
    const command = commandFor(first.game);
    return [
      tournamentText.forfeited(printable(name), forfeits),
      indented(describeForfeit(first, schedule)),
      ...lastLines(first.stderr),
      ...(command ? [indented(tournamentText.watchIt(command))] : []),
      "",
    ];
  });
  return lines.length > 0 && resultsPath
    ? [...lines, tournamentText.allForfeits(printable(resultsPath)), ""]
    : lines;
}

export function describeStartFailure(name: string, { reason, stderr }: StartFailure): Text[] {
  return [joined([verbatim(printable(name)), reason], ": "), ...lastLines(stderr).map(verbatim)];
}

/** A fault as one cell of a table, with the line of the bot's own errors that is likeliest to explain it. */
function faultLine({ reason, stderr }: StartFailure, language: Language): string {
  const lines = stderr.split(/\r?\n/).filter((line) => line.trim() !== "");
  const telling = lines.find((line) => /error\b.*:/i.test(line)) ?? lines.at(-1);
  return reason[language] + (telling ? `: ${shorten(printable(telling.trim()), ERROR_WIDTH)}` : "");
}

export function describeForfeit({ game, tick, reason }: Forfeit, schedule: Schedule): Text {
  const [first, second] = schedule.namesOf(game).map(printable) as [string, string];
  const where = tournamentText.game(first, second, printable(schedule.stageNameOf(game)));
  return joined(
    [where, botText.at(game.seed, tick, { en: printable(reason.en), ko: printable(reason.ko) })],
    ", ",
  );
}

/** Quotes the end of a bot's standard error, with terminal escapes made harmless. */
export function lastLines(stderr: string): string[] {
  const lines = stderr.split(/\r?\n/).filter((line) => line.trim() !== "");
  return lines.slice(-ERROR_LINES).map((line) => `  | ${shorten(printable(line), ERROR_WIDTH)}`);
}

function indented(text: Text): Text {
  return joined([verbatim("  "), text], "");
}
