import { counted, type Messages, printable } from "../text.js";

/** Messages about a folder of students' submissions. */
export const classText = {
  noStudents: (path: string) => ({
    en: `${printable(path)}: this folder has no sub-folders; --each needs one for each student`,
    ko: `${printable(path)}: 하위 폴더가 없습니다. --each에는 학생마다 하위 폴더가 하나씩 있어야 합니다`,
  }),
  passedOver: (names: string) => ({
    en: `Skipped, because it is not a student's folder: ${printable(names)}`,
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
  failed: (name: string) => ({ en: `\n${printable(name)} fails:`, ko: `\n${printable(name)} 불합격 사유:` }),
  tooFewMaps: (found: number, needed: number, hasCopies: boolean) => ({
    en: `${counted(found, "different map")} of the ${needed} needed${hasCopies ? "; a copy does not count, even if it is mirrored or rotated" : ""}`,
    ko: `서로 다른 맵이 ${needed}개 필요한데 ${found}개뿐입니다${hasCopies ? ". 복사한 맵은 뒤집거나 돌려도 같은 맵으로 칩니다" : ""}`,
  }),
  passedCount: (passed: number, students: number) => ({
    en: `\n${passed} of ${counted(students, "student")} passed.`,
    ko: `\n${students}명 중 ${passed}명이 합격했습니다.`,
  }),
  holdsNoMap: (file: string) => ({
    en: `${printable(file)}: skipped, because it holds no map`,
    ko: `${printable(file)}: 맵이 없는 파일이라 건너뜁니다`,
  }),
  yes: { en: "yes", ko: "예" },
  no: { en: "no", ko: "아니요" },
} satisfies Messages;

/** The headings of `check --each`. */
export const checkColumnText = {
  name: { en: "Student", ko: "학생" },
  passed: { en: "Passed", ko: "합격" },
  maps: { en: "Maps", ko: "맵 수" },
  sameAs: { en: "Shares a map with", ko: "같은 맵을 낸 학생" },
} satisfies Messages;
