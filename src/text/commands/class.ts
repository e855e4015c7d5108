import { type Messages, printable } from "../text.js";

/** What is said of a folder of submissions. */
export const classText = {
  noStudents: (path: string) => ({
    en: `${printable(path)}: this folder has no sub-folders; --each needs one for each student`,
    ko: `${printable(path)}: 하위 폴더가 없습니다. --each에는 학생마다 하위 폴더가 하나씩 있어야 합니다`,
  }),
  passedOver: (names: string) => ({
    en: `Passed over, as no student's folder: ${printable(names)}`,
    ko: `학생 폴더가 아니어서 건너뜁니다: ${printable(names)}`,
  }),
  onlyArchive: (name: string) => ({
    en: `there is only the archive ${printable(name)}; unpack it into the student's folder`,
    ko: `압축 파일(${printable(name)})만 있습니다. 학생 폴더에 압축을 풀어 주세요`,
  }),
  garbledName: {
    en: "the folder's name is not UTF-8, so it cannot be opened; rename it",
    ko: "폴더 이름이 UTF-8이 아니어서 열 수 없습니다. 이름을 바꿔 주세요",
  },
  yes: { en: "yes", ko: "예" },
  no: { en: "no", ko: "아니요" },
} satisfies Messages;
