import type { Messages, Text } from "../text.js";

const KOREAN = { up: "위쪽", right: "오른쪽", down: "아래쪽", left: "왼쪽" };
type Way = keyof typeof KOREAN;

/** The sentence on the move that lost a game. It is `reversed`, or else `plain` or `throughGate` with one of the endings. */
export const fatalMoveText = {
  reversed: (heading: Way, move: Way) => ({
    en: `The snake was heading ${heading} and was told to go ${move}, straight back into itself.`,
    ko: `${KOREAN[heading]}으로 가던 뱀이 정반대인 ${KOREAN[move]}으로 꺾었습니다.`,
  }),
  plain: (move: Way, ending: Text) => ({
    en: `The snake went ${move} and ${ending.en}.`,
    ko: `뱀이 ${KOREAN[move]}으로 가다가 ${ending.ko}.`,
  }),
  throughGate: (move: Way, entry: string, exit: string, heading: Way, ending: Text) => ({
    en: `The snake went ${move} into the gate at ${entry}, came out of the gate at ${exit} heading ${heading}, and ${ending.en}.`,
    ko: `뱀이 ${KOREAN[move]}의 ${entry} 게이트로 들어가 ${exit} 게이트에서 ${KOREAN[heading]}으로 나오다가 ${ending.ko}.`,
  }),
  wall: (at: string) => ({ en: `hit the wall at ${at}`, ko: `${at}의 벽에 부딪혔습니다` }),
  door: (at: string) => ({ en: `hit the closed door at ${at}`, ko: `${at}의 닫힌 문에 부딪혔습니다` }),
  body: (at: string) => ({ en: `hit its own body at ${at}`, ko: `${at}에서 자기 몸에 부딪혔습니다` }),
  snake: (at: string) => ({ en: `hit another snake at ${at}`, ko: `${at}에서 다른 뱀에 부딪혔습니다` }),
  "head-on": (at: string) => ({
    en: `met another snake head-on at ${at}`,
    ko: `${at}에서 다른 뱀과 정면으로 부딪혔습니다`,
  }),
  poisoned: (at: string) => ({
    en: `ate the poison at ${at}, which made it too short`,
    ko: `${at}의 독을 먹고 너무 짧아졌습니다`,
  }),
} satisfies Messages;
