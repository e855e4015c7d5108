import { buildStage } from "../src/engine/stage/stage.js";
import { GRADES, type Grade } from "../src/formats/grade.js";
import { generatePuzzle } from "../src/generator/generator.js";
import { measureDepth } from "../src/solver/depth.js";
import { finish } from "../src/solver/work.js";
import { median, percentile, report, rounded } from "./figures.js";

const PUZZLES = Number(process.env.PUZZLES ?? 100);
const TARGETS: Readonly<Record<Grade, string>> = { 1: "0.5 s", 2: "0.5 s", 3: "0.5 s", 4: "", 5: "2 s, 8 s" };

export function generating(): void {
  for (const grade of GRADES) {
    const made = Array.from({ length: PUZZLES }, (_, seed) => {
      const began = process.cpuUsage();
      const design = generatePuzzle(grade, seed);
      const ms = process.cpuUsage(began).user / 1000;
      const stage = buildStage(design);
      return { ms, par: design.par as number, depth: finish(measureDepth(stage))?.depth as number };
    });
    const times = made.map(({ ms }) => ms);
    report(
      `A puzzle of grade ${grade}, of ${PUZZLES}`,
      `${rounded(median(times))} ms, ${rounded(percentile(times, 0.95))} ms for 95 in 100; ` +
        `par ${median(made.map(({ par }) => par))}, depth ${median(made.map(({ depth }) => depth))}`,
      TARGETS[grade],
    );
  }
}
