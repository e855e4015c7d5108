import type { Messages, Text } from "../text.js";

export const helpText = {
  usage: { en: "Usage:", ko: "사용법:" },
  commands: { en: "Commands:", ko: "명령:" },
  options: { en: "Options:", ko: "옵션:" },
  players: {
    en: 'A PLAYER is easy, normal, hard, bot:COMMAND or moves:TEXT, and may be named, as in "kim=bot:python3 kim.py". A bot can do anything that you can, so run only those that you trust.',
    ko: 'PLAYER는 easy, normal, hard, bot:COMMAND, moves:TEXT이며 "kim=bot:python3 kim.py"처럼 이름을 붙일 수 있습니다. 봇은 사용자의 권한으로 실행되니 믿을 수 있는 것만 실행하세요.',
  },
  stages: {
    en: 'A STAGE is a built-in name (classic/2, course/7, endless, daily, daily-puzzle), a stage file, a plain map or a share code. "snakegame COMMAND --help" tells you more.',
    ko: 'STAGE는 내장 이름(classic/2, course/7, endless, daily, daily-puzzle), 스테이지 파일, 텍스트 맵 또는 공유 코드입니다. 자세한 내용은 "snakegame 명령 --help"로 보세요.',
  },
} satisfies Messages;

export const commandText = {
  title: {
    en: "Snake with missions. With no command, it opens the title screen.",
    ko: "미션이 있는 스네이크. 명령 없이 실행하면 타이틀 화면을 엽니다.",
  },
  play: {
    en: "Play a campaign (course, adventure, puzzles, classic), a STAGE or a folder",
    ko: "캠페인(course, adventure, puzzles, classic), STAGE 또는 폴더를 플레이합니다",
  },
  list: { en: "List the built-in stages", ko: "내장 스테이지를 나열합니다" },
  sim: {
    en: "Let a bot play a STAGE or a campaign, with no screen and no clock",
    ko: "봇이 STAGE나 캠페인을 화면 없이 최고 속도로 플레이합니다",
  },
  match: {
    en: "Play a match of 2 to 4, each a human or another PLAYER",
    ko: "human이나 다른 PLAYER 2~4명이 대전합니다",
  },
  tournament: {
    en: "Let every pair of PLAYERs play on a STAGE or campaign, and rate them",
    ko: "모든 PLAYER가 STAGE나 캠페인에서 서로 겨루고, 레이팅을 매깁니다",
  },
  check: {
    en: "Find a stage's problems, and whether it can be cleared",
    ko: "스테이지의 문제를 찾고 클리어할 수 있는지 확인합니다",
  },
  solve: {
    en: "Find a stage's shortest solution, or prove that it has none",
    ko: "스테이지의 최단 풀이를 찾거나, 풀 수 없음을 증명합니다",
  },
  generate: { en: "Print a new puzzle, as a stage file", ko: "새 퍼즐을 만들어 스테이지 파일로 출력합니다" },
  convert: { en: "Turn a plain map into a stage file", ko: "텍스트 맵을 스테이지 파일로 바꿉니다" },
  edit: { en: "Draw a stage", ko: "스테이지를 그립니다" },
  replay: {
    en: 'Watch or check a replay: a file, a share code or "last"',
    ko: '리플레이(파일, 공유 코드, "last")를 보거나 검증합니다',
  },
  share: {
    en: 'Print a code for a STAGE, a folder of them, a replay or "last"',
    ko: 'STAGE, 스테이지 폴더, 리플레이 또는 "last"의 공유 코드를 출력합니다',
  },
  scores: { en: "Show your records", ko: "기록을 보여 줍니다" },
  export: {
    en: "Write all your records, saves, stages and settings to one file",
    ko: "기록, 진행 중인 게임, 내 스테이지, 설정을 파일 하나로 내보냅니다",
  },
  import: { en: "Merge an exported file into your data", ko: "내보낸 파일을 가져와 기존 데이터와 합칩니다" },
  web: {
    en: "Serve the browser game with your stages, or write it as files",
    ko: "내 스테이지를 넣은 브라우저 게임을 열거나 파일로 저장합니다",
  },
} satisfies Messages;

