import type { Messages } from "./text.js";

export const keyboardText = {
  hangul: {
    en: "Hangul keys arrive late. Switch to English, or use the arrows.",
    ko: "한글 입력 중에는 키가 늦게 들어옵니다. 한/영 키를 누르거나 방향키를 쓰세요.",
  },
} satisfies Messages;
