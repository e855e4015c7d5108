import type { Messages } from "./text.js";

export const plainMapText = {
  badLegend: (entry: string, meanings: string) => ({
    en: `--legend cannot use ${entry}; write pairs such as 8=wall,9=floor, with the meanings ${meanings}`,
    ko: `--legend에 쓸 수 없는 값: ${entry}. 8=wall,9=floor처럼 쓰세요. 쓸 수 있는 뜻: ${meanings}`,
  }),
  twoMeanings: (cell: string) => ({
    en: `--legend gives ${cell} two meanings; keep one`,
    ko: `--legend에서 ${cell}의 뜻이 둘입니다. 하나만 남기세요`,
  }),
} satisfies Messages;
