import { counted, type Messages } from "../text.js";

/** The page's question about a map's symbols. */
export const legendText = {
  title: { en: "What is each symbol?", ko: "기호의 뜻을 고르세요" },
  lead: {
    en: "We guessed the marked ones. Change any that is wrong.",
    ko: "표시된 기호는 추정한 것입니다. 틀렸으면 바꾸세요.",
  },
  picture: (width: number, height: number) => ({
    en: `The map, ${width} by ${height}`,
    ko: `${width} x ${height} 맵`,
  }),
  space: { en: "space", ko: "공백" },
  cells: (count: number) => ({ en: counted(count, "cell"), ko: `${count}칸` }),
  guessed: { en: "a guess", ko: "추정" },
  nextMap: (number: number, maps: number) => ({
    en: `Map ${number} of ${maps}: next`,
    ko: `맵 ${number}/${maps} · 다음`,
  }),
  play: { en: "Play", ko: "시작" },
  cancel: { en: "Cancel", ko: "취소" },
} satisfies Messages;

export const symbolMeaningText = {
  floor: { en: "Floor", ko: "바닥" },
  wall: { en: "Wall", ko: "벽" },
  immune: { en: "Immune wall", ko: "면역 벽" },
  head: { en: "Snake's head", ko: "뱀 머리" },
  body: { en: "Snake's body", ko: "뱀 몸통" },
  growth: { en: "Growth item", ko: "성장 아이템" },
  poison: { en: "Poison item", ko: "독 아이템" },
  gate: { en: "Gate", ko: "게이트" },
} satisfies Messages;
