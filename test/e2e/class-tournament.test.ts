import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, cpSync, existsSync, readFileSync, renameSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { classFolder } from "../support/class.js";
import { COMMAND, environment, jsonLines, run } from "../support/command.js";
import { FROZEN } from "../support/frozen.js";
import { onUnix } from "../support/skipping.js";

const unixTest = test.runIf(onUnix("the tournaments of a class whose bots are shell scripts"));

/** A bot that logs each of its moves, in a file that it came with and in a new one. */
const student = (answer) => ({
  "bot.sh": `while read -r line; do case "$line" in *'"status":"playing"'*)
    echo $$ >> old.log; echo $$ >> new.log; ${answer};; esac; done`,
  "old.log": "",
  "plan.txt": "one",
});
const ARGS = [
  "tournament",
  "arena/1",
  "--each",
  "class",
  "--run",
  "sh bot.sh",
  "--games=2",
  "--seed=1",
  "--out=out",
];

function play(cwd, ...more) {
  const { status, stdout, stderr } = run([...ARGS, "--max-ticks=5", "--json", ...more], { cwd });
  expect(status, stderr).toBe(0);
  const table = JSON.parse(stdout);
  return { ...table, stderr, row: (name) => table.players.find((each) => each.name === name) };
}

unixTest("every student has a row, and one that cannot start stops nobody", () => {
  const cwd = classFolder({
    class: {
      ["$이서연 'a\"".normalize("NFD")]: student("echo"),
      "=1+1": student("echo left"),
      broken: { "bot.sh": "echo 'main.cpp:3: error: oops' >&2; echo 'make: stop' >&2; exit 2" },
      "packed.zip": "PK",
    },
  });
  const { games, row } = play(cwd, "easy");
  expect(games).toBe(20);
  expect(row("$이서연 'a\"")).toMatchObject({ started: true, forfeits: 0, reason: null });
  expect(row("broken")).toMatchObject({
    started: false,
    forfeits: 8,
    reason: expect.stringMatching(/error: oops$/),
  });
  expect(row("packed")).toMatchObject({ started: false, reason: expect.stringContaining("packed.zip") });
  const { stdout, stderr } = run([...ARGS, "easy", "--max-ticks=5", "--csv"], { cwd });
  expect(stderr).toContain("20 of 20 games are kept");
  expect(stdout).toBe(readFileSync(join(cwd, "out/table.csv"), "utf8"));
  expect(stdout).toMatch(/^\ufeffname,rank,[\s\S]*\r\n'=1\+1,\d/);
});

unixTest("only the games of a changed bot, a late entry and a larger --games are played", () => {
  const cwd = classFolder({ class: { a: student("echo"), b: student("echo"), c: student("echo") } });
  const counts = (...more) => {
    const { kept, games } = play(cwd, ...more);
    return `${kept} of ${games}`;
  };
  expect([counts(), counts()]).toEqual(["0 of 6", "6 of 6"]);
  classFolder({ "class/b/bot.sh": student("echo north")["bot.sh"] }, cwd);
  const changed = play(cwd);
  expect([changed.kept, changed.row("b").forfeits]).toEqual([2, 4]);
  expect(changed.stderr).toContain("played again: b\n");
  classFolder({ "class/a/plan.txt": "two" }, cwd);
  expect([counts(), counts("--again=a", "--again=c")]).toEqual(["2 of 6", "0 of 6"]);
  classFolder({ "class/aa": student("echo") }, cwd);
  expect([counts(), counts("--games=4")]).toEqual(["6 of 12", "12 of 24"]);
  renameSync(join(cwd, "class/b"), join(cwd, "b"));
  expect([counts(), play(cwd).row("b")]).toEqual(["6 of 6", undefined]);
  renameSync(join(cwd, "b"), join(cwd, "class/b"));
  const { kept, players } = play(cwd, "--games=4");
  expect([kept, players]).toEqual([24, play(cwd, "--games=4", "--out=afresh").players]);
});

unixTest("what a bot wrote in a run that was killed is no change, but a later edit is", async () => {
  const waits = "[ -e ../../go ] || { touch ../../waiting; sleep 300; }; echo";
  const cwd = classFolder({ class: { a: student("echo"), b: student("echo"), c: student(waits) } });
  const args = [COMMAND, ...ARGS, "--max-ticks=5", "--jobs=1"];
  const child = spawn(process.execPath, args, { cwd, env: environment(), stdio: "ignore" });
  await expect.poll(() => existsSync(join(cwd, "waiting"))).toBe(true);
  child.kill("SIGKILL");
  await once(child, "exit");
  classFolder({ go: "" }, cwd);
  appendFileSync(join(cwd, "class/c/bot.sh"), "\n");
  expect(play(cwd)).toMatchObject({ kept: 2, stderr: expect.stringContaining("played again: c\n") });
});

unixTest("a bot that is fixed outside its folder, or given longer to load, plays again", () => {
  const withStart = (start) => ({ "bot.sh": `${start}; ${student("echo")["bot.sh"]}` });
  const cwd = classFolder({
    class: { a: withStart("[ -e ../../library ] || exit 1"), b: withStart("[ -e ../../fast ] || sleep 1") },
  });
  expect(play(cwd, "easy", "--startup=0.2").players.filter(({ forfeits }) => forfeits > 0)).toHaveLength(2);
  classFolder({ library: "", fast: "" }, cwd);
  expect(play(cwd, "easy").players.filter(({ forfeits }) => forfeits > 0)).toEqual([]);
});

test("one game played many times is one piece of evidence", () => {
  const map = "XXXXXXXXX\nXoo>.+..X\nX.......X\nXoo>....X\nXXXXXXXXX";
  const stage = `snakes = 2\nmap = '''\n${map}\n'''\n[mission]\ngrowth = 1\n[items]\ngrowth = 0\npoison = 0\n`;
  const cwd = classFolder({ "race.toml": stage });
  const [few, many] = ["2", "20"].map((games) =>
    JSON.parse(
      run(["tournament", "race.toml", "moves:", "moves:L", "--games", games, "--json"], { cwd }).stdout,
    ),
  );
  expect(many).toMatchObject({ repeated: 18, players: [{ wins: 20 }, { wins: 0 }] });
  expect(many.players[0]).toEqual({ ...few.players[0], wins: 20 });
});

unixTest("a folder of format 1 takes a late entry, and notices a bot that is newer than its results", () => {
  const cwd = classFolder({});
  cpSync(`${FROZEN}/tournament-1`, join(cwd, "out"), { recursive: true });
  const players = ["김=hard", "<b>lee</b>=moves:", "park=bot:read a; read b; echo boom >&2; exit 3"];
  const args = ["tournament", "arena/1", "late=moves:U", ...players, "--games=2", "--json", "--out=out"];
  // This is the only word of park's command that is a file.
  classFolder({ boom: "" }, cwd);
  utimesSync(join(cwd, "out/results.jsonl"), 1e9, 1e9);
  expect(JSON.parse(run(args, { cwd }).stdout)).toMatchObject({ games: 12, kept: 2 });
  const lines = readFileSync(join(cwd, "out/results.jsonl"), "utf8");
  expect(lines.startsWith(readFileSync(`${FROZEN}/tournament-1/results.jsonl`, "utf8"))).toBe(true);
  expect(new Set(jsonLines(lines).map(({ game }) => game)).size).toBe(16);
});

unixTest("a folder of format 2 gives its table with nothing played again", () => {
  const cwd = classFolder({});
  cpSync(`${FROZEN}/tournament-2`, cwd, { recursive: true });
  const { kept, players } = play(cwd);
  expect([kept, players.map(({ name, wins, started }) => [name, wins, started])]).toEqual([
    6,
    [
      ["20231002 이서연", 4, true],
      ["late", 1, true],
      ["broken", 0, false],
    ],
  ]);
});
