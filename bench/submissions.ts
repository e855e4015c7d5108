import { randomBytes } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { submissionsIn } from "../src/cli/submissions.js";
import { BotRecords } from "../src/cli/tournament/bot-records.js";
import { median, report, rounded } from "./figures.js";
import { scratchFolder } from "./timed-program.js";

const STUDENTS = 40;
const PROJECT_FILES = 50;
const FILE_BYTES = 20_000;
const ROUNDS = 5;

/** All that a tournament does with its students' folders: it lists them, and reads every file before play and after. */
export async function submissions(): Promise<void> {
  const [students, out] = [scratchFolder(), scratchFolder()];
  for (let student = 1; student <= STUDENTS; student++) {
    const folder = join(students, `2023${student} 학생`);
    mkdirSync(folder);
    for (let file = 0; file < PROJECT_FILES; file++)
      writeFileSync(join(folder, `${file}.cpp`), randomBytes(FILE_BYTES));
  }
  const ms: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const before = process.cpuUsage();
    const entrants = submissionsIn(students, () => {}).map((student) => ({
      ...student,
      player: "bot:./bot",
    }));
    const records = await BotRecords.open(join(out, "bots.json"), out);
    records.compare(entrants, Number.POSITIVE_INFINITY);
    records.begin();
    records.end();
    const { user, system } = process.cpuUsage(before);
    ms.push((user + system) / 1000);
  }
  const figure = `${rounded(median(ms))} ms of processor time, at most ${rounded(Math.max(...ms))}`;
  report(`${STUDENTS} students' folders add`, figure, "1000");
}
