import type { Messages, Text } from "./text.js";

export const causeText = {
  reversed: { en: "You turned back on yourself.", ko: "역방향으로 꺾었습니다." },
  wall: { en: "You hit a wall.", ko: "벽에 부딪혔습니다." },
  body: { en: "You ran into your own body.", ko: "자기 몸에 부딪혔습니다." },
  poisoned: { en: "Poison made you too short.", ko: "독을 먹고 너무 짧아졌습니다." },
  snake: { en: "You ran into another snake.", ko: "다른 뱀과 부딪혔습니다." },
  "head-on": { en: "You met another snake head-on.", ko: "다른 뱀과 정면으로 부딪혔습니다." },
  timeout: { en: "Time ran out.", ko: "시간이 다 됐습니다." },
} satisfies Messages;

export const goalText = {
  length: { en: "length", ko: "길이" },
  growth: { en: "growth", ko: "성장" },
  poison: { en: "poison", ko: "독" },
  gates: { en: "gates", ko: "게이트" },
  ticks: { en: "survive", ko: "생존" },
} satisfies Messages;

export const speedText = {
  classic: { en: "classic", ko: "기본" },
  brisk: { en: "brisk", ko: "조금 빠름" },
  fast: { en: "fast", ko: "빠름" },
  wild: { en: "wild", ko: "아주 빠름" },
} satisfies Messages;

export const gameText = {
  hangulIsLate: {
    en: "Hangul keys arrive late. Switch to English, or use the arrows.",
    ko: "한글 입력 중에는 키가 늦게 들어옵니다. 한/영 키를 누르거나 방향키를 쓰세요.",
  },
  score: { en: "Score", ko: "점수" },
  mission: { en: "Mission", ko: "미션" },
  lengthAndBest: { en: "length / best", ko: "현재/최대 길이" },
  time: { en: "time", ko: "시간" },
  timeLeft: { en: "time left", ko: "남은 시간" },
  seconds: (seconds: string) => ({ en: `${seconds} s`, ko: `${seconds}초` }),
  ticks: (ticks: number, time: Text) => ({
    en: `${ticks} ${ticks === 1 ? "tick" : "ticks"}, ${time.en}`,
    ko: `${ticks}틱, ${time.ko}`,
  }),
  length: (length: number) => ({ en: `length ${length}`, ko: `길이 ${length}` }),
  fillTheFloor: { en: "fill the floor", ko: "바닥 채우기" },
  seed: (seed: number) => ({ en: `seed ${seed}`, ko: `시드 ${seed}` }),
  atSpeed: (speed: Text) => ({ en: `${speed.en} speed`, ko: `속도 ${speed.ko}` }),
  forgiving: (speed: Text) => ({ en: `${speed.en}, forgiving`, ko: `${speed.ko}, 역방향 키 무시` }),
  place: (campaign: Text, number: number, size: number) => ({
    en: `${campaign.en} ${number}/${size}`,
    ko: `${campaign.ko} ${number}/${size}`,
  }),

  ready: { en: "Ready", ko: "준비" },
  toStart: { en: "Press a direction key or Space to start.", ko: "방향키나 Space를 누르면 시작합니다." },
  toStartByTouch: { en: "Swipe anywhere to start.", ko: "화면 어디든 밀면 시작합니다." },
  byPadOrSwipe: { en: "Tap an arrow, or swipe the board.", ko: "화살표를 누르거나 맵을 미세요." },
  paused: { en: "Paused", ko: "일시 정지" },
  toGoOn: { en: "Press a direction key or Space to go on.", ko: "방향키나 Space를 누르면 계속합니다." },
  toGoOnByTouch: { en: "Swipe anywhere to go on.", ko: "화면 어디든 밀면 계속합니다." },
  notBackwards: {
    en: "Not backwards! Go ahead, or turn.",
    ko: "뒤로는 갈 수 없습니다! 앞이나 옆으로 가세요.",
  },
  restart: { en: "Restart?", ko: "다시 시작할까요?" },
  restartLoses: { en: "This game will be lost.", ko: "지금까지의 진행이 사라집니다." },
  cleared: { en: "Stage cleared", ko: "스테이지 클리어" },
  gameOver: { en: "Game over", ko: "게임 오버" },
  you: (result: Text) => ({ en: `You: ${result.en}`, ko: `나: ${result.ko}` }),
  autopilotTook: (result: Text) => ({ en: `Autopilot: ${result.en}`, ko: `자동 조종: ${result.ko}` }),
  notCleared: { en: "not cleared", ko: "실패" },
  stillPlaying: { en: "...", ko: "..." },
  newRecord: { en: "New record!", ko: "신기록!" },
  newRecordUnsaved: { en: "New record, but not saved yet.", ko: "신기록이지만 아직 저장하지 못했습니다." },
  best: (result: Text) => ({ en: `Best: ${result.en}`, ko: `최고 기록: ${result.ko}` }),

  replay: { en: "Replay", ko: "리플레이" },
  autopilot: { en: "Autopilot", ko: "자동 조종" },
  atTick: (tick: number, last: number | null) => ({
    en: `Tick ${tick}${last === null ? "" : ` of ${last}`}`,
    ko: `${tick}${last === null ? "" : ` / ${last}`}틱`,
  }),
} satisfies Messages;

/** What a key does, as the line of keys and the buttons say it. */
export const actionText = {
  steer: { en: "steer", ko: "이동" },
  start: { en: "start", ko: "시작" },
  pause: { en: "pause", ko: "일시 정지" },
  goOn: { en: "go on", ko: "계속" },
  restart: { en: "restart", ko: "다시 시작" },
  leave: { en: "leave", ko: "나가기" },
  next: { en: "next", ko: "다음" },
  finish: { en: "finish", ko: "완료" },
  again: { en: "play again", ko: "다시 하기" },
  replay: { en: "replay", ko: "리플레이" },
  mute: { en: "mute", ko: "소리 끄기" },
  unmute: { en: "sound on", ko: "소리 켜기" },
  share: { en: "share", ko: "공유" },
  copyCode: { en: "code", ko: "코드" },
  retry: { en: "retry", ko: "재도전" },
  reallyRestart: { en: "yes, restart", ko: "처음부터 다시" },
  hurry: { en: "hurry", ko: "가속" },
  unhurry: { en: "slow down", ko: "가속 해제" },
  race: { en: "race best", ko: "기록 대결" },
  beat: { en: "beat it", ko: "도전" },
  more: { en: "more", ko: "더 보기" },
  versus: { en: "versus", ko: "대전" },
  nextRound: { en: "next round", ko: "다음 라운드" },
  rematch: { en: "rematch", ko: "재대결" },
  confirm: { en: "done", ko: "확인" },
  play: { en: "play", ko: "재생" },
  step: { en: "step", ko: "한 틱" },
  seek: { en: "seek", ko: "이동" },
  speed: { en: "speed", ko: "속도" },
  move: { en: "move", ko: "이동" },
  change: { en: "change", ko: "바꾸기" },
  choose: { en: "choose", ko: "선택" },
  playStage: { en: "play", ko: "플레이" },
  back: { en: "back", ko: "뒤로" },
  cancel: { en: "cancel", ko: "취소" },
  quit: { en: "quit", ko: "종료" },
} satisfies Messages;
