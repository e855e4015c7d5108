import type { Messages, Text } from "./text.js";

export function generatedName(grade: number, title: Text): Text {
  return { en: `${title.en}, grade ${grade}`, ko: `${title.ko}, ${grade}단계` };
}

/** A message about the wait, with the search's progress. It counts in thousands, as a screen reader reads each change. */
export function withBoardsTried(waiting: Text, tried: number): Text {
  const count = tried - (tried % 1000);
  if (count === 0) return waiting;
  return { en: `${waiting.en} ${count} boards tried`, ko: `${waiting.ko} ${count}개 검토` };
}

const titles = (...pairs: [en: string, ko: string][]): Text[] => pairs.map(([en, ko]) => ({ en, ko }));

/**
 * The titles for each kind of puzzle. A title says what is on the board, and leaves the idea for the player to
 * find.
 */
// biome-ignore format: a table
export const TITLES = {
  rooms: titles(["Room service", "룸서비스"], ["Growing pains", "성장통"], ["Table manners", "식사 예절"], ["Elbow room", "운신의 폭"], ["Pantry", "곳간"]),
  poison: titles(["Bitter pill", "쓴 약"], ["Sweet and sour", "단맛 쓴맛"], ["Give and take", "주고받기"], ["Ups and downs", "늘었다 줄었다"], ["Balanced diet", "골고루 먹기"]),
  medicine: titles(["Kill or cure", "약일까 독일까"], ["Take it or leave it", "먹을까 말까"], ["Off the menu", "메뉴에 없는 것"], ["At your own risk", "선택은 자유"]),
  gates: titles(["Way through", "샛길"], ["Wormhole", "웜홀"], ["Here and there", "여기서 저기로"], ["Secret passage", "비밀 통로"], ["Rabbit hole", "토끼 굴"]),
  plate: titles(["Mind the door", "문 조심"], ["Doormat", "현관 매트"], ["Under pressure", "꾹 누르기"], ["Doorbell", "초인종"], ["Watch your step", "발밑 조심"]),
  clock: titles(["In step", "박자 맞추기"], ["Clockwork", "태엽 장치"], ["Opening hours", "영업 시간"], ["Green light", "초록불"], ["Timetable", "시간표"]),
  airlock: titles(["One or the other", "둘 중 하나"], ["Airlock", "에어록"], ["Seesaw", "시소"], ["Front door, back door", "앞문 뒷문"]),
  oneItem: titles(["One bite", "딱 한 입"], ["The prize", "단 하나의 보물"], ["Slim pickings", "소박한 밥상"], ["Last crumb", "마지막 한 톨"]),
  plateAndGates: titles(["Gatehouse", "문루"], ["Remote control", "리모컨"], ["Castle", "옛 성"], ["Lock and key", "자물쇠와 열쇠"]),
  plateAndPoison: titles(["Pharmacy", "약방"], ["Medicine chest", "약장"], ["Weigh-in", "몸무게 재기"], ["Laboratory", "실험실"]),
  gatesAndPoison: titles(["Travel sickness", "멀미"], ["Witch's tunnel", "마녀의 굴"], ["Bitter journey", "쓰디쓴 여행"], ["Down the hatch", "꿀꺽"]),
  wrap: titles(["Round the world", "세계 일주"], ["Over the edge", "가장자리 너머"], ["Small world", "좁은 세상"], ["East is west", "돌고 도는 길"]),
  wrapAndDoors: titles(["Border post", "국경 검문소"], ["Round the back", "뒤로 돌아서"], ["Customs", "세관"], ["Space station", "우주 정거장"]),
  feast: titles(["Clean plate", "싹싹 비우기"], ["Harvest", "가을걷이"], ["Wall to wall", "빈틈없이"], ["Lawn mower", "잔디 깎기"], ["All you can eat", "무한 리필"]),
  feastAndGates: titles(["Movable feast", "출장 뷔페"], ["Serving hatch", "배식구"], ["Food tour", "맛집 탐방"], ["Needle and thread", "바늘과 실"]),
  feastAndWrap: titles(["Endless table", "끝없는 밥상"], ["World buffet", "세계의 맛"], ["Doughnut", "도넛"], ["Ball of wool", "털실 뭉치"]),
} satisfies Record<string, Text[]>;

