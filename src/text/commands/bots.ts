import { counted, type Messages, printable, type Text, verbatim } from "../text.js";

/** A process ends with an exit code, or else with the name of a signal or the message of an error. */
export type ProcessEnd = number | string;

export function processEnd(how: ProcessEnd): Text {
  return typeof how === "number"
    ? { en: `exit code ${how}`, ko: `종료 코드 ${how}` }
    : verbatim(printable(how));
}

/** Messages about a bot's process. */
export const botText = {
  silent: (seconds: number) => ({
    en: `the bot was silent for ${seconds} s; it must answer each playing state with one line, and flush its output (--timeout gives it longer)`,
    ko: `봇이 ${seconds}초 동안 답하지 않았습니다. playing 상태마다 한 줄로 답하고 출력을 flush해야 합니다(--timeout으로 늘릴 수 있습니다)`,
  }),
  noFirstAnswer: (seconds: number) => ({
    en: `the bot was silent for ${seconds} s after it was started; it must flush its output after each answer (if it is only slow to load, --startup gives it longer)`,
    ko: `봇이 시작된 뒤 ${seconds}초 동안 답하지 않았습니다. 답할 때마다 출력을 flush해야 합니다(준비가 오래 걸리는 봇이라면 --startup으로 늘리세요)`,
  }),
  neverAnswers: (starts: number) => ({
    en: `the bot was silent each of the ${starts} times that it was started, so it is not started again; it must flush its output after each answer`,
    ko: `봇을 ${starts}번 시작했지만 한 번도 답하지 않아 더는 시작하지 않습니다. 답할 때마다 출력을 flush해야 합니다`,
  }),
  stillLoading: (seconds: number) => ({
    en: `waiting up to ${seconds} s for the bot's first answer`,
    ko: `봇의 첫 응답을 최대 ${seconds}초까지 기다립니다`,
  }),
  cannotStart: (how: ProcessEnd) => ({
    en: `the bot could not start: it exits (${processEnd(how).en}) before it gets any input`,
    ko: `봇을 시작할 수 없습니다. 입력을 받기도 전에 종료됩니다 (${processEnd(how).ko})`,
  }),
  noSuchProgram: (how: ProcessEnd) => ({
    en: `the bot could not start: its program is missing or cannot be run (${processEnd(how).en})`,
    ko: `봇을 시작할 수 없습니다. 프로그램이 없거나 실행할 수 없습니다 (${processEnd(how).ko})`,
  }),
  answersStage: {
    en: "the bot printed more than one line for its first move, as when it also answers the stage's line; it must answer only playing states, once each",
    ko: "봇이 첫 수에 여러 줄을 출력했습니다. 스테이지 줄에도 답한 것 같습니다. playing 상태에만 한 번씩 답하세요",
  },
  answersEnding: {
    en: "the bot printed more than one line at the start of its second game, as when it also answers a game's last state; it must answer only playing states, once each",
    ko: "봇이 두 번째 판을 시작할 때 여러 줄을 출력했습니다. 끝난 게임의 마지막 상태에도 답한 것 같습니다. playing 상태에만 한 번씩 답하세요",
  },
  floods: {
    en: "the bot printed more than one line for one state; it must answer only playing states, once each (print anything else to standard error)",
    ko: "봇이 상태 하나에 여러 줄을 출력했습니다. playing 상태에만 한 번씩 답하세요(다른 출력은 표준 오류로 보내세요)",
  },
  deaf: {
    en: "the bot does not read its standard input",
    ko: "봇이 표준 입력을 읽지 않습니다",
  },
  exited: (how: ProcessEnd) => ({
    en: `the bot exited early (${processEnd(how).en}), before the game was over`,
    ko: `게임이 끝나기 전에 봇이 종료되었습니다 (${processEnd(how).ko})`,
  }),
  nonsense: (answer: string) => ({
    en: `the bot answered ${answer}; it must answer up, right, down, left or an empty line (print anything else to standard error)`,
    ko: `봇의 응답이 잘못되었습니다: ${answer}. up, right, down, left 또는 빈 줄로 답하세요(다른 출력은 표준 오류로 보내세요)`,
  }),
  at: (seed: number, tick: number, what: Text) => ({
    en: `seed ${seed}, tick ${tick}: ${what.en}`,
    ko: `시드 ${seed}, ${tick}틱: ${what.ko}`,
  }),
  stillBusy: {
    en: "the run is over; waiting for the bot to exit",
    ko: "게임이 모두 끝나 봇이 종료되기를 기다립니다",
  },
  killed: (seconds: number) => ({
    en: `the bot was still running ${seconds} s after its input ended, and was killed (--timeout gives it longer)`,
    ko: `입력이 끝난 뒤 ${seconds}초가 지나도 봇이 끝나지 않아 강제로 종료했습니다(--timeout으로 늘릴 수 있습니다)`,
  }),
  replaced: (command: string) => ({
    en: `--bot is given more than once, and only the last (${command}) plays; to compare two bots, give the other as --against`,
    ko: `--bot이 여러 번 있어 마지막 것(${command})만 플레이합니다. 두 봇을 비교하려면 다른 하나를 --against로 주세요`,
  }),
  keptSoFar: (command: string) => ({
    en: `The game so far is kept. To watch it: ${command}`,
    ko: `여기까지 저장했습니다. 리플레이 보기: ${command}`,
  }),
  earlierErrorsLeftOut: {
    en: "(the bot's earlier output is left out)",
    ko: "(봇의 앞부분 출력은 생략했습니다)",
  },
} satisfies Messages;

