import { withAdvice } from "../message.js";
import type { Messages } from "../text.js";

export const stageFileText = {
  tooLarge: {
    en: "the file is larger than 1 MiB, the limit for a stage; is it the right file?",
    ko: "파일이 스테이지 한도인 1 MiB보다 큽니다. 맞는 파일인지 확인하세요",
  },
  tooLargeForAny: {
    en: "the file is larger than 1 MiB, the limit for a stage, and 4 MiB, the limit for a replay or campaign; is it the right file?",
    ko: "파일이 스테이지 한도인 1 MiB와 리플레이, 캠페인 한도인 4 MiB보다 큽니다. 맞는 파일인지 확인하세요",
  },
  empty: {
    en: "the file is empty; draw a map in it, one row on each line",
    ko: "파일이 비어 있습니다. 한 줄에 한 행씩 맵을 그리세요",
  },
  tooDeep: (most: number) => ({
    en: `this is nested more than ${most} deep, which no stage needs; is it the right file?`,
    ko: `중첩이 ${most}단계를 넘습니다. 맞는 파일인지 확인하세요`,
  }),
  savedData: withAdvice(
    {
      en: "this is a replay or other saved data, not a stage",
      ko: "스테이지가 아니라 리플레이 같은 저장 데이터입니다",
    },
    { en: "; open a replay with snakegame replay", ko: ". 리플레이는 snakegame replay로 여세요" },
  ),
  notToml: (reason: string) => ({
    en: `this is not valid TOML (${reason}); write key = value, with text in quotes`,
    ko: `TOML 문법에 맞지 않습니다 (${reason}). 키 = 값 꼴로 쓰고, 문자열은 따옴표로 감싸세요`,
  }),
  newerFormat: (format: number) => ({
    en: `format ${format} needs a newer snakegame; update it to open this file`,
    ko: `형식 ${format}에는 새 버전이 필요합니다. snakegame을 업데이트하세요`,
  }),
  noMap: {
    en: "there is no map; add map = ''' with the rows on the lines below, then '''",
    ko: "맵이 없습니다. map = ''' 아래에 맵을 그리고 '''로 닫으세요",
  },
  misspeltKey: (key: string, meant: string) => ({
    en: `unknown key ${key}; did you mean "${meant}"?`,
    ko: `알 수 없는 키 ${key}. 혹시 "${meant}"인가요?`,
  }),
  unknownKey: (key: string, known: string) => ({
    en: `unknown key ${key}; the keys here are ${known}`,
    ko: `알 수 없는 키 ${key}. 여기에 쓸 수 있는 키: ${known}`,
  }),
  keyUnderTable: (key: string, table: string) => ({
    en: `"${key}" does not belong to [${table}]; move it above the first [table]`,
    ko: `"${key}" 키는 [${table}]에 속하지 않습니다. 첫 [테이블]보다 위로 옮기세요`,
  }),
  wantsNumber: (key: string, least: number, most: number) => ({
    en: `${key} must be a whole number from ${least} to ${most}, without quotes`,
    ko: `${key} 값은 따옴표 없는 ${least}~${most}의 정수여야 합니다`,
  }),
  wantsText: (key: string) => ({
    en: `${key} must be text in quotes`,
    ko: `${key} 값은 따옴표로 감싼 문자열이어야 합니다`,
  }),
  tooLong: (key: string, most: number) => ({
    en: `${key} is longer than ${most} characters; shorten it`,
    ko: `${key} 값이 ${most}자보다 깁니다. 줄이세요`,
  }),
  wantsTable: (key: string) => ({
    en: `${key} must be a table: write [${key}], with its keys on the lines below`,
    ko: `${key} 값은 테이블이어야 합니다. [${key}] 아래에 키를 쓰세요`,
  }),
  wantsTableOr: (key: string, word: string) => ({
    en: `${key} must be a table, [${key}], or ${key} = "${word}"`,
    ko: `${key} 값은 [${key}] 테이블이거나 ${key} = "${word}"여야 합니다`,
  }),
  wantsEdges: { en: 'edges must be "solid" or "wrap"', ko: 'edges 값은 "solid" 또는 "wrap"이어야 합니다' },
  wantsPace: { en: 'pace must be "clock" or "turns"', ko: 'pace 값은 "clock" 또는 "turns"여야 합니다' },
  wantsExit: {
    en: 'gates.exit must be "clockwise" or "axis"',
    ko: 'gates.exit 값은 "clockwise" 또는 "axis"여야 합니다',
  },
} satisfies Messages;
