import {
  appendFileSync,
  closeSync,
  createReadStream,
  existsSync,
  fstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { kindOf, MAX_DOCUMENT_BYTES } from "../../formats/document.js";
import { formatResult, type GameResult, parseResult, type Terms } from "../../formats/wire/tournament-1.js";
import { formatTournament, parseTournament, type Tournament } from "../../formats/wire/tournament-2.js";
import { reading, readTextFile, writing } from "../../node/files.js";
import { claimFolder } from "../../node/folder-claim.js";
import { checkReplaceable, checkWritable, type FileKind, writeFiles } from "../../node/replace-rule.js";
import { quietly } from "../../node/system-errors.js";
import { resumeSettingName, tournamentText } from "../../text/commands/tournament.js";
import { replacingText } from "../../text/data/replacing.js";
import { located } from "../../text/message.js";
import { inFile, Problem } from "../../text/problem.js";
import { joined, printable, type Text } from "../../text/text.js";
import { BARE_PAGE, REPLAY_FILE, TOURNAMENT_PAGE, TOURNAMENT_TABLE } from "../file-kinds.js";
import { lonePage } from "../site/site-files.js";
import { BotRecords } from "./bot-records.js";
import type { Entrant } from "./entries.js";
import { gameDigest } from "./game-digest.js";
import { History, withNewRun } from "./history.js";
import type { Standings } from "./standings.js";
import type { PlayedGame } from "./worker.js";

const TERMS = "tournament.json";
const RESULTS = "results.jsonl";
const BOTS = "bots.json";
export const TABLE = "table.csv";
const REPLAYS = "replays";
export const REPORT = "index.html";
export const VIEWER = "game.html";
/**
 * This kind matches no file. A new tournament overwrites nothing, since any existing page or result belongs
 * to something else.
 */
const NOTHING: FileKind = { maxBytes: 0, matches: () => false };
const TERMS_FILE: FileKind = {
  maxBytes: MAX_DOCUMENT_BYTES,
  matches: (text) => kindOf(text) === "tournament",
};

/** The folder of `--out`. A game is kept once its line is in the results, so a run may be killed at any moment. */
export class OutFolder {
  /** Undefined if no tournament was begun here before. */
  readonly earlier: Tournament | undefined;
  readonly bots: BotRecords;
  private readonly path: string;
  /** These three are set by `resume`. */
  private tournament!: Tournament;
  private history!: History;
  /** For each game of this run's schedule that was played earlier, its number in the folder. */
  private keptNumbers!: Float64Array;

  private constructor(path: string, earlier: Tournament | undefined, bots: BotRecords) {
    this.path = path;
    this.earlier = earlier;
    this.bots = bots;
  }

  /** Claims the folder for this run, and writes nothing yet. */
  static async open(path: string): Promise<OutFolder> {
    if (!(await claimFolder(path))) throw new Problem(replacingText.folderInUse(path));
    const file = join(path, TERMS);
    let earlier: Tournament | undefined;
    if (existsSync(file)) {
      const text = await readTextFile(file, MAX_DOCUMENT_BYTES, tournamentText.tooLarge);
      earlier = inFile(file, () => parseTournament(text));
      checkReplaceable(join(path, REPORT), TOURNAMENT_PAGE);
      checkReplaceable(join(path, VIEWER), BARE_PAGE);
      checkReplaceable(join(path, TABLE), TOURNAMENT_TABLE);
    } else {
      for (const name of [TERMS, RESULTS, BOTS, REPORT, VIEWER, TABLE])
        checkReplaceable(join(path, name), NOTHING);
      if (existsSync(join(path, REPLAYS))) throw new Problem(replacingText.otherFile(join(path, REPLAYS)));
    }
    return new OutFolder(path, earlier, await BotRecords.open(join(path, BOTS), path));
  }

  pathOf(name: string): string {
    return join(this.path, name);
  }

  get resultsPath(): string {
    return this.pathOf(RESULTS);
  }

  /** The number under which the folder keeps a game of this run's schedule. */
  numberOf(game: number): number {
    return this.keptNumbers[game] || this.history.storedNumberOf(game);
  }

  replayPath(game: number): string {
    return join(this.path, REPLAYS, `${this.numberOf(game)}.json`);
  }

  /** Undefined if it has been removed. */
  replayOf(game: number): string | undefined {
    return quietly(() => readFileSync(this.replayPath(game), "utf8"));
  }

  /** Refuses to resume with other stages or limits, because such games cannot be ranked in one table. */
  refuseOtherTerms(terms: Terms): void {
    const { earlier = terms } = this;
    const changed = (Object.keys(resumeSettingName) as (keyof typeof resumeSettingName)[])
      .filter((term) => !isDeepStrictEqual(earlier[term], terms[term]))
      .map((term) => resumeSettingName[term]);
    if (changed.length > 0)
      throw new Problem(tournamentText.otherTerms(printable(this.pathOf(TERMS)), joined(changed, ", ")));
  }

  /** The names of the players whose command or files are not those that played here before. */
  changedAmong(entrants: readonly Entrant[]): string[] {
    const lastResultAt = quietly(() => statSync(this.resultsPath).mtimeMs) ?? Number.POSITIVE_INFINITY;
    const withOtherFiles = this.bots.compare(entrants, lastResultAt);
    return entrants.flatMap(({ name, player }) => {
      const before = this.earlier?.players.find((each) => each.name === name);
      return before && (before.player !== player || withOtherFiles.includes(name)) ? [name] : [];
    });
  }

  /** Adds the earlier games that still count. A damaged line gets a warning, and its game is played again. */
  async resume(
    standings: Standings,
    startup: number | undefined,
    renewed: ReadonlySet<string>,
    warn: (text: Text) => void,
  ): Promise<void> {
    const { resultsPath } = this;
    this.tournament = withNewRun(this.earlier, standings.schedule.terms, startup, renewed);
    this.history = new History(this.tournament);
    this.keptNumbers = new Float64Array(standings.schedule.size + 1);
    if (!this.earlier || !quietly(() => statSync(resultsPath).isFile())) return;
    const damaged = { line: 0, count: 0 };
    for await (const { text, line } of linesOf(resultsPath)) {
      const result = parseResult(text.trim());
      const place = result ? this.history.placeOf(result) : "foreign";
      if (result && typeof place === "number") this.keep(result, place, standings);
      else if (place === "foreign" && text.trim() !== "" && damaged.count++ === 0) damaged.line = line;
    }
    standings.kept = standings.played;
    if (damaged.count > 0)
      warn(
        located(resultsPath, { line: damaged.line, column: 1 }, tournamentText.damagedLines(damaged.count)),
      );
  }

  /** Readies the folder for the games that are still to be played. */
  begin(standings: Standings): void {
    const { size } = standings.schedule;
    if (standings.played < size) checkWritable(this.resultsPath);
    for (const name of quietly(() => readdirSync(this.pathOf(REPLAYS))) ?? []) {
      const game = Number.parseInt(name, 10) - this.history.storedNumberOf(0);
      if (game >= 1 && game <= size && !standings.isPlayed(game))
        checkReplaceable(this.replayPath(game), REPLAY_FILE);
    }
    // The terms are written first. A run that is killed between the two writes then detects a changed bot
    // again, and never misses it.
    this.writeTerms(standings);
    this.bots.begin();
    if (standings.played === size) return;
    writing(this.pathOf(REPLAYS), () => mkdirSync(this.pathOf(REPLAYS), { recursive: true }));
    // A last line that was cut short must not run into the next.
    if (!endsInNewline(this.resultsPath)) this.append("");
  }

  add({ result, replay = "" }: PlayedGame): void {
    const path = this.replayPath(result.game);
    checkReplaceable(path, REPLAY_FILE);
    // The write is not atomic, since waiting for the disk takes longer than a game. A truncated replay has no
    // result line, so its game is played again.
    writing(path, () => writeFileSync(path, replay));
    this.append(formatResult({ ...result, game: this.numberOf(result.game) }));
  }

  /** Call it once no bot is running. */
  end(standings: Standings): void {
    this.writeTerms(standings);
    this.bots.end();
  }

  writeReports(page: string, csv: string): void {
    writeFiles(
      { path: this.pathOf(VIEWER), content: lonePage(), replaces: BARE_PAGE },
      { path: this.pathOf(REPORT), content: page, replaces: TOURNAMENT_PAGE },
      { path: this.pathOf(TABLE), content: csv, replaces: TOURNAMENT_TABLE },
    );
  }

  private keep(result: GameResult, game: number, standings: Standings): void {
    if (standings.isPlayed(game)) return;
    this.keptNumbers[game] = result.game;
    standings.add({ ...result, game, digest: result.digest ?? gameDigest(result, this.replayOf(game)) });
  }

  private writeTerms({ startFailures }: Standings): void {
    const players = this.tournament.players.map((each) => ({
      ...each,
      started: each.started && !startFailures.has(each.name),
    }));
    const content = formatTournament({ ...this.tournament, players });
    const path = this.pathOf(TERMS);
    if (quietly(() => readFileSync(path, "utf8")) !== content)
      writeFiles({ path, content, replaces: TERMS_FILE });
  }

  private append(line: string): void {
    writing(this.resultsPath, () => appendFileSync(this.resultsPath, `${line}\n`));
  }
}

/** The file may be far larger than memory, but a line that no game could fill is refused before it is all read. */
async function* linesOf(path: string): AsyncGenerator<{ text: string; line: number }> {
  let [unread, line] = ["", 1];
  const fd = reading(path, () => openSync(path, "r"));
  for await (const chunk of createReadStream(path, { fd, encoding: "utf8" })) {
    const texts = (unread + chunk).split("\n");
    unread = texts.pop() as string;
    for (const text of texts) yield { text, line: line++ };
    if (unread.length > MAX_DOCUMENT_BYTES)
      throw new Problem(located(path, { line, column: 1 }, tournamentText.tooLarge));
  }
  yield { text: unread, line };
}

/** A missing or empty file also gives true. */
function endsInNewline(path: string): boolean {
  const last = Buffer.from("\n");
  quietly(() => {
    const file = openSync(path, "r");
    readSync(file, last, 0, 1, Math.max(0, fstatSync(file).size - 1));
    closeSync(file);
  });
  return String(last) === "\n";
}
