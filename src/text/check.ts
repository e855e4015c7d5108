import { withAdvice } from "./message.js";
import { counted, type Messages, type Text } from "./text.js";

/** The keys are the warnings' codes. */
export const warningText = {
  small: (width: number, height: number, side: number) => ({
    en: `the map is ${width} x ${height}; under ${side} x ${side} there is little room to play`,
    ko: `맵이 ${width} x ${height}입니다. ${side} x ${side}보다 작으면 움직일 자리가 좁습니다`,
  }),
  "never-gate": withAdvice(
    {
      en: "walls that can never be gates; draw them as immune walls",
      ko: "게이트가 될 수 없는 벽이 있습니다. 면역 벽으로 바꾸세요",
    },
    { en: " (X)", ko: "(기호 X)" },
  ),
  "dead-end": withAdvice(
    {
      en: "walls whose gate would lead into a dead end; draw them as immune walls",
      ko: "게이트 출구가 막다른 길인 벽이 있습니다. 면역 벽으로 바꾸세요",
    },
    { en: " (X)", ko: "(기호 X)" },
  ),
  unreachable: {
    en: "floor that the snake cannot reach; open a way to it, or fill it in",
    ko: "뱀이 갈 수 없는 바닥이 있습니다. 길을 내거나 벽으로 메우세요",
  },
  "open-border": {
    en: "the border is open, and its unseen edge is fatal; close it with walls",
    ko: "테두리가 뚫려 있어 보이지 않는 벽에 부딪힙니다. 벽으로 막으세요",
  },
  "idle-plate": {
    en: "plates with no door to open; draw doors (A or B), or take the plates away",
    ko: "발판이 여닫을 문이 없습니다. 문(A 또는 B)을 그리거나 발판을 지우세요",
  },
  "stuck-door": {
    en: "doors that the snake can never enter while it lies on a plate; put a plate nearer, or let it grow",
    ko: "뱀이 발판을 누른 채로는 닿을 수 없는 문이 있습니다. 발판을 가까이 두거나 뱀이 더 자라게 하세요",
  },
  "idle-period": {
    en: "the doors follow the plates, so their period does nothing; remove it",
    ko: "문이 발판으로 움직이므로 문 주기는 쓰이지 않습니다. 주기 설정을 지우세요",
  },
  par: (par: number, fewest: number) => ({
    en: `a par of ${par} is out of reach: no solution is shorter than ${counted(fewest, "move")}`,
    ko: `달성할 수 없는 기준 기록(${par})입니다. ${fewest}수보다 짧은 풀이는 없습니다`,
  }),
  duplicate: (first: string) => ({
    en: `the map is the same as that of ${first}`,
    ko: `똑같은 맵이 있습니다: ${first}`,
  }),
  "faces-wall": {
    en: "the snake starts facing a wall; turn it, or move it back",
    ko: "뱀이 벽을 마주 보고 출발합니다. 방향을 돌리거나 뒤로 옮기세요",
  },
} satisfies Messages;

