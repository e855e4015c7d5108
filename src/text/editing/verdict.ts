import type { Messages, Text } from "../text.js";

export const verdictText = {
  faults: { en: "Errors and warnings", ko: "오류와 경고" },
  waiting: { en: "It plays once the error is fixed.", ko: "오류를 고치면 테스트합니다." },
  trying: { en: "The autopilot is trying it...", ko: "자동 조종 테스트 중..." },
  solver: { en: "Solver", ko: "풀이" },
  solving: { en: "Looking for a solution...", ko: "풀이를 찾는 중..." },
  undecided: { en: "No solution was found", ko: "풀이를 찾지 못했습니다" },
  watchSolution: { en: "Play the solution", ko: "풀이 보기" },
  cleared: (percent: number) => ({
    en: `Autopilot clears ${percent}%`,
    ko: `자동 조종 클리어율 ${percent}%`,
  }),
  neverCleared: { en: "The autopilot has not cleared it", ko: "자동 조종 클리어 실패" },
  endless: (length: number) => ({
    en: `Autopilot reaches length ${length}`,
    ko: `자동 조종 최대 길이 ${length}`,
  }),
  asHardAs: (name: Text) => ({ en: `as hard as ${name.en}`, ko: `난이도는 ${name.ko} 수준` }),
  watch: { en: "Watch the autopilot", ko: "자동 조종 보기" },
  immunise: { en: "Make useless walls immune", ko: "쓸모없는 벽을 면역 벽으로" },
} satisfies Messages;

export const parText = {
  solver: (par: number) => ({ en: `set par to ${par}, as solved`, ko: `기준을 풀이대로 ${par}에 맞추기` }),
  author: (par: number) => ({
    en: `set par to ${par}, your best`,
    ko: `기준을 내 최고 기록 ${par}에 맞추기`,
  }),
  set: (par: number) => ({
    en: `Par is ${par}. Players earn stars against it.`,
    ko: `기준은 ${par}입니다. 별은 이 기록을 기준으로 줍니다.`,
  }),
  waiting: {
    en: "One moment: the solver is finding the par...",
    ko: "기준 수를 구하고 있습니다. 잠시만요...",
  },
  nothingToOffer: {
    en: "Clear the stage in a test play, and your best can be its par.",
    ko: "테스트 플레이에서 클리어하면 그 기록을 기준으로 쓸 수 있습니다.",
  },
} satisfies Messages;
