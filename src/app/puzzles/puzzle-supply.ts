import type { Design } from "../../engine/stage/design.js";
import { buildStage } from "../../engine/stage/stage.js";
import type { Grade } from "../../formats/grade.js";
import { PuzzleGenerator } from "../../generator/generator.js";
import { withBoardsTried } from "../../text/generator.js";
import { puzzleText } from "../../text/puzzles.js";
import type { Text } from "../../text/text.js";
import { campaignOfStages, type Level } from "../campaigns/campaign.js";
import { dailySeed } from "../campaigns/daily.js";
import { dailyGrade } from "./daily-puzzle.js";

/** A new puzzle of a grade, or the daily puzzle of a date. */
export type PuzzleOrder = Grade | string;

/** While the player is not waiting, each wake is short enough that no frame is dropped. */
const SLICES_A_WAKE = 2;
/** Each wake also costs a redraw and a timer's least delay, so a player who waits is better served by longer ones. */
const SLICES_AN_AWAITED_WAKE = 8;

/** Generates puzzles a little at a time, ahead of when they are asked for. */
export class PuzzleSupply {
  private readonly randomSeed: () => number;
  private readonly generators = new Map<PuzzleOrder, PuzzleGenerator>();
  private readonly made = new Map<PuzzleOrder, Level>();
  private waiting: { readonly order: PuzzleOrder; receive(level: Level): void } | undefined;

  constructor(randomSeed: () => number) {
    this.randomSeed = randomSeed;
  }

  /** The puzzle that the player has asked for, and is waiting for. */
  get awaited(): PuzzleOrder | undefined {
    return this.waiting?.order;
  }

  /** What to tell the player who is waiting, if one is. */
  get notice(): Text | undefined {
    const { awaited } = this;
    if (awaited === undefined) return undefined;
    const tried = this.generators.get(awaited)?.tried ?? 0;
    return Object.assign({ isAboutWaiting: true }, withBoardsTried(puzzleText.pleaseWait, tried));
  }

  /** A player who dismisses the notice no longer waits for the puzzle. */
  noteDismissed(notice: Text): void {
    if ("isAboutWaiting" in notice) this.cancelRequest();
  }

  /** Undefined until it has been made. */
  peek(order: PuzzleOrder): Level | undefined {
    return this.made.get(order);
  }

  /**
   * Calls `receive` with the puzzle, at once or when it has been generated. Only a daily puzzle stays cached
   * afterwards.
   */
  request(order: PuzzleOrder, receive: (level: Level) => void): void {
    this.waiting = { order, receive };
    this.deliver();
  }

  cancelRequest(): void {
    this.waiting = undefined;
  }

  /** Does a little more work on one puzzle, and returns whether it is finished. */
  work(order: PuzzleOrder): boolean {
    const generator = this.generators.get(order) ?? this.generatorFor(order);
    this.generators.set(order, generator);
    const slices = this.waiting ? SLICES_AN_AWAITED_WAKE : SLICES_A_WAKE;
    for (let slice = 0; slice < slices; slice++) generator.runSlice();
    if (!generator.design) return false;
    this.generators.delete(order);
    this.made.set(order, levelOf(order, generator.design));
    this.deliver();
    return true;
  }

  private generatorFor(order: PuzzleOrder): PuzzleGenerator {
    return typeof order === "string"
      ? new PuzzleGenerator(dailyGrade(order), dailySeed(`puzzle ${order}`))
      : new PuzzleGenerator(order, this.randomSeed());
  }

  private deliver(): void {
    const { waiting } = this;
    const level = waiting && this.made.get(waiting.order);
    if (!level) return;
    this.waiting = undefined;
    if (typeof waiting.order !== "string") this.made.delete(waiting.order);
    waiting.receive(level);
  }
}

function levelOf(order: PuzzleOrder, design: Design): Level {
  if (typeof order !== "string")
    return { campaign: { ...campaignOfStages([buildStage(design)]), grade: order }, index: 0 };
  const stage = buildStage({ ...design, name: puzzleText.dailyName(order) });
  return { campaign: { ...campaignOfStages([stage]), day: order }, index: 0 };
}
