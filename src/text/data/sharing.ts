import type { Messages } from "../text.js";

/** How the page hands on a link. */
export const sharingText = {
  heading: { en: "Share", ko: "공유" },
  link: { en: "The link", ko: "링크" },
  copied: { en: "The link is copied.", ko: "링크를 복사했습니다." },
  copyByHand: {
    en: "The browser would not copy the link. Copy it from here, or send the file.",
    ko: "브라우저가 복사를 막았습니다. 아래 링크를 직접 복사하거나 파일로 보내세요.",
  },
  tooLong: (length: number) => ({
    en: `This link has ${length} characters, more than many chat programs take. Send the file: it opens here too.`,
    ko: `링크가 ${length}자여서 메신저에서 잘릴 수 있습니다. 파일로 보내도 똑같이 열립니다.`,
  }),
  download: { en: "Download the file", ko: "파일로 받기" },
  copy: { en: "Copy the link", ko: "링크 복사" },
} satisfies Messages;
