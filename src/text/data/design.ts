import type { Messages, Text } from "../text.js";

/** What can be wrong with a stage, wherever it came from. */
export const designText = {
  badSize: (width: number, height: number, least: number, most: number) => ({
    en: `the map is ${width} x ${height}; make each side ${least} to ${most} cells`,
    ko: `맵이 ${width} x ${height}입니다. 각 변을 ${least}~${most}칸으로 맞추세요`,
  }),
  unevenRow: (cells: number, expected: number) => ({
    en: `this row has ${cells} cells and the others have ${expected}; make all rows the same length`,
    ko: `이 행은 ${cells}칸인데 다른 행은 ${expected}칸입니다. 길이를 맞추세요`,
  }),
  unknownSymbol: (symbol: string) => ({
    en: `${symbol} means nothing on a map; use one of . # X ^ > v < o + - G A B P`,
    ko: `${symbol}: 맵에 쓸 수 없는 기호입니다. . # X ^ > v < o + - G A B P 중에서 쓰세요`,
  }),
  twoHeads: {
    en: "this is a second head; keep only one",
    ko: "머리가 둘입니다. 하나만 남기세요",
  },
  extraHead: (snakes: number) => ({
    en: `the number of snakes is ${snakes}, and this is one head more; remove it, or raise that number`,
    ko: `뱀 수는 ${snakes}인데 머리가 더 많습니다. 이 머리를 지우거나 수를 늘리세요`,
  }),
  tooFewHeads: (heads: number, snakes: number) => ({
    en: `the number of snakes is ${snakes}, but the map draws ${heads}; draw them all, or lower that number`,
    ko: `뱀 수는 ${snakes}인데 맵에 그린 뱀은 ${heads}마리입니다. 모두 그리거나 수를 줄이세요`,
  }),
  noRoomForPlayer: (seat: number) => ({
    en: `there is no room for snake ${seat}; choose a roomier stage, or fewer players`,
    ko: `${seat}번째 뱀을 놓을 자리가 없습니다. 더 넓은 스테이지를 고르거나 인원을 줄이세요`,
  }),
  noHead: {
    en: "this body has no head; draw one at its front, or remove the body",
    ko: "몸통에 머리가 없습니다. 앞에 머리를 그리거나 몸통을 지우세요",
  },
  shortSnake: {
    en: "the snake needs at least 2 body cells, starting right behind its head",
    ko: "머리 바로 뒤에서 시작하는 몸통이 2칸 이상 있어야 합니다",
  },
  strayBody: {
    en: "this body cell is not on one chain from the head; join it to the tail, or remove it",
    ko: "이 몸통 칸이 머리에서 한 줄로 이어지지 않습니다. 꼬리에 잇거나 지우세요",
  },
  tangledBody: {
    en: "the body can be followed in more than one way from here; leave a gap between its bends",
    ko: "여기서 몸통을 따라가는 길이 둘 이상입니다. 굽은 부분 사이를 띄우세요",
  },
  noRoomForSnake: {
    en: "there is no room for a snake; clear 4 floor cells in a line, or draw the snake",
    ko: "뱀을 놓을 자리가 없습니다. 바닥 4칸을 일렬로 비우거나 뱀을 직접 그리세요",
  },
  tooManyDrawnItems: (most: number) => ({
    en: `a board holds at most ${most} items; remove this one`,
    ko: `아이템은 최대 ${most}개입니다. 이 아이템을 지우세요`,
  }),
  tooManyKeptItems: (counts: readonly Text[], most: number) => ({
    en: `${counts.map(({ en }) => en).join(" and ")} items are more than the ${most} that the board holds; lower one of them`,
    ko: `${counts.map(({ ko }) => ko).join("와 ")}를 합치면 최대인 ${most}개를 넘습니다. 하나를 줄이세요`,
  }),
  loneGate: {
    en: "this gate has no partner; draw a second gate, or make this one a wall",
    ko: "이 게이트에 짝이 없습니다. 게이트를 하나 더 그리거나 벽으로 바꾸세요",
  },
  thirdGate: {
    en: "this is a third gate; keep exactly two",
    ko: "세 번째 게이트입니다. 두 개만 남기세요",
  },
  gateWithoutExit: {
    en: "this gate has no floor to come out on; move it beside floor, and off the corners",
    ko: "이 게이트에는 나올 바닥이 없습니다. 모서리가 아닌, 바닥 옆으로 옮기세요",
  },
  gatesDrawnButNone: {
    en: "a gate is drawn, but gates are turned off; turn them on, or remove it",
    ko: "게이트를 그렸는데 게이트가 꺼져 있습니다. 게이트를 켜거나 그린 것을 지우세요",
  },
  noGoal: {
    en: 'the mission has no goal; set one above 0, or make the mission "endless"',
    ko: "미션에 목표가 없습니다. 하나를 1 이상으로 하거나 무한(endless) 미션으로 바꾸세요",
  },
} satisfies Messages;

export const keptItemsText = {
  growth: (count: number) => ({ en: `${count} growth`, ko: `성장 아이템 ${count}개` }),
  poison: (count: number) => ({ en: `${count} poison`, ko: `독 ${count}개` }),
} satisfies Messages;
