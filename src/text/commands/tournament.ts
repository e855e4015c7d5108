import { counted, type Messages, type Text } from "../text.js";
import { type ProcessEnd, processEnd } from "./bots.js";

export const tournamentText = {
  playerCount: (given: number, most: number) => ({
    en: `a tournament takes 2 to ${most} players, not ${given}`,
    ko: `토너먼트에는 2~${most}명이 필요한데 ${given}명을 지정했습니다`,
  }),
  noPeople: {
    en: "a tournament is for rivals and bots; a human can play in a match",
    ko: "토너먼트에는 AI와 봇만 참가합니다. human은 match에서 쓰세요",
  },
  evenNumber: {
    en: "an even number, as each seed is played from both seats",
    ko: "짝수(시드마다 자리를 바꿔 두 판)",
  },
  tooManyGames: (games: number, most: number) => ({
    en: `that makes ${games} games, and a tournament has ${most} at most`,
    ko: `모두 ${games}판이 됩니다. 토너먼트는 ${most}판까지 할 수 있습니다`,
  }),
  nothingPlayed: {
    en: "Nothing was played. Fix the command, or leave that player out.",
    ko: "게임을 시작하지 않았습니다. 명령을 고치거나 그 플레이어를 빼세요.",
  },
  notStarted: { en: "did not start", ko: "실행 실패" },
  whoDidNotStart: (names: string) => ({
    en: `These did not start, and so forfeited: ${names}`,
    ko: `실행되지 않아 몰수패한 플레이어: ${names}`,
  }),
  noSuchPlayer: (name: string) => ({
    en: `--again: no player is named ${name}`,
    ko: `--again: 이름이 ${name}인 플레이어가 없습니다`,
  }),
  otherTerms: (path: string, terms: Text) => ({
    en: `${path} belongs to another tournament, which differs in ${terms.en}. Give the same arguments to continue it, or another --out to start a new one.`,
    ko: `${path}: 설정이 다른 토너먼트의 결과입니다(다른 점: ${terms.ko}). 이어서 하려면 전과 같은 인자를 쓰고, 새로 하려면 --out에 다른 폴더를 지정하세요.`,
  }),
  tooLarge: {
    en: "this is longer than 4 MiB, so no tournament wrote it; remove it, or give --out another folder",
    ko: "4 MiB보다 길어 토너먼트가 쓴 내용이 아닙니다. 지우거나 --out에 다른 폴더를 지정하세요",
  },
  damagedLines: (count: number) => ({
    en: `skipped, because it is not a result of this tournament (${counted(count, "such line")}); any game that is missing is played again`,
    ko: `이 토너먼트의 결과가 아니어서 건너뜁니다(모두 ${count}줄). 빠진 게임은 다시 합니다`,
  }),
  playingAgain: (names: string) => ({
    en: `These players have changed or were named with --again, so their games are played again: ${names}`,
    ko: `봇이 바뀌었거나 --again으로 지정된 플레이어의 게임을 다시 합니다: ${names}`,
  }),
  kept: (kept: number, total: number) =>
    kept < total
      ? {
          en: `Continuing: ${kept} of ${total} games are kept from earlier, and ${total - kept} will be played.`,
          ko: `이어서 합니다. ${total}판 중 ${kept}판은 이전 결과를 쓰고, ${total - kept}판을 새로 합니다.`,
        }
      : {
          en: `Nothing is played: ${kept} of ${total} games are kept from earlier. --again NAME plays a player's games again.`,
          ko: `새로 할 게임이 없습니다. ${total}판 모두 이전 결과입니다. 다시 하려면 --again 이름을 붙이세요.`,
        },
  unfinished: (played: number, total: number) => ({
    en: `This table is not final: only ${played} of ${total} games have been played.`,
    ko: `최종 결과가 아닙니다. ${total}판 중 ${played}판만 끝났습니다.`,
  }),
  repeated: (games: number) => ({
    en: `The ratings leave out ${counted(games, "game")} that repeated another move for move.`,
    ko: `다른 판과 똑같이 진행된 ${games}판은 레이팅 계산에서 뺐습니다.`,
  }),
  progress: (played: number, total: number, timeLeft: string) => ({
    en: `${played}/${total} games${timeLeft && `, about ${timeLeft} left`}`,
    ko: `${played}/${total}판${timeLeft && `, 약 ${timeLeft} 남음`}`,
  }),
  stopped: (played: number, total: number) => ({
    en: `Stopped after ${played} of ${total} games. With --out DIR, you can continue a stopped run later.`,
    ko: `${total}판 중 ${played}판에서 멈췄습니다. --out DIR을 붙이면 멈춘 곳에서 이어서 할 수 있습니다.`,
  }),
  stoppedAndKept: (played: number, total: number, hasAgain: boolean) => ({
    en: `Stopped after ${played} of ${total} games, which are kept. The same command${hasAgain ? " without --again" : ""} continues from here.`,
    ko: `${total}판 중 ${played}판을 저장하고 멈췄습니다. ${hasAgain ? "--again만 뺀 " : ""}같은 명령으로 이어서 할 수 있습니다.`,
  }),
  workerEnded: (how: ProcessEnd) => ({
    en: `a process that plays the games ended (${processEnd(how).en}), so the tournament is stopped`,
    ko: `게임을 진행하던 프로세스가 종료되어(${processEnd(how).ko}) 토너먼트를 멈춥니다`,
  }),
  terms: (total: number, games: number, stages: string) => ({
    en: `${total} games: ${games} for each pair on ${stages}`,
    ko: `모두 ${total}판: ${stages}에서 대진마다 ${games}판씩`,
  }),
  seeds: (first: number, last: number) => ({
    en: first === last ? `with seed ${first}` : `with seeds ${first} to ${last}`,
    ko: first === last ? `시드 ${first}` : `시드 ${first}~${last}`,
  }),
  interval: (low: number, high: number) => ({ en: `${low} to ${high}`, ko: `${low}~${high}` }),
  tooClose: (mayMoreHelp: boolean) => ({
    en: `These players are too close to rank with confidence${mayMoreHelp ? "; more --games may help" : ""}:`,
    ko: `차이가 작아 순위를 단정할 수 없는 플레이어${mayMoreHelp ? "(--games를 늘려 보세요)" : ""}:`,
  }),
  pair: (first: string, second: string) => ({ en: `${first} and ${second}`, ko: `${first}, ${second}` }),
  allApart: {
    en: "Each player leads the next by more than luck.",
    ko: "순위 간의 차이가 모두 통계적으로 유의미합니다.",
  },
  forfeited: (name: string, games: number) => ({
    en: `${name} forfeited ${counted(games, "game")}`,
    ko: `${name}: ${games}판 몰수패`,
  }),
  game: (first: string, second: string, stage: string) => ({
    en: `${first} against ${second} on ${stage}`,
    ko: `${first} 대 ${second}, ${stage}`,
  }),
  watchIt: (command: string) => ({ en: `To watch it: ${command}`, ko: `이 판 보기: ${command}` }),
  allForfeits: (path: string) => ({
    en: `Every forfeit is in ${path}, with its reason, seed and standard error.`,
    ko: `모든 몰수패의 이유, 시드, 표준 오류는 ${path}에 있습니다.`,
  }),
  wroteReport: (page: string, table: string) => ({
    en: `\nThe report, with games to watch: ${page}\nThe table, for a spreadsheet: ${table}`,
    ko: `\n보고서와 게임 보기: ${page}\n스프레드시트용 표: ${table}`,
  }),
} satisfies Messages;

