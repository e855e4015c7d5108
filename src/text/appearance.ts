import type { Messages, Text } from "./text.js";

export const appearanceText = {
  snake: { en: "Your snake", ko: "내 뱀" },
  theme: { en: "Theme", ko: "테마" },
  pad: { en: "Arrow pad", ko: "방향 패드" },
  hidePad: { en: "Hide pad", ko: "패드 끄기" },
  showPad: { en: "Show pad", ko: "패드 켜기" },
  padMeans: { en: "Without it, you steer by swipes alone.", ko: "끄면 화면을 밀어서만 움직입니다." },
} satisfies Messages;

/** The name of each snake's look. Each is named for its markings, since its colours depend on the screen. */
export const lookText: readonly Text[] = [
  { en: "striped", ko: "줄무늬" },
  { en: "banded", ko: "띠무늬" },
  { en: "spotted", ko: "점박이" },
  { en: "dashed", ko: "토막무늬" },
];

export const themeText = {
  system: { en: "system", ko: "시스템" },
  light: { en: "light", ko: "밝게" },
  dark: { en: "dark", ko: "어둡게" },
} satisfies Messages;
