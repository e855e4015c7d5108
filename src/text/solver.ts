import { counted, type Messages } from "./text.js";

export const solverText = {
  solvable: (count: number) => ({
    en: `Solvable in ${counted(count, "move")}`,
    ko: `${count}수에 풀 수 있습니다`,
  }),
  solvableUnproved: (count: number) => ({
    en: `Solvable in ${counted(count, "move")}, or perhaps fewer`,
    ko: `${count}수에 풀 수 있습니다 (더 짧은 풀이가 있을 수도 있음)`,
  }),
  depth: (grade: number, depth: number) => ({
    en: `Grade ${grade} of 5, with a depth of ${depth.toFixed(2)}`,
    ko: `난이도 ${grade}단계 (5단계 중), 깊이 ${depth.toFixed(2)}`,
  }),
  solvableAtGrade: (count: number, grade: number) => ({
    en: `Solvable in ${counted(count, "move")}, grade ${grade}`,
    ko: `${count}수에 풀 수 있음, 난이도 ${grade}`,
  }),
  impossible: { en: "Cannot be cleared", ko: "클리어할 수 없습니다" },
  unknown: {
    en: "No solution was found, but there may be one",
    ko: "풀이를 찾지 못했지만, 없다고 단정할 수는 없습니다",
  },
  noWay: {
    en: "every way of playing it was tried, and none clears it",
    ko: "가능한 모든 수를 따져 보았지만 클리어하는 길이 없습니다",
  },
  clearedByReplay: (ticks: number) => ({
    en: `its replay clears it, in ${counted(ticks, "tick")}`,
    ko: `${ticks}틱 만에 클리어한 리플레이가 있습니다`,
  }),
} satisfies Messages;
