import type { Messages, Text } from "./text.js";

export const campaignText = {
  classic: { en: "Classic", ko: "클래식" },
  course: { en: "Course", ko: "코스" },
  adventure: { en: "Adventure", ko: "모험" },
  endless: { en: "Endless", ko: "무한" },
  arena: { en: "Arenas", ko: "경기장" },
  daily: { en: "Daily", ko: "오늘의 스테이지" },
  mine: { en: "My stages", ko: "내 스테이지" },
  site: { en: "This site", ko: "이 사이트" },
  own: { en: "Stage", ko: "스테이지" },
  dailyName: (date: string) => ({ en: `Daily ${date}`, ko: `오늘의 스테이지 ${date}` }),
  dailyHint: {
    en: "The same stage and seed for everyone, until midnight UTC.",
    ko: "UTC 자정까지 모두가 같은 스테이지, 같은 시드로 겨룹니다.",
  },
} satisfies Messages;

/** What each part of the gallery holds, by its campaign's id. */
export const campaignNotes: Readonly<Record<string, Text>> = {
  classic: { en: "The original game: four big boards.", ko: "원작 그대로의 넓은 스테이지 4개" },
  course: {
    en: "Fourteen small stages, each a little harder.",
    ko: "조금씩 어려워지는 작은 스테이지 14개",
  },
  adventure: {
    en: "After the course: open edges, doors, clocks, puzzles.",
    ko: "코스 다음 단계: 뚫린 가장자리, 문, 제한 시간, 퍼즐",
  },
  endless: { en: "No mission: grow for as long as you can.", ko: "미션 없이 최대한 길게" },
  mine: { en: "What you have drawn, and what you were sent.", ko: "직접 만들거나 받은 스테이지" },
};

