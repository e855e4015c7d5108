import type { Messages, Text } from "./text.js";

/** About a replay, and the ways in which a game can stop without coming to an end. */
export const watchText = {
  shownAt: (speed: Text) => ({ en: `playback: ${speed.en}`, ko: `재생: ${speed.ko}` }),
  unfinished: { en: "Unfinished", ko: "끝나지 않은 게임" },
  tickLimit: { en: "Stopped at the tick limit", ko: "틱 제한으로 중단" },
  forfeit: { en: "Forfeit", ko: "몰수패" },
  botFailed: { en: "The bot failed, and so lost the game.", ko: "봇에 문제가 생겨 패배로 처리했습니다." },
  forfeited: (who: Text) => ({ en: `${who.en} forfeited.`, ko: `${who.ko}: 몰수패` }),
} satisfies Messages;
