import { counted, type Messages } from "../text.js";

export const webText = {
  onNetwork: (address: string) => ({
    en: `Anyone on your network can play at ${address}`,
    ko: `같은 네트워크에서는 누구나 접속할 수 있습니다: ${address}`,
  }),
  otherAddresses: (addresses: string) => ({
    en: `If that does not open, try: ${addresses}`,
    ko: `열리지 않으면 이 주소를 써 보세요: ${addresses}`,
  }),
  noNetwork: {
    en: "this computer is on no local network; connect it to one, or leave out --host",
    ko: "이 컴퓨터가 네트워크에 연결되어 있지 않습니다. 연결하거나 --host를 빼고 실행하세요",
  },
  inGallery: (count: number) => ({
    en: `Its gallery has ${counted(count, "stage")} of yours.`,
    ko: `스테이지 목록에 ${count}개를 추가했습니다.`,
  }),
} satisfies Messages;