/** The names of the settings that must be unchanged for a tournament to resume in its folder. */
export const resumeSettingName = {
  stages: { en: "its stages or --seed", ko: "스테이지 또는 --seed" },
  maxTicks: { en: "--max-ticks", ko: "--max-ticks" },
  timeout: { en: "--timeout", ko: "--timeout" },
} satisfies Messages;

export const columnText = {
  rank: { en: "Rank", ko: "순위" },
  rating: { en: "Rating", ko: "레이팅" },
  interval: { en: "95% interval", ko: "95% 구간" },
  wins: { en: "Wins", ko: "승" },
  losses: { en: "Losses", ko: "패" },
  ties: { en: "Ties", ko: "무" },
  forfeits: { en: "Forfeits", ko: "몰수패" },
} satisfies Messages;

/** The words of a tournament's index.html. */
export const reportText = {
  title: { en: "Snake tournament", ko: "스네이크 토너먼트" },
  closeNote: {
    en: "≈ marks two players who are too close to rank with confidence.",
    ko: "≈는 두 플레이어의 차이가 작아 순위를 단정할 수 없다는 뜻입니다.",
  },
  scaleNote: (mean: number) => ({
    en: `The mean rating is ${mean}, and a lead of 400 means odds of 10 to 1.`,
    ko: `평균 레이팅은 ${mean}이고, 400점 높은 쪽이 10 대 1로 이긴다는 뜻입니다.`,
  }),
  whoBeatWhom: { en: "Who beat whom", ko: "상대 전적" },
  gridNote: {
    en: "Wins and losses of the player on the left. Click a score to see its games.",
    ko: "왼쪽 플레이어의 승:패입니다. 누르면 그 대진의 게임으로 갑니다.",
  },
  games: { en: "Games to watch", ko: "게임 보기" },
  gamesNote: {
    en: "Click a letter to watch a game that the first player won, lost or tied. An outlined letter marks a forfeit.",
    ko: "글자를 누르면 게임이 재생됩니다. 승, 패, 무는 앞 플레이어 기준이고, 테두리만 있는 것은 몰수 게임입니다.",
  },
  someGames: (shown: number, total: number) => ({
    en: `These are ${shown} of each pair's ${total}; the folder "replays" has them all.`,
    ko: `대진마다 ${total}판 중 ${shown}판이며, 전체는 replays 폴더에 있습니다.`,
  }),
  gameTitle: (number: number, stage: string, seed: number) => ({
    en: `Game ${number}: ${stage}, seed ${seed}`,
    ko: `${number}번 게임: ${stage}, 시드 ${seed}`,
  }),
  forfeiter: (name: string) => ({ en: `Forfeit: ${name}`, ko: `몰수패: ${name}` }),
  won: { en: "W", ko: "승" },
  lost: { en: "L", ko: "패" },
  tied: { en: "T", ko: "무" },
  watch: { en: "Watch", ko: "보기" },
} satisfies Messages;
