import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { run, scratch } from "../support/command.js";
import { KEYS, launch } from "../support/terminal.js";

const ROWS = "X#######X\n#.......#\n#.......#\n#.......#\nX#######X\n";
const STAGE = `# Mine\nname = "Room" # for now\nmap = '''\n${ROWS}'''\n`;
/** The cursor starts at 2, 1. */
const PAINTED = STAGE.replace("#.......#", "#.#.....#");

function folderWith(files = {}) {
  const cwd = scratch();
  const write = (name, text) => writeFileSync(join(cwd, name), text);
  for (const [name, text] of Object.entries(files)) write(name, text);
  return {
    cwd,
    write,
    files: () =>
      Object.fromEntries(readdirSync(cwd).map((name) => [name, readFileSync(join(cwd, name), "utf8")])),
    async edit(name, env) {
      const terminal = launch(["edit", name], { cwd, env });
      await terminal.sees(/Brush/);
      return terminal;
    },
  };
}

test("a new stage is drawn, named, tried and saved, and passes check", async () => {
  const { cwd, edit, files } = folderWith();
  const home = scratch();
  const terminal = await edit("new.toml", { SNAKEGAME_HOME: home });
  await terminal.press(`mmmb ${KEYS.right.repeat(2)}${KEYS.down.repeat(2)} `, /can never be gates/);
  await terminal.press("i", /Made 4 useless walls immune/);
  await terminal.press("e네 기둥\r", /네 기둥 +new.toml \(unsaved\)/);
  await terminal.press("p", /Ready/);
  await terminal.press("q", /Brush/);
  await terminal.press("a", /Tick [1-9]/);
  await terminal.press("q", /Brush/);
  // S and Q, under a Korean input method.
  await terminal.press("ㄴ", /Saved new.toml/);
  terminal.type("ㅂ");
  expect(await terminal.exited).toBe(0);
  expect(files()["new.toml"]).toContain("#....#X#.....#X#....#");
  expect(run(["check", "new.toml", "--games", "2"], { cwd }).status).toBe(0);
  expect(readdirSync(home)).toEqual([]);
});

test("quitting asks first, and saving changes only what was edited", async () => {
  const { edit, files } = folderWith({ "a.toml": STAGE });
  const terminal = await edit("a.toml");
  await terminal.press(" \x03", /Save your changes/);
  terminal.type("y");
  expect(await terminal.exited).toBe(0);
  expect(files()).toEqual({ "a.toml": PAINTED });
});

test("save as moves the work to another file, with its comments, or to My stages", async () => {
  const { edit, files } = folderWith({ "a.toml": STAGE, "notes.txt": "mine" });
  const home = scratch();
  const terminal = await edit("a.toml", { SNAKEGAME_HOME: home });
  await terminal.press(" wnotes.txt\r", /exists already/);
  await terminal.press("o", /is not a stage file/);
  await terminal.press("w둘째\r", /Saved 둘째.toml/);
  expect(files()).toEqual({ "a.toml": STAGE, "notes.txt": "mine", "둘째.toml": PAINTED });
  await terminal.press("w\t", /Saved in My stages/);
  expect(readdirSync(home)).toEqual([expect.stringMatching(/^stage-/)]);
});

test("an unfinished plain map shows its error, and is saved under a free name", async () => {
  const before = { "a.txt": ROWS.replace("###X", "#G#X"), "a.toml": "taken" };
  const { edit, files } = folderWith(before);
  const terminal = await edit("a.txt");
  await terminal.sees(/░░!!░░[\s\S]*no partner/);
  await terminal.press("s", /Saved a-2.toml, but/);
  expect(files()).toEqual({ ...before, "a-2.toml": expect.stringContaining(before["a.txt"]) });
});

test("a file that changed meanwhile is overwritten only on request, and only if it is a stage file", async () => {
  const { edit, files, write } = folderWith({ "a.toml": STAGE });
  const terminal = await edit("a.toml");
  write("a.toml", `# Theirs\n${STAGE}`);
  await terminal.press(" s", /Something else has changed/);
  await terminal.press("o", /Saved a.toml/);
  expect(files()).toEqual({ "a.toml": `# Theirs\n${PAINTED}` });
  write("a.toml", ROWS);
  await terminal.press("so", /no longer reads/);
  await terminal.press("c", /Saved a-2.toml/);
  expect(files()).toEqual({ "a.toml": ROWS, "a-2.toml": `# Theirs\n${PAINTED}` });
});

