import { expect, test } from "vitest";
import { stageOf } from "../../test/support/pictures.js";
import { endlessRoom } from "../../test/support/rooms.js";
import { CAMPAIGNS, findCampaign } from "../app/campaigns/campaign.js";
import { AutopilotPar } from "../app/computer/autopilot-par.js";
import { Assessment } from "./assessment.js";
import { CLUMSY_RATES } from "./difficulty.js";
import { findingsText } from "./findings-text.js";
import { playOut } from "./trial.js";

const ROOM = "XXXXXXXX X......X X..<oo.X X......X XXXXXXXX";

function assess(stage, games) {
  const assessment = new Assessment(stage, games);
  while (!assessment.finished) assessment.playSlice();
  return assessment.findings();
}

const words = (stage, findings) => findingsText(stage, findings).map(({ en }) => en);

test("a hard stage is cleared clumsily less often than an easy one, and is likened to a hard one", () => {
  const course = findCampaign("course");
  const [easy, hard] = [0, 13].map((index) => assess(course.stage(index), 40));
  expect(easy).toMatchObject({ verdict: "cleared", autopilot: { cleared: 40 }, difficulty: { games: 40 } });
  expect(easy.difficulty.cleared).toBeGreaterThan(hard.difficulty.cleared + 15);
  expect(hard.difficulty.nearest).toMatch(/\/1[0-4]$/);
  const { wall, body, ...others } = hard.difficulty.causes;
  expect(Math.min(wall, body)).toBeGreaterThan(0);
  expect(Object.values(others).reduce((sum, count) => sum + count, wall + body)).toBe(
    40 - hard.difficulty.cleared,
  );
  expect(words(course.stage(13), hard).at(-1)).toContain(`wall ${wall}`);
});

test("every built-in stage has a rate to be likened to, and a stage is nearest to itself", () => {
  for (const { id, size } of CAMPAIGNS) expect(CLUMSY_RATES[id]).toHaveLength(size);
  const { cleared, nearest } = assess(findCampaign("course").stage(2)).difficulty;
  expect({ rate: cleared / 2, nearest }).toEqual({ rate: CLUMSY_RATES.course[2], nearest: "course/3" });
});

test("a stage with a seed of its own is played on that seed alone", () => {
  const stage = stageOf(ROOM, { mission: { growth: 4 }, items: { growth: 1 }, seed: 7 });
  const findings = assess(stage, 30);
  const { tick } = playOut(stage, 7);
  expect(tick).not.toBe(playOut(stage, 0).tick);
  expect(findings).toMatchObject({ autopilot: { games: 1, medianTicks: tick }, difficulty: { games: 30 } });
  expect(words(stage, findings)[0]).toContain(`own seed, 7, in ${tick} ticks`);
});

test("losses to the time limit are named", () => {
  const stage = stageOf(ROOM, { mission: { growth: 4 }, items: { growth: 1 }, limit: 4 });
  expect(words(stage, assess(stage, 5))).toContain("it died in 5 (time limit 5)");
});

test("an impossible stage is not played", () => {
  const assessment = new Assessment(stageOf(ROOM, { mission: { growth: 1 } }));
  expect(assessment.finished).toBe(true);
  expect(assessment.findings()).toMatchObject({ verdict: "impossible", autopilot: null, difficulty: null });
});

test("a stage that is endless, or never cleared, has no difficulty", () => {
  expect(assess(endlessRoom(4, 4), 3)).toMatchObject({ verdict: "cleared", difficulty: null });
  expect(assess(stageOf(ROOM, { mission: { ticks: 20_000 }, items: { growth: 1 } }), 1)).toMatchObject({
    verdict: "never-cleared",
    difficulty: null,
  });
});

test("a slice is a few moves on the largest board, and there are findings within the first game", () => {
  const stage = endlessRoom(254, 254);
  const assessment = new Assessment(stage);
  assessment.playSlice();
  const findings = assessment.findings();
  expect(findings).toMatchObject({ verdict: "never-cleared", autopilot: { games: 1, unfinished: 1 } });
  expect(findings.firstGameTick).toBeLessThan(20);
  expect(words(stage, findings).at(-1)).toContain(`the autopilot is ${findings.firstGameTick} tick`);
});

test("the par after a clear gives up on an item that it cannot get", () => {
  const wall = "X".repeat(30);
  const floor = Array(27).fill(`X${".".repeat(28)}X`);
  const picture = [wall, `X+X${".".repeat(26)}X`, ...floor, wall].join(" ");
  const par = new AutopilotPar(stageOf(picture, { mission: { growth: 2 } }), 1);
  let slices = 0;
  for (; !par.finished; slices++) par.playSlice();
  expect(par.game.status).toBe("playing");
  expect(slices).toBeLessThanOrEqual(250);
});

test("a puzzle is given its grade and depth, and a stage with randomness has none", () => {
  const keep = findCampaign("puzzles").stage(41);
  expect(words(keep, assess(keep))).toEqual(["Solvable in 40 moves", "Grade 5 of 5, with a depth of 10.58"]);
  expect(assess(findCampaign("course").stage(0), 1).puzzle).toBeNull();
});