export const impossibleText = {
  tooLittleFloor: (length: number, floor: number) => ({
    en: `it needs length ${length}, but the snake can reach only ${counted(floor, "cell")} of floor`,
    ko: `필요한 길이는 ${length}인데 뱀이 갈 수 있는 바닥은 ${floor}칸뿐입니다`,
  }),
  tooShort: (length: number, longest: number) => ({
    en: `it needs length ${length}, but with no growth items appearing the snake gets no longer than ${longest}`,
    ko: `필요한 길이는 ${length}인데 성장 아이템이 새로 나오지 않아 ${longest}보다 길어질 수 없습니다`,
  }),
  tooLittleGrowth: (goal: number, supply: number) => ({
    en: `it needs ${counted(goal, "growth item")}, but with no growth items appearing the snake can get ${supply}`,
    ko: `성장 아이템이 ${goal}개 필요한데 새로 나오지 않아 먹을 수 있는 것은 ${supply}개입니다`,
  }),
  outgrowsFloor: (goal: number, length: number, floor: number) => ({
    en: `${counted(goal, "growth item")} would make the snake ${length} long, on ${floor} cells of floor`,
    ko: `성장 아이템을 ${goal}개 먹으면 길이가 ${length}인데 바닥은 ${floor}칸뿐입니다`,
  }),
  tooLittlePoison: (goal: number, supply: number) => ({
    en: `it needs ${counted(goal, "poison item")}, but with no poison appearing the snake can get ${supply}`,
    ko: `독이 ${goal}개 필요한데 새로 나오지 않아 먹을 수 있는 것은 ${supply}개입니다`,
  }),
  fatalPoison: (goal: number, most: number) => ({
    en: `it needs ${counted(goal, "poison item")}, but with no growth items appearing the snake survives ${most}`,
    ko: `독이 ${goal}개 필요한데 성장 아이템이 새로 나오지 않아 ${most}개까지만 먹을 수 있습니다`,
  }),
  gatesOff: {
    en: "it needs a gate, but gates are turned off",
    ko: "게이트를 지나야 하는데 게이트가 꺼져 있습니다",
  },
  tooFewSites: {
    en: "it needs a gate, but fewer than 2 walls can become gates",
    ko: "게이트를 지나야 하는데 게이트가 될 수 있는 벽이 2개 미만입니다",
  },
  gatesOutOfReach: {
    en: "it needs a gate, but none ever opens beside the floor that the snake starts on",
    ko: "게이트를 지나야 하는데 뱀이 출발하는 구역에는 게이트가 열리지 않습니다",
  },
  gatesWait: (length: number) => ({
    en: `it needs a gate, but the gates wait for length ${length}, which the snake cannot reach`,
    ko: `게이트를 지나야 하는데 게이트가 열리는 길이 ${length}까지 자랄 수 없습니다`,
  }),
  tooLittleTime: (least: number, limit: number) => ({
    en: `it takes ${counted(least, "tick")} at least, but the time limit is ${limit}`,
    ko: `아무리 빨라도 ${least}틱이 걸리는데 제한 시간이 ${limit}틱입니다`,
  }),
  boxedIn: {
    en: "the snake starts boxed in, so every first move is fatal",
    ko: "뱀이 갇힌 채 출발해서 어디로 가도 게임 오버입니다",
  },
  noLoop: (ticks: number) => ({
    en: `it needs ${counted(ticks, "tick")}, but the snake has nowhere to turn round and runs out of floor`,
    ko: `${ticks}틱을 버텨야 하는데 돌 자리가 없어 그 전에 길이 끝납니다`,
  }),
} satisfies Messages;

/** What a snake died of, in a list. */
export const causeName = {
  reversed: { en: "turning back", ko: "역방향 입력" },
  wall: { en: "wall", ko: "벽 충돌" },
  body: { en: "own body", ko: "몸통 충돌" },
  poisoned: { en: "poison", ko: "독" },
  timeout: { en: "time limit", ko: "시간 초과" },
  snake: { en: "another snake", ko: "다른 뱀에 충돌" },
  "head-on": { en: "head-on", ko: "정면충돌" },
} satisfies Messages;

