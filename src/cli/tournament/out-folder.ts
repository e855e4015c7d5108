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
import { MAX_DOCUMENT_BYTES } from "../../formats/document.js";
import {
  formatResult,
  formatTerms,
  type GameResult,
  parseResult,
  parseTerms,
  type Terms,
} from "../../formats/wire/tournament-1.js";
import { reading, readTextFile, writing } from "../../node/files.js";
import { claimFolder } from "../../node/folder-claim.js";
import { checkReplaceable, checkWritable, type FileKind, writeFiles } from "../../node/replace-rule.js";
import { quietly } from "../../node/system-errors.js";
import { termName, tournamentText } from "../../text/commands/tournament.js";
import { replacingText } from "../../text/data/replacing.js";
import { inFile, located, Problem } from "../../text/problem.js";
import { joined, printable, type Text } from "../../text/text.js";
import { BARE_PAGE, REPLAY_FILE, TOURNAMENT_PAGE } from "../file-kinds.js";
import { lonePage } from "../site/site-files.js";
import type { Schedule } from "./schedule.js";
import type { Standings } from "./standings.js";
import type { PlayedGame } from "./worker.js";

const TERMS = "tournament.json";
const RESULTS = "results.jsonl";
const REPLAYS = "replays";
export const REPORT = "index.html";
export const VIEWER = "game.html";
/** A new tournament replaces nothing, since a page or a result that is there is another's. */
const NOTHING: FileKind = { maxBytes: 0, matches: () => false };

/** The folder of `--out`. A game is kept once its line is in the results, so a run may be killed at any moment. */
export class OutFolder {
  /** Undefined if no tournament was begun here before. */
  readonly terms: Terms | undefined;
  private readonly path: string;

  private constructor(path: string, terms: Terms | undefined) {
    this.path = path;
    this.terms = terms;
  }

  /** Claims the folder for this run, and writes nothing yet. */
  static async open(path: string): Promise<OutFolder> {
    if (!(await claimFolder(path))) throw new Problem(replacingText.folderInUse(path));
    const file = join(path, TERMS);
    if (!existsSync(file)) {
      for (const name of [TERMS, RESULTS, REPORT, VIEWER]) checkReplaceable(join(path, name), NOTHING);
      if (existsSync(join(path, REPLAYS))) throw new Problem(replacingText.otherFile(join(path, REPLAYS)));
      return new OutFolder(path, undefined);
    }
    const text = await readTextFile(file, MAX_DOCUMENT_BYTES, tournamentText.tooLarge);
    const terms = inFile(file, () => parseTerms(text));
    checkReplaceable(join(path, REPORT), TOURNAMENT_PAGE);
    checkReplaceable(join(path, VIEWER), BARE_PAGE);
    return new OutFolder(path, terms);
  }

  pathOf(name: string): string {
    return join(this.path, name);
  }

  get resultsPath(): string {
    return this.pathOf(RESULTS);
  }

  replayPath(game: number): string {
    return join(this.path, REPLAYS, `${game}.json`);
  }

  /** Adds the games that were played before. A damaged line gets a warning, and its game is played again. */
  async resume(standings: Standings, warn: (text: Text) => void): Promise<void> {
    const { schedule } = standings;
    const { terms, resultsPath } = this;
    if (!terms) return;
    const changed = (Object.keys(termName) as (keyof Terms)[])
      .filter((term) => !isDeepStrictEqual(terms[term], schedule.terms[term]))
      .map((term) => termName[term]);
    if (changed.length > 0)
      throw new Problem(tournamentText.otherTerms(printable(this.pathOf(TERMS)), joined(changed, ", ")));
    if (!quietly(() => statSync(resultsPath).isFile())) return;
    const damaged = { line: 0, count: 0 };
    for await (const { text, line } of linesOf(resultsPath)) {
      const result = parseResult(text.trim());
      if (result && isScheduled(result, schedule)) standings.add(result);
      else if (text.trim() !== "" && damaged.count++ === 0) damaged.line = line;
    }
    if (damaged.count > 0)
      warn(
        located(resultsPath, { line: damaged.line, column: 1 }, tournamentText.damagedLines(damaged.count)),
      );
  }

  /** Readies the folder for the games that are still to be played. */
  begin(standings: Standings): void {
    const { terms, size } = standings.schedule;
    checkWritable(this.resultsPath);
    for (const name of quietly(() => readdirSync(this.pathOf(REPLAYS))) ?? []) {
      const game = Number.parseInt(name, 10);
      if (game >= 1 && game <= size && !standings.isPlayed(game))
        checkReplaceable(this.replayPath(game), REPLAY_FILE);
    }
    if (!this.terms) writeFiles({ path: this.pathOf(TERMS), content: formatTerms(terms) });
    writing(this.pathOf(REPLAYS), () => mkdirSync(this.pathOf(REPLAYS), { recursive: true }));
    // A last line that was cut short must not run into the next.
    if (!endsInNewline(this.resultsPath)) this.append("");
  }

  add({ result, replay = "" }: PlayedGame): void {
    const path = this.replayPath(result.game);
    checkReplaceable(path, REPLAY_FILE);
    // An atomic write waits for the disk, which takes longer than a game. A replay that is cut short has no result line.
    writing(path, () => writeFileSync(path, replay));
    this.append(formatResult(result));
  }

  writePages(report: string): void {
    writeFiles(
      { path: this.pathOf(VIEWER), content: lonePage(), replaces: BARE_PAGE },
      { path: this.pathOf(REPORT), content: report, replaces: TOURNAMENT_PAGE },
    );
  }

  /** Undefined if it has been removed. */
  replayOf(game: number): string | undefined {
    return quietly(() => readFileSync(this.replayPath(game), "utf8"));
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

function isScheduled({ game: number, stage, seed, players }: GameResult, schedule: Schedule): boolean {
  if (number > schedule.size) return false;
  const game = schedule.game(number);
  return isDeepStrictEqual(
    [stage, seed, players],
    [schedule.stageNameOf(game), game.seed, schedule.namesOf(game)],
  );
}

/** True of a file that is missing or empty too. */
function endsInNewline(path: string): boolean {
  const last = Buffer.from("\n");
  quietly(() => {
    const file = openSync(path, "r");
    readSync(file, last, 0, 1, Math.max(0, fstatSync(file).size - 1));
    closeSync(file);
  });
  return String(last) === "\n";
}
