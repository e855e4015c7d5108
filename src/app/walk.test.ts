// A seeded random walk over the app, in made-up time. After every step, the screens must agree with what happened.
import { expect, test } from "vitest";
import { dice, SOAK } from "../../test/support/chance.js";
import { stageOf } from "../../test/support/pictures.js";
import { tab } from "../../test/support/tabs.js";
import { CHECKS, snapshot } from "../../test/support/walk-checks.js";
import { DIRECTIONS } from "../engine/grid.js";
import { buildStage } from "../engine/stage/stage.js";
import { unplaced } from "../formats/open-any.js";
import { SPEEDS } from "../formats/replay/speed.js";
import { formatData } from "../formats/wire/data-1.js";
import { Solver } from "../solver/solver.js";
import { verbatim } from "../text/text.js";
import { screenAt } from "./addresses.js";
import { screenFor } from "./opening.js";
import { importData } from "./storage/transfer.js";

const STEPS = 1500 * SOAK;
const TODAY = "2027-01-31";
const named = (name, picture, settings) =>
  buildStage({ ...stageOf(picture, settings).design, name: verbatim(name) });
const puzzle = (name, row) =>
  named(name, `XXXXXXXX X......X ${row} X......X XXXXXXXX`, {
    pace: "turns",
    mission: { growth: 1 },
    gates: "none",
    items: { growth: 0, poison: 0, life: 0 },
  });
const PUZZLES = [puzzle("One", "X+..<ooX"), puzzle("Two", "X+PB<ooX"), puzzle("Three", "Xoo>..+X")];
const DAILY_PUZZLE = puzzle(`Daily puzzle ${TODAY}`, "X.oo>.+X");
const SNACK = named("Snack", "XXXXXXXX X......X X+.<oo.X X......X XXXXXXXX", { mission: { growth: 1 } });
const OWN_KEYS = [{}, { up: "e", left: "s", down: "d", right: "g" }];
const PLACES = [
  "play/puzzles/1",
  "play/puzzles/2",
  "play/course/1",
  "stage/course/1",
  "daily",
  "puzzles",
  "watch",
];
const LONG_WAY = named("Long way", "XXXXXXX X.....X X.<oo.X X.....X XXXXXXX");
const MATCHES = [
  "versus/easy/arena/1",
  "versus/human/arena/1",
  "versus/human+easy/arena/1",
  "versus/easy+easy/arena/1",
];
const FROM_ELSEWHERE = ["play/", "match", "watch", "challenge", "victory"].map((kind) => `${kind}@0123abcd`);

/** Someone who does what the screens offer, and what a browser allows. Each deed is one step, and may say more of it. */
class Walker {
  chance = dice(31);
  sent = [];
  addresses = [];
  host = { canQuit: false, share: (shared) => shared.stages ?? this.sent.push(shared) };
  me = tab({ host: this.host });

  /** Some deeds are a few steps in a row, since chance alone would seldom take them. */
  *deeds() {
    const { below, pick } = this.chance;
    const anywhere = [
      this.reload,
      this.back,
      this.follow,
      this.receive,
      this.changeSettings,
      this.versus,
      this.challenge,
      this.skipToLast,
      this.leadOn,
    ];
    for (;;) {
      const { kind, over, playback } = this.me.screen;
      const inGame = over || playback ? [this.pressOffered] : [this.pressOffered, this.stumble, this.finish];
      const here = kind === "game" ? [...inGame, this.goOn] : [this.chooseRow];
      yield* (below(5) === 0 ? pick(anywhere) : below(150) === 0 ? this.failToImport : pick(here)).call(this);
    }
  }

  *choose(id) {
    const chosen = this.me.row(id);
    if (!chosen) return;
    this.me.choose(id);
    yield { chosen };
  }

  *chooseRow() {
    const { below, pick } = this.chance;
    const { rows, prompt } = this.me.screen;
    // Generating a puzzle takes seconds, so the walk never waits for one.
    if (prompt) yield this.me.send({ type: "text", text: null });
    else if (rows.length > 0) yield* this.choose(pick(below(3) > 0 ? rows.slice(0, 3) : rows).id);
  }

  *pressOffered() {
    const keys = this.me.screen.actions.flatMap((action) => action.keys);
    yield keys.length > 0 ? this.me.press(this.chance.pick(keys)) : this.me.wait(1000);
  }

  *goOn() {
    if (this.me.screen.playback) yield this.me.press("end");
    yield this.me.press(this.chance.pick(["enter", "enter", "v"]));
  }

  /** Plays a little, and may leave the game half done. */
  *stumble() {
    const { me, chance } = this;
    yield me.press("space", chance.pick(DIRECTIONS));
    yield me.wait(me.screen.match ? 3000 : 600);
    if (chance.below(2) === 0) yield* this.back();
  }

  *finish() {
    const { me, chance } = this;
    const { turns, match } = me.screen;
    if (me.screen.kind !== "game") return;
    if (turns && me.game.stage.pace === "turns") {
      const { moves = "" } = new Solver(me.game).runUpTo(20_000).solution;
      for (const move of moves ?? "") me.press(DIRECTIONS.find((way) => way[0] === move.toLowerCase()));
    } else if (!turns && !match && me.game.stage.width < 16 && chance.below(3) > 0) me.playWell(150);
    else if (!turns) {
      me.press("space");
      for (let second = 0; second < 60 && !me.screen.over; second++) me.wait(2000);
    }
    yield;
    yield me.wait(1000);
  }