/** What playing a stage has shown. */
export const findingText = {
  failed: {
    en: "failed, because its mission cannot be met",
    ko: "미션을 달성할 수 없어 검사에 실패했습니다",
  },
  cleared: (cleared: number, games: number, percent: number, median: number) => ({
    en: `the autopilot cleared ${cleared} of ${counted(games, "game")} (${percent}%), median ${counted(median, "tick")}`,
    ko: `자동 조종이 ${games}판 중 ${cleared}판 클리어(${percent}%), 중앙값 ${median}틱`,
  }),
  inFirstGame: (ticks: number) => ({
    en: `not cleared so far: the autopilot is ${counted(ticks, "tick")} into its first game`,
    ko: `아직 클리어하지 못했습니다. 자동 조종이 첫 판을 ${ticks}틱까지 진행했습니다`,
  }),
  clearedOwnSeed: (seed: number, ticks: number) => ({
    en: `the autopilot cleared it on its own seed, ${seed}, in ${counted(ticks, "tick")}`,
    ko: `자동 조종이 고정 시드(${seed})에서 ${ticks}틱 만에 클리어`,
  }),
  notClearedOwnSeed: (seed: number) => ({
    en: `not cleared by the autopilot on its own seed, ${seed}, which does not prove it impossible`,
    ko: `자동 조종이 고정 시드(${seed})에서 실패했습니다. 불가능하다는 뜻은 아닙니다`,
  }),
  neverCleared: (games: number) => ({
    en: `never cleared by the autopilot in ${counted(games, "game")}, which does not prove it impossible`,
    ko: `자동 조종이 ${games}판 모두 실패했습니다. 불가능하다는 뜻은 아닙니다`,
  }),
  endless: (games: number, longest: number, floor: number) => ({
    en: `endless; at its best in ${counted(games, "game")} the autopilot filled ${longest} of ${floor} cells`,
    ko: `무한 모드입니다. 자동 조종이 ${games}판에서 ${floor}칸 중 최고 ${longest}칸을 채웠습니다`,
  }),
  died: (games: number, causes: Text) => ({
    en: `it died in ${games} (${causes.en})`,
    ko: `게임 오버 ${games}판(${causes.ko})`,
  }),
  unfinished: (games: number, ticks: number) => ({
    en: `it was still playing after ${counted(ticks, "tick")} in ${games}`,
    ko: `${games}판은 ${ticks}틱까지 끝나지 않았습니다`,
  }),
  difficulty: (percent: number, games: number, nearest: Text) => ({
    en: `difficulty: ${percent}% of ${counted(games, "game")} cleared with some mistakes, most like ${nearest.en}`,
    ko: `난이도: 실수를 섞은 ${games}판에서 클리어율 ${percent}%, 가장 비슷한 스테이지는 ${nearest.ko}`,
  }),
  clumsyDeaths: (causes: Text) => ({
    en: `games with mistakes ended by: ${causes.en}`,
    ko: `실수를 섞은 판의 실패 원인: ${causes.ko}`,
  }),
  cause: (name: Text, count: number) => ({ en: `${name.en} ${count}`, ko: `${name.ko} ${count}판` }),
} satisfies Messages;

/** What `check` and `solve` print around their findings. */
export const checkText = {
  impossible: (reason: Text) => ({
    en: `the mission is impossible: ${reason.en}`,
    ko: `달성할 수 없는 미션입니다: ${reason.ko}`,
  }),
  cells: (listed: string, more: number) => ({
    en: `  at ${listed}${more > 0 ? ` and ${more} more` : ""}`,
    ko: `  위치: ${listed}${more > 0 ? ` 외 ${more}칸` : ""}`,
  }),
  verdict: (stage: string, verdict: Text) => ({
    en: `${stage}: ${verdict.en}`,
    ko: `${stage}: ${verdict.ko}`,
  }),
  detail: (detail: Text) => ({ en: `  ${detail.en}`, ko: `  ${detail.ko}` }),
  strictResult: (failed: number, stages: number) => ({
    en:
      failed > 0 ? `failed: ${failed} of ${counted(stages, "stage")}` : `passed: ${counted(stages, "stage")}`,
    ko: failed > 0 ? `불합격: 스테이지 ${stages}개 중 ${failed}개` : `합격: 스테이지 ${stages}개`,
  }),
  cutShort: (games: number, asked: number) => ({
    en: `  these games are long, so it stopped after ${games} of ${asked}; a higher --games allows more time`,
    ko: `  한 판이 오래 걸려 ${asked}판 중 ${games}판에서 멈췄습니다. --games를 늘리면 더 오래 실행합니다`,
  }),
  progress: (game: number, games: number) => ({
    en: `playing game ${game} of ${games}`,
    ko: `${games}판 중 ${game}판째 진행 중`,
  }),
} satisfies Messages;
