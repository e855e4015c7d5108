import { type Messages, printable } from "../text.js";

export const editorPageText = {
  back: { en: "Back", ko: "뒤로" },
  close: { en: "Close", ko: "닫기" },
  map: (width: number, height: number) => ({
    en: `The map, ${width} by ${height}. Arrow keys move the cursor, and Space paints.`,
    ko: `${width} x ${height} 맵. 방향키로 커서를 옮기고 Space로 칠합니다.`,
  }),
  pan: { en: "move", ko: "화면 이동" },
  zoomIn: { en: "Zoom in", ko: "확대" },
  zoomOut: { en: "Zoom out", ko: "축소" },
  optional: { en: "optional", ko: "선택 사항" },
  toEditor: { en: "editor", ko: "에디터로" },
  cannotKeep: {
    en: "This stage cannot be saved here. Download it under Share.",
    ko: "스테이지를 저장할 수 없습니다. 공유 탭에서 파일로 받아 두세요.",
  },
  changedElsewhere: {
    en: "Another tab changed this stage. Undo brings yours back.",
    ko: "다른 탭에서 이 스테이지를 바꿨습니다. 되돌리기로 복구할 수 있습니다.",
  },
  keptAsCopy: {
    en: "Another tab changed this stage too, so yours is now a copy.",
    ko: "다른 탭에서도 이 스테이지를 바꿔서 사본으로 저장했습니다.",
  },
  gone: { en: "That stage is no longer in My stages.", ko: "내 스테이지에 없는 스테이지입니다." },
  firstOfMany: (file: string, maps: number) => ({
    en: `${printable(file)} holds ${maps} maps. They are in My stages, and this is the first.`,
    ko: `${printable(file)}의 맵 ${maps}개를 내 스테이지에 넣고 첫 번째를 열었습니다.`,
  }),
} satisfies Messages;

/** Whether the drawing is in My stages. */
export const autosaveText = {
  kept: { en: "Saved", ko: "저장됨" },
  notKept: { en: "Not saved", ko: "저장 안 됨" },
} satisfies Messages;

export const leaveText = {
  heading: { en: "This stage is not saved", ko: "스테이지가 저장되지 않았습니다" },
  why: {
    en: "It could not be kept in My stages, so your changes may be lost if you leave.",
    ko: "내 스테이지에 저장하지 못해서, 나가면 고친 내용이 사라질 수 있습니다.",
  },
  leave: { en: "Leave anyway", ko: "그래도 나가기" },
} satisfies Messages;

/** The buttons beside a number. */
export const stepperText = {
  minus: (label: string) => ({ en: `${label}: less`, ko: `${label} 줄이기` }),
  plus: (label: string) => ({ en: `${label}: more`, ko: `${label} 늘리기` }),
} satisfies Messages;

export const panelText = {
  settings: { en: "Settings", ko: "설정" },
  check: { en: "Check", ko: "검사" },
  share: { en: "Share", ko: "공유" },
  start: { en: "New", ko: "새 맵" },
} satisfies Messages;

/** What a click or a tap would do now. */
export const pointerAdviceText = {
  pen: {
    en: "Drag to paint. The right button erases, and the wheel zooms.",
    ko: "드래그해서 칠하세요. 오른쪽 버튼은 지우기, 휠은 확대입니다.",
  },
  shape: { en: "Drag from one end to the other.", ko: "한쪽 끝에서 반대쪽 끝까지 드래그하세요." },
  fill: { en: "Pick an area to fill it.", ko: "누른 구역을 한 번에 채웁니다." },
  snake: {
    en: "Pick the head's cell. Pick it again to turn.",
    ko: "머리를 놓을 칸을 누르세요. 또 누르면 회전합니다.",
  },
  item: {
    en: "Place the first items. Later ones come at random.",
    ko: "시작 아이템을 놓으세요. 그 뒤로는 무작위로 나옵니다.",
  },
  pan: { en: "Drag to move the map.", ko: "드래그해서 화면을 옮기세요." },
  pinch: {
    en: "One finger paints. Two zoom and move.",
    ko: "한 손가락으로 칠하고 두 손가락으로 확대, 이동합니다.",
  },
} satisfies Messages;

export const sendText = {
  link: { en: "Send this stage", ko: "스테이지 보내기" },
  aboutLink: {
    en: "As a link, a code, or a file with the game in it.",
    ko: "링크, 코드, 또는 게임이 든 파일로 보냅니다.",
  },
  challenge: { en: "Send as a challenge", ko: "도전장 보내기" },
  aboutChallenge: {
    en: "A friend races your best game, which shows that it can be won.",
    ko: "친구가 내 최고 기록과 겨룹니다. 클리어 인증도 됩니다.",
  },
  aboutPuzzleChallenge: {
    en: "It includes your solution, which your friend can watch.",
    ko: "내 풀이도 함께 보냅니다. 친구가 풀이를 볼 수 있습니다.",
  },
  clearFirst: { en: "Clear it in a test play first.", ko: "테스트 플레이에서 먼저 클리어하세요." },
  fixFirst: { en: "Fix the error first.", ko: "오류를 먼저 고치세요." },
  download: { en: "Download the file", ko: "파일로 받기" },
  aboutDownload: { en: "It opens here and in the terminal.", ko: "웹과 터미널에서 모두 열립니다." },
  cleared: {
    en: "You cleared it. Now you can send it as a challenge.",
    ko: "클리어했습니다! 이제 도전장을 보낼 수 있습니다.",
  },
} satisfies Messages;

export const startText = {
  heading: { en: "Start from", ko: "새로 만들기" },
  empty: { en: "An empty room", ko: "빈 방" },
  puzzle: { en: "An empty puzzle", ko: "빈 퍼즐" },
  aboutPuzzle: {
    en: "Played by turns. The solver checks it, and fills in its par.",
    ko: "한 수씩 둡니다. 풀이를 검사하고 기준 수를 채워 줍니다.",
  },
  generated: { en: "A generated puzzle, by grade", ko: "단계별 자동 생성 퍼즐" },
  ofGrade: (grade: number) => ({
    en: `A generated puzzle of grade ${grade}`,
    ko: `${grade}단계 자동 생성 퍼즐`,
  }),
  aboutEmpty: { en: "What you have drawn stays in My stages.", ko: "그리던 것은 내 스테이지에 남습니다." },
  file: { en: "Open a file", ko: "파일 열기" },
  aboutFile: {
    en: "A stage file or a plain map. Or drop it here.",
    ko: "스테이지, 텍스트 맵. 끌어다 놓아도 됩니다.",
  },
} satisfies Messages;
