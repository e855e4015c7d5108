import { counted, type Messages, type Text } from "./text.js";

export const starText = {
  within: (stars: number, time: Text) => ({
    en: `${stars} stars within ${time.en}`,
    ko: `별 ${stars}개 기준: ${time.ko}`,
  }),
  missedBy: (stars: number, time: Text) => ({
    en: `Missed ${stars} stars by ${time.en}`,
    ko: `별 ${stars}개까지 ${time.ko}`,
  }),
  allEarned: { en: "All three stars!", ko: "별 3개 달성!" },
  count: (earned: number, most: number) => ({
    en: `${earned} of ${most} stars`,
    ko: `별 ${most}개 중 ${earned}개`,
  }),
} satisfies Messages;

export const raceText = {
  raceBest: { en: "Race your best", ko: "내 기록과 대결" },
  raceIt: { en: "Race it", ko: "이 기록과 대결" },
  beatIt: { en: "Beat it", ko: "도전하기" },
  watch: { en: "Watch", ko: "리플레이 보기" },
  playAfresh: { en: "Play without the ghost", ko: "고스트 없이 플레이" },
  raceMeans: {
    en: "The same stage, seed and speed, against that game's ghost.",
    ko: "같은 스테이지, 시드, 속도로 그 기록의 고스트와 겨룹니다.",
  },
  challenge: (stage: Text) => ({ en: `Challenge: ${stage.en}`, ko: `도전장: ${stage.ko}` }),
  toBeat: (result: Text) => ({ en: `To beat: ${result.en}`, ko: `상대 기록: ${result.ko}` }),
  yourRecord: (result: Text) => ({ en: `Your record: ${result.en}`, ko: `내 기록: ${result.ko}` }),
  playedAt: (result: Text, pace: Text) => ({
    en: `${result.en} (${pace.en})`,
    ko: `${result.ko} (${pace.ko})`,
  }),
  ticks: (ticks: number) => ({ en: counted(ticks, "tick"), ko: `${ticks}틱` }),
  fellAt: (count: Text) => ({
    en: `not cleared in ${count.en}`,
    ko: `${count.ko}, 실패`,
  }),
} satisfies Messages;

export const ghostText = {
  target: (result: Text) => ({ en: `Ghost: ${result.en}`, ko: `고스트: ${result.ko}` }),
  ahead: (lead: Text) => ({
    en: `${lead.en} ahead of the ghost!`,
    ko: `고스트보다 ${lead.ko} 빨랐습니다!`,
  }),
  behind: (lead: Text) => ({
    en: `${lead.en} behind the ghost.`,
    ko: `고스트보다 ${lead.ko} 늦었습니다.`,
  }),
  longer: (cells: number) => ({ en: `${cells} longer than the ghost!`, ko: `고스트보다 ${cells}칸 깁니다!` }),
  shorter: (cells: number) => ({
    en: `${cells} shorter than the ghost.`,
    ko: `고스트보다 ${cells}칸 짧습니다.`,
  }),
  level: { en: "Tied with the ghost.", ko: "고스트와 동점입니다." },
  outlasted: { en: "The ghost never cleared it!", ko: "고스트도 못 한 클리어!" },
} satisfies Messages;

/** A puzzle shows no ghost, so its challenge speaks only of the result to beat. */
export const unseenGhostText = {
  target: raceText.toBeat,
  ahead: (lead: Text) => ({ en: `You beat it by ${lead.en}!`, ko: `${lead.ko} 차이로 이겼습니다!` }),
  behind: (lead: Text) => ({ en: `You lost by ${lead.en}.`, ko: `${lead.ko} 차이로 졌습니다.` }),
  longer: (cells: number) => ({ en: `You beat it by ${cells}!`, ko: `${cells}칸 차이로 이겼습니다!` }),
  shorter: (cells: number) => ({ en: `You lost by ${cells}.`, ko: `${cells}칸 차이로 졌습니다.` }),
  level: { en: "A tie.", ko: "동점입니다." },
  outlasted: { en: "You are the first to solve it!", ko: "먼저 해결했습니다!" },
} satisfies Messages;
