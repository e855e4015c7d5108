import { counted, type Messages, type Text } from "./text.js";

export const dailyText = {
  heading: { en: "Daily", ko: "오늘의 스테이지" },
  means: {
    en: "The same stage and puzzle for everyone, new at midnight.",
    ko: "모두 같은 스테이지와 퍼즐로 겨룹니다. 자정마다 바뀝니다.",
  },
  hint: { en: "The same stage and seed for everyone.", ko: "모두가 같은 스테이지, 같은 시드로 겨룹니다." },
  streak: (days: number) => ({ en: `${days}-day streak`, ko: `${days}일 연속` }),
  standing: (played: number, streak: number) => ({
    en: `${counted(played, "day")} played. Streak: ${counted(streak, "day")}.`,
    ko: `누적 ${played}일, 연속 ${streak}일`,
  }),
  today: { en: "Today", ko: "오늘" },
  past: { en: "Past days", ko: "지난 스테이지" },
  pastMeans: {
    en: "They set records, but do not count for a streak.",
    ko: "기록은 남지만 연속 일수에는 들어가지 않습니다.",
  },
  tried: { en: "played", ko: "참여함" },
  earlier: { en: "Earlier days", ko: "더 보기" },

  chatTitle: (day: string) => ({ en: `snakegame daily ${day}`, ko: `snakegame 오늘의 스테이지 ${day}` }),
  clearedIn: (time: Text) => ({ en: `Cleared in ${time.en}`, ko: `클리어! ${time.ko}` }),
  fellAfter: (time: Text) => ({ en: `Lasted ${time.en}`, ko: `게임 오버: ${time.ko}` }),
  beatIt: { en: "Can you beat it?", ko: "이 기록에 도전해 보세요." },
} satisfies Messages;
