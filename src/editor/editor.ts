import type { App } from "../app/app.js";
import { BRUSHES, type Finding, type Message } from "../app/editor-view.js";
import { playLevel } from "../app/play/open-game.js";
import { cycled } from "../app/screens/menu.js";
import type { Screen } from "../app/screens/screen.js";
import { watchAutopilot, watchReplay } from "../app/watch/watch-screen.js";
import { type Cell, isDirection, neighbour } from "../engine/grid.js";
import type { Design } from "../engine/stage/design.js";
import type { Stage } from "../engine/stage/stage.js";
import type { Grade } from "../formats/grade.js";
import { playReplay } from "../formats/replay/replay.js";
import { SPEEDS } from "../formats/replay/speed.js";
import { PuzzleGenerator } from "../generator/generator.js";
import { solutionText } from "../solver/solution-text.js";
import { warningText } from "../text/check.js";
import { editorText } from "../text/editing/editor.js";
import { parText, verdictText } from "../text/editing/verdict.js";
import { withBoardsTried } from "../text/generator.js";
import type { Text } from "../text/text.js";
import { brushKey, type CommandName, commandOf, TOOL_KEYS } from "./commands.js";
import { MIRRORS, sizeOf } from "./drawing/shapes.js";
import { Sketch, TOOLS } from "./drawing/sketch.js";
import { History } from "./history.js";
import { LiveVerdict } from "./live-verdict.js";
import { PuzzlePar } from "./puzzle-par.js";
import { type Review, review } from "./review.js";
import { levelOf, type TestPlays } from "./test-plays.js";

/** A map with more cells than this is checked when input pauses, not after every stroke. */
const QUICK_AREA = 64 * 64;
/** The pause after input before the review of a large map, and before the work on the verdict. */
const PAUSE_MS = 350;
/** A small puzzle is solved in this many steps of work, so its par and its solution need no wait. */
const QUICK_STEPS = 15;
/**
 * The generator runs this many slices in each step, because a terminal redraws after every step, which costs
 * as much as one slice.
 */
const GENERATOR_SLICES = 5;
const JUMPS: Readonly<Record<string, Cell>> = {
  home: [-10, 0],
  end: [10, 0],
  pageup: [0, -10],
  pagedown: [0, 10],
};

/** `paint` and `erase` begin a stroke. `cancel` ends it and takes back what it drew. */
export type PointerAction = "paint" | "erase" | "move" | "release" | "cancel";

/** Drawing, checking and trying a stage. How it is saved is the front end's choice. */
export class Editor {
  readonly history: History;
  readonly sketch: Sketch;
  message: Message | null = null;
  readonly verdict = new LiveVerdict();
  readonly testPlays: TestPlays;
  private readonly puzzlePar = new PuzzlePar();
  /** The author's best clear, which is looked up once for each stage and test play. */
  private best: { readonly stage: Stage; readonly ticks: number | undefined } | undefined;
  private testPlayApp: App | null = null;
  lastInputAt = 0;
  private latest: Review;
  private beforeStroke: Design;
  private making: { readonly generator: PuzzleGenerator; take(design: Design): void } | null = null;
  /** The action that `withPar` is holding until the solver has found a puzzle's par. */
  private waiting: (() => void) | null = null;
  private findingsVisited = 0;

  constructor(design: Design, testPlays: TestPlays) {
    this.history = new History(design);
    this.sketch = new Sketch(this.history);
    this.testPlays = testPlays;
    this.latest = review(design);
    this.beforeStroke = design;
    this.puzzlePar.accept(design);
    this.follow();
  }

  /**
   * The latest check of the design. On a large map it may be of an earlier design until `catchUp` is called.
   */
  get review(): Review {
    const { width, height } = sizeOf(this.history.design.rows);
    return width * height <= QUICK_AREA ? this.catchUp() : this.latest;
  }

  get reviewLags(): boolean {
    return this.review.design !== this.history.design;
  }

  /** The review's findings, and a warning if the solver has proved that the par cannot be met. */
  get findings(): readonly Finding[] {
    const {
      findings,
      design: { par },
    } = this.review;
    const { fewestMoves } = this.verdict;
    if (par === null || par >= fewestMoves || !Number.isFinite(fewestMoves)) return findings;
    return [
      ...findings,
      { kind: "warning", code: "par", text: warningText.par(par, fewestMoves), cells: [] },
    ];
  }

