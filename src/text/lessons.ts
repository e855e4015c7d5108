import type { Messages, Text } from "./text.js";

export const lessonText = {
  ghost: { en: "Beat the ghost. It cannot touch you.", ko: "고스트보다 앞서세요. 닿아도 괜찮습니다." },
  plates: { en: "While you lie on a plate, the doors swap.", ko: "발판을 밟고 있는 동안 문이 뒤바뀝니다." },
  doors: {
    en: "Doors swap on a timer. Closed is a wall.",
    ko: "문은 때가 되면 바뀝니다. 닫힌 문은 벽입니다.",
  },
  expiry: { en: "When its ring shrinks, it will vanish.", ko: "고리가 줄어들면 곧 사라집니다." },
  wrap: {
    en: "Leave by one edge, and come back by the other.",
    ko: "가장자리로 나가면 반대쪽에서 들어옵니다.",
  },
  gates: {
    en: "Gates let you out straight on, or else right, left or back.",
    ko: "게이트 출구는 직진, 막히면 오른쪽, 왼쪽, 뒤 순서입니다.",
  },
  poison: {
    en: "Poison takes a cell off your tail, down to 3.",
    ko: "독은 꼬리를 한 칸 줄입니다. 최소 길이는 3입니다.",
  },
} satisfies Messages;

/** The rules that are shown under a puzzle's board when no lesson explains them. */
export const ruleText = {
  tail: {
    en: "Your tail moves out of your way, unless you eat.",
    ko: "꼬리는 비켜나지만, 먹을 때는 제자리입니다.",
  },
  plates: {
    en: "Any part of you on a plate switches the doors.",
    ko: "발판은 몸의 어느 부분으로 눌러도 문을 움직입니다.",
  },
  doors: (period: number) => ({
    en: `The doors open and close every ${period === 1 ? "move" : `${period} moves`}.`,
    ko: `문은 ${period}수마다 열리고 닫힙니다.`,
  }),
  anyGates: { en: "In at one gate, out at the other.", ko: "한쪽 게이트로 들어가면 다른 쪽으로 나옵니다." },
} satisfies Messages;

/** The terminal's wording for things that expire, since it draws no shrinking ring. */
export const expiryText = {
  inFullCells: { en: "It vanishes after the count.", ko: "숫자가 다 되면 사라집니다." },
  inHalfBlocks: { en: "Thin things will soon vanish.", ko: "가늘어진 것은 곧 사라집니다." },
} satisfies Messages;

export const speedOfferText = {
  line: (speed: Text) => ({
    en: `Too slow? Try ${speed.en} speed.`,
    ko: `느린가요? '${speed.ko}' 속도로 해 보세요.`,
  }),
  action: { en: "go faster", ko: "더 빠르게" },
} satisfies Messages;
