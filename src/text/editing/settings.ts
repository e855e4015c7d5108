import type { Messages, Text } from "../text.js";

export const choiceText = {
  goals: { en: "goals", ko: "목표" },
  endless: { en: "endless", ko: "무한" },
  on: { en: "on", ko: "있음" },
  off: { en: "none", ko: "없음" },
  clockwise: { en: "clockwise", ko: "시계 방향" },
  axis: { en: "axis", ko: "축 방향" },
  solid: { en: "solid", ko: "막힘" },
  wrap: { en: "wrap", ko: "이어짐" },
  clock: { en: "clock", ko: "실시간" },
  turns: { en: "turns", ko: "한 수씩" },
  random: { en: "random", ko: "무작위" },
  fixed: { en: "fixed", ko: "고정" },
} satisfies Messages;

export const groupText = {
  words: { en: "Stage", ko: "스테이지" },
  size: { en: "Size", ko: "크기" },
  mission: { en: "Mission", ko: "미션" },
  items: { en: "Items", ko: "아이템" },
  gates: { en: "Gates", ko: "게이트" },
  options: { en: "Options", ko: "옵션" },
} satisfies Messages;

function field(en: string, ko: string, aboutEn: string, aboutKo: string): { label: Text; about: Text } {
  return { label: { en, ko }, about: { en: aboutEn, ko: aboutKo } };
}

const ABOUT_TEXT = [
  "Type to replace it, or press Right to add to it.",
  "입력하면 새로 쓰고, 오른쪽 키를 누르면 이어 씁니다.",
] as const;
const ABOUT_KOREAN = [
  "For players in Korean, if it should differ.",
  "한국어로 플레이할 때 다르게 보이려면 입력하세요.",
] as const;

export const fieldText = {
  name: field("Name", "이름", ...ABOUT_TEXT),
  koreanName: field("  in Korean", "  한국어", ...ABOUT_KOREAN),
  hint: field(
    "Hint",
    "힌트",
    "One line under the board. A puzzle shows it on request.",
    "맵 아래의 한 줄. 퍼즐에서는 요청해야 보입니다.",
  ),
  koreanHint: field("  in Korean", "  한국어", ...ABOUT_KOREAN),
  width: field("Width", "너비", "The right border moves with it.", "오른쪽 테두리도 함께 움직입니다."),
  height: field("Height", "높이", "The bottom border moves with it.", "아래쪽 테두리도 함께 움직입니다."),
  mission: field(
    "Mission",
    "미션",
    "An endless stage is cleared by filling the floor.",
    "무한 스테이지는 바닥을 다 채워야 클리어됩니다.",
  ),
  length: field(
    "  length",
    "  길이",
    "The length to reach; 0 for no goal.",
    "도달할 길이입니다. 0이면 목표가 없습니다.",
  ),
  growth: field(
    "  growth",
    "  성장",
    "Growth items to eat; 0 for no goal.",
    "먹을 성장 아이템 수입니다. 0이면 목표가 없습니다.",
  ),
  poison: field(
    "  poison",
    "  독",
    "Poison items to eat; 0 for no goal.",
    "먹을 독 개수입니다. 0이면 목표가 없습니다.",
  ),
  gates: field(
    "  gates",
    "  게이트",
    "Gates to pass through; 0 for no goal.",
    "게이트 통과 횟수입니다. 0이면 목표가 없습니다.",
  ),
  ticks: field(
    "  survive",
    "  생존",
    "Ticks to survive; 0 for no goal.",
    "생존할 틱 수입니다. 0이면 목표가 없습니다.",
  ),
  limit: field(
    "Time limit",
    "제한 시간",
    "Ticks until time is up; 0 for no limit.",
    "제한 시간(틱)입니다. 0이면 제한이 없습니다.",
  ),
  pace: field(
    "Pace",
    "진행",
    "By turns, each key is one move, as in a puzzle.",
    "한 수씩이면 퍼즐처럼 키를 누를 때마다 한 칸 움직입니다.",
  ),
  par: field(
    "Par",
    "기준 기록",
    "The moves that stars are measured against; 0 for no stars.",
    "별을 줄 때 기준이 되는 이동 횟수입니다. 0이면 별이 없습니다.",
  ),
  growthItems: field(
    "Growth items",
    "성장 아이템",
    "How many are kept on the board.",
    "맵에 유지할 개수입니다.",
  ),
  poisonItems: field(
    "Poison items",
    "독 아이템",
    "How many are kept on the board.",
    "맵에 유지할 개수입니다.",
  ),
  mostItems: field(
    "Most items",
    "최대 아이템",
    "The limit on all items, drawn or kept.",
    "맵에 동시에 놓일 수 있는 아이템 수입니다.",
  ),
  itemLife: field(
    "Item life",
    "아이템 수명",
    "Ticks until an item vanishes; 0 for never.",
    "아이템이 유지되는 틱 수입니다. 0이면 계속 유지됩니다.",
  ),
  gatesOn: field("Gates", "게이트", "Whether walls become gates.", "벽에 게이트가 열릴지 정합니다."),
  gatesAfter: field(
    "  from tick",
    "  시작 틱",
    "The first pair waits for this tick.",
    "첫 쌍은 이 틱부터 나옵니다.",
  ),
  gatesLength: field(
    "  from length",
    "  시작 길이",
    "The first pair waits for this length.",
    "첫 쌍은 뱀이 이 길이가 된 뒤에 나옵니다.",
  ),
  gateLife: field(
    "  life",
    "  수명",
    "Ticks until a pair moves; 0 for never.",
    "게이트가 유지되는 틱 수입니다. 0이면 계속 유지됩니다.",
  ),
  gateExit: field(
    "  exit",
    "  출구",
    "Where you leave an inner gate, if straight on is blocked.",
    "안쪽 게이트에서 직진할 수 없을 때 나갈 쪽을 고르는 규칙입니다.",
  ),
  edges: field(
    "Edges",
    "가장자리",
    "Wrapping edges lead to the opposite side, where no wall is in the way.",
    "이어지면 벽이 없는 가장자리로 나가 반대쪽에서 나옵니다.",
  ),
  snakes: field(
    "Snakes",
    "뱀 수",
    "For versus, 2 to 4. The snake brush moves them.",
    "대전용은 2~4마리입니다. 뱀 브러시로 옮길 수 있습니다.",
  ),
  seedOn: field(
    "Seed",
    "시드",
    "A fixed seed makes a puzzle the same for everyone.",
    "고정하면 누가 해도 아이템과 게이트가 똑같이 나옵니다.",
  ),
  seed: field(
    "  number",
    "  번호",
    "Another number gives other items and gates.",
    "번호가 바뀌면 아이템과 게이트가 나오는 자리도 바뀝니다.",
  ),
  doorPeriod: field(
    "Door period",
    "문 주기",
    "Ticks until doors A and B swap.",
    "문 A와 B가 서로 바뀌는 간격(틱)입니다.",
  ),
};
