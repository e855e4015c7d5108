import { counted, type Messages, type Text } from "../text.js";

/** About exporting and importing the player's data, and sharing a campaign. */
export const transferText = {
  imported: (records: number, saves: number, stages: number) => ({
    en: `Imported ${counted(records, "record")}, ${counted(saves, "unfinished game")} and ${stages} of My stages. What was here already is kept.`,
    ko: `기록 ${records}개, 진행 중인 게임 ${saves}개, 내 스테이지 ${stages}개를 가져왔습니다. 기존 데이터는 그대로 있습니다.`,
  }),
  noneImported: {
    en: "No record, game or stage was imported. What was here already is kept.",
    ko: "기록, 게임, 스테이지를 하나도 가져오지 못했습니다. 기존 데이터는 그대로 있습니다.",
  },
  skipped: (what: Text, why: Text) => ({
    en: `Not imported: ${what.en} (${why.en})`,
    ko: `가져오지 못함: ${what.ko} (${why.ko})`,
  }),
  andMore: (some: Text, more: number) => ({
    en: `${some.en} and ${more} more`,
    ko: `${some.ko} 외 ${more}개`,
  }),
  record: (stage: Text) => ({ en: `the record of "${stage.en}"`, ko: `"${stage.ko}" 기록` }),
  save: (stage: Text) => ({ en: `an unfinished game of "${stage.en}"`, ko: `진행 중인 "${stage.ko}" 게임` }),
  stage: (stage: Text) => ({ en: `your stage "${stage.en}"`, ko: `내 스테이지 "${stage.ko}"` }),
  settings: { en: "settings and progress", ko: "설정과 진행 상황" },
  results: { en: "a campaign's results so far", ko: "캠페인의 지금까지 결과" },
  lastGame: { en: "the last game", ko: "마지막 게임" },
  tooMuchToExport: {
    en: "nothing was exported, since an export holds at most 100,000 files and 256 MiB",
    ko: "내보내기 한도(파일 100,000개, 256 MiB)를 넘어 내보내지 않았습니다",
  },
  unknownFile: { en: "it may come from a newer snakegame", ko: "새 버전의 파일일 수 있습니다" },
  noRoom: {
    en: "there is no room; make some, and import again",
    ko: "공간이 없습니다. 정리한 뒤 다시 가져오세요",
  },
  leftUnsaved: {
    en: "Some of what you played or changed could not be saved.",
    ko: "플레이하거나 바꾼 내용 중 일부를 저장하지 못했습니다.",
  },
  rescued: (path: string) => ({
    en: `Some of what you played or changed could not be saved, so your data was exported to a temporary file. Copy it somewhere safe, and restore it with \`snakegame import\`: ${path}`,
    ko: `플레이하거나 바꾼 내용 중 일부를 저장하지 못해 데이터를 임시 파일로 내보냈습니다. 안전한 곳에 복사해 두고 \`snakegame import\`로 가져오세요: ${path}`,
  }),
  notExported: {
    en: "nothing was exported, since not all of your data can be read",
    ko: "읽을 수 없는 데이터가 있어 내보내지 않았습니다",
  },
  longForChat: (length: number) => ({
    en: `This code has ${length} characters, more than many chat programs take. Add --out FILE.html, and send the file.`,
    ko: `코드가 ${length}자여서 메신저에서 잘릴 수 있습니다. --out FILE.html로 파일을 만들어 보내세요.`,
  }),
} satisfies Messages;