  *back() {
    const { app } = this.me;
    yield app.backTo(1 + this.chance.below(Math.max(1, app.trail.length - 1)), 0);
  }

  *reload() {
    this.me.send({ type: "interrupt" });
    const addresses = this.me.app.trail.slice(1).map(({ address }) => address ?? "");
    this.me = tab({ host: this.host, storage: this.me.storage });
    this.open(addresses);
    yield { reloaded: true };
  }

  open(addresses) {
    const { app } = this.me;
    for (const address of addresses) {
      const screen = screenAt(app, address, app.trail.at(-1));
      if (!screen) return;
      app.push(screen, 0);
    }
  }

  *follow(address) {
    const { pick } = this.chance;
    const { app } = this.me;
    yield app.backTo(1, 0);
    for (const notice of app.notices) app.withdraw(notice);
    this.open([address ?? pick(pick([PLACES, PLACES, FROM_ELSEWHERE, [...PLACES, ...this.addresses]]))]);
    yield { followed: true };
  }

  /** Opens a link or a file: a stage, a campaign, or something that this player has shared. */
  *receive() {
    const { pick } = this.chance;
    const shared = this.sent.length > 0 ? pick(this.sent) : { stage: SNACK };
    const stage = shared.stage ?? (shared.replay ?? shared.match).stage;
    yield* this.show(
      pick([
        { stages: [unplaced(pick([...PUZZLES, DAILY_PUZZLE, SNACK]))] },
        { stages: PUZZLES.map(unplaced), name: verbatim("Three puzzles") },
        { ...shared, stages: [unplaced(stage)] },
      ]),
    );
  }

  *show(contents) {
    const { app } = this.me;
    yield app.command({ type: "interrupt" }, 0);
    yield app.show(screenFor(app, contents), 0);
  }

  /** Opens the last game as a friend would who was sent it. */
  *challenge() {
    const replay = this.me.app.saves.lastGame();
    if (replay) yield* this.show({ stages: [unplaced(replay.stage)], replay });
    if (replay) yield* this.choose(this.chance.pick(["main", "watch", "fresh"]));
  }

  *skipToLast() {
    const { myStages } = this.me.app;
    myStages.keepOpened([LONG_WAY.design, PUZZLES[0].design], verbatim("Two stages"));
    yield* this.follow(`play/mine-${myStages.list().find(({ name }) => name.en === "Two stages").id}/2`);
    yield* this.finish();
    yield this.me.press("enter");
  }

  /** Begins a puzzle, and comes to it again by Next from the one before. */
  *leadOn() {
    yield* this.follow("play/puzzles/2");
    yield* this.stumble();
    yield* this.follow("play/puzzles/1");
    yield* this.finish();
    yield this.me.press("enter");
    yield* this.finish();
  }

  *changeSettings() {
    const { below, pick } = this.chance;
    const { app } = this.me;
    yield app.backTo(1, 0);
    yield* this.choose("settings");
    const tickMs = pick(Object.values(SPEEDS));
    app.preferences.change({ tickMs, forgiving: below(2) === 0, keys: pick(OWN_KEYS), look: below(4) });
    yield app.backTo(1, 0);
    yield* this.choose(pick(["continue", "continue", "main"]));
  }

  *versus() {
    const { below, pick } = this.chance;
    yield* this.follow(pick(MATCHES));
    if (below(3) === 0) {
      yield* this.choose("stage");
      yield* this.choose("arena/2");
    }
    yield* this.choose(pick(["main", "main", "continue"]));
  }

  *failToImport() {
    const damaged = { name: `record-${"0".repeat(16)}-500-0.json`, text: "{" };
    yield { failedImport: importData(this.me.app, formatData([damaged])) };
  }
}

test("whatever a player does, the screens agree with each other and with what happened", {
  timeout: 900_000,
}, () => {
  const walker = new Walker();
  const [faults, applied, endedStages] = [{}, new Set(), new Set()];
  const trail = [];
  let before = snapshot(walker.me);
  for (const step of walker.deeds()) {
    const after = snapshot(walker.me);
    const { solo, top } = after;
    if (solo?.standing && !solo.isPractice) endedStages.add(solo.level.campaign.id);
    if (top.address && top.address !== before.top.address) walker.addresses.push(top.address);
    trail.push(`${step?.chosen?.id ?? ""} > ${top.address}`);
    for (const [name, check] of Object.entries(CHECKS)) {
      const holds = check({ ...step, before: { ...before, chosen: step?.chosen }, after, endedStages });
      if (holds !== undefined) applied.add(name);
      if (holds === false) faults[name] ??= `step ${trail.length}: ${trail.slice(-4).join(", ")}`;
    }
    before = after;
    if (trail.length === STEPS) break;
  }
  expect(faults).toEqual({});
  // A check that never applied has proved nothing. A short walk on another seed may miss a rare one.
  if (!process.env.FUZZ_SEED) expect(Object.keys(CHECKS).filter((name) => !applied.has(name))).toEqual([]);
});
