import { type Messages, printable, type Text } from "../text.js";

export const filesText = {
  binary: {
    en: "this is a binary file, or UTF-16 with no byte order mark; save it as plain text or CSV, in UTF-8",
    ko: "바이너리 파일이거나 BOM이 없는 UTF-16 파일입니다. UTF-8 텍스트나 CSV로 저장하세요",
  },
  cannotRead: (path: string, reason: Text) => ({
    en: `${printable(path)}: cannot read it: ${reason.en}`,
    ko: `${printable(path)}: 읽을 수 없습니다: ${reason.ko}`,
  }),
  warning: (text: Text) => ({ en: `warning: ${text.en}`, ko: `경고: ${text.ko}` }),
  note: (text: Text) => ({ en: `note: ${text.en}`, ko: `참고: ${text.ko}` }),
  notAFile: { en: "this is not a plain file", ko: "일반 파일이 아닙니다" },
  cannotWrite: (path: string, reason: Text) => ({
    en: `${printable(path)}: cannot write it: ${reason.en}`,
    ko: `${printable(path)}: 쓸 수 없습니다: ${reason.ko}`,
  }),
  replayTooLong: (path: string, reason: Text) => ({
    en: `${printable(path)} is not written, as it could not be read again (${reason.en}); give a lower --max-ticks`,
    ko: `${printable(path)}: 다시 읽을 수 없어 쓰지 않았습니다(${reason.ko}). --max-ticks를 낮추세요`,
  }),
  noStagesInFolder: (path: string) => ({
    en: `${printable(path)}: this folder holds no stage or map files`,
    ko: `${printable(path)}: 이 폴더에는 스테이지나 맵 파일이 없습니다`,
  }),
  needsOut: (path: string, maps: number) => ({
    en: `${printable(path)}: it holds ${maps} maps; add --out DIR to write a stage file for each`,
    ko: `${printable(path)}: 맵이 ${maps}개 있습니다. --out DIR을 붙이면 맵마다 스테이지 파일을 씁니다`,
  }),
} satisfies Messages;

const noPermission = { en: "permission is denied", ko: "권한이 없습니다" };
const fileInTheWay = {
  en: "a part of its path is a file, not a folder",
  ko: "경로의 일부가 폴더가 아닌 파일입니다",
};

/** The system's error codes, in words. */
export const systemText: Readonly<Record<string, Text>> = {
  ENOENT: { en: "there is no such file or folder", ko: "파일이나 폴더가 없습니다" },
  EISDIR: { en: "it is a folder, not a file", ko: "파일이 아니라 폴더입니다" },
  ENOTDIR: fileInTheWay,
  EEXIST: fileInTheWay,
  EACCES: noPermission,
  EPERM: noPermission,
  ENOSPC: { en: "the disk is full", ko: "디스크가 가득 찼습니다" },
  EDQUOT: { en: "the disk quota is used up", ko: "디스크 할당량을 다 썼습니다" },
  EFBIG: { en: "the file is larger than the system allows", ko: "파일이 시스템 한도보다 큽니다" },
  EROFS: { en: "the disk is read-only", ko: "읽기 전용 디스크입니다" },
  EBUSY: { en: "another program is using it", ko: "다른 프로그램이 쓰고 있습니다" },
  ELOOP: { en: "its links form a loop", ko: "링크가 순환합니다" },
  ENAMETOOLONG: { en: "its name is too long", ko: "이름이 너무 깁니다" },
  EMFILE: { en: "too many files are open", ko: "열린 파일이 너무 많습니다" },
  EIO: { en: "the device failed", ko: "장치에 오류가 났습니다" },
};
