import { withAdvice } from "../message.js";
import { counted, type Messages, printable, type Text } from "../text.js";

/** About replays, share codes and the player's data. */
export const storedText = {
  notAReplay: withAdvice(
    { en: "this is not a snakegame replay", ko: "snakegame 리플레이가 아닙니다" },
    { en: "; `snakegame play` opens stages and maps", ko: ". 스테이지와 맵은 `snakegame play`로 여세요" },
  ),
  cutShort: {
    en: "the file is cut short or damaged; get a complete copy of it",
    ko: "파일이 잘렸거나 손상되었습니다. 온전한 파일을 다시 받으세요",
  },
  trailingComma: {
    en: "JSON allows no comma after the last item; remove it",
    ko: "JSON에서는 마지막 항목 뒤에 쉼표를 쓸 수 없습니다. 쉼표를 지우세요",
  },
  textAround: {
    en: "there is other text around the JSON; keep only what runs from { to }",
    ko: "JSON 앞뒤에 다른 내용이 있습니다. {부터 }까지만 남기세요",
  },
  notJson: {
    en: "this is not valid JSON; look for a missing comma or quote",
    ko: "JSON 문법에 맞지 않습니다. 빠진 쉼표나 따옴표가 있는지 확인하세요",
  },
  badField: (field: string) => ({
    en: `"${field}" is missing or damaged; get a complete copy of the file`,
    ko: `"${field}" 항목이 없거나 손상되었습니다. 온전한 파일을 다시 받으세요`,
  }),
  badStage: (why: Text) => ({
    en: `the stage inside is damaged: ${why.en}`,
    ko: `안에 든 스테이지가 손상되었습니다: ${why.ko}`,
  }),
  tooLarge: {
    en: "the file is larger than 4 MiB, the limit for a replay; is it the right file?",
    ko: "파일이 리플레이 한도인 4 MiB보다 큽니다. 맞는 파일인지 확인하세요",
  },
  pastDocumentLimit: { en: "it would be larger than 4 MiB", ko: "4 MiB를 넘습니다" },
  nestedTooDeep: (field: string, most: number) => ({
    en: `"${field}" is nested more than ${most} deep; remove it`,
    ko: `"${field}" 항목이 ${most}겹보다 깊게 중첩되어 있습니다. 항목을 지우세요`,
  }),
  tooMuchWork: {
    en: "the replay is too long for a snake of this length: moves times length may be 500,000,000 at most",
    ko: "뱀의 길이에 비해 리플레이가 너무 깁니다. 이동 수와 길이의 곱은 500,000,000까지입니다",
  },
  tooManyItems: {
    en: "the replay is too long: it may place 3,000,000 items at most",
    ko: "리플레이가 너무 깁니다. 아이템은 3,000,000개까지입니다",
  },
  endsEarly: (tick: number, moves: number) => ({
    en: `the game ends at tick ${tick}, but the replay has ${counted(moves, "move")}; it was changed or damaged`,
    ko: `게임은 ${tick}틱에 끝나는데 리플레이에는 이동이 ${moves}개 있습니다. 바뀌었거나 손상되었습니다`,
  }),
  endsOtherwise: (field: string) => ({
    en: `the replay does not match its saved result ("${field}" differs); it was cut short, changed or damaged`,
    ko: `리플레이 검증에 실패했습니다("${field}" 다름). 잘렸거나 바뀌었거나 손상되었습니다`,
  }),
  damagedCode: {
    en: "this share code is damaged or cut short; copy all of it again",
    ko: "공유 코드가 손상되었거나 잘렸습니다. 전체를 다시 복사하세요",
  },
  newerCode: {
    en: "this share code needs a newer snakegame; update it to open the code",
    ko: "이 공유 코드에는 새 버전이 필요합니다. snakegame을 업데이트하세요",
  },
  hugeCode: {
    en: "this share code unpacks to more than a stage or replay may hold",
    ko: "이 공유 코드는 풀었을 때 스테이지나 리플레이의 한도를 넘습니다",
  },
  campaignTooLarge: (stages: number, cells: number) => ({
    en: `a campaign holds at most ${stages} stages, ${cells} cells and 4 MiB; split it in two`,
    ko: `캠페인 하나에는 스테이지 ${stages}개, ${cells}칸, 4 MiB까지 담을 수 있습니다. 둘로 나누세요`,
  }),
  notData: withAdvice(
    { en: "this is not exported snakegame data", ko: "snakegame에서 내보낸 데이터가 아닙니다" },
    {
      en: "; `snakegame export FILE` and the page's settings write that",
      ko: ". `snakegame export FILE`이나 웹의 설정 화면에서 내보내세요",
    },
  ),
  emptyPage: {
    en: "this is a copy of the game with no stage or replay in it; if one was sent, ask for the file again",
    ko: "스테이지나 리플레이가 들어 있지 않은 게임 파일입니다. 받은 파일이라면 다시 보내 달라고 하세요",
  },
  dataToImport: withAdvice(
    { en: "this is a player's exported data", ko: "내보낸 플레이 데이터입니다" },
    { en: "; import it with `snakegame import`", ko: ". `snakegame import`로 가져오세요" },
  ),
  dataTooLarge: {
    en: "the file is larger than 256 MiB, the limit for exported data; is it the right file?",
    ko: "파일이 내보낸 데이터의 한도인 256 MiB보다 큽니다. 맞는 파일인지 확인하세요",
  },
  tooManyFiles: {
    en: "exported data may hold 100,000 records, saves and stages at most; is it the right file?",
    ko: "내보낸 데이터에는 기록, 게임, 스테이지를 100,000개까지 담을 수 있습니다. 맞는 파일인지 확인하세요",
  },
  copyOf: (name: Text) => ({ en: `${name.en.slice(0, 200)} (copy)`, ko: `${name.ko.slice(0, 200)} (사본)` }),
  myStagesFull: (most: number) => ({
    en: `My stages is full (${most}), so this one is not kept. Delete one to make room.`,
    ko: `내 스테이지가 가득 차서(${most}개) 보관하지 못했습니다. 하나를 삭제하세요.`,
  }),
  tooLargeToKeep: (most: number) => ({
    en: `This is too large for My stages (${most} stages, 4 MiB), so it is not kept.`,
    ko: `내 스테이지의 한도(스테이지 ${most}개, 4 MiB)를 넘어 보관하지 못했습니다.`,
  }),
  removedForGood: (most: number, name: Text) => ({
    en: `Only the last ${most} deleted stages can be restored, so this one is removed permanently: ${printable(name.en)}`,
    ko: `삭제한 스테이지는 최근 ${most}개만 복구할 수 있어 완전히 지웠습니다: ${printable(name.ko)}`,
  }),
  cannotSave: (why: Text) => ({
    en: `Cannot save (${why.en}). You can still play.`,
    ko: `저장할 수 없습니다(${why.ko}). 게임은 계속할 수 있습니다.`,
  }),
  storageFull: (why: Text) => ({
    en: `Cannot save (${why.en}). To make room, delete stages and then empty Deleted stages.`,
    ko: `저장할 수 없습니다(${why.ko}). 스테이지를 삭제하고 '삭제한 스테이지'를 비우면 공간이 생깁니다.`,
  }),
  unsaved: { en: "Not saved", ko: "저장 안 됨" },
  cannotRead: (path: string, why: Text) => ({
    en: `Cannot read your saved data (${why.en}): ${path}`,
    ko: `저장된 데이터를 읽을 수 없습니다(${why.ko}): ${path}`,
  }),
  unreadableInTheWay: {
    en: "files that cannot be read are in the way",
    ko: "읽을 수 없는 파일이 자리를 차지하고 있습니다",
  },
  saveMadeWay: (most: number, name: Text) => ({
    en: `Only ${most} unfinished games are kept, so the oldest is gone: ${printable(name.en)}`,
    ko: `진행 중인 게임은 ${most}개까지만 보관되어 가장 오래된 게임을 지웠습니다: ${printable(name.ko)}`,
  }),
  campaignNotSaved: {
    en: "This campaign is too large for a save (4 MiB), so only the stage in play is saved.",
    ko: "캠페인이 저장 한도(4 MiB)보다 커서 지금 하는 스테이지만 저장합니다.",
  },
  keptDamaged: (file: string, line: number, why: Text) => ({
    en: `A damaged file is kept, and not used (line ${line}: ${why.en}): ${file}`,
    ko: `손상된 파일은 사용하지 않고 그대로 둡니다(${line}번째 줄: ${why.ko}): ${file}`,
  }),
  keptNewer: (file: string) => ({
    en: `A file from a newer snakegame is kept as it is, and not used: ${file}`,
    ko: `새 버전에서 만든 파일은 사용하지 않고 그대로 둡니다: ${file}`,
  }),
} satisfies Messages;