/** The errors of `--stdio`. */
export const requestText = {
  unknown: (line: string) => ({
    en: `${line} is not a request; send {"reset": SEED} or {"step": DIRECTION}`,
    ko: `${line}은(는) 요청이 아닙니다. {"reset": 시드} 또는 {"step": 방향}을 보내세요`,
  }),
  badSeed: (value: string, most: number) => ({
    en: `reset takes a whole number from 0 to ${most}, or null for the next seed, not ${value}`,
    ko: `reset에 ${value}은(는) 쓸 수 없습니다. 0~${most}의 정수나, 다음 시드를 뜻하는 null을 주세요`,
  }),
  badMove: (value: string) => ({
    en: `step takes "up", "right", "down", "left" or null, not ${value}`,
    ko: `step에 ${value}은(는) 쓸 수 없습니다. "up", "right", "down", "left" 또는 null을 주세요`,
  }),
  badMoves: (value: string, seats: number) => ({
    en: `step takes a list of ${seats}, a direction or null for each caller, not ${value}`,
    ko: `step에 ${value}은(는) 쓸 수 없습니다. caller마다 방향이나 null을 하나씩, 모두 ${seats}개인 목록을 주세요`,
  }),
  noGame: {
    en: 'no game is being played; send {"reset": SEED} first',
    ko: '진행 중인 게임이 없습니다. 먼저 {"reset": 시드}를 보내세요',
  },
} satisfies Messages;

/** What `sim` says of many games. */
export const runText = {
  seeds: (games: number, first: number, last: number) => ({
    en: games > 1 ? `${games} games, on seeds ${first} to ${last}` : `1 game, on seed ${first}`,
    ko: games > 1 ? `${games}판, 시드 ${first}~${last}` : `1판, 시드 ${first}`,
  }),
  stage: { en: "Stage", ko: "스테이지" },
  name: { en: "Name", ko: "이름" },
  games: { en: "Games", ko: "판 수" },
  reason: { en: "First forfeit", ko: "첫 몰수패 사유" },
  student: (place: number, total: number, name: string) => ({
    en: `Student ${place} of ${total}: ${name}`,
    ko: `학생 ${total}명 중 ${place}번째: ${name}`,
  }),
  player: { en: "Player", ko: "플레이어" },
  cleared: { en: "Cleared", ko: "클리어" },
  ticks: { en: "Ticks", ko: "틱" },
  length: { en: "Length", ko: "길이" },
  lost: { en: "Lost", ko: "실패" },
  all: { en: "All", ko: "전체" },
  autopilot: { en: "Autopilot", ko: "자동 조종" },
  against: { en: "Against", ko: "비교 대상" },
  unfinished: { en: "unfinished", ko: "미완료" },
  forfeit: { en: "forfeit", ko: "몰수패" },
  forfeited: { en: "Forfeited", ko: "몰수패" },
  moreForfeits: (count: number) => ({
    en: `Not listed: ${counted(count, "more forfeit")}.`,
    ko: `이 밖에 몰수패가 ${count}판 더 있습니다.`,
  }),
  repeats: (count: number) => ({
    en: `${counted(count, "seed")} only repeated the games of an earlier one, and ${count === 1 ? "is" : "are"} not counted.`,
    ko: `시드 ${count}개는 앞의 시드와 똑같은 게임이어서 세지 않았습니다.`,
  }),
  onSeed: (seed: number, what: Text) => ({ en: `Seed ${seed}: ${what.en}`, ko: `시드 ${seed}: ${what.ko}` }),
  ticksNote: {
    en: "Ticks is the median of the cleared games.",
    ko: "틱은 클리어한 판의 중앙값입니다.",
  },
  lostSeeds: (stage: string, seeds: string) => ({
    en: `Seeds of the first lost games${stage && ` on ${stage}`}: ${seeds}`,
    ko: `${stage && `${stage}에서 `}실패한 판의 시드(앞에서부터): ${seeds}`,
  }),
  watchOne: (command: string) => ({ en: `To watch one: ${command}`, ko: `한 판 보기: ${command}` }),
  recordToWatch: {
    en: "To watch one, add --record-lost DIR.",
    ko: "실패한 판을 보려면 --record-lost DIR을 붙이세요.",
  },
  compared: (first: string, second: string) => ({
    en: `${first} against ${second}, seed by seed:`,
    ko: `${first} 대 ${second}, 시드별 비교:`,
  }),
  clearsAlone: { en: "Only one cleared it", ko: "한쪽만 클리어" },
  clearsSooner: { en: "Cleared it sooner", ko: "더 빨리 클리어" },
  growsLonger: { en: "Grew longer", ko: "더 길게 자람" },
  better: { en: "better, beyond luck", ko: "유의미한 우세" },
  worse: { en: "worse, beyond luck", ko: "유의미한 열세" },
  luck: { en: "could be luck", ko: "우연일 수 있음" },
  same: { en: "no difference", ko: "차이 없음" },
  chanceNote: (limit: number) => ({
    en: `p is the probability of so large a difference by luck; under ${limit}, it is real.`,
    ko: `p는 우연히 이만큼 차이가 날 확률이며, ${limit} 미만이면 실제 차이로 봅니다.`,
  }),
} satisfies Messages;

