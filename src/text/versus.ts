import type { Messages, Text } from "./text.js";

export const rivalText = {
  easy: { en: "Easy", ko: "초급 AI" },
  normal: { en: "Normal", ko: "중급 AI" },
  hard: { en: "Hard", ko: "고급 AI" },
} satisfies Messages;

export const rivalMeans = {
  easy: { en: "Is slow, and makes mistakes.", ko: "느긋하고 실수도 합니다." },
  normal: { en: "Races well, and keeps out of your way.", ko: "빠르지만 길을 막지는 않습니다." },
  hard: { en: "Takes your items, and cuts you off.", ko: "아이템을 가로채고 앞길을 막습니다." },
} satisfies Messages;

/** Why the snakes named are out. Korean sets the name apart, since its particles depend on the name's last sound. */
export const fateText = {
  reversed: (who: Text) => ({ en: `${who.en} turned straight back.`, ko: `${who.ko}: 역방향 입력` }),
  wall: (who: Text) => ({ en: `${who.en} hit a wall.`, ko: `${who.ko}: 벽에 충돌` }),
  body: (who: Text) => ({ en: `${who.en} got tangled up.`, ko: `${who.ko}: 자기 몸에 충돌` }),
  poisoned: (who: Text) => ({ en: `${who.en} ate too much poison.`, ko: `${who.ko}: 독을 먹고 탈락` }),
  snake: (who: Text) => ({ en: `${who.en} ran into another snake.`, ko: `${who.ko}: 다른 뱀에 충돌` }),
  "head-on": (who: Text) => ({ en: `${who.en} crashed head-on.`, ko: `${who.ko}: 정면충돌` }),
  timeout: (_who: Text) => ({ en: "Time ran out.", ko: "시간 초과" }),
} satisfies Messages;

export const versusText = {
  heading: { en: "Versus", ko: "대전" },
  means: { en: "Race a rival, or a friend beside you.", ko: "AI나 옆자리 친구와 겨룹니다." },
  rules: (rounds: number) => ({
    en: `Meet the mission first, or be the last alive. First to ${rounds} rounds wins.`,
    ko: `미션을 먼저 달성하거나 끝까지 살아남으세요. ${rounds}선승제입니다.`,
  }),
  seriesWon: (tally: Text) => ({ en: `Series won: ${tally.en}`, ko: `최종 승리: ${tally.ko}` }),
  start: { en: "Start", ko: "대전 시작" },
  opponent: (number: number) => ({ en: `Opponent ${number}`, ko: `상대 ${number}` }),
  friend: { en: "A friend", ko: "친구" },
  nobody: { en: "none", ko: "없음" },
  addRival: { en: "Up to four snakes can play.", ko: "최대 네 마리까지 함께 겨룹니다." },
  friendByKeys: (letters: Text) => ({
    en: `One keyboard: ${letters.en} on the left, the arrows on the right.`,
    ko: `한 키보드로 왼쪽은 ${letters.ko}, 오른쪽은 방향키를 씁니다.`,
  }),
  friendByTouch: {
    en: "One screen: each of you swipes on your own half.",
    ko: "화면을 반씩 나눠 각자 밀어서 조작합니다.",
  },
  arena: { en: "Arena", ko: "경기장" },
  anyStage: { en: "Choose any stage", ko: "다른 스테이지 선택" },

  you: { en: "You", ko: "나" },
  person: (number: number) => ({ en: `Player ${number}`, ko: `${number}P` }),
  letters: { en: "WASD", ko: "WASD" },
  arrows: { en: "arrows", ko: "방향키" },
  leftHalf: { en: "left half", ko: "화면 왼쪽" },
  rightHalf: { en: "right half", ko: "화면 오른쪽" },
  round: (number: number) => ({ en: `Round ${number}`, ko: `${number}라운드` }),
  toGoOnByTouch: { en: "A countdown comes before play goes on.", ko: "계속하면 카운트다운 뒤에 시작합니다." },
  tie: { en: "A tie", ko: "무승부" },
  calledOff: {
    en: "None of the rivals could finish the round.",
    ko: "남은 상대끼리 승부가 나지 않았습니다.",
  },
  youAreOut: { en: "You are out", ko: "탈락" },
  isOut: (who: Text) => ({ en: `${who.en} is out`, ko: `${who.ko} 탈락` }),
  bothOut: { en: "You are both out", ko: "둘 다 탈락" },
  skip: { en: "skip the rest", ko: "건너뛰기" },
  toSkip: { en: "Press f to skip the rest.", ko: "f를 누르면 끝까지 건너뜁니다." },
  toSkipByTouch: { en: "Fast-forward skips the rest.", ko: "빨리 감기 버튼으로 건너뜁니다." },
  youWin: { en: "You win the round", ko: "라운드 승리!" },
  wins: (who: Text) => ({ en: `${who.en} wins the round`, ko: `${who.ko} 라운드 승리` }),
  metMission: (who: Text) => ({ en: `${who.en} met the mission.`, ko: `${who.ko}: 미션 달성` }),
  youTakeSeries: { en: "You win the series!", ko: "최종 승리!" },
  takesSeries: (who: Text) => ({ en: `${who.en} wins the series`, ko: `${who.ko} 최종 승리` }),
  finalScore: (score: string) => ({ en: `Final score ${score}`, ko: `최종 점수 ${score}` }),
  stopped: { en: "Match stopped", ko: "대전 중단" },
} satisfies Messages;