  /** The shorter of the solver's clear and the author's best, unless the par is that already. */
  get parOffer(): { readonly source: "solver" | "author"; readonly ticks: number } | undefined {
    const { stage, design } = this.review;
    if (!stage || stage.mission === "endless" || this.reviewLags) return undefined;
    if (this.best?.stage !== stage) this.best = { stage, ticks: this.testPlays.bestTicks(stage) };
    const solved = this.verdict.solution?.ticks ?? Number.POSITIVE_INFINITY;
    const ticks = Math.min(solved, this.best.ticks ?? solved);
    if (!Number.isFinite(ticks) || ticks === design.par) return undefined;
    return { source: ticks === solved ? "solver" : "author", ticks };
  }

  /** Replaces the design with one from elsewhere, as one undo step. */
  adopt(design: Design): void {
    this.history.change(design);
    this.puzzlePar.accept(design);
    this.follow();
  }

  /**
   * Lets the solver fill in a missing par. The author's work may have been stored before the solver had
   * finished.
   */
  restorePar(): void {
    this.puzzlePar.askSolver();
    this.follow();
  }

  /**
   * Runs the solver briefly to find a puzzle's missing par. Returns false if the solver is still working on
   * it.
   */
  hurryPar(): boolean {
    this.waiting = null;
    this.catchUp();
    this.follow();
    for (let step = 0; step < QUICK_STEPS && this.awaitsPar; step++) if (this.verdict.work()) this.follow();
    return !this.awaitsPar;
  }

  /**
   * Calls `act` once a puzzle has its par. Everything that takes the stage out of the editor goes through
   * here. On a hard puzzle the call waits until the solver stops, and a key or a stroke cancels it.
   */
  withPar(act: () => void): void {
    if (this.hurryPar()) act();
    else {
      this.waiting = act;
      this.tell("calm", parText.waiting);
    }
  }

  private get awaitsPar(): boolean {
    return this.puzzlePar.isOpen && this.verdict.isSolving;
  }

  /** Generates a puzzle in the background, and passes it to `take`. A key or a stroke cancels it. */
  generate(grade: Grade, take: (design: Design) => void): void {
    this.making = { generator: new PuzzleGenerator(grade, this.testPlays.newSeed()), take };
    this.tell("calm", editorText.generating);
  }

  /** Updates the verdict, and a puzzle's par, to match the design. Call it after every change. */
  follow(): void {
    const { history, verdict } = this;
    verdict.follow(this.reviewLags ? null : this.review);
    const par = this.puzzlePar.parFor(
      history.design,
      verdict.isWorking ? null : (verdict.solution?.ticks ?? null),
    );
    if (par !== history.design.par) history.amend({ ...history.design, par });
  }

  catchUp(): Review {
    if (this.latest.design !== this.history.design) this.latest = review(this.history.design);
    return this.latest;
  }

  /** The test play, which has the screen and the keys while it lasts. */
  get testPlay(): App | null {
    return this.testPlayApp?.done ? null : this.testPlayApp;
  }

  endTestPlay(): void {
    this.testPlayApp = null;
  }

  wakeAt(): number | null {
    if (this.testPlay) return this.testPlay.wakeAt();
    if (this.making || this.waiting) return 0;
    const hasWork = this.reviewLags || (this.verdict.isWorking && !this.sketch.stroke);
    return hasWork ? this.lastInputAt + PAUSE_MS : null;
  }

  advance(now: number): void {
    if (this.testPlay) this.testPlay.advance(now);
    else this.work();
  }

  /** Does a few milliseconds of background work. Returns whether there is anything new to show. */
  work(): boolean {
    const { making } = this;
    if (making) {
      for (let slice = 0; slice < GENERATOR_SLICES; slice++) making.generator.runSlice();
      const { design, tried } = making.generator;
      if (!design) {
        const [before, text] = [this.message?.text.en, withBoardsTried(editorText.generating, tried)];
        this.tell("calm", text);
        return text.en !== before;
      }
      this.making = this.message = null;
      making.take(design);
      return true;
    }
    const lagged = this.reviewLags;
    this.catchUp();
    const hasNews = lagged || this.verdict.work();
    if (hasNews) this.follow();
    const { waiting } = this;
    if (!waiting || this.awaitsPar) return hasNews;
    this.waiting = this.message = null;
    waiting();
    return true;
  }

  key(key: string, now: number): void {
    const { testPlay } = this;
    this.noteInput(now);
    if (!testPlay) this.keyOnMap(key, commandOf(key));
    else if (key === "ctrl+c") this.endTestPlay();
    else testPlay.command({ type: "key", key }, now);
    this.follow();
  }

  /** Handles a mouse or a finger, over a cell or past the map's edge. */
  point(action: PointerAction, cell: Cell, now: number): void {
    const { history, sketch } = this;
    this.lastInputAt = now;
    if (action !== "move" && action !== "release") sketch.stroke = null;
    sketch.moveTo(cell);
    if (action === "release") sketch.release();
    else if (action === "cancel") history.takeBack(this.beforeStroke);
    else if (action !== "move") {
      this.noteInput(now);
      this.beforeStroke = history.design;
      this.press(action === "erase");
    }
    this.follow();
  }

