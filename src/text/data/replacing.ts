import { type Messages, printable, type Text } from "../text.js";

/** Why a file is not replaced. */
export const replacingText = {
  otherFile: (path: string) => ({
    en: `${printable(path)} holds something else, so it is left as it is; move it, or choose another place`,
    ko: `${printable(path)}: 다른 내용이 들어 있어 덮어쓰지 않습니다. 파일을 옮기거나 다른 곳을 고르세요`,
  }),
  readOnly: (path: string) => ({
    en: `${printable(path)} is read-only, so it is left as it is; choose another place`,
    ko: `${printable(path)}: 읽기 전용 파일이어서 덮어쓰지 않습니다. 다른 곳을 고르세요`,
  }),
  isFolder: (path: string) => ({
    en: `${printable(path)} is a folder, so no file can be written there; choose another place`,
    ko: `${printable(path)}: 같은 이름의 폴더가 있어 파일을 쓸 수 없습니다. 다른 곳을 고르세요`,
  }),
  unreadable: (path: string, why: Text) => ({
    en: `${printable(path)} cannot be read (${why.en}), so it is left as it is; choose another place`,
    ko: `${printable(path)}: 읽을 수 없는 파일이어서(${why.ko}) 덮어쓰지 않습니다. 다른 곳을 고르세요`,
  }),
  playersGame: (path: string) => ({
    en: `${printable(path)} is a player's record or saved game, so it is left as it is; choose another place`,
    ko: `${printable(path)}: 플레이어의 기록이나 저장된 게임이어서 덮어쓰지 않습니다. 다른 곳을 고르세요`,
  }),
  wouldLose: (path: string, what: Text) => ({
    en: `${printable(path)} holds data that is not here (${what.en}), so it is left as it is; import it with \`snakegame import\` first, or give another name`,
    ko: `${printable(path)}: 여기에 없는 데이터(${what.ko})가 있어 덮어쓰지 않습니다. 먼저 \`snakegame import\`로 가져오거나 다른 이름을 지정하세요`,
  }),
  folderInUse: (path: string) => ({
    en: `${printable(path)} is in use by another run; wait until that has ended, or give --out another folder`,
    ko: `${printable(path)}: 실행 중인 다른 snakegame이 이 폴더를 쓰고 있습니다. 끝날 때까지 기다리거나 --out에 다른 폴더를 지정하세요`,
  }),
} satisfies Messages;

/** What an earlier export would lose. */
export const lossText = {
  records: (count: number) => ({ en: `records: ${count}`, ko: `기록 ${count}개` }),
  stages: (count: number) => ({ en: `stages: ${count}`, ko: `스테이지 ${count}개` }),
  saves: (count: number) => ({ en: `saved games: ${count}`, ko: `저장된 게임 ${count}개` }),
  settings: () => ({ en: "settings or progress", ko: "설정이나 진행 상황" }),
  other: (count: number) => ({ en: `other files: ${count}`, ko: `그 밖의 파일 ${count}개` }),
} satisfies Messages;
