import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Play } from "../../engine/play.js";
import { seatPlayers } from "../../engine/stage/seating.js";
import { newWorld } from "../../engine/step.js";
import { formatMatchReplay, MatchLog, parseMatchReplay } from "../replay/match-replay.js";
import { recordedMoves } from "../replay/moves.js";
import { formatReplay, parseReplay, playReplay } from "../replay/replay.js";
import { parseStage } from "../stage/stage-file.js";
import { stateJson } from "./game-lines.js";
import { matchStateJson } from "./match-lines.js";

const cases = JSON.parse(readFileSync("test/fixtures/new-rule-cases.json", "utf8"));

test.each(cases.filter(({ moves }) => !Array.isArray(moves)))(
  "alone: $name",
  ({ stage, moves, expect: line }) => {
    const opening = { stage: parseStage(stage), seed: 5, tickMs: 90, forgiving: false, moves };
    const final = playReplay(opening);
    const text = formatReplay({ ...opening, moves: moves.slice(0, final.tick), final });
    expect(stateJson(parseReplay(text).final)).toMatchObject(line);
  },
);

test.each(cases.filter(({ moves }) => Array.isArray(moves)))(
  "in a match: $name",
  async ({ stage, moves, expect: line }) => {
    const world = newWorld(seatPlayers(parseStage(stage), moves.length), 5);
    const log = new MatchLog();
    await new Play(world, moves.map(recordedMoves)).follow(moves[0].length, (each) => log.add(each));
    const text = formatMatchReplay(log.replay({ seed: 5, tickMs: 90, players: moves }));
    expect(matchStateJson(parseMatchReplay(text).final)).toMatchObject(line);
  },
);
