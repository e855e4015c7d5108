import { isDirection } from "../../engine/grid.js";
import { Play } from "../../engine/play.js";
import { MAX_SEED, seedAfter } from "../../engine/random.js";
import type { Stage } from "../../engine/stage/stage.js";
import { newWorld } from "../../engine/step.js";
import type { Move } from "../../engine/world.js";
import { requestText } from "../../text/commands/bots.js";
import { type Language, quoted, type Text } from "../../text/text.js";
import { formatJson } from "../output.js";
import { stageLine } from "../reports/game-report.js";
import { botLine } from "./bot-player.js";

/** No request is nearly so long. More of a line than this is not kept. */
const MAX_REQUEST_LENGTH = 1000;

/** Games whose loop the caller owns: a request in, its answer out. */
export class RequestedGames {
  private readonly stage: Stage;
  private readonly lastTick: number;
  private readonly language: Language;
  private nextSeed: number;
  private play: Play | undefined;
  private move: Move = null;

  constructor(stage: Stage, firstSeed: number, lastTick: number, language: Language) {
    this.stage = stage;
    this.nextSeed = firstSeed;
    this.lastTick = lastTick;
    this.language = language;
  }

  answer(line: string): string {
    const [request, another] = line.length > MAX_REQUEST_LENGTH ? [] : fieldsOf(line);
    if (request?.[0] === "reset" && !another) return this.reset(request[1] ?? this.nextSeed);
    if (request?.[0] === "step" && !another) return this.step(request[1]);
    return this.error(requestText.unknown(quoted(line.trim())));
  }

  private reset(seed: unknown): string {
    if (typeof seed !== "number" || !Number.isInteger(seed) || seed < 0 || seed > MAX_SEED)
      return this.error(requestText.badSeed(JSON.stringify(seed), MAX_SEED));
    this.nextSeed = seedAfter(seed, 1);
    this.play = new Play(newWorld(this.stage, seed), [{ move: () => this.move }]);
    return `${stageLine(this.stage, seed, this.language)}\n${botLine(this.play.world, 0, this.lastTick)}`;
  }

  private step(move: unknown): string {
    if (move !== null && !isDirection(move)) return this.error(requestText.badMove(JSON.stringify(move)));
    if (!this.play?.goesOnTo(this.lastTick)) return this.error(requestText.noGame);
    this.move = move;
    this.play.tick();
    return botLine(this.play.world, 0, this.lastTick);
  }

  private error(text: Text): string {
    return formatJson({ error: text[this.language] });
  }
}

function fieldsOf(line: string): [string, unknown][] {
  try {
    return Object.entries(JSON.parse(line.trim()));
  } catch {
    return [];
  }
}

/** Answers each line of standard input until it ends. An async loop would cost more than the step itself. */
export function serveStdio(games: RequestedGames): Promise<void> {
  const { stdin, stdout } = process;
  let unread = "";
  const take = (text: string): void => {
    const lines = (unread + text).split("\n");
    unread = (lines.pop() as string).slice(0, MAX_REQUEST_LENGTH + 1);
    for (const line of lines) stdout.write(`${games.answer(line)}\n`);
    if (stdout.writableNeedDrain) stdin.pause();
  };
  stdout.on("drain", () => stdin.resume());
  return new Promise((resolve, reject) => {
    stdin.setEncoding("utf8").on("data", take).on("error", reject);
    stdin.on("end", () => resolve(unread.trim() ? take("\n") : undefined));
  });
}
