// Real keyboards, mice, terminals and disks, and the ways that they fail.
import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { run, scratch, scratchFile } from "../support/command.js";
import { LOOP, stageFile } from "../support/stages.js";
import { launch } from "../support/terminal.js";

async function playing(env) {
  const terminal = launch(["play", stageFile(...LOOP), "--speed", "100"], { env });
  await terminal.sees("Ready");
  await terminal.press(" ", "G: 1");
  return terminal;
}

describe("in play", () => {
  test("the mouse is reported, in either form, and does not steer", async () => {
    const terminal = await playing();
    expect(terminal.emulator.modes.mouseTrackingMode).toBe("vt200");
    terminal.type("\x1b[<65;9;9M\x1b[Madd\x1b[M#qq");
    terminal.child.write(Buffer.from("\x1b[Ma\xc8d\x1b[Ma\xc8\xa0", "latin1"));
    await terminal.press("p", "Paused");
    terminal.type("q");
    expect(await terminal.exited).toBe(0);
    expect(terminal.emulator.modes.mouseTrackingMode).toBe("none");
  });

  test("Hangul pauses, and says what to do", async () => {
    const terminal = await playing();
    await terminal.press("ㅇ", /English/);
    expect(terminal.text()).toContain("Paused");
  });

  test("closing the terminal saves the game, and ends as SIGHUP does", async () => {
    const env = { SNAKEGAME_HOME: scratch() };
    const terminal = await playing(env);
    terminal.hangUp();
    expect(await terminal.exited).toBe(129);
    await launch([], { env }).sees(/Continue/);
  });
});

test.each([
  [{ LANG: "ko_KR.eucKR" }],
  [{ LANG: "C" }],
  [{ LC_CTYPE: "de_DE.ISO-8859-1" }],
  [{ TERM: "vt100" }],
  [{ TERM: "linux", LANG: "ko_KR.UTF-8" }],
])("under %o all is ASCII", async (env) => {
  const terminal = launch([], { env });
  await terminal.sees(/classic/i);
  await terminal.press("\r", "Ready");
  expect(terminal.output.match(/\P{ASCII}+/gu)).toBe(null);
});

test("the Linux console gets no bright colour, and walls stand out from the floor", async () => {
  const terminal = await playing({ TERM: "linux" });
  expect(terminal.output).not.toMatch(/[[;](9|10)[0-7][;m]/);
  const backgroundOf = (shown) => {
    const row = terminal.lines().findIndex((line) => line.includes(shown));
    return terminal.line(row).getCell(terminal.lines()[row].indexOf(shown)).getBgColor();
  };
  expect(backgroundOf("####")).not.toBe(backgroundOf(". . "));
});

test("on Windows, a rename that fails for a moment is tried again", () => {
  const scanner = scratchFile(
    "scanner.cjs",
    `
    Object.defineProperty(process, "platform", { value: "win32" });
    const fs = require("node:fs");
    const { renameSync } = fs;
    let refusals = 3;
    fs.renameSync = (...paths) => {
      if (refusals-- > 0) throw Object.assign(new Error("in use"), { code: "EPERM" });
      renameSync(...paths);
    };`,
  );
  const folder = scratch();
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(scanner)}` };
  expect(run(["convert", stageFile(...LOOP), "--out", folder], { env })).toMatchObject({
    status: 0,
    stderr: "",
  });
  expect(readdirSync(folder)).toEqual(["trial.toml"]);
});
