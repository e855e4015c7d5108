import { App } from "../../src/app/app.js";
import { campaignOfStages } from "../../src/app/campaigns/campaign.js";
import { memoryStorage } from "../../src/app/host.js";
import { playLevel } from "../../src/app/play/open-game.js";
import { TitleScreen } from "../../src/app/screens/title-screen.js";
import { autopilot } from "../../src/autopilot/autopilot.js";
import { gameOf } from "../../src/engine/game.js";

let launches = 0;

/** Someone at the app, in made-up time. They start at the title screen, or in the stages given. */
export function player({ storage = memoryStorage(), stages, host, ...options } = {}) {
  let now = 0;
  let seeds = 0;
  const launchedAt = Date.UTC(2027, 0, 31) + 1000 * launches++;
  const timestamp = () => new Date(launchedAt + now).toISOString();
  const app = new App(
    { storage, language: "en", randomSeed: () => ++seeds, timestamp, canQuit: true, ...host },
    options,
  );
  app.show(
    stages ? playLevel(app, { campaign: campaignOfStages(stages), index: 0 }) : new TitleScreen(app),
    now,
  );

  const self = {
    app,
    storage,
    get screen() {
      return app.view().screen;
    },
    /** The whole game behind the screen, which its view does not give away. */
    get game() {
      const { attempt, round, world } = app.top;
      return attempt?.round.game ?? gameOf(round?.play.world ?? world);
    },
    get banner() {
      return [self.screen.banner.title, ...self.screen.banner.lines].map(({ en }) => en);
    },
    row: (id) => self.screen.rows.find((row) => row.id === id),
    send: (command) => app.command(command, now),
    press(...keys) {
      for (const key of keys) self.send({ type: "key", key, repeat: false });
    },
    choose(id, change) {
      const row = self.screen.rows.findIndex((row) => row.id === id);
      if (row < 0) throw new Error(`no row ${id} among ${self.screen.rows.map((each) => each.id)}`);
      self.send({ type: "row", row, change });
    },
    /** Chooses a row on each screen in turn. */
    go(...ids) {
      for (const id of ids) self.choose(id);
    },
    /** Opens what else a row offers. */
    more(id) {
      self.send({ type: "focus", row: self.screen.rows.findIndex((row) => row.id === id) });
      self.press("v");
    },
    wait(ms) {
      const until = now + ms;
      for (let at = app.wakeAt(); at !== null && at <= until; at = app.wakeAt()) {
        now = Math.max(now, at);
        app.advance(now);
      }
      now = until;
    },
    /** Solves a puzzle by asking for every move. */
    followHints() {
      while (!self.screen.over) {
        self.press("?");
        self.wait(0);
        // The first hint may be the puzzle's own.
        if (!self.screen.turns.hint) self.press("?");
        self.wait(0);
        self.press(self.screen.turns.hint.direction);
      }
    },
    /** Presses the keys that the autopilot would, for some ticks or to the end. */
    playWell(ticks = Number.POSITIVE_INFINITY) {
      self.press("space");
      for (let tick = 0; tick < ticks && self.game.status === "playing"; tick++) {
        self.press(autopilot(self.game) ?? "space");
        self.wait(self.screen.tickMs);
      }
    },
  };
  return self;
}
