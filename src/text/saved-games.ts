import type { Messages, Text } from "./text.js";

export const savedGameText = {
  wentOnElsewhere: {
    en: "You played on in another window, so the game continues from there.",
    ko: "다른 창에서 더 진행한 게임이어서 그 지점부터 이어집니다.",
  },
  notHere: {
    en: "This address points to something that is not stored in this browser. To send a game or a stage, use Share.",
    ko: "이 주소의 내용은 이 브라우저에 저장되어 있지 않습니다. 게임이나 스테이지를 보내려면 공유 기능을 쓰세요.",
  },
  series: (stage: Text, opponents: Text, score: string) => ({
    en: `${stage.en} against ${opponents.en}, left at ${score}`,
    ko: `${stage.ko}, ${opponents.ko} 상대로 ${score}에서 멈춤`,
  }),
  keepsPace: (pace: Text) => ({
    en: `It keeps its settings: ${pace.en}.`,
    ko: `처음 설정 그대로 이어집니다(${pace.ko}).`,
  }),
  stillFatal: { en: "Turning straight back is fatal!", ko: "역방향으로 꺾으면 게임 오버!" },
  fatalInContinue: { en: "In Continue, turning back is fatal!", ko: "이어하기는 역방향이면 게임 오버!" },
  fatalInNewGames: { en: "In new games, turning back is fatal!", ko: "새 게임은 역방향이면 게임 오버!" },
} satisfies Messages;
