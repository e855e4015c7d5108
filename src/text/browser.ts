import type { Messages, Text } from "./text.js";

export const browserText = {
  storageBlocked: { en: "the browser blocks storage", ko: "브라우저가 저장소를 막고 있습니다" },
  storageFull: { en: "the browser's storage is full", ko: "브라우저 저장소가 가득 찼습니다" },
  unreadable: {
    en: "the browser cannot read it; is it a folder?",
    ko: "브라우저가 읽을 수 없습니다. 폴더인가요?",
  },
  linkCopied: { en: "The link is copied.", ko: "링크를 복사했습니다." },
  copyByHand: (link: string) => ({ en: `Copy this link: ${link}`, ko: `이 링크를 복사하세요: ${link}` }),
  board: (name: Text) => ({ en: `The board of ${name.en}`, ko: `${name.ko} 게임판` }),
  previous: (label: Text) => ({ en: `${label.en}: previous`, ko: `${label.ko}: 이전` }),
  next: (label: Text) => ({ en: `${label.en}: next`, ko: `${label.ko}: 다음` }),
  met: { en: "met", ko: "달성" },
  setAside: { en: "Download and set aside", ko: "내려받고 치우기" },
  dismiss: { en: "Dismiss", ko: "닫기" },
} satisfies Messages;
