import type { Messages, Text } from "./text.js";

export const campaignText = {
  classic: { en: "Classic", ko: "클래식" },
  course: { en: "Course", ko: "코스" },
  endless: { en: "Endless", ko: "무한" },
  arena: { en: "Arenas", ko: "대전 맵" },
  daily: { en: "Daily", ko: "오늘의 스테이지" },
  own: { en: "Stage", ko: "스테이지" },
  dailyName: (date: string) => ({ en: `Daily ${date}`, ko: `오늘의 스테이지 ${date}` }),
  dailyHint: {
    en: "The same stage and seed for everyone, until midnight UTC.",
    ko: "UTC 자정까지 모두가 같은 스테이지, 같은 시드로 겨룹니다.",
  },
} satisfies Messages;

export const menuText = {
  tagline: { en: "Snake with missions", ko: "미션이 있는 스네이크" },
  continue: { en: "Continue", ko: "이어 하기" },
  savedAt: (stage: Text, result: Text) => ({
    en: `${stage.en}, left after ${result.en}`,
    ko: `${stage.ko}, ${result.ko}에서 멈춤`,
  }),
  play: { en: "Play", ko: "시작" },
  campaign: { en: "Campaign", ko: "캠페인" },
  stage: { en: "Stage", ko: "스테이지" },
  speed: { en: "Speed", ko: "속도" },
  tickLength: (ms: number) => ({ en: `One move every ${ms} ms.`, ko: `${ms} ms마다 한 칸 움직입니다.` }),
  language: { en: "Language", ko: "언어" },
  languageName: { en: "English", ko: "한국어" },
  forgiving: { en: "Forgiving", ko: "너그럽게" },
  forgivingMeans: {
    en: "When on, the opposite key is ignored instead of fatal.",
    ko: "켜면 반대 방향 키를 눌러도 죽지 않고 무시됩니다.",
  },
  sound: { en: "Sound", ko: "소리" },
  soundMeans: {
    en: "The m key also turns the sound on and off.",
    ko: "m 키로도 소리를 켜고 끌 수 있습니다.",
  },
  on: { en: "on", ko: "켬" },
  off: { en: "off", ko: "끔" },
  endless: { en: "Endless", ko: "무한 모드" },
  daily: { en: "Daily stage", ko: "오늘의 스테이지" },
  watch: { en: "Watch the autopilot", ko: "자동 조종 구경" },
  watchMeans: (stage: Text) => ({
    en: `It plays ${stage.en}.`,
    ko: `자동 조종이 플레이할 스테이지: ${stage.ko}`,
  }),
  records: { en: "Stages and records", ko: "스테이지와 기록" },
  recordsAt: (pace: Text) => ({ en: `Records at: ${pace.en}`, ko: `기록 기준: ${pace.ko}` }),
  lastGame: { en: "Replay the last game", ko: "지난 게임 다시 보기" },
  open: { en: "Open a stage file", ko: "스테이지 파일 열기" },
  openMeans: {
    en: "A stage file, a plain map or a replay. You can also drop one on the page.",
    ko: "스테이지 파일, 일반 맵 또는 리플레이. 페이지에 끌어다 놓아도 됩니다.",
  },
  keys: { en: "Steering keys", ko: "조종 키" },
  keysMean: {
    en: "Add keys of your own. The arrow keys always steer.",
    ko: "원하는 키를 지정하세요. 방향키는 언제나 쓸 수 있습니다.",
  },
  pressKey: { en: "press a key", ko: "키를 누르세요" },
  keyTaken: {
    en: "That key has another job. Press another letter, digit or sign.",
    ko: "다른 기능에 쓰이는 키입니다. 다른 글자, 숫자, 기호를 누르세요.",
  },
  resetKeys: { en: "Back to the usual keys", ko: "기본 키로 되돌리기" },
  victory: { en: "Victory!", ko: "승리!" },
  campaignWon: (campaign: Text) => ({
    en: `${campaign.en}: the last stage is cleared. Well played.`,
    ko: `${campaign.ko}: 마지막 스테이지까지 깼습니다. 축하합니다.`,
  }),
  done: { en: "Done", ko: "마치기" },
} satisfies Messages;

export const directionText = {
  up: { en: "Up", ko: "위" },
  right: { en: "Right", ko: "오른쪽" },
  down: { en: "Down", ko: "아래" },
  left: { en: "Left", ko: "왼쪽" },
} satisfies Messages;

/** The legend: each thing on the board, and what it does. */
export const thingText = {
  snake: { en: "you", ko: "나" },
  growth: { en: "growth", ko: "성장" },
  poison: { en: "poison", ko: "독" },
  gate: { en: "gate", ko: "게이트" },
  wall: { en: "wall", ko: "벽" },
  immune: { en: "immune wall", ko: "면역 벽" },
} satisfies Messages;

export const meaningText = {
  snake: { en: "meet the mission", ko: "미션을 달성하세요" },
  growth: { en: "length + 1", ko: "길이 + 1" },
  poison: { en: "length - 1; under 3 dies", ko: "길이 - 1, 3 미만은 죽음" },
  gate: { en: "in one, out of the other", ko: "반대쪽 게이트로 나옴" },
  wall: { en: "fatal; may become a gate", ko: "죽음, 게이트가 되기도 함" },
  immune: { en: "fatal; never a gate", ko: "죽음, 게이트가 되지 않음" },
} satisfies Record<keyof typeof thingText, Text>;

export const guideText = {
  heading: { en: "How to play", ko: "게임 방법" },
  steer: (own: string) => ({
    en: `Steer with the arrows${own ? ` or ${own}` : ", WASD or hjkl"}.`,
    ko: `방향키, ${own || "WASD, hjkl"} 키로 조종합니다.`,
  }),
  steerByTouch: { en: "Swipe or use the pad to steer.", ko: "화면을 밀거나 패드를 눌러 조종합니다." },
  otherKeys: { en: "p pauses, r restarts, q leaves.", ko: "p 일시 정지, r 다시 시작, q 나가기" },
  oppositeIsFatal: { en: "The opposite key is fatal!", ko: "반대 방향 키를 누르면 죽습니다!" },
  backIsFatal: { en: "Turning straight back is fatal!", ko: "반대 방향으로 꺾으면 죽습니다!" },
  oppositeIsIgnored: { en: "The opposite key is ignored.", ko: "반대 방향 키는 무시됩니다." },
} satisfies Messages;