export const matchText = {
  playerCount: (given: number, most: number) => ({
    en: `a match takes 2 to ${most} players, not ${given}`,
    ko: `대전에는 2~${most}명이 필요한데 ${given}명을 지정했습니다`,
  }),
  unknownPlayer: (word: string, known: string) => ({
    en: `unknown player ${word} (the players are ${known})`,
    ko: `알 수 없는 플레이어 ${word} (가능한 값: ${known})`,
  }),
  badName: (word: string, most: number) => ({
    en: `${word} needs a name of 1 to ${most} characters before the =`,
    ko: `${word}: = 앞에는 1~${most}자의 이름이 필요합니다`,
  }),
  reservedName: (name: string) => ({
    en: `${name} is one of the game's own players; choose another name`,
    ko: `${name}은(는) 게임에 이미 있는 플레이어입니다. 다른 이름을 고르세요`,
  }),
  nameTwice: (name: string) => ({
    en: `two players are named ${name}`,
    ko: `이름이 ${name}인 플레이어가 둘입니다`,
  }),
  callerNeedsStdio: {
    en: "the player caller and --stdio go together, as in: match arena/1 caller hard --stdio",
    ko: "caller 플레이어와 --stdio는 함께 써야 합니다. 예: match arena/1 caller hard --stdio",
  },
  tooManyPeople: {
    en: "one keyboard has room for two people, so human may be given twice at most",
    ko: "키보드 하나로는 두 사람까지 할 수 있어 human은 두 번까지만 쓸 수 있습니다",
  },
  peopleNeedTerminal: {
    en: "a match with a human needs a terminal to play in, but this is not a terminal (or TERM is dumb). Without one, let rivals or bots play, or try `snakegame web`.",
    ko: "human이 있는 대전에는 터미널이 필요한데, 터미널이 아니거나 TERM이 dumb입니다. 터미널 없이는 AI나 봇끼리 겨루게 하거나 `snakegame web`을 쓰세요.",
  },
  seat: (seat: number, name: string) => ({ en: `${name} (seat ${seat})`, ko: `${name} (${seat}번 자리)` }),
  wins: (name: Text) => ({ en: `${name.en} wins`, ko: `${name.ko} 승리` }),
  tie: { en: "A tie", ko: "무승부" },
  winsColumn: { en: "Wins", ko: "승" },
  byForfeit: (ending: Text) => ({ en: `${ending.en}, after a forfeit`, ko: `${ending.ko} (몰수 게임)` }),
  deathsColumn: { en: "Deaths", ko: "탈락" },
  totals: (ties: number, unfinished: number) => ({
    en: `${counted(ties, "tie")}, ${unfinished} unfinished`,
    ko: `무승부 ${ties}판, 미완료 ${unfinished}판`,
  }),
} satisfies Messages;
