import { counted, type Messages, printable, type Text } from "./text.js";

export const galleryText = {
  pick: { en: "Choose a stage", ko: "스테이지 선택" },
  more: { en: "Records", ko: "기록" },
  records: { en: "All records", ko: "전체 기록" },
  recordsMean: {
    en: "Every stage and speed, to watch or to race.",
    ko: "모든 스테이지와 속도의 기록을 다시 보거나 대결합니다.",
  },
  earlier: { en: "Earlier records", ko: "더 보기" },
  noRecords: {
    en: "None yet. Clear a stage to set one.",
    ko: "아직 기록이 없습니다. 스테이지를 클리어해 보세요.",
  },
  recordsHere: { en: "Records", ko: "기록" },
  setOn: (day: string) => ({ en: `Set on ${printable(day)}.`, ko: `${printable(day)} 달성` }),
  shareStage: { en: "Share this stage", ko: "스테이지 공유" },
  copyStageCode: { en: "Copy this stage's code", ko: "스테이지 코드 복사" },
  shareChallenge: { en: "Send as a challenge", ko: "도전장 보내기" },
  copyChallengeCode: { en: "Copy as a challenge", ko: "도전장 코드 복사" },

  impossible: { en: "impossible", ko: "클리어 불가" },
  unfinished: { en: "unfinished", ko: "미완성" },
  unfinishedBecause: (why: Text) => ({
    en: `Not playable yet: ${why.en}`,
    ko: `아직 플레이할 수 없습니다. ${why.ko}`,
  }),
  leavesOut: (count: number) => ({
    en: `This campaign is played and sent without its ${counted(count, "unfinished stage")}.`,
    ko: `미완성 스테이지 ${count}개는 플레이하거나 보낼 때 빠집니다.`,
  }),
  stageCount: (count: number) => ({ en: counted(count, "stage"), ko: `스테이지 ${count}개` }),
  edit: { en: "Edit", ko: "편집" },
  editCopy: { en: "Edit a copy", ko: "복제 후 편집" },
  rename: { en: "Rename", ko: "이름 바꾸기" },
  name: { en: "Name", ko: "이름" },
  copy: { en: "Make a copy", ko: "복제" },
  position: { en: "Position", ko: "순서" },
  delete: { en: "Delete", ko: "삭제" },
  deleteMeans: {
    en: "You can restore it from Deleted stages.",
    ko: "삭제한 스테이지에서 복구할 수 있습니다.",
  },
  wasDeleted: (name: Text) => ({
    en: `${printable(name.en)} is deleted. You can restore it from Deleted stages.`,
    ko: `삭제했습니다: ${printable(name.ko)}. 삭제한 스테이지에서 복구할 수 있습니다.`,
  }),
  deleted: { en: "Deleted stages", ko: "삭제한 스테이지" },
  empty: { en: "Empty Deleted stages", ko: "삭제한 스테이지 비우기" },
  emptyMeans: {
    en: "Deleted stages take up room until they are removed permanently.",
    ko: "삭제한 스테이지는 완전히 지울 때까지 저장 공간을 차지합니다.",
  },
  emptyWarning: (count: number) => ({
    en: `${counted(count, "deleted stage")} will be removed permanently. This cannot be undone.`,
    ko: `삭제한 스테이지 ${count}개를 완전히 지웁니다. 되돌릴 수 없습니다.`,
  }),
  cancel: { en: "Cancel", ko: "취소" },
  removeForGood: { en: "Remove permanently", ko: "완전히 지우기" },
  emptied: { en: "Deleted stages has been emptied.", ko: "삭제한 스테이지를 비웠습니다." },
  deletedMeans: { en: "Choose one to restore it.", ko: "복구할 스테이지를 고르세요." },
  send: { en: "Send as a campaign", ko: "캠페인으로 보내기" },
  sendMeans: {
    en: "Choose some of your stages, put them in order, and send them as one.",
    ko: "내 스테이지 여러 개를 순서대로 묶어 보냅니다.",
  },
  sendThis: { en: "Send this campaign", ko: "캠페인 보내기" },
  myCampaign: { en: "My campaign", ko: "내 캠페인" },
  chooseInOrder: {
    en: "Choose stages in the order that they will be played.",
    ko: "플레이할 순서대로 스테이지를 고르세요.",
  },
  add: { en: "add", ko: "추가" },
  placeInCampaign: (place: number, size: number) => ({
    en: `${place} of ${size}`,
    ko: `${size}개 중 ${place}번째`,
  }),
  chosenMeans: {
    en: "The arrows move it earlier or later. Choose it again to take it out.",
    ko: "화살표로 순서를 바꾸고, 다시 고르면 뺍니다.",
  },
  noneChosen: { en: "Choose at least one stage to send.", ko: "보낼 스테이지를 하나 이상 고르세요." },
} satisfies Messages;