  noteInput(now: number): void {
    this.message = this.making = this.waiting = null;
    this.lastInputAt = now;
  }

  private keyOnMap(key: string, command: CommandName | undefined): void {
    const { sketch } = this;
    const jump = JUMPS[key];
    if (isDirection(key)) sketch.moveTo(neighbour(sketch.cursor, key));
    else if (jump) sketch.moveTo([sketch.cursor[0] + jump[0], sketch.cursor[1] + jump[1]]);
    else if (key === "space" || key === "enter") {
      if (sketch.stroke) sketch.release();
      else this.press(false);
      if (key === "space" && sketch.stroke?.tool === "pen") sketch.release();
    } else if (command === "mirror") this.run(command);
    else {
      const brush = BRUSHES.find((candidate) => brushKey(candidate) === key);
      const tool = TOOLS.find((candidate) => TOOL_KEYS[candidate] === key);
      if (brush || tool || command || key === "escape") sketch.stroke = null;
      if (brush) sketch.brush = brush;
      if (tool) sketch.tool = tool;
      // Tools work only with terrain brushes, so choosing a tool while holding another brush switches to the
      // wall.
      if (tool && sketch.toolInUse !== tool) sketch.brush = "wall";
      if (command) this.run(command);
    }
  }

  private press(erasing: boolean): void {
    if (!this.sketch.press(erasing ? "floor" : undefined)) this.tell("bad", editorText.noRoomForSnake);
  }

  protected run(command: CommandName): void {
    const { history, sketch } = this;
    if (command === "erase") sketch.erase();
    else if (command === "mirror") sketch.mirror = cycled(MIRRORS, MIRRORS.indexOf(sketch.mirror), 1);
    else if (command === "undo" && !history.undo()) this.tell("calm", editorText.nothingToUndo);
    else if (command === "redo" && !history.redo()) this.tell("calm", editorText.nothingToRedo);
    else if (command === "immune") this.tell("good", editorText.madeImmune(sketch.immunise()));
    else if (command === "next") this.visitFinding();
    else if (command === "par") this.takePar();
    else if (command === "play") this.withPar(() => this.tryOut(command));
    else if (command === "autopilot") this.tryOut(command);
  }

  private takePar(): void {
    const { design } = this.history;
    const par = this.parOffer?.ticks ?? design.par;
    this.history.change({ ...design, par });
    if (par === null) this.tell("calm", parText.nothingToOffer);
    else this.tell("good", parText.set(par));
  }

  private tryOut(command: "play" | "autopilot"): void {
    const { stage } = this.catchUp();
    if (!stage) this.visitFinding();
    else if (command === "play") this.openTestPlay(stage, (app) => playLevel(app, levelOf(stage)));
    else this.watch(stage);
  }

  /**
   * Shows the solver's solution, or says that there is none. The autopilot plays only if the solver has no
   * answer.
   */
  private watch(stage: Stage): void {
    const { verdict } = this;
    this.follow();
    for (let step = 0; step < QUICK_STEPS && verdict.bySolver; step++) this.work();
    const { solution } = verdict;
    if (solution?.moves) {
      const game = { stage, seed: stage.seed ?? 0, moves: solution.moves };
      const replay = { ...game, final: playReplay(game), tickMs: SPEEDS.brisk, forgiving: false };
      this.openTestPlay(stage, (app) => watchReplay(app, replay));
    } else if (solution?.verdict === "impossible") this.tell("bad", solutionText(solution));
    else if (verdict.bySolver && verdict.isWorking) this.tell("calm", verdictText.solving);
    else this.openTestPlay(stage, (app) => watchAutopilot(app, levelOf(stage)));
  }

  private openTestPlay(stage: Stage, screenIn: (app: App) => Screen): void {
    const app = this.testPlays.open(stage);
    app.show(screenIn(app), this.lastInputAt);
    this.testPlayApp = app;
    this.best = undefined;
  }

  private visitFinding(): void {
    this.catchUp();
    const { findings } = this;
    const finding = findings[this.findingsVisited++ % findings.length];
    if (finding?.cells[0]) this.sketch.moveTo(finding.cells[0]);
    this.tell(
      !finding ? "good" : finding.kind === "error" ? "bad" : "calm",
      finding?.text ?? editorText.flawless,
    );
  }

  private tell(tone: Message["tone"], text: Text): void {
    this.message = { tone, text };
  }
}
