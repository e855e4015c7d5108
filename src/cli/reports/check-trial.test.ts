import { expect, test } from "vitest";
import { endlessRoom } from "../../../test/support/rooms.js";
import { Assessment } from "../../analysis/assessment.js";
import { playInTime } from "./check-trial.js";

test("the time limit ends a game that is still going", () => {
  const assessment = new Assessment(endlessRoom(100, 100));
  let now = 0;
  playInTime(assessment, { language: "en" }, () => (now += 1000));
  expect(now).toBe(11_000);
  expect(assessment.findings().firstGameTick).toBeGreaterThan(0);
});