test("where nothing can be written, the work goes to the data folder", async () => {
  const { edit } = folderWith({ file: "" });
  const home = scratch();
  const first = await edit("file/a.toml", { SNAKEGAME_HOME: home });
  await first.press(" s", /cannot write it/);
  first.child.kill("SIGHUP");
  await first.exited;
  const second = await edit("file/a.toml", { SNAKEGAME_HOME: home });
  await second.press("rsc", /Saved/);
  expect(readdirSync(home)).toEqual(["a.toml"]);
});

test.each([
  ["SIGHUP", 129],
  ["SIGTERM", 143],
])("%s leaves a new recovery copy, which the next edit offers", async (signal, status) => {
  const before = { "a.toml": STAGE, "a.toml.recovered": "something else" };
  const { edit, files } = folderWith(before);
  const first = await edit("a.toml");
  await first.press(" ", /unsaved/);
  first.child.kill(signal);
  expect(await first.exited).toBe(status);
  expect(files()).toEqual({ ...before, "a.toml.recovered-2": PAINTED });

  const second = await edit("a.toml");
  await second.sees(/kept in a.toml.recovered-2/);
  await second.press("rs", /Saved/);
  expect(files()).toEqual({ ...before, "a.toml": PAINTED });
});

test("kill -9 loses nothing once the keys have rested, and discarding leaves no recovery file", async () => {
  const { edit, files } = folderWith({ "a.toml": STAGE });
  const kept = { "a.toml": STAGE, "a.toml.recovered": PAINTED };
  const discarded = await edit("a.toml");
  discarded.type(" ");
  await expect.poll(files).toEqual(kept);
  await discarded.press("q", /Save your changes/);
  discarded.type("n");
  await discarded.exited;
  expect(files()).toEqual({ "a.toml": STAGE });

  const killed = await edit("a.toml");
  killed.type(" ");
  await expect.poll(files).toEqual(kept);
  killed.child.kill("SIGKILL");
  await killed.exited;
  await (await edit("a.toml")).press("rs", /Saved/);
  expect(files()).toEqual({ "a.toml": PAINTED });
});

test("after kill -9, Make a stage offers the drawing that was not yet in My stages", async () => {
  const home = scratch();
  const make = async (shows) => {
    const terminal = launch([], { env: { SNAKEGAME_HOME: home } });
    await terminal.sees(/Make a stage/);
    await terminal.press(`${KEYS.up.repeat(3)}\r`, shows);
    return terminal;
  };
  const killed = await make(/Brush/);
  killed.type("eLost\r");
  await expect.poll(() => readFileSync(join(home, "editor-new-0.recovered"), "utf8")).toContain("Lost");
  killed.child.kill("SIGKILL");
  await killed.exited;
  await (await make(/kept in/)).press("rs", /Lost[\s\S]*Saved in My stages/);
  expect(readdirSync(home)).toEqual([expect.stringMatching(/^stage-/)]);
});

test.each([
  ["a.toml", STAGE.replace("name", "nmae"), /^a.toml:2:1: /],
  ["a.toml", STAGE.replace("#.......#", "#.#"), /^a.toml:5:\d+: /],
  ["a.png", "\x00\x01\x02", /^a.png:1:1: /],
])("a file that cannot be read is refused and left alone: %s", (name, text, message) => {
  const { cwd, files } = folderWith({ [name]: text });
  expect(run(["edit", name], { cwd })).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
  expect(files()).toEqual({ [name]: text });
});

test("the title leads to the editor and back, and what is saved there stands in My stages", async () => {
  const home = scratch();
  const terminal = launch([], { env: { SNAKEGAME_HOME: home } });
  await terminal.sees(/Make a stage/);
  // From the top, round past Settings and Speed.
  await terminal.press(`${KEYS.up.repeat(3)}\r`, /Brush/);
  expect(terminal.emulator.modes.mouseTrackingMode).toBe("drag");
  await terminal.press(" q", /Save your changes/);
  await terminal.press("y", /Make a stage/);
  expect(terminal.emulator.modes.mouseTrackingMode).toBe("vt200");
  await terminal.press("\r", /My stage 2/);
  await terminal.press(" ", /unsaved/);
  terminal.child.kill("SIGHUP");
  await terminal.exited;
  expect(readdirSync(home).filter((name) => name.startsWith("stage-"))).toHaveLength(2);
});
