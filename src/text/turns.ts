import { counted, type Messages, type Text } from "./text.js";

export const turnText = {
  moves: (moves: number) => ({ en: counted(moves, "move"), ko: `${moves}수` }),
  movesLabel: { en: "moves", ko: "이동" },
  movesLeft: { en: "moves left", ko: "남은 이동" },
  againstPar: (moves: number, par: number) => ({ en: `${moves} / par ${par}`, ko: `${moves} / 기준 ${par}` }),
  withPar: (moves: Text, par: number) => ({
    en: `${moves.en} (par ${par})`,
    ko: `${moves.ko} (기준 ${par}수)`,
  }),
  atMove: (move: number, last: number | null) => ({
    en: `Move ${move}${last === null ? "" : ` of ${last}`}`,
    ko: `${move}${last === null ? "" : ` / ${last}`}수`,
  }),
  byTurns: { en: "by turns", ko: "한 수씩" },
  practice: { en: "practice", ko: "연습" },
  practise: { en: "Practise by turns", ko: "한 수씩 연습" },
  practiseMeans: {
    en: "One move at a time, with undo and hints. It earns no record or stars.",
    ko: "되돌리기와 힌트를 쓰며 한 수씩 움직입니다. 기록과 별은 남지 않습니다.",
  },
  practiceOver: { en: "Practice earns no record or stars.", ko: "연습은 기록과 별이 남지 않습니다." },

  yourMove: { en: "Your move", ko: "내 차례" },
  byKeys: { en: "One key is one move. Take your time.", ko: "키 한 번에 한 칸. 천천히 생각하세요." },
  byTouch: { en: "One swipe, one move.", ko: "한 번 밀면 한 칸 움직입니다." },
  blocked: { en: "Not that way", ko: "갈 수 없습니다" },
  stuck: { en: "No move is left", ko: "움직일 곳이 없습니다" },
  undoOrRestart: { en: "Undo, or restart.", ko: "되돌리거나 다시 시작하세요." },
  lost: { en: "The mission is out of reach", ko: "미션을 달성할 수 없습니다" },
  restarted: { en: "Back at the start", ko: "처음으로" },
  undoRestart: { en: "Undo brings your moves back.", ko: "되돌리면 원래 자리로 돌아갑니다." },
  solved: { en: "Solved", ko: "해결!" },

  move: { en: "move", ko: "이동" },
  undo: { en: "undo", ko: "되돌리기" },
  redo: { en: "redo", ko: "다시 두기" },
  hint: { en: "hint", ko: "힌트" },
} satisfies Messages;

/** Why a move was refused. */
export const refusalText = {
  reversed: { en: "A snake cannot turn straight back.", ko: "뒤로는 갈 수 없습니다." },
  wall: { en: "A wall is in the way.", ko: "벽이 막고 있습니다." },
  door: { en: "That door is closed.", ko: "문이 닫혀 있습니다." },
  body: { en: "Your own body is in the way.", ko: "자기 몸이 막고 있습니다." },
  poisoned: { en: "That poison would make you too short.", ko: "그 독을 먹으면 너무 짧아집니다." },
  timeout: { en: "The last move allowed must clear the stage.", ko: "마지막 한 수로는 클리어해야 합니다." },
} satisfies Messages;

/** Why a puzzle can no longer be solved, when counting its items is enough to show it. */
export const shortageText = {
  growth: (needed: number, left: number) => ({
    en: `Growth: ${needed} more needed, ${left} left.`,
    ko: `성장 아이템이 ${needed}개 더 필요한데 ${left === 0 ? "남은 것이 없습니다" : `${left}개뿐입니다`}.`,
  }),
  poison: (needed: number, left: number) => ({
    en: `Poison: ${needed} more needed, ${left} left.`,
    ko: `독이 ${needed}개 더 필요한데 ${left === 0 ? "남은 것이 없습니다" : `${left}개뿐입니다`}.`,
  }),
  moves: (needed: number, left: number) => ({
    en: `Moves: at least ${needed} needed, ${left} left.`,
    ko: `적어도 ${needed}수가 필요한데 ${left}수뿐입니다.`,
  }),
} satisfies Messages;

