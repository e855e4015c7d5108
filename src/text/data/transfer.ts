import { counted, type Messages, type Text } from "../text.js";

/** About exporting and importing the player's data, and sharing a campaign. */
export const transferText = {
  imported: (records: number, saves: number, stages: number) => ({
    en: `Imported ${counted(records, "record")}, ${counted(saves, "unfinished game")} and ${stages} of My stages. What was here already is kept.`,
    ko: `기록 ${records}개, 진행 중인 게임 ${saves}개, 내 스테이지 ${stages}개를 가져왔습니다. 기존 데이터는 그대로 있습니다.`,
  }),
  skipped: (file: string, why: Text) => ({
    en: `Not imported: ${file} (${why.en})`,
    ko: `가져오지 못함: ${file} (${why.ko})`,
  }),
  unknownFile: { en: "it may come from a newer snakegame", ko: "새 버전의 파일일 수 있습니다" },
  noRoom: {
    en: "there is no room; make some, and import again",
    ko: "공간이 없습니다. 정리한 뒤 다시 가져오세요",
  },
} satisfies Messages;

/** What only the commands say. */
export const transferCommandText = {
  notSaved: {
    en: "the imported data could not be saved",
    ko: "가져온 데이터를 저장하지 못했습니다",
  },
  notExported: {
    en: "nothing was exported, since not all of your data can be read",
    ko: "읽을 수 없는 데이터가 있어 내보내지 않았습니다",
  },
  otherFile: (path: string) => ({
    en: `${path} holds something else, and is left as it is; give another name`,
    ko: `${path}에는 다른 내용이 있어 덮어쓰지 않습니다. 다른 이름을 지정하세요`,
  }),
  longForChat: (length: number) => ({
    en: `This code has ${length} characters, more than many chat programs take. Add --out FILE, and send the file.`,
    ko: `코드가 ${length}자여서 메신저에서 잘릴 수 있습니다. --out FILE로 파일을 만들어 보내세요.`,
  }),
} satisfies Messages;
