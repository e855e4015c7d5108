import { withAdvice } from "../message.js";
import { counted, type Messages, type Text } from "../text.js";

export const plainMapText = {
  noGrid: withAdvice(
    {
      en: "no map was found; write one row on each line, as digits (0 floor, 1 wall) or drawn (. #)",
      ko: "맵을 찾지 못했습니다. 숫자(0 바닥, 1 벽)나 기호(. #)로 한 줄에 한 행씩 쓰세요",
    },
    { en: "; --legend names other symbols", ko: ". 다른 기호의 뜻은 --legend로 알려 주세요" },
  ),
  noArray: {
    en: "no array here holds a map; the code is read, never run, so write the map out as {{1,1,...},{1,0,...},...}",
    ko: "맵이 든 배열이 없습니다. 코드는 실행하지 않고 읽기만 하니 맵을 {{1,1,...},{1,0,...},...} 꼴로 쓰세요",
  },
  python: {
    en: "this is a Python program with no map written out in it, and code is never run; have it print its map to a text file, one row on each line (0 floor, 1 wall), and open that",
    ko: "맵이 적혀 있지 않은 Python 프로그램이고, 코드는 실행하지 않습니다. 맵을 한 줄에 한 행씩(0 바닥, 1 벽) 텍스트 파일로 출력한 뒤 그 파일을 여세요",
  },
  coordinates: {
    en: "this is a list of coordinates, which says neither the map's size nor where it counts from; write the map as a grid, one row on each line (0 floor, 1 wall)",
    ko: "좌표 목록이라 맵의 크기와 원점을 알 수 없습니다. 맵을 한 줄에 한 행씩(0 바닥, 1 벽) 격자로 쓰세요",
  },
  otherStarts: {
    en: "the snake starts at the first arrow; this and any others were read as floor",
    ko: "뱀은 첫 화살표에서 출발합니다. 여기부터의 화살표는 바닥으로 읽었습니다",
  },
  unclosed: (opening: string, closing: string) => ({
    en: `this ${opening} is never closed; add its ${closing}`,
    ko: `여기서 연 ${opening} 기호가 닫히지 않았습니다. ${closing} 기호로 닫으세요`,
  }),
  tooManyMaps: (most: number) => ({
    en: `a file holds at most ${most} maps; move the rest to another file`,
    ko: `한 파일에는 맵을 ${most}개까지 담을 수 있습니다. 나머지는 다른 파일로 옮기세요`,
  }),
  tooMuch: (most: number, side: number) => ({
    en: `there are more than ${most} rows, or characters in a row; a map is at most ${side} x ${side}, so keep only the map`,
    ko: `행의 수나 한 행의 글자 수가 ${most}개를 넘습니다. 맵은 최대 ${side} x ${side}이니 맵만 남기세요`,
  }),
  countedSymbol: (symbol: string, cells: number) => ({
    en: `${symbol} (${counted(cells, "cell")})`,
    ko: `${symbol}(${cells}칸)`,
  }),
  unknownSymbols: (symbols: Text, count: number) => ({
    en: `${symbols.en} ${count === 1 ? "means" : "mean"} nothing on a map`,
    ko: `뜻을 알 수 없는 기호: ${symbols.ko}`,
  }),
  noSense: (symbol: Text, meaning: string) => ({
    en: `${symbol.en} usually means ${meaning}, which makes no sense where it stands`,
    ko: `${symbol.ko}: 보통은 ${meaning}이지만 놓인 자리가 그 뜻에 맞지 않습니다`,
  }),
  askLegend: (causes: Text, option: string) =>
    withAdvice(
      { en: `${causes.en}; fix the map`, ko: `${causes.ko}` },
      {
        en: `, or say what is meant. Our guess: ${option}`,
        ko: `. 맵을 고치거나 기호의 뜻을 알려 주세요. 추정: ${option}`,
      },
    ),
  orLegend: (problem: Text, option: string) =>
    withAdvice(
      { en: `${problem.en}`, ko: `${problem.ko}` },
      { en: `, or say what it means with ${option}`, ko: `. 다른 뜻이라면 이렇게 알려 주세요: ${option}` },
    ),
  tooManySymbols: (symbols: number) => ({
    en: `this cannot be read as a map: it has ${symbols} different unknown symbols`,
    ko: `맵으로 읽을 수 없습니다. 뜻을 알 수 없는 기호가 ${symbols}가지나 됩니다`,
  }),
  tookSize: (width: number, height: number) => ({
    en: `took this as the size; the map is ${width} x ${height}`,
    ko: `맵 크기로 읽었습니다. 맵은 ${width} x ${height}입니다`,
  }),
  tookMission: (length: number, growth: number, poison: number, gates: number) => ({
    en: `took four numbers as the mission: length ${length}, growth ${growth}, poison ${poison}, gates ${gates}`,
    ko: `숫자 넷을 미션으로 읽었습니다: 길이 ${length}, 성장 ${growth}, 독 ${poison}, 게이트 ${gates}`,
  }),
  tookMap: (number: number, maps: number) => ({
    en: `took this as map ${number} of ${maps}`,
    ko: `맵 ${maps}개 중 ${number}번째로 읽었습니다`,
  }),
  tookArray: (name: string, width: number, height: number) => ({
    en: `took a map of ${width} x ${height} from the array ${name}`,
    ko: `배열 ${name}에서 ${width} x ${height} 맵을 읽었습니다`,
  }),
  skippedText: (line: string) => ({
    en: `skipped ${line}, which is not a row of the map`,
    ko: `맵의 행이 아니어서 건너뛰었습니다: ${line}`,
  }),
  skippedRow: (line: string) => ({
    en: `skipped ${line}, which lies outside the wall; if it is a row, make it as long as the others`,
    ko: `벽 바깥에 있어 건너뛰었습니다: ${line}. 맵의 행이라면 다른 행과 길이를 맞추세요`,
  }),
  skippedNumbers: (line: string, width: number, height: number) => ({
    en: `skipped ${line}, which is neither the map's size (${width} x ${height}) nor its mission of four numbers`,
    ko: `맵 크기(${width} x ${height})도, 숫자 넷으로 된 미션도 아니어서 건너뛰었습니다: ${line}`,
  }),
  skippedMore: (lines: number) => ({
    en: `skipped ${counted(lines, "more line")}, from here on`,
    ko: `여기부터 ${lines}줄을 더 건너뛰었습니다`,
  }),
  skippedArrays: (names: string) => ({
    en: `skipped arrays that hold no map: ${names}`,
    ko: `맵이 아닌 배열을 건너뛰었습니다: ${names}`,
  }),
  skippedGrid: (name: string) => ({
    en: `skipped the array ${name}, which looks less like a map than the others; if it is one, give it a file of its own`,
    ko: `배열 ${name}: 다른 배열만큼 맵 같지 않아 건너뛰었습니다. 맵이라면 파일을 따로 만드세요`,
  }),
  oneMap: {
    en: "read the rows above and below as one map; if a second map starts here, give it a file of its own",
    ko: "위아래 행을 맵 하나로 읽었습니다. 여기서 다른 맵이 시작한다면 파일을 나누세요",
  },
  padding: {
    en: "skipped the outer ring of 9 as padding",
    ko: "바깥을 두른 9는 여백으로 보고 건너뛰었습니다",
  },
  spacesAsFloor: { en: "read spaces as floor", ko: "공백을 바닥으로 읽었습니다" },
  spacedSymbols: withAdvice(
    {
      en: "read the spaces between symbols as separators",
      ko: "기호 사이의 공백은 칸을 나누는 표시로 읽었습니다",
    },
    {
      en: "; if every space is a cell, use --legend space=floor",
      ko: ". 공백이 모두 칸이라면 --legend space=floor를 쓰세요",
    },
  ),
  betweenColumns: (symbol: string) =>
    withAdvice(
      {
        en: `${symbol} stands between two columns of the map`,
        ko: `${symbol} 기호가 다른 행과 줄이 맞지 않습니다`,
      },
      {
        en: "; if every space is a cell, use --legend space=floor",
        ko: ". 공백이 모두 칸이라면 --legend space=floor를 쓰세요",
      },
    ),
  gapFilled: (width: number) => ({
    en: `filled short rows with floor to ${width} cells; this is the first`,
    ko: `짧은 행을 바닥으로 채워 ${width}칸으로 맞췄습니다. 여기가 그 첫 행입니다`,
  }),
  blanksAsRows: {
    en: "read blank lines as rows of floor; if they are not rows, remove them",
    ko: "빈 줄을 바닥만 있는 행으로 읽었습니다. 행이 아니라면 지우세요",
  },
  skippedBlanks: {
    en: "skipped the blank line after each row; if they are rows, draw the floor with dots",
    ko: "행마다 있는 빈 줄은 건너뛰었습니다. 맵의 행이라면 바닥을 점(.)으로 그리세요",
  },
  wraps: {
    en: "the border is open, so the edges wrap",
    ko: "테두리가 열려 있어 가장자리가 반대쪽으로 이어집니다",
  },
  secondLevel: {
    en: "skipped a second level; give it a file of its own",
    ko: "두 번째 맵은 건너뛰었습니다. 파일을 따로 만드세요",
  },
  mixedLegends: (symbol: string) => ({
    en: `the map mixes digits and drawn symbols; check that you meant ${symbol} here`,
    ko: `맵에 숫자와 기호가 섞여 있습니다. 여기의 ${symbol} 기호가 맞는지 확인하세요`,
  }),
  gatesAsWalls: (gates: number) =>
    withAdvice(
      {
        en: `${gates} cells are marked as gates, which come as one pair, so they were read as walls`,
        ko: `게이트는 한 쌍뿐인데 ${gates}칸이 게이트여서 모두 벽으로 읽었습니다`,
      },
      { en: "; --legend can say otherwise", ko: ". --legend로 뜻을 바꿀 수 있습니다" },
    ),
  itemsAsFloor: (items: number, most: number) =>
    withAdvice(
      {
        en: `${items} cells are marked as items and a board holds ${most}, so those from here on were read as floor`,
        ko: `아이템은 최대 ${most}개인데 ${items}칸이 아이템이어서 여기부터는 바닥으로 읽었습니다`,
      },
      { en: "; --legend can say otherwise", ko: ". --legend로 뜻을 바꿀 수 있습니다" },
    ),
  grewSnake: {
    en: "this head has fewer than 2 body cells, so the snake was grown to length 3; draw its body to choose its place",
    ko: "머리에 딸린 몸통이 2칸보다 적어 뱀을 길이 3으로 늘렸습니다. 자리를 정하려면 몸통을 그리세요",
  },
  movedHead: {
    en: "a snake of length 3 cannot start with its head here, so it was moved ahead",
    ko: "여기에 머리를 두면 길이 3인 뱀이 출발할 수 없어 앞으로 옮겼습니다",
  },
  zeroFilled: (width: number) => ({
    en: `filled short rows with 0 to ${width} cells, as C does; this is the first`,
    ko: `C처럼 짧은 행을 0으로 채워 ${width}칸으로 맞췄습니다. 여기가 그 첫 행입니다`,
  }),
  declaredSize: (width: number, height: number) => ({
    en: `the array is declared as ${width} x ${height}; took only the cells that are written`,
    ko: `배열은 ${width} x ${height} 크기로 선언되었지만 적힌 칸만 읽었습니다`,
  }),
  otherMeaning: (name: string, value: string, meaning: string) =>
    withAdvice(
      {
        en: `the code defines ${name} as ${value}, which was read in the usual way`,
        ko: `코드에서는 ${name} 값이 ${value}이지만 기본 기호표대로 읽었습니다`,
      },
      {
        en: `; to follow the code, add --legend ${value}=${meaning}`,
        ko: `. 코드를 따르려면 --legend ${value}=${meaning} 옵션을 붙이세요`,
      },
    ),
  badLegend: (entry: string, meanings: string) => ({
    en: `--legend cannot use ${entry}; write pairs such as 8=wall,9=floor, with the meanings ${meanings}`,
    ko: `--legend에 쓸 수 없는 값: ${entry}. 8=wall,9=floor처럼 쓰세요. 쓸 수 있는 뜻: ${meanings}`,
  }),
  twoMeanings: (cell: string) => ({
    en: `--legend gives ${cell} two meanings; keep one`,
    ko: `--legend에서 ${cell}의 뜻이 둘입니다. 하나만 남기세요`,
  }),
} satisfies Messages;
