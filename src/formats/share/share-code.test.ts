import fc from "fast-check";
import { deflateSync } from "fflate";
import { describe, expect, test } from "vitest";
import { dice, randomMove, randomStage } from "../../../test/support/chance.js";
import { CAMPAIGNS } from "../../app/campaigns/campaign.js";
import { newGame, step } from "../../engine/step.js";
import { FileProblem, Problem } from "../../text/problem.js";
import { digest } from "../digest.js";
import { formatMove } from "../replay/moves.js";
import { formatReplay, parseReplay } from "../replay/replay.js";
import { findShareCode } from "./find-share-code.js";
import { formatShareCode, parseShareCode } from "./share-code.js";

function randomReplay(seed, stage = randomStage(dice(seed)), ticks = 100) {
  const chance = dice(seed);
  let [game, moves] = [newGame(stage, seed), ""];
  while (game.status === "playing" && game.tick < ticks) {
    game = step(game, randomMove(chance, game));
    moves += formatMove(game.move);
  }
  return { stage, seed, moves, tickMs: 150, forgiving: true, final: game };
}

const REPLAY = randomReplay(1, CAMPAIGNS[0].stage(3));
const TEXT = formatReplay(REPLAY);
const CODE = formatShareCode({ stage: REPLAY.stage, replay: REPLAY });

test("what is written reads back the same, as a file and as a code", () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const replay = randomReplay(seed);
      const { stage } = replay;
      expect(parseReplay(formatReplay(replay))).toEqual(replay);
      expect(parseShareCode(formatShareCode({ stage, replay }))).toEqual({ stage, replay });
      expect(parseShareCode(formatShareCode({ stage }))).toEqual({ stage });
    }),
    { numRuns: 40 },
  );
});

describe("a replay", () => {
  test("cut short anywhere is refused", () => {
    for (let length = 0; length < TEXT.trimEnd().length; length++)
      expect(() => parseReplay(TEXT.slice(0, length))).toThrow(/cut short/);
  });

  test.each([
    [/"moves": "./, '"moves": "', /does not match its saved result|ends at tick/],
    ['"moves": "', '"moves": "R', /ends at tick 1,/],
    ['"moves": "', '"moves": "x', /"moves" is missing or damaged/],
    ['"seed": 1', '"seed": 2', /does not match its saved result|ends at tick/],
    ['"format": 1', '"format": 2', /newer snakegame/],
    ["map = ", "nap = ", /stage inside is damaged/],
    ['"items":[', `"items":[${"[".repeat(5000)}${"]".repeat(5000)},`, /"items" differs/],
  ])("with %s changed is refused", (from, to, message) => {
    expect(() => parseReplay(TEXT.replace(from, to))).toThrow(message);
  });

  test("with any character changed is read or refused, and never crashes", () => {
    fc.assert(
      fc.property(fc.nat(TEXT.length - 1), fc.constantFrom(...'"{}[],0-9e.n\\ '), (at, char) => {
        try {
          expect(parseReplay(TEXT.slice(0, at) + char + TEXT.slice(at + 1)).moves).toHaveLength(
            REPLAY.moves.length,
          );
        } catch (error) {
          expect(error).toBeInstanceOf(FileProblem);
        }
      }),
      { numRuns: 400 },
    );
  });
});

describe("a share code", () => {
  test("is one URL-safe word, under 2,000 characters even for 2,000 ticks of turning at random", () => {
    const moves = Array.from({ length: 2000 }, dice(1).pick.bind(null, "URDL.")).join("");
    const code = formatShareCode({ stage: REPLAY.stage, replay: { ...REPLAY, moves } });
    expect(code).toMatch(/^[\w-]{100,1999}$/);
  });

  test("is found when wrapped, quoted or in a link", () => {
    const lines = CODE.match(/.{1,60}/g);
    for (const text of [
      lines.join("\r\n"),
      `<${CODE}>.`,
      `> ${lines.join("\n> ")}`,
      `https://example.org/game/#${lines.join("%20")}`,
      `> > https://example.org/#${lines.join("\n> > ")}`,
      `Hi,\n\nbeat this: https://example.org/#${lines.join("\n")} and tell me\n\nBye\n-- \nMe`,
      `이거 해 봐 https://example.org/#${CODE}입니다`,
      `[my game](https://example.org/#${CODE})`,
      `"${CODE}"`,
      lines.join("=\r\n"),
      CODE.match(/.{1,5}/g).join("\n"),
      `https://example.org/%23${CODE.replaceAll("-", "%2D").replaceAll("_", "%5f")}`,
      `https://example.net/?url=${encodeURIComponent(encodeURIComponent(`https://example.org/#${CODE}`))}&data=1`,
    ]) {
      expect(findShareCode(text)).toBe(CODE);
    }
    expect(findShareCode("snake1.txt")).toBeNull();
  });

  test("is not taken from a stage or map that only mentions one", () => {
    const map = "#####\n#...#\n#...#\n#...#\n#####";
    for (const text of [
      `# ${CODE}\nmap = '''\n${map}\n'''`,
      `From ${CODE}\n\n${map}`,
      `// ${CODE}\nint a[] = {1};`,
      `From ${CODE}\n${"XXXXX\n".repeat(5)}`,
    ])
      expect(findShareCode(text)).toBeNull();
  });

  test("with a damaged start is still known for one", () => {
    for (const text of [
      CODE.slice(1),
      CODE.slice(30),
      CODE.replace("snake", "Snake"),
      `https://example.org/#${CODE.slice(3)}`,
    ])
      expect(() => parseShareCode(findShareCode(text))).toThrow(/damaged/);
  });

  test("says so when any character is changed or the end is lost", () => {
    for (let at = "snake1r-".length; at < CODE.length; at++) {
      expect(() =>
        parseShareCode(CODE.slice(0, at) + (CODE[at] === "A" ? "B" : "A") + CODE.slice(at + 1)),
      ).toThrow(/damaged/);
      expect(() => parseShareCode(CODE.slice(0, at))).toThrow(Problem);
    }
    expect(() => parseShareCode(CODE.replace("snake1", "snake9"))).toThrow(/newer/);
  });

  test("that unpacks past the limit is refused before its end is looked at", () => {
    const bomb = Buffer.from(deflateSync(new Uint8Array(20_000_000)));
    const body = `snake1r-${bomb.fill(255, bomb.length >> 1).toString("base64url")}`;
    expect(() => parseShareCode(body + digest(body).slice(0, 8))).toThrow(/unpacks to more/);
  });
});
