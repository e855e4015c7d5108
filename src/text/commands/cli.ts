import { counted, type Messages, type Text } from "../text.js";

export const usageText = {
  unknownCommand: (word: string) => ({ en: `unknown command ${word}`, ko: `알 수 없는 명령 ${word}` }),
  unknownOption: (word: string) => ({ en: `unknown option ${word}`, ko: `알 수 없는 옵션 ${word}` }),
  perhaps: (mistake: Text, meant: string) => ({
    en: `${mistake.en}; did you mean "${meant}"?`,
    ko: `${mistake.ko}. 혹시 "${meant}"인가요?`,
  }),
  needsValue: (option: string) => ({ en: `${option} needs a value`, ko: `${option}에는 값이 필요합니다` }),
  takesNoValue: (option: string) => ({
    en: `${option} takes no value`,
    ko: `${option}에는 값을 줄 수 없습니다`,
  }),
  badValue: (option: string, value: string, wanted: Text) => ({
    en: `${option} takes ${wanted.en}, not ${value}`,
    ko: `${option}에 ${value}은(는) 쓸 수 없습니다. 가능한 값: ${wanted.ko}`,
  }),
  wholeNumber: (least: number, most: number) => ({
    en: `a whole number from ${least} to ${most}`,
    ko: `${least}~${most}의 정수`,
  }),
  speeds: (names: string, least: number, most: number) => ({
    en: `${names}, or a tick's length in ms from ${least} to ${most}`,
    ko: `${names} 또는 틱의 길이 ${least}~${most}(ms)`,
  }),
  seconds: (most: number) => ({
    en: `seconds up to ${most}, or 0 for no limit`,
    ko: `${most} 이하의 초 또는 0(무제한)`,
  }),
  languages: { en: "en or ko", ko: "en 또는 ko" },
  moves: { en: "the letters U, R, D and L, and . for no turn", ko: "U, R, D, L 또는 .(직진)" },
  someText: { en: "some text", ko: "비어 있지 않은 문자열" },
  missingOperand: (operand: string) => ({ en: `${operand} is missing`, ko: `${operand} 인자가 없습니다` }),
  extraOperand: (word: string) => ({
    en: `${word} is one argument too many`,
    ko: `${word}: 인자가 너무 많습니다`,
  }),
  oneDriver: {
    en: "give exactly one of --moves, --autopilot, --bot, --each and --stdio",
    ko: "--moves, --autopilot, --bot, --each, --stdio 중 하나만 주세요",
  },
  notTogether: (first: string, second: string) => ({
    en: `${first} and ${second} cannot be used together`,
    ko: `${first}, ${second} 옵션은 함께 쓸 수 없습니다`,
  }),
  onlyWith: (given: string, needed: string) => ({
    en: `${given} needs ${needed} too`,
    ko: `${given} 옵션을 쓰려면 ${needed} 옵션도 필요합니다`,
  }),
  seeHelp: (command: string) => ({ en: `See "${command} --help".`, ko: `"${command} --help"를 참고하세요.` }),
} satisfies Messages;

export const cliText = {
  crashed: (detail: string) => ({
    en: `snakegame hit a bug of its own (${detail}). SNAKEGAME_DEBUG=1 shows where; please report it.`,
    ko: `snakegame 자체의 버그입니다 (${detail}). SNAKEGAME_DEBUG=1로 위치를 볼 수 있습니다. 제보해 주세요.`,
  }),
  cannotPrint: (why: Text) => ({
    en: `cannot write the output: ${why.en}`,
    ko: `출력할 수 없습니다: ${why.ko}`,
  }),
  needsTerminal: {
    en: "snakegame needs a terminal to play in, but this is not a terminal (or TERM is dumb). Without one, try `snakegame sim` or `snakegame web`.",
    ko: "플레이하려면 터미널이 필요합니다. 지금은 터미널이 아니거나 TERM이 dumb입니다. 터미널 없이는 `snakegame sim`이나 `snakegame web`을 쓰세요.",
  },
  noSuchStage: (name: string) => ({
    en: `there is no built-in stage ${name} ("snakegame list" shows them)`,
    ko: `${name}(이)라는 내장 스테이지가 없습니다. "snakegame list"로 확인하세요`,
  }),
  builtInNotEditable: (name: string) => ({
    en: `${name} is built in; to edit a copy, first run: snakegame convert ${name} --out .`,
    ko: `${name}은(는) 내장 스테이지입니다. 사본을 편집하려면 먼저 실행하세요: snakegame convert ${name} --out .`,
  }),
  manyStages: (target: string, count: number) => ({
    en: `${target} holds ${count} stages; name one of them ("snakegame convert --out" splits a file of maps)`,
    ko: `${target}에는 스테이지가 ${count}개 있습니다. 하나만 지정하세요(여러 맵이 든 파일은 "snakegame convert --out"으로 나눕니다)`,
  }),
  codeOfStage: {
    en: 'this share code holds a stage, not a replay; open it with "snakegame play"',
    ko: '이 공유 코드에는 리플레이가 아니라 스테이지가 들어 있습니다. "snakegame play"로 여세요',
  },
  noLastGame: { en: "no game has been played yet", ko: "아직 플레이한 게임이 없습니다" },
  noRecords: {
    en: "No records yet. Clear a stage to set one.",
    ko: "아직 기록이 없습니다. 스테이지를 클리어해 보세요.",
  },
  recordColumns: { en: "Stage|Name|Speed|Best|Date", ko: "스테이지|이름|속도|기록|날짜" },
  result: (outcome: Text, ticks: number, seed: number) => ({
    en: `${outcome.en} (${counted(ticks, "tick")}, seed ${seed})`,
    ko: `${outcome.ko} (${ticks}틱, 시드 ${seed})`,
  }),
  unfinished: { en: "Unfinished", ko: "미완료" },
  verified: { en: "The replay is valid.", ko: "리플레이 검증을 통과했습니다." },
  serving: (address: string) => ({
    en: `Open ${address} in a browser. Ctrl-C stops the server.`,
    ko: `브라우저에서 ${address} 주소를 여세요. Ctrl-C로 서버를 멈춥니다.`,
  }),
  portInUse: (port: number) => ({
    en: `port ${port} is in use; choose another with --port, or --port 0 for any free one`,
    ko: `${port}번 포트는 사용 중입니다. --port로 다른 포트를 고르거나 --port 0으로 빈 포트를 쓰세요`,
  }),
  cannotServe: (port: number, why: Text) => ({
    en: `cannot listen on port ${port}: ${why.en}; choose another with --port`,
    ko: `${port}번 포트를 열 수 없습니다: ${why.ko}. --port로 다른 포트를 고르세요`,
  }),
  wrotePage: (folder: string) => ({
    en: `Wrote the game to ${folder}. Any static host can serve it.`,
    ko: `${folder}에 게임을 저장했습니다. 정적 웹 호스팅에 그대로 올리면 됩니다.`,
  }),
} satisfies Messages;
