import { expect, test } from "vitest";
import { filesText } from "./data/files.js";
import { plainMapText } from "./data/plain-map.js";
import { storedText } from "./data/stored.js";
import { forScreen, located } from "./message.js";
import { verbatim } from "./text.js";

/** Serves as a number, a string, a text or a list. */
const ANY = Object.assign(new String("2"), { en: "2", ko: "2", map: () => [], toFixed: () => "2" });
const FILE_WORDING =
  /--[a-z]|`snakegame |\w = |\[[a-z]+\]|\([#X]\)|(classic|course|adventure|arena|puzzles)\/\d/;
/** Only commands say these. */
const COMMANDS_OWN =
  /^(checkText|replacingText)\.|\.(badLegend|twoMeanings|replayTooLong|needsOut|rescued|longForChat|solutionLeftOut|manyMaps)$/;
/** A mistake in the writing of a stage file cannot be told without the file's own words. */
const ABOUT_SYNTAX = /^stageFileText\.(notToml|noMap|keyUnderTable|wantsTable|wantsTableOr)$/;

test("no message that the page can show has the wording of a file or a command", () => {
  const modules = import.meta.glob(["./**/*.ts", "!./commands/*", "!**/*.test.ts"], { eager: true });
  const tables = Object.values(modules)
    .flatMap(Object.entries)
    .filter(([name, table]) => name.endsWith("Text") && typeof table === "object");
  const shown = tables
    .flatMap(([table, messages]) =>
      Object.entries(messages).map(([key, message]) => [`${table}.${key}`, message]),
    )
    // A generated hint is put together from words that it looks up, so it cannot be called with any value.
    .filter(([name]) => !name.startsWith("nudgeText."))
    .filter(([name]) => !COMMANDS_OWN.test(name) && !ABOUT_SYNTAX.test(name))
    .map(([name, message]) => [
      name,
      typeof message === "function" ? message(...Array(6).fill(ANY)) : message,
    ])
    .map(([name, text]) => [name, JSON.stringify(text.en === undefined ? text : forScreen(text))]);
  expect(shown.length).toBeGreaterThan(500);
  expect(shown.filter(([, text]) => FILE_WORDING.test(text))).toEqual([]);
});

test("only the advice on a command is left out", () => {
  expect(forScreen(plainMapText.gatesAsWalls(3))).toEqual({
    en: "3 cells are marked as gates, which come as one pair, so they were read as walls",
    ko: "게이트는 한 쌍뿐인데 3칸이 게이트여서 모두 벽으로 읽었습니다",
  });
  expect(forScreen(plainMapText.noGrid).en).toMatch(/or drawn \(\. #\)$/);
});

test("a place in a file is put into words", () => {
  const note = located("a--b.txt", { line: 3, column: 7 }, plainMapText.spacedSymbols, filesText.note);
  expect(note.en).toMatch(/^a--b.txt:3:7: note: read the spaces .*--legend space=floor$/);
  expect(forScreen(note)).toEqual({
    en: "a--b.txt, line 3, column 7: read the spaces between symbols as separators",
    ko: "a--b.txt 3행 7열: 기호 사이의 공백은 칸을 나누는 표시로 읽었습니다",
  });
});

test.each(["Lv. 2 --hard mode", "a:1:2: b", "Room (X)"])("a stage named %s keeps its name", (name) => {
  const notice = storedText.removedForGood(20, verbatim(name));
  expect(forScreen(notice)).toEqual(notice);
  expect(forScreen(located(name, { line: 1, column: 2 }, notice)).en).toBe(
    `${name}, line 1, column 2: ${notice.en}`,
  );
});
