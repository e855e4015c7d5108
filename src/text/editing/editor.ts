import { counted, type Messages } from "../text.js";

export const editorText = {
  brush: { en: "Brush", ko: "브러시" },
  tool: { en: "Tool", ko: "도구" },
  stage: { en: "Stage", ko: "스테이지" },
  flawless: { en: "No errors or warnings.", ko: "오류와 경고가 없습니다." },
  checking: { en: "Checking...", ko: "검사 중..." },
  nothingToUndo: { en: "There is nothing to undo.", ko: "되돌릴 작업이 없습니다." },
  nothingToRedo: { en: "There is nothing to redo.", ko: "다시 실행할 작업이 없습니다." },
  generating: { en: "Making a puzzle...", ko: "퍼즐을 만드는 중..." },
  needsName: {
    en: "A stage needs a name, so it keeps the one it had.",
    ko: "이름은 비울 수 없어 원래 이름을 그대로 둡니다.",
  },
  noRoomForSnake: {
    en: "The snake needs 3 floor cells in a line, from here.",
    ko: "뱀을 놓으려면 여기서부터 바닥 3칸이 일렬로 있어야 합니다.",
  },
  madeImmune: (walls: number) => ({
    en: walls === 0 ? "No wall is useless." : `Made ${counted(walls, "useless wall")} immune.`,
    ko: walls === 0 ? "쓸모없는 벽이 없습니다." : `쓸모없는 벽 ${walls}개를 면역 벽으로 바꿨습니다.`,
  }),
} satisfies Messages;

export const myStageText = {
  myStages: { en: "My stages", ko: "내 스테이지" },
  puzzle: (number: number) => ({ en: `My puzzle ${number}`, ko: `내 퍼즐 ${number}` }),
  stage: (number: number) => ({ en: `My stage ${number}`, ko: `내 스테이지 ${number}` }),
  notInMyStages: { en: "It could not be saved in My stages.", ko: "내 스테이지에 저장하지 못했습니다." },
} satisfies Messages;

export const brushText = {
  floor: { en: "floor", ko: "바닥" },
  wall: { en: "wall", ko: "벽" },
  immune: { en: "immune", ko: "면역 벽" },
  snake: { en: "snake", ko: "뱀" },
  body: { en: "body", ko: "몸통" },
  growth: { en: "growth", ko: "성장" },
  poison: { en: "poison", ko: "독" },
  gate: { en: "gate", ko: "게이트" },
  doorA: { en: "door A", ko: "문 A" },
  doorB: { en: "door B", ko: "문 B" },
  plate: { en: "plate", ko: "발판" },
} satisfies Messages;

export const toolText = {
  pen: { en: "draw", ko: "펜" },
  line: { en: "line", ko: "직선" },
  rectangle: { en: "rectangle", ko: "사각형" },
  block: { en: "block", ko: "채운 사각형" },
  fill: { en: "fill", ko: "채우기" },
} satisfies Messages;

export const mirrorText = {
  off: { en: "off", ko: "없음" },
  across: { en: "left and right", ko: "좌우" },
  down: { en: "top and bottom", ko: "상하" },
  both: { en: "four ways", ko: "상하좌우" },
  turn: { en: "half turn", ko: "180도 회전" },
} satisfies Messages;

export const editorCommandText = {
  erase: { en: "erase", ko: "지우기" },
  mirror: { en: "mirror", ko: "대칭" },
  undo: { en: "undo", ko: "되돌리기" },
  redo: { en: "redo", ko: "다시 실행" },
  immune: { en: "fix walls", ko: "벽 정리" },
  next: { en: "next warning", ko: "다음 경고" },
  settings: { en: "name, mission", ko: "이름, 미션" },
  size: { en: "resize", ko: "크기" },
  play: { en: "test play", ko: "테스트" },
  autopilot: { en: "autopilot", ko: "자동 조종" },
  solution: { en: "solution", ko: "풀이 보기" },
  par: { en: "set par", ko: "기준 정하기" },
  start: { en: "new, puzzle", ko: "새 맵, 퍼즐" },
  save: { en: "save", ko: "저장" },
  saveAs: { en: "save as", ko: "새로 저장" },
  help: { en: "help", ko: "도움말" },
  quit: { en: "quit", ko: "종료" },
} satisfies Messages;

/** What Space would do now. */
export const adviceText = {
  pen: {
    en: "Space or a click paints. Enter holds the pen down as you move.",
    ko: "Space나 클릭으로 칠합니다. Enter를 누르면 움직이는 대로 칠해집니다.",
  },
  penDown: {
    en: "The pen is down: move to paint. Enter lifts it.",
    ko: "움직이는 대로 칠해집니다. Enter를 누르면 멈춥니다.",
  },
  shape: {
    en: "Press Space at one end and again at the other, or drag.",
    ko: "한쪽 끝과 반대쪽 끝에서 Space를 누르거나 마우스로 드래그하세요.",
  },
  shapeBegun: (width: number, height: number) => ({
    en: `${width} x ${height}. Space finishes it here; Esc cancels it.`,
    ko: `${width} x ${height}. Space를 누르면 완성하고 Esc를 누르면 취소합니다.`,
  }),
  fill: {
    en: "Space or a click fills the area under the cursor.",
    ko: "Space나 클릭으로 커서가 있는 구역을 채웁니다.",
  },
  snake: {
    en: "Space puts the snake's head here. Space on the head turns it.",
    ko: "Space로 뱀의 머리를 놓습니다. 머리 위에서 다시 누르면 방향이 바뀝니다.",
  },
  body: { en: "Paint on from the tail to make the snake longer.", ko: "꼬리에 이어 칠하면 뱀이 길어집니다." },
  item: {
    en: "Space places an item for the start. Later ones appear at random.",
    ko: "Space로 시작 아이템을 놓습니다. 그 뒤로는 무작위로 나옵니다.",
  },
  door: {
    en: "Doors A start open and doors B closed. The settings say how often they swap.",
    ko: "문 A는 열린 채, 문 B는 닫힌 채 시작하고 설정한 주기마다 서로 바뀝니다.",
  },
  plate: {
    en: "While a snake lies on a plate, doors B are open and doors A closed.",
    ko: "뱀이 발판을 누르고 있는 동안 문 B는 열리고 문 A는 닫힙니다.",
  },
  puzzleItem: {
    en: "Place the items. On this stage no others appear.",
    ko: "아이템을 놓으세요. 이 스테이지에서는 새로 나오지 않습니다.",
  },
  gate: {
    en: "Put two gates on walls for the first pair. A third moves the older one.",
    ko: "벽 두 곳에 첫 게이트 쌍을 놓으세요. 하나 더 놓으면 먼저 놓은 것이 옮겨집니다.",
  },
} satisfies Messages;
