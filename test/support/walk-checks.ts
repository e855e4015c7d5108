// What must hold after every step of the walk. Each check is given the screen before the step and the one after it.
import { levelsOf } from "../../src/app/campaigns/campaign.js";
import { directionOf, KEY_ORDER } from "../../src/app/keys.js";
import { speedName } from "../../src/formats/replay/speed.js";

/** What the player sees, and the game that really lies behind it. */
export function snapshot({ app }) {
  const top = app.trail.at(-1);
  const { screen, notices } = app.view();
  const solo = top.attempt && { ...top.attempt.game, ...top.attempt.round.position };
  const played = solo?.replay ?? top.round?.pace;
  return {
    app,
    top,
    screen,
    notices,
    solo,
    series: top.round && { id: top.id, round: top.round },
    clock: screen.stepwise || !played ? undefined : { tickMs: played.tickMs, forgiving: played.forgiving },
    // These are the puzzles that are begun and not solved.
    begun: app.saves.summaries().filter(({ byTurns, steps }) => byTurns && steps > 0),
  };
}

const english = (texts) => texts.map((text) => text?.en ?? "").join(" | ");
const wordsOn = ({ banner }) => (banner ? english([banner.title, ...banner.lines]) : "");
const attemptsAt = (begun, { replay }) => begun.filter(({ name }) => name.en === replay.stage.name);
const isAtEnd = ({ playback, board }) => playback?.lastTick === board.tick;

