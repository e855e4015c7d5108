import { counted, type Messages } from "../text.js";

export const terminalText = {
  tooSmall: (columns: number, rows: number, hasColumns: number, hasRows: number) => ({
    en: `The window is too small. It needs ${columns} x ${rows}, and is ${hasColumns} x ${hasRows}.`,
    ko: `창이 너무 작습니다. ${columns} x ${rows} 이상이어야 합니다. 지금은 ${hasColumns} x ${hasRows}입니다.`,
  }),
  tooSmallForTwo: (columns: number, rows: number) => ({
    en: `Two people need to see the whole board. Make the window ${columns} x ${rows}, or choose a smaller stage.`,
    ko: `둘이 하려면 맵 전체가 보여야 합니다. 창을 ${columns} x ${rows} 이상으로 키우거나 더 작은 스테이지를 고르세요.`,
  }),
  codeCopied: {
    en: "Copied, if this terminal allows it. The code is also printed when you quit.",
    ko: "복사했습니다(지원하는 터미널만). 게임을 종료하면 코드가 출력됩니다.",
  },
  lastCopied: {
    en: "You copied this. If it is not on the clipboard, select it here:",
    ko: "마지막으로 복사한 내용입니다. 클립보드에 없다면 여기서 직접 복사하세요:",
  },
  asFile: {
    en: "For a friend who does not have the game: snakegame share CODE --out NAME.html",
    ko: "게임이 없는 친구에게는: snakegame share 코드 --out 이름.html",
  },
  fullCellsNeed: (columns: number, rows: number) => ({
    en: `This board is best seen in a window of ${columns} x ${rows}.`,
    ko: `이 맵은 창 크기가 ${columns} x ${rows} 이상일 때 가장 잘 보입니다.`,
  }),
  starTime: { en: "time to beat", ko: "목표 시간" },
  yourBest: { en: "your best", ko: "내 최고 기록" },
  timePassed: { en: "missed", ko: "목표 시간 지남" },
  newStars: (stars: number) => ({ en: `${counted(stars, "new star")}!`, ko: `별 ${stars}개 획득!` }),
  out: { en: "(out)", ko: "(탈락)" },
  arrows: { en: "arrows", ko: "방향키" },
} satisfies Messages;