export const hintText = {
  title: { en: "Hint", ko: "힌트" },
  numbered: (number: number) => ({ en: `Hint ${number}`, ko: `힌트 ${number}` }),
  taken: (hints: number) =>
    hints === 0 ? { en: "unaided", ko: "힌트 없음" } : { en: counted(hints, "hint"), ko: `힌트 ${hints}회` },
  autopilot: (way: Text) => ({
    en: `The autopilot would go ${way.en.toLowerCase()}.`,
    ko: `자동 조종이라면 ${way.ko} 방향으로 갑니다.`,
  }),
  searching: { en: "Looking for a way...", ko: "길을 찾는 중..." },
  go: (way: Text, movesLeft: number) => ({
    en: `Go ${way.en.toLowerCase()}. ${movesLeft === 1 ? "That is the last move." : `${movesLeft} moves to go.`}`,
    ko: `${way.ko} 방향입니다. ${movesLeft === 1 ? "마지막 한 수!" : `${movesLeft}수 남았습니다.`}`,
  }),
  back: (moves: number) => ({
    en: `No way to win now. Undo ${counted(moves, "move")}.`,
    ko: `여기서는 풀 수 없습니다. ${moves}수 되돌리세요.`,
  }),
  backThere: { en: "From here it can be cleared.", ko: "여기서부터는 풀 수 있습니다." },
  impossible: { en: "This stage cannot be cleared.", ko: "클리어할 수 없는 스테이지입니다." },
  unknown: { en: "There are too many ways to try from here.", ko: "경우의 수가 너무 많아 찾지 못했습니다." },
} satisfies Messages;

/** What a screen reader says after a move. */
export const narrationText = {
  moved: (number: number, way: Text) => ({
    en: `Move ${number}: ${way.en.toLowerCase()}.`,
    ko: `${number}수: ${way.ko}.`,
  }),
  undone: (moves: number) => ({
    en: `Undone. ${counted(moves, "move")} made.`,
    ko: `되돌렸습니다. 지금까지 ${moves}수.`,
  }),
  ate: (item: Text, length: number) => ({
    en: `Ate ${item.en}, length ${length}.`,
    ko: `${item.ko} 먹음, 길이 ${length}.`,
  }),
  passed: (way: Text) => ({
    en: `Through the gate, facing ${way.en.toLowerCase()}.`,
    ko: `게이트 통과, ${way.ko} 방향.`,
  }),
  goalMet: (goal: Text) => ({ en: `Goal met: ${goal.en}.`, ko: `목표 달성: ${goal.ko}.` }),
  doorsSwitched: { en: "The doors switched.", ko: "문이 바뀌었습니다." },
  ahead: (way: Text, free: number, thing: Text) => ({
    en: `${way.en}: ${free > 0 ? `${free} free, then ` : ""}${thing.en}.`,
    ko: `${way.ko}: ${free > 0 ? `빈칸 ${free}개 뒤에 ` : ""}${thing.ko}.`,
  }),
  steps: (count: number, way: Text) => ({
    en: `${count} ${way.en.toLowerCase()}`,
    ko: `${way.ko} ${count}칸`,
  }),
  nearest: (item: Text, place: Text) => ({
    en: `Nearest ${item.en}: ${place.en}.`,
    ko: `가까운 ${item.ko}: ${place.ko}.`,
  }),
  body: { en: "your body", ko: "내 몸" },
  tail: { en: "your tail", ko: "내 꼬리" },
  openDoor: { en: "open door", ko: "열린 문" },
  shutDoor: { en: "closed door", ko: "닫힌 문" },
  plate: { en: "plate", ko: "발판" },
} satisfies Messages;