/** Each gives nothing where it does not apply, and otherwise whether it holds. */
export const CHECKS = {
  "a half-done puzzle is taken up, by any way in"({ before, after: { solo } }) {
    const left = solo && solo.id !== before.solo?.id ? attemptsAt(before.begun, solo) : [];
    if (left.length > 0) return solo.steps > 0;
  },
  "a puzzle that was just solved has a record, and no attempt is left over"({ before, after }) {
    const { solo, app, begun } = after;
    if (after.screen.stepwise && solo?.standing && !solo.isPractice && before.solo?.id === solo.id)
      if (!before.solo.standing)
        return app.records.of(solo.level).length > 0 && attemptsAt(begun, solo).length === 0;
  },
  "Enter starts a series on the stage that was just picked"({ before, after: { top, screen } }) {
    if (before.top.pick && before.top !== top && top.address?.startsWith("versus"))
      if (before.chosen) return screen.rows[screen.focus].id === "main";
  },
  "a game without the ghost has the ghost's seed"({ before, after }) {
    if (before.chosen?.id === "fresh") return after.solo.replay.seed === before.top.replay.seed;
  },
  "an address opens a screen, or the player is told why not"({ after, followed }) {
    if (followed) return after.app.trail.length > 1 || after.notices.length > 0;
  },
  "a reload shows the same screen, at the same tick"({ before, after, reloaded }) {
    const gist = ({ name, heading, board, facts }) => JSON.stringify([name ?? heading, board?.tick, facts]);
    // A replay starts again, and the list to pick a stage from has no address.
    if (reloaded && !before.screen.playback && !before.top.pick)
      return gist(before.screen) === gist(after.screen);
  },
  "a row that names a stage opens that stage"({ before: { screen, chosen }, after }) {
    if (!chosen || after.screen.kind !== "game") return;
    const { name, facts } = after.screen;
    if (chosen.picture && chosen.id !== "daily-puzzle") return name.en.includes(chosen.label.en);
    if (screen.kind === "title") return [name, ...facts].some(({ en }) => chosen.value.en.startsWith(en));
  },
  "the count of solved puzzles has records behind it"({ after: { app, top, screen } }) {
    if (top.address !== "puzzles") return;
    const solved = app.records.summaries().filter(({ id }) => id?.startsWith("puzzles/"));
    return Number(/\d+/.exec(screen.lines[0].en)[0]) === solved.length;
  },
  "a menu names the speed of the game that it opens"({ before: { screen, chosen }, after: { clock } }) {
    const speed = screen.rows?.find(({ id }) => id === "speed");
    if (clock && speed && chosen)
      return english([speed.value, chosen.value]).includes(speedName(clock.tickMs));
  },
  "the title's warning holds in the game that it opens"({ before: { screen, chosen }, after: { clock } }) {
    if (!clock || !screen.guide || !chosen) return;
    const warning = screen.guide.warning.en;
    const isAboutOther = warning.includes(chosen.id === "continue" ? "new game" : "Continue");
    return (warning.includes("fatal") !== isAboutOther) === !clock.forgiving;
  },
  "a series keeps its speed and its rule for the opposite key"({ before, after }) {
    if (after.series && before.series?.id === after.series.id && before.series.round !== after.series.round)
      return JSON.stringify(before.clock) === JSON.stringify(after.clock);
  },
  "a game is headed by the speed and rule that it has"({ after: { screen, clock } }) {
    if (!clock) return;
    const facts = english(screen.facts);
    return facts.includes(speedName(clock.tickMs)) && facts.includes("forgiving") === clock.forgiving;
  },
  "a game by turns, and its replay, name no speed"({ after: { screen } }) {
    if (screen.stepwise) return !english(screen.facts).includes("speed");
  },
  "the letters that a player is labelled with steer as they say"({ after: { app, screen } }) {
    const label = screen.match?.players.find(({ person }) => person === 0)?.controls?.en;
    const { keys } = app.preferences.current;
    if (label) return KEY_ORDER.every((way, at) => directionOf(label[at].toLowerCase(), keys) === way);
  },
  "the Versus preview shows the chosen snake"({ after: { app, top, screen } }) {
    if (top.address?.startsWith("versus"))
      return (screen.picture.looks?.[0] ?? 0) === (app.preferences.current.look ?? 0);
  },
  "Victory has a record of every stage behind it"({ after: { app, top, screen } }) {
    if (top.address?.startsWith("victory")) {
      const isWon = levelsOf(top.campaign).every((level) => app.records.of(level).length > 0);
      return (screen.heading.en === "Victory!") === isWon;
    }
  },
  "a daily stage is marked as played if it was, and only then"({ after: { top, screen }, endedStages }) {
    if (top.address !== "daily") return;
    const days = screen.rows.filter(({ id }) => /^\d{4}-/.test(id));
    return days.every(({ id, value }) => (value !== undefined) === endedStages.has(`daily/${id}`));
  },
  "an import that failed is no good news"({ failedImport }) {
    if (failedImport) return !failedImport.summary.isBrief && !/^Imported/.test(failedImport.summary.en);
  },
  "a round's card tells of each person's knock-out"({ after: { screen, series } }) {
    const out = series && screen.over && screen.match.players.filter((p) => p.person >= 0 && !p.alive);
    const lines = english(screen.banner?.lines ?? []);
    if (out?.length > 0) return out.every(({ name }) => lines.includes(name.en) || lines.includes("Time"));
  },
  "a series' replay can go back a round"({ after: { top, screen } }) {
    if (top.playback?.round > 0)
      return screen.actions.some(({ label }) => label.en === `Round ${top.playback.round}`);
  },
  "the end of a replay names a result"({ after: { screen } }) {
    if (screen.kind === "game" && isAtEnd(screen) && screen.board.tick > 0)
      return screen.banner.title.en !== "Replay";
  },
  "a puzzle's replay says whether it was aided"({ after: { top, screen } }) {
    if (screen.over && top.playback?.shared?.replay?.hints >= 0) return /unaided|hint/.test(wordsOn(screen));
  },
  "a puzzle says the rule of its doors once"({ after: { screen, solo } }) {
    if (solo && /door/.test(screen.hint.en) && solo.replay.stage.pace === "turns" && !solo.replay.hints)
      return !screen.lessons.some((lesson) => lesson === "plates" || lesson === "doors");
  },
};
