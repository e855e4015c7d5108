import { counted, type Messages } from "../text.js";

const grouped = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ",");

export const solveText = {
  progress: ({ ticks, states }: { ticks: number | null; states: number }, fewest: number) => ({
    en: `solving: ${grouped(states)} states, ${fewest} moves at least${ticks === null ? "" : `, best so far ${ticks}`}`,
    ko: `푸는 중: 상태 ${grouped(states)}개, 최소 ${fewest}수${ticks === null ? "" : `, 현재 최단 ${ticks}수`}`,
  }),
  forOneSeed: (seed: number) => ({
    en: `the stage has randomness, so this is true only for seed ${seed}, and for a player who knows what will appear; --seed chooses another`,
    ko: `무작위 요소가 있는 스테이지입니다. 시드 ${seed}에서 무엇이 나올지 미리 안다고 가정한 결과입니다. 다른 시드는 --seed로 고르세요`,
  }),
  atLeast: (moves: number) => ({
    en: `proved so far: no solution is shorter than ${counted(moves, "move")}`,
    ko: `지금까지 확인한 결과, ${moves}수보다 짧은 풀이는 없습니다`,
  }),
  outOfTime: (seconds: number) => ({
    en: `it stopped after ${seconds} s; --seconds allows more`,
    ko: `${seconds}초가 지나 멈췄습니다. --seconds로 시간을 늘릴 수 있습니다`,
  }),
  outOfMemory: { en: "it stopped at its memory limit", ko: "메모리 한도에 이르러 멈췄습니다" },
  interrupted: { en: "it was interrupted", ko: "중단되었습니다" },
  needsOneStage: (option: string, stages: number) => ({
    en: `${option} takes one stage, not ${stages}`,
    ko: `${option}에는 스테이지가 하나만 있어야 하는데 ${stages}개입니다`,
  }),
  seconds: (most: number) => ({
    en: `seconds, above 0 and up to ${most}`,
    ko: `0 초과 ${most} 이하의 시간(초)`,
  }),
} satisfies Messages;
