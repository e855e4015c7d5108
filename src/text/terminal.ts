import type { Messages } from "./text.js";

export const terminalText = {
  tooSmall: (columns: number, rows: number, hasColumns: number, hasRows: number) => ({
    en: `The window is too small. It needs ${columns} x ${rows}, and is ${hasColumns} x ${hasRows}.`,
    ko: `창이 너무 작습니다. ${columns} x ${rows} 이상이어야 합니다. 지금은 ${hasColumns} x ${hasRows}입니다.`,
  }),
  arrows: { en: "arrows", ko: "방향키" },
} satisfies Messages;