export const optionText = {
  seed: {
    en: "Seed, 0 to 4294967295 (default: the stage's, or random)",
    ko: "시드, 0~4294967295 (기본: 고정 시드 또는 무작위)",
  },
  speed: {
    en: "classic (500 ms), brisk (250), fast (150), wild (90), or a tick's length, 20 to 2000",
    ko: "classic(500 ms), brisk(250), fast(150), wild(90) 또는 틱의 길이 20~2000",
  },
  forgiving: { en: "Ignore the opposite key instead of dying", ko: "역방향 키를 무시합니다" },
  ascii: { en: "Draw with ASCII characters only", ko: "ASCII 문자로만 그립니다" },
  legend: {
    en: "What a plain map's symbols mean: 8=wall,9=floor",
    ko: "텍스트 맵 기호의 뜻: 8=wall,9=floor",
  },
  moves: {
    en: "Steer by one letter a tick: U R D L, or . for none",
    ko: "틱마다 한 글자로 조종: U R D L, 직진은 .",
  },
  autopilot: { en: "Let the autopilot steer", ko: "자동 조종에 맡깁니다" },
  bot: { en: "Let this program steer", ko: "이 프로그램이 조종합니다" },
  stdio: {
    en: "Take reset and step requests from standard input, as JSON lines",
    ko: "표준 입력에서 reset, step 요청을 JSON 줄로 받습니다",
  },
  against: {
    en: "Compare with this bot, on the same seeds",
    ko: "같은 시드에서 이 봇과 비교합니다",
  },
  timeout: {
    en: "A bot's time to answer, and to exit; 0 for no limit (default: 5)",
    ko: "봇의 응답과 종료를 기다리는 시간, 0이면 무제한 (기본: 5)",
  },
  startup: {
    en: "A bot's time for its first answer, which includes loading; 0 for no limit (default: 30)",
    ko: "봇이 실행되어 첫 응답을 할 때까지 기다리는 시간, 0이면 무제한 (기본: 30)",
  },
  each: {
    en: "Take each sub-folder of DIR as one student, and print a row for each",
    ko: "DIR의 하위 폴더 하나를 학생 한 명으로 보고, 학생마다 한 줄씩 출력합니다",
  },
  run: {
    en: "With --each: the command that starts a bot, run in each student's folder",
    ko: "--each와 함께: 학생 폴더마다 그 안에서 실행할 봇 명령",
  },
  maps: {
    en: "With --each: how many different maps a student needs (default: 1)",
    ko: "--each와 함께: 학생마다 내야 하는 서로 다른 맵의 수 (기본: 1)",
  },
  again: {
    en: "With --out: play this player's games again; give it once for each player",
    ko: "--out과 함께: 이 플레이어의 게임을 다시 합니다. 여러 번 쓸 수 있습니다",
  },
  csv: { en: "Print the table as CSV, for a spreadsheet", ko: "표를 스프레드시트용 CSV로 출력합니다" },
  seconds: {
    en: "The time limit for each stage; then it prints the best so far (default: 10)",
    ko: "스테이지마다 쓸 시간. 지나면 그때까지의 결과를 냅니다 (기본: 10)",
  },
  grade: { en: "How hard, from 1 to 5 (default: 3)", ko: "난이도, 1~5 (기본: 3)" },
  watch: { en: "Show the game in the terminal", ko: "게임을 터미널에 보여 줍니다" },
  "record-lost": {
    en: "Write the replay of each game that is not cleared into DIR",
    ko: "클리어하지 못한 판의 리플레이를 DIR에 저장합니다",
  },
  "max-ticks": {
    en: "Stop a game after N ticks (default: 10000)",
    ko: "N틱 뒤에 게임을 멈춥니다 (기본: 10000)",
  },
  games: { en: "Play N games, on consecutive seeds", ko: "연속된 시드로 N판을 합니다" },
  jobs: {
    en: "Play N games at once (default: one CPU core for each bot)",
    ko: "N판을 동시에 합니다 (기본: 봇마다 코어가 하나씩 돌아가는 만큼)",
  },
  record: { en: "Write the game's replay to FILE", ko: "리플레이를 FILE에 저장합니다" },
  json: { en: "Print JSON", ko: "JSON으로 출력합니다" },
  summary: { en: "Print one JSON object for all the games", ko: "모든 판을 JSON 객체 하나로 요약합니다" },
  out: {
    en: "The folder to write into; for share, the file to write: NAME.html holds the game too",
    ko: "저장할 폴더 (share에서는 저장할 파일, 이름.html에는 게임도 들어갑니다)",
  },
  strict: {
    en: "Fail on warnings too, look into sub-folders, and find maps that are the same",
    ko: "경고도 실패로 치고, 하위 폴더까지 살피며, 똑같은 맵을 찾습니다",
  },
  solution: {
    en: "Send a puzzle's last game or record with its moves, which are otherwise left out",
    ko: "퍼즐의 마지막 게임이나 기록을 풀이와 함께 보냅니다 (기본: 퍼즐만)",
  },
  verify: { en: "Only check that the replay is valid", ko: "재생하지 않고 검증만 합니다" },
  port: {
    en: "The port, or 0 for any free one (default: 8421)",
    ko: "포트, 0이면 아무 빈 포트 (기본: 8421)",
  },
  host: {
    en: "Open it to the local network, and show a QR code",
    ko: "같은 네트워크에 공개하고 QR 코드를 보여 줍니다",
  },
  lang: { en: "Language (default: the locale's)", ko: "언어 (기본: 로케일)" },
  help: { en: "Show this help", ko: "이 도움말을 보여 줍니다" },
  version: { en: "Show the version", ko: "버전을 보여 줍니다" },
} satisfies Messages;

/** Help for the options that have a different meaning in one command. */
export const ownOptionText: {
  readonly [Command in keyof typeof commandText]?: Partial<Record<keyof typeof optionText, Text>>;
} = {
  match: {
    stdio: {
      en: "Steer each PLAYER that is given as caller by reset and step requests on standard input, as JSON lines",
      ko: "caller로 지정한 PLAYER를 표준 입력의 reset, step 요청(JSON 줄)으로 조종합니다",
    },
    "record-lost": {
      en: "Write the replay of each game that the first PLAYER does not win into DIR",
      ko: "첫 PLAYER가 이기지 못한 판의 리플레이를 DIR에 저장합니다",
    },
  },
  solve: {
    seed: {
      en: "Seed, 0 to 4294967295 (default: the stage's or the replay's, or 0)",
      ko: "시드, 0~4294967295 (기본: 스테이지나 리플레이의 시드, 없으면 0)",
    },
  },
  tournament: {
    games: {
      en: "An even number of games for each pair on each stage: N/2 seeds, each from both seats (default: 10)",
      ko: "스테이지와 대진마다 할 판 수(짝수). 시드 N/2개를 자리를 바꿔 가며 합니다 (기본: 10)",
    },
    out: {
      en: "Keep results, replays and reports in this folder; a later run plays only what is missing or changed",
      ko: "결과, 리플레이, 보고서를 이 폴더에 저장합니다. 다시 실행하면 남은 게임과 바뀐 봇의 게임만 합니다",
    },
  },
};
