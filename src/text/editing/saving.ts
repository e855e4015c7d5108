import { type Messages, printable, type Text } from "../text.js";

export const dialogText = {
  paint: { en: "paint", ko: "칠하기" },
  done: { en: "done", ko: "완료" },
  anyKey: { en: "Any key goes back to the map.", ko: "아무 키나 누르면 맵으로 돌아갑니다." },
  unsaved: { en: "(unsaved)", ko: "(저장 안 됨)" },
  more: (count: number) => ({ en: `${count} more: press n`, ko: `${count}개 더 있음: n 키` }),
  help: { en: "Drawing a stage", ko: "스테이지 그리기" },
  settings: { en: "Settings", ko: "설정" },
  check: { en: "Check", ko: "검사" },
  checkEach: { en: "Check (n shows each)", ko: "검사 (n: 하나씩 보기)" },
  startFrom: {
    en: "Choose a new start. Undo brings this drawing back.",
    ko: "무엇으로 새로 시작할까요? 지금 그림은 되돌리기로 복구할 수 있습니다.",
  },
  emptyRoom: { en: "empty room", ko: "빈 방" },
  generated: { en: "generated puzzle, by grade", ko: "단계별 자동 생성 퍼즐" },
  emptyPuzzle: { en: "empty puzzle", ko: "빈 퍼즐" },
} satisfies Messages;

export const saveText = {
  saved: (file: string) => ({ en: `Saved ${printable(file)}`, ko: `저장했습니다: ${printable(file)}` }),
  savedIn: (list: string) => ({ en: `Saved in ${list}`, ko: `${list}에 저장했습니다` }),
  unfinished: (saved: Text) => ({
    en: `${saved.en}, but it cannot be played until its error is fixed`,
    ko: `${saved.ko} (오류를 고쳐야 플레이할 수 있습니다)`,
  }),
  saveAs: { en: "Save as the file:", ko: "저장할 파일 이름:" },
  exists: (file: string) => ({
    en: `${printable(file)} exists already.`,
    ko: `같은 이름의 파일이 있습니다: ${printable(file)}`,
  }),
  keptInMyStages: {
    en: "Your unsaved work is kept in My stages",
    ko: "저장하지 못한 작업을 내 스테이지에 보관했습니다",
  },
  saveFirst: { en: "Save your changes before quitting?", ko: "종료하기 전에 저장할까요?" },
  changedElsewhere: (file: string) => ({
    en: `Something else has changed ${printable(file)} since it was opened.`,
    ko: `파일을 연 뒤에 다른 곳에서 바뀌었습니다: ${printable(file)}`,
  }),
  notAStageNow: (file: string) => ({
    en: `${printable(file)} no longer reads as a stage file, so it is not overwritten.`,
    ko: `이제 스테이지 파일로 읽히지 않아 덮어쓰지 않습니다: ${printable(file)}`,
  }),
  notAStage: (file: string) => ({
    en: `${printable(file)} is not a stage file, so it is not overwritten.`,
    ko: `스테이지 파일이 아니어서 덮어쓰지 않습니다: ${printable(file)}`,
  }),
  newStage: {
    en: "A new stage. Draw on it, try it with p, save it with s.",
    ko: "새 스테이지입니다. 그린 뒤 p로 테스트, s로 저장하세요.",
  },
  plainMap: (file: string) => ({
    en: `This plain map stays as it is. Saving writes ${printable(file)}`,
    ko: `원본 맵은 그대로 두고 다음 파일에 저장합니다: ${printable(file)}`,
  }),
  recoveryFound: (file: string) => ({
    en: `Unsaved work from last time was kept in ${printable(file)}`,
    ko: `지난번에 저장하지 못한 작업이 남아 있습니다: ${printable(file)}`,
  }),
  recoveryKept: (copy: string, file: string) => ({
    en: `Your unsaved work is kept in ${printable(copy)}; edit ${printable(file)} again to restore it`,
    ko: `저장하지 못한 작업을 보관했습니다: ${printable(copy)}. ${printable(file)} 파일을 다시 편집하면 복구할 수 있습니다`,
  }),
  manyMaps: (file: string, maps: number) => ({
    en: `${printable(file)}: it holds ${maps} maps; split it with "snakegame convert FILE --out DIR", and edit one of those`,
    ko: `${printable(file)}: 맵이 ${maps}개 있습니다. "snakegame convert FILE --out DIR"로 나눈 뒤 하나씩 편집하세요`,
  }),
  notAFile: (file: string) => ({
    en: `${printable(file)}: it is not an ordinary file; name a stage file, a map or a new file`,
    ko: `${printable(file)}: 일반 파일이 아닙니다. 스테이지 파일이나 맵, 또는 새 파일 이름을 지정하세요`,
  }),
} satisfies Messages;

export const answerText = {
  saveAndQuit: { en: "save and quit", ko: "저장 후 종료" },
  discard: { en: "quit without saving", ko: "저장 안 하고 종료" },
  overwrite: { en: "overwrite it", ko: "덮어쓰기" },
  copy: { en: "save as a new file", ko: "새 파일로 저장" },
  toFile: { en: "save", ko: "저장" },
  toMyStages: { en: "to My stages instead", ko: "내 스테이지에 저장" },
  restore: { en: "restore it", ko: "복구" },
  remove: { en: "delete it", ko: "삭제" },
  later: { en: "leave it for now", ko: "그대로 두기" },
} satisfies Messages;
