import { readFileSync } from "node:fs";
import fc from "fast-check";
import { deflateSync } from "fflate";
import { expect, test } from "vitest";
import { damaged } from "../../test/support/damage.js";
import { FROZEN } from "../../test/support/frozen.js";
import { plainDesign } from "../engine/stage/design.js";
import { buildStage } from "../engine/stage/stage.js";
import { Problem } from "../text/problem.js";
import { verbatim } from "../text/text.js";
import { readContents } from "./open-any.js";
import { checksumOf } from "./share/find-share-code.js";
import { formatShareCode, formatShareFile, parseShareCode } from "./share/share-code.js";

const read = (name) => readFileSync(`${FROZEN}/${name}`, "utf8");
const codeOf = (kind, bytes) => {
  const body = `snake${kind}-${Buffer.from(deflateSync(bytes)).toString("base64url")}`;
  return body + checksumOf(body);
};

test.each([
  "stage-2.toml",
  "options-2/replay.json",
  "match-2/replay.json",
  "match-2/code.txt",
  "campaign-1/file.json",
  "campaign-1/code.txt",
])("damage to %s gives a problem, or something that can be sent on", (name) => {
  fc.assert(
    fc.property(damaged(read(name)), (text) => {
      let opened = null;
      try {
        opened = readContents(text, name);
      } catch (error) {
        if (error instanceof Problem) return;
        throw error;
      }
      const stages = opened.stages.map(({ stage }) => stage);
      const campaign = opened.name && { name: opened.name, stages };
      const file = formatShareFile({ ...opened, stage: stages[0], campaign });
      expect(readContents(file, name).stages).toHaveLength(stages.length);
    }),
    { numRuns: Number(process.env.FUZZ_RUNS ?? 150) },
  );
});

test.each([
  ['"winners":[0]', '"winners":[1]', /"winners" differs/],
  ['"..DR..."', '"..D...."', /ends at tick|differs/],
  ['"..DR..."', '"..DR...."', /"moves" is missing or damaged/],
  [' "human",\n', "", /"players" is missing or damaged/],
  ['"tick":7', '"tick":500001', /"final" is missing or damaged/],
  ["{", "```json\n{", /other text around the JSON/],
  ['"format": 2', '"format": 3', /format 3 needs a newer/],
])("a match replay with %s changed is refused", (from, to, message) => {
  expect(() => readContents(read("match-2/replay.json").replace(from, to), "")).toThrow(message);
});

test("a replay whose items would take minutes to place is refused unplayed", () => {
  const replay = JSON.parse(read("options-2/replay.json"));
  const stage = replay.stage.map((line) => line.replace("life = 30", "life = 1"));
  const lasting = (tick) =>
    readContents(
      JSON.stringify({ ...replay, stage, moves: ".".repeat(tick), final: { ...replay.final, tick } }),
      "",
    );
  expect(() => lasting(600_000)).toThrow(/ends at tick/);
  expect(() => lasting(600_001)).toThrow(/3,000,000 items/);
});

test.each(["1c", "2r"])("a %s code that unpacks past 4 MiB is refused", (kind) => {
  expect(() => parseShareCode(codeOf(kind, new Uint8Array(4_200_000)))).toThrow(/unpacks to more/);
});

test("a code of a kind that is not known yet asks for a newer snakegame", () => {
  expect(() => parseShareCode(codeOf("1z", new Uint8Array(9)))).toThrow(/newer/);
});

test("a campaign past its limits is neither written nor read", () => {
  const room = (side) => buildStage(plainDesign("room", Array(side).fill(".".repeat(side))));
  const campaignOf = (count, stage) => ({
    campaign: { name: verbatim("many"), stages: Array(count).fill(stage) },
  });
  for (const [most, stage] of [
    [100, room(9)],
    [16, room(256)],
  ]) {
    const file = JSON.parse(formatShareFile(campaignOf(most, stage)));
    expect(() => formatShareCode(campaignOf(most + 1, stage))).toThrow(/at most 100 stages/);
    file.stages.push(file.stages[0]);
    expect(() => readContents(JSON.stringify(file), "")).toThrow(/at most 100 stages/);
  }
});
