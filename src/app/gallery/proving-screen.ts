import { inspect } from "../../analysis/inspect.js";
import type { Design } from "../../engine/stage/design.js";
import { isDecidable, isProvedImpossible } from "../../solver/quick-proof.js";
import { designOf, type Level, stageOf } from "../campaigns/campaign.js";
import { whyUnplayable } from "../campaigns/own-campaigns.js";
import { MenuScreen } from "../screens/menu-screen.js";

/** Inspecting about so many cells takes as long as one short search. */
const CELLS_AT_ONCE = 10_000;

const impossible = new WeakMap<Design, boolean>();

/** Whether a `ProvingScreen` has proved that the level cannot be cleared. */
export function isKnownImpossible(level: Level): boolean {
  return impossible.get(designOf(level)) ?? false;
}

/** A screen that shows the player's own stages. It opens at once, and then looks for those that cannot be cleared. */
export abstract class ProvingScreen extends MenuScreen {
  private waiting: Level[] | undefined;

  protected abstract ownLevels(): Level[];

  override shown(): void {
    super.shown();
    this.waiting = undefined;
  }

  wakeAt(): number | null {
    this.waiting ??= this.ownLevels().filter((level) => !impossible.has(designOf(level)));
    return this.waiting.length > 0 ? 0 : null;
  }

  advance(): void {
    for (let cells = 0; cells < CELLS_AT_ONCE && this.waiting?.length; ) {
      const level = this.waiting.shift() as Level;
      const stage = whyUnplayable(level) ? undefined : stageOf(level);
      const isImpossible = !!stage && (inspect(stage).impossible.length > 0 || isProvedImpossible(stage));
      impossible.set(designOf(level), isImpossible);
      if (isImpossible) super.shown();
      cells += !stage || isDecidable(stage) ? CELLS_AT_ONCE : stage.width * stage.height;
    }
  }
}