export const menuText = {
  tagline: { en: "Snake with missions", ko: "미션이 있는 스네이크" },
  continue: { en: "Continue", ko: "이어하기" },
  savedAt: (stage: Text, result: Text) => ({
    en: `${stage.en}, left after ${result.en}`,
    ko: `${stage.ko}, ${result.ko}에서 멈춤`,
  }),
  play: { en: "Play", ko: "시작" },
  stages: { en: "Stages", ko: "스테이지" },
  stagesMean: ({ earned, most }: { earned: number; most: number }) => ({
    en: `Every campaign, and your records. ${earned} of ${most} stars so far.`,
    ko: `모든 캠페인과 내 기록. 지금까지 모은 별 ${earned}/${most}`,
  }),
  make: { en: "Make a stage", ko: "스테이지 만들기" },
  makeMeans: {
    en: "Draw one, try it, and send it to a friend.",
    ko: "직접 그리고 테스트해서 친구에게 보내세요.",
  },
  settings: { en: "Settings", ko: "설정" },
  settingsMean: { en: "Language, keys and more. 언어 설정", ko: "언어, 조작 키 등. Language" },
  exportData: { en: "Export my data", ko: "데이터 내보내기" },
  exportMeans: {
    en: "Records, saves, stages and settings, as one file.",
    ko: "기록, 진행 중인 게임, 스테이지, 설정을 파일로 받습니다.",
  },
  importData: { en: "Import data", ko: "데이터 가져오기" },
  importMeans: {
    en: "Adds an exported file to what is here. Nothing is lost.",
    ko: "내보낸 파일을 지금 데이터에 합칩니다. 지워지는 것은 없습니다.",
  },
  speed: { en: "Speed", ko: "속도" },
  tickLength: (ms: number) => ({ en: `One move every ${ms} ms.`, ko: `${ms} ms마다 한 칸 움직입니다.` }),
  language: { en: "Language", ko: "언어" },
  languageName: { en: "English", ko: "한국어" },
  forgiving: { en: "Forgiving", ko: "역방향 키 무시" },
  forgivingMeans: {
    en: "When on, the opposite key is ignored instead of fatal.",
    ko: "켜면 역방향 키를 눌러도 게임 오버되지 않습니다.",
  },
  sound: { en: "Sound", ko: "소리" },
  soundMeans: {
    en: "The m key also turns the sound on and off.",
    ko: "m 키로도 소리를 켜고 끌 수 있습니다.",
  },
  on: { en: "on", ko: "켜짐" },
  off: { en: "off", ko: "꺼짐" },
  watch: { en: "Watch the autopilot", ko: "자동 조종 보기" },
  lastGame: { en: "Replay the last game", ko: "지난 게임 리플레이" },
  open: { en: "Open a file", ko: "파일 열기" },
  openMeans: {
    en: "A stage file, a plain map or a replay.",
    ko: "스테이지, 텍스트 맵, 리플레이를 엽니다.",
  },
  openOrDrop: {
    en: "A stage file, a plain map or a replay. You can also drop one on the page.",
    ko: "스테이지, 텍스트 맵, 리플레이. 끌어다 놓아도 됩니다.",
  },
  keys: { en: "Steering keys", ko: "조작 키" },
  keysMean: {
    en: "Add keys of your own. The arrow keys always steer.",
    ko: "원하는 키를 지정하세요. 방향키는 언제나 쓸 수 있습니다.",
  },
  pressKey: { en: "press a key", ko: "키를 누르세요" },
  keyTaken: {
    en: "That key is already in use. Press another letter, digit or symbol.",
    ko: "다른 기능에 쓰이는 키입니다. 다른 글자, 숫자, 기호를 누르세요.",
  },
  resetKeys: { en: "Reset to the default keys", ko: "기본 키로 초기화" },
  victory: { en: "Victory!", ko: "승리!" },
  campaignNotWon: (cleared: number, size: number) => ({
    en: `That was the last stage. You have cleared ${cleared} of ${size}.`,
    ko: `마지막 스테이지였습니다. 지금까지 ${size}개 중 ${cleared}개를 클리어했습니다.`,
  }),
  campaignWon: (campaign: Text) => ({
    en: `${campaign.en}: every stage is cleared. Well played.`,
    ko: `${campaign.ko}: 모든 스테이지 클리어! 축하합니다.`,
  }),
  watchIt: { en: "Watch this clear again.", ko: "리플레이를 봅니다." },
  upNext: (campaign: Text) => ({ en: `Up next: ${campaign.en}`, ko: `다음 캠페인: ${campaign.ko}` }),
  done: { en: "Done", ko: "완료" },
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
  poison: { en: "length - 1; under 3 dies", ko: "길이 - 1, 3 미만이면 끝" },
  gate: { en: "in one, out of the other", ko: "반대쪽 게이트로 나옴" },
  wall: { en: "fatal; may become a gate", ko: "닿으면 게임 오버" },
  immune: { en: "fatal; never a gate", ko: "게이트가 생기지 않는 벽" },
} satisfies Record<keyof typeof thingText, Text>;

export const guideText = {
  heading: { en: "How to play", ko: "게임 방법" },
  steer: (own: string) => ({
    en: `Steer with the arrows${own ? ` or ${own}` : ", WASD or hjkl"}.`,
    ko: `방향키, ${own || "WASD, hjkl"} 키로 움직입니다.`,
  }),
  steerByTouch: { en: "Steer by swipes or the arrow pad.", ko: "화면을 밀거나 방향 패드로 움직입니다." },
  otherKeys: (hurry: boolean) => ({
    en: `p pauses, ${hurry ? "f hurries" : "r restarts"}, q leaves.`,
    ko: `p 일시 정지, ${hurry ? "f 가속" : "r 다시 시작"}, q 나가기`,
  }),
  oppositeIsFatal: { en: "The opposite key is fatal!", ko: "역방향 키를 누르면 게임 오버!" },
  backIsFatal: { en: "Swiping straight back is fatal!", ko: "역방향으로 밀면 게임 오버!" },
  oppositeIsIgnored: { en: "The opposite key is ignored.", ko: "역방향 키는 무시됩니다." },
} satisfies Messages;
