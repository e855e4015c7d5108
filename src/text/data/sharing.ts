import type { Messages, Text } from "../text.js";

/** About sending a stage, a campaign or a game, and opening one that was sent. */
export const sharingText = {
  heading: { en: "Share", ko: "공유" },
  impossible: (names: Text, more: number) => ({
    en: `${names.en}${more > 0 ? ` and ${more} more` : ""} cannot be cleared, however you play.`,
    ko: `어떻게 플레이해도 클리어할 수 없습니다: ${names.ko}${more > 0 ? ` 외 ${more}개` : ""}.`,
  }),
  copyAnyway: { en: "Copy again to send it anyway.", ko: "그래도 보내려면 한 번 더 복사하세요." },
  tooLong: (length: number) => ({
    en: `As a message this has ${length} characters, more than many chat programs take, so the file is safer.`,
    ko: `글로 보내면 ${length}자여서 메신저에서 잘릴 수 있습니다. 파일로 보내는 편이 안전합니다.`,
  }),
  saveFile: { en: "Download as a file", ko: "파일로 받기" },
  sendFile: { en: "Send as a file", ko: "파일로 보내기" },
  aboutFile: {
    en: "The game is in it. It plays in a computer's browser, with nothing installed.",
    ko: "게임이 들어 있어, 설치 없이 컴퓨터의 브라우저에서 바로 실행됩니다.",
  },
  copyCode: { en: "Copy the code", ko: "코드 복사" },
  aboutCode: {
    en: "For a friend who has the game, to paste under Stages.",
    ko: "게임이 있는 친구가 스테이지 목록에서 붙여 넣습니다.",
  },
  copyLink: { en: "Copy the link", ko: "링크 복사" },
  sendLink: { en: "Send the link", ko: "링크 보내기" },
  linkCopied: { en: "The link is copied.", ko: "링크를 복사했습니다." },
  codeCopied: { en: "The code is copied.", ko: "코드를 복사했습니다." },
  copyByHand: {
    en: "The browser would not copy it. Copy it from here.",
    ko: "브라우저가 복사를 막았습니다. 여기서 직접 복사하세요.",
  },
  wrotePage: (path: string) => ({
    en: `Wrote ${path}. The game is in it, so it plays in a browser with nothing installed.`,
    ko: `${path} 파일을 만들었습니다. 게임이 들어 있어 설치 없이 브라우저에서 실행됩니다.`,
  }),
} satisfies Messages;

/** Who can open a link to this copy of the page. */
export const reachText = {
  anyone: { en: "Anyone can open it.", ko: "누구나 열 수 있습니다." },
  network: {
    en: "It opens only for people on this network.",
    ko: "같은 네트워크에 있는 사람만 열 수 있습니다.",
  },
  computer: { en: "It opens only on this computer.", ko: "이 컴퓨터에서만 열립니다." },
  file: {
    en: "This game runs from a file, so a link would open only on this device.",
    ko: "파일에서 실행 중인 게임이어서, 링크는 이 기기에서만 열립니다.",
  },
} satisfies Messages;

export const pasteText = {
  paste: { en: "Paste a link or code", ko: "링크나 코드 붙여 넣기" },
  means: {
    en: "Opens a stage, a campaign or a challenge that a friend sent.",
    ko: "친구가 보낸 스테이지, 캠페인, 도전장을 엽니다.",
  },
  open: { en: "Open", ko: "열기" },
  noCode: {
    en: 'There is no code in this. A code begins with "snake", and comes after the # in a link.',
    ko: '코드가 없습니다. 코드는 "snake"로 시작하고, 링크에서는 # 뒤에 있습니다.',
  },
  apartFromSafari: {
    en: "The installed app does not share Safari's data. To move yours, choose Settings > Export my data in one, then Import data in the other.",
    ko: "설치한 앱과 Safari는 데이터를 따로 보관합니다. 한쪽에서 설정 > 데이터 내보내기를 한 뒤, 다른 쪽에서 데이터 가져오기를 하세요.",
  },
} satisfies Messages;
