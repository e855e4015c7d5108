import { type Messages, printable, type Text } from "./text.js";

export const puzzleText = {
  heading: { en: "Puzzles", ko: "퍼즐" },
  means: {
    en: "No clock: one key is one move, and any move can be undone.",
    ko: "시간 제한 없이 한 수씩. 언제든 되돌릴 수 있습니다.",
  },
  tally: (solved: number, all: number) => ({
    en: `${solved} of ${all} solved. Open any, in any order.`,
    ko: `${all}개 중 ${solved}개 해결. 어느 것이든 바로 열 수 있습니다.`,
  }),

  nextPuzzle: { en: "Next puzzle", ko: "다음 퍼즐" },
  solvedByGrade: (counts: readonly (readonly [grade: number, solved: number])[]) => ({
    en: `New puzzles solved: ${counts.map(([grade, solved]) => `${solved} at grade ${grade}`).join(", ") || "none yet"}.`,
    ko: `해결한 새 퍼즐: ${counts.map(([grade, solved]) => `${grade}단계 ${solved}개`).join(", ") || "아직 없음"}`,
  }),
  counting: { en: "New puzzles solved: counting...", ko: "해결한 새 퍼즐: 세는 중..." },
  newPuzzle: { en: "New puzzle", ko: "새 퍼즐" },
  newMeans: {
    en: "A puzzle made just for you. You can have as many as you like.",
    ko: "그 자리에서 만들어 주는 퍼즐. 끝없이 나옵니다.",
  },
  next: { en: "new puzzle", ko: "새 퍼즐" },
  grade: { en: "Grade", ko: "난이도" },
  gradeMeans: {
    en: "For new puzzles: 1 is easy, and 5 is hard.",
    ko: "새 퍼즐의 난이도. 1이 가장 쉽고 5가 가장 어렵습니다.",
  },
  making: { en: "being made", ko: "만드는 중" },
  pleaseWait: { en: "Making your puzzle...", ko: "퍼즐을 만드는 중..." },

  today: { en: "Today's puzzle", ko: "오늘의 퍼즐" },
  past: { en: "Past puzzles", ko: "지난 퍼즐" },
  ofGrade: (grade: number) => ({ en: `grade ${grade}`, ko: `${grade}단계` }),
  begun: { en: "begun", ko: "푸는 중" },
  noSuchDay: (name: string) => ({
    en: `${name} is not a valid date. Write the date as in daily-puzzle/2027-01-31.`,
    ko: `${name}: 없는 날짜입니다. daily-puzzle/2027-01-31처럼 써 주세요.`,
  }),
  dailyName: (day: string) => ({ en: `Daily puzzle ${day}`, ko: `오늘의 퍼즐 ${day}` }),
  dailyOfGrade: (grade: number) => ({ en: `Puzzle, grade ${grade}`, ko: `퍼즐, ${grade}단계` }),
  dailyMeans: {
    en: "One puzzle for everyone, from easy on Monday to hard at the weekend. Solving it counts for the streak.",
    ko: "모두가 같은 퍼즐을 풉니다. 월요일은 쉽고 주말은 어렵습니다. 풀면 연속 일수에 들어갑니다.",
  },
  chatTitle: (day: string) => ({ en: `snakegame daily puzzle ${day}`, ko: `snakegame 오늘의 퍼즐 ${day}` }),
  chatName: (name: Text) => ({
    en: `snakegame puzzle: ${printable(name.en)}`,
    ko: `snakegame 퍼즐: ${printable(name.ko)}`,
  }),
  solvedIn: (result: Text) => ({ en: `Solved in ${result.en}`, ko: `해결! ${result.ko}` }),
  tryIt: { en: "Can you solve it?", ko: "직접 풀어 보세요." },
  shareResult: { en: "Share the result", ko: "결과 공유" },
  shareResultMeans: {
    en: "Your friend gets the puzzle, without its solution.",
    ko: "풀이는 빼고 퍼즐만 보냅니다.",
  },
  shareSolution: { en: "Share with the solution", ko: "풀이와 함께 공유" },
  shareSolutionMeans: {
    en: "Your friend can watch your moves.",
    ko: "받는 사람이 내 풀이를 볼 수 있습니다.",
  },
  watchSolution: { en: "Watch the solution", ko: "풀이 보기" },
  solutionLeftOut: {
    en: "This is the puzzle alone. To send your moves with it, add --solution.",
    ko: "퍼즐만 담았습니다. 풀이도 함께 보내려면 --solution을 붙이세요.",
  },
} satisfies Messages;

export const chapterText = {
  length: {
    heading: { en: "Length", ko: "길이" },
    note: {
      en: "As you grow, your own body gets in your way.",
      ko: "먹을수록 길어지고, 제 몸이 길을 막습니다.",
    },
  },
  poison: {
    heading: { en: "Poison", ko: "독" },
    note: { en: "Sometimes shorter is better.", ko: "짧아야 좋을 때도 있습니다." },
  },
  gates: {
    heading: { en: "Gates", ko: "게이트" },
    note: { en: "How you go in decides how you come out.", ko: "들어가는 방향이 나오는 방향을 정합니다." },
  },
  doors: {
    heading: { en: "Doors and plates", ko: "문과 발판" },
    note: { en: "Be in the right place at the right move.", ko: "알맞은 때에 알맞은 자리에 있어야 합니다." },
  },
  together: {
    heading: { en: "All together", ko: "종합" },
    note: { en: "Everything that you have learnt.", ko: "지금까지 배운 것을 모두 씁니다." },
  },
  beyond: {
    heading: { en: "Beyond the keep", ko: "성채 너머" },
    note: { en: "One idea is no longer enough.", ko: "이제 요령 하나만으로는 풀리지 않습니다." },
  },
} satisfies Record<string, { heading: Text; note: Text }>;