const PLACES = {
  top: { en: "nearest the top", ko: "맨 위에" },
  bottom: { en: "nearest the bottom", ko: "맨 아래에" },
  left: { en: "furthest left", ko: "맨 왼쪽에" },
  right: { en: "furthest right", ko: "맨 오른쪽에" },
  topLeft: { en: "nearest the top left", ko: "가장 왼쪽 위에" },
  topRight: { en: "nearest the top right", ko: "가장 오른쪽 위에" },
  bottomLeft: { en: "nearest the bottom left", ko: "가장 왼쪽 아래에" },
  bottomRight: { en: "nearest the bottom right", ko: "가장 오른쪽 아래에" },
} satisfies Messages;
export type Place = keyof typeof PLACES;

/** Each Korean name includes its object particle. */
const ITEM_NAMES = {
  growth: { en: "food", ko: "먹이를" },
  poison: { en: "poison", ko: "독을" },
} satisfies Messages;

/** Names an item by where it is at the start, because the hint may be asked for after some items have been eaten. */
export function itemName(kind: keyof typeof ITEM_NAMES, place?: Place): Text {
  const { en, ko } = ITEM_NAMES[kind];
  if (!place) return { en: `the ${en}`, ko };
  return { en: `the ${en} that starts ${PLACES[place].en}`, ko: `시작할 때 ${PLACES[place].ko} 있는 ${ko}` };
}

const DEEDS = {
  gate: { en: "Enter a gate", ko: "게이트에 들어가세요" },
  door: { en: "Enter a door", ko: "문에 들어가세요" },
  poison: { en: "Take poison", ko: "독을 먹으세요" },
} satisfies Messages;
export type Deed = keyof typeof DEEDS;

/** A generated puzzle's hint. */
export const nudgeText = {
  first: (item: Text) => ({ en: `Begin with ${item.en}.`, ko: `${item.ko} 가장 먼저 먹어야 합니다.` }),
  last: (item: Text) => ({ en: `Finish with ${item.en}.`, ko: `${item.ko} 마지막에 먹어야 합니다.` }),
  early: (item: Text, bites: number) => ({
    en: `Eat ${item.en} within your first ${bites} bites.`,
    ko: `${item.ko} 늦어도 ${bites}번째에는 먹어야 합니다.`,
  }),
  late: (item: Text, bites: number) =>
    bites === 1
      ? { en: `Do not begin with ${item.en}.`, ko: `${item.ko} 가장 먼저 먹으면 안 됩니다.` }
      : {
          en: `Eat at least ${bites} others before ${item.en}.`,
          ko: `${item.ko} 먹기 전에 다른 것을 ${bites}개 이상 먹으세요.`,
        },
  exactly: (deed: Deed, length: number) => ({
    en: `${DEEDS[deed].en} only when you are exactly ${length} long.`,
    ko: `길이가 딱 ${length}일 때만 ${DEEDS[deed].ko}.`,
  }),
  atLeast: (deed: Deed, length: number) => ({
    en: `${DEEDS[deed].en} only when you are at least ${length} long.`,
    ko: `길이가 ${length} 이상일 때만 ${DEEDS[deed].ko}.`,
  }),
  atMost: (deed: Deed, length: number) => ({
    en: `${DEEDS[deed].en} only when you are at most ${length} long.`,
    ko: `길이가 ${length} 이하일 때만 ${DEEDS[deed].ko}.`,
  }),
  loop: {
    en: "Do not head straight for the food. Go round a loop on the way.",
    ko: "먹이로 곧장 가지 말고, 도중에 한 바퀴 돌아 보세요.",
  },
  passes: (times: number) => ({
    en: `There is a shortest way that goes through the gates ${times} times.`,
    ko: `게이트를 ${times}번 지나면 가장 짧게 풀 수 있습니다.`,
  }),
} satisfies Messages;
