import type { Messages, Text } from "./text.js";

export const browserText = {
  storageBlocked: { en: "the browser blocks storage", ko: "브라우저가 저장소를 막고 있습니다" },
  storageFull: { en: "the browser's storage is full", ko: "브라우저 저장소가 가득 찼습니다" },
  unreadable: {
    en: "the browser cannot read it; is it a folder?",
    ko: "브라우저가 읽을 수 없습니다. 폴더인가요?",
  },
  board: (name: Text) => ({ en: `The board of ${name.en}`, ko: `${name.ko} 맵` }),
  previous: (label: Text) => ({ en: `${label.en}: previous`, ko: `${label.ko}: 이전` }),
  next: (label: Text) => ({ en: `${label.en}: next`, ko: `${label.ko}: 다음` }),
  more: (label: Text) => ({ en: `${label.en}: more`, ko: `${label.ko}: 더 보기` }),
  roundsWon: (wins: number) => ({ en: `Rounds won: ${wins}`, ko: `${wins}승` }),
  swipeHere: { en: "Swipe on this side", ko: "이쪽에서 미세요" },
  unknownGamepad: {
    en: "The browser does not know this controller's layout, so it cannot be used here.",
    ko: "브라우저가 이 컨트롤러의 버튼 배치를 알지 못해 사용할 수 없습니다.",
  },
  slower: { en: "slower", ko: "느리게" },
  faster: { en: "faster", ko: "빠르게" },
  best: { en: "your best", ko: "내 최고 기록" },
  within: { en: "finish within", ko: "목표 시간" },
  met: { en: "met", ko: "달성" },
  setAside: { en: "Download and set aside", ko: "백업 후 제거" },
  dismiss: { en: "Dismiss", ko: "닫기" },
} satisfies Messages;
