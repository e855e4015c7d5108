import puzzle1 from "../../../stages/puzzles/1.toml?raw";
import puzzle2 from "../../../stages/puzzles/2.toml?raw";
import puzzle3 from "../../../stages/puzzles/3.toml?raw";
import puzzle4 from "../../../stages/puzzles/4.toml?raw";
import puzzle5 from "../../../stages/puzzles/5.toml?raw";
import puzzle6 from "../../../stages/puzzles/6.toml?raw";
import puzzle7 from "../../../stages/puzzles/7.toml?raw";
import puzzle8 from "../../../stages/puzzles/8.toml?raw";
import puzzle9 from "../../../stages/puzzles/9.toml?raw";
import puzzle10 from "../../../stages/puzzles/10.toml?raw";
import puzzle11 from "../../../stages/puzzles/11.toml?raw";
import puzzle12 from "../../../stages/puzzles/12.toml?raw";
import puzzle13 from "../../../stages/puzzles/13.toml?raw";
import puzzle14 from "../../../stages/puzzles/14.toml?raw";
import puzzle15 from "../../../stages/puzzles/15.toml?raw";
import puzzle16 from "../../../stages/puzzles/16.toml?raw";
import puzzle17 from "../../../stages/puzzles/17.toml?raw";
import puzzle18 from "../../../stages/puzzles/18.toml?raw";
import puzzle19 from "../../../stages/puzzles/19.toml?raw";
import puzzle20 from "../../../stages/puzzles/20.toml?raw";
import puzzle21 from "../../../stages/puzzles/21.toml?raw";
import puzzle22 from "../../../stages/puzzles/22.toml?raw";
import puzzle23 from "../../../stages/puzzles/23.toml?raw";
import puzzle24 from "../../../stages/puzzles/24.toml?raw";
import puzzle25 from "../../../stages/puzzles/25.toml?raw";
import puzzle26 from "../../../stages/puzzles/26.toml?raw";
import puzzle27 from "../../../stages/puzzles/27.toml?raw";
import puzzle28 from "../../../stages/puzzles/28.toml?raw";
import puzzle29 from "../../../stages/puzzles/29.toml?raw";
import puzzle30 from "../../../stages/puzzles/30.toml?raw";
import puzzle31 from "../../../stages/puzzles/31.toml?raw";
import puzzle32 from "../../../stages/puzzles/32.toml?raw";
import puzzle33 from "../../../stages/puzzles/33.toml?raw";
import puzzle34 from "../../../stages/puzzles/34.toml?raw";
import puzzle35 from "../../../stages/puzzles/35.toml?raw";
import puzzle36 from "../../../stages/puzzles/36.toml?raw";
import puzzle37 from "../../../stages/puzzles/37.toml?raw";
import puzzle38 from "../../../stages/puzzles/38.toml?raw";
import puzzle39 from "../../../stages/puzzles/39.toml?raw";
import puzzle40 from "../../../stages/puzzles/40.toml?raw";
import puzzle41 from "../../../stages/puzzles/41.toml?raw";
import puzzle42 from "../../../stages/puzzles/42.toml?raw";
import puzzle43 from "../../../stages/puzzles/43.toml?raw";
import puzzle44 from "../../../stages/puzzles/44.toml?raw";
import puzzle45 from "../../../stages/puzzles/45.toml?raw";
import puzzle46 from "../../../stages/puzzles/46.toml?raw";
import puzzle47 from "../../../stages/puzzles/47.toml?raw";
import puzzle48 from "../../../stages/puzzles/48.toml?raw";
import puzzle49 from "../../../stages/puzzles/49.toml?raw";
import puzzle50 from "../../../stages/puzzles/50.toml?raw";
import puzzle51 from "../../../stages/puzzles/51.toml?raw";
import puzzle52 from "../../../stages/puzzles/52.toml?raw";
import puzzle53 from "../../../stages/puzzles/53.toml?raw";
import puzzle54 from "../../../stages/puzzles/54.toml?raw";
import { chapterText } from "../../text/puzzles.js";
import type { Text } from "../../text/text.js";

export interface Chapter {
  readonly heading: Text;
  readonly note: Text;
  /** The texts of its stage files. */
  readonly files: readonly string[];
}

/** The campaign `puzzles`, in playing order, which is that of the files' numbers. */
export const CHAPTERS: readonly Chapter[] = [
  {
    ...chapterText.length,
    files: [puzzle1, puzzle2, puzzle3, puzzle4, puzzle5, puzzle6, puzzle7, puzzle8, puzzle9],
  },
  {
    ...chapterText.poison,
    files: [puzzle10, puzzle11, puzzle12, puzzle13, puzzle14, puzzle15, puzzle16, puzzle17],
  },
  {
    ...chapterText.gates,
    files: [puzzle18, puzzle19, puzzle20, puzzle21, puzzle22, puzzle23, puzzle24, puzzle25],
  },
  {
    ...chapterText.doors,
    files: [puzzle26, puzzle27, puzzle28, puzzle29, puzzle30, puzzle31, puzzle32, puzzle33, puzzle34],
  },
  {
    ...chapterText.together,
    files: [puzzle35, puzzle36, puzzle37, puzzle38, puzzle39, puzzle40, puzzle41, puzzle42],
  },
  {
    ...chapterText.beyond,
    files: [
      puzzle43,
      puzzle44,
      puzzle45,
      puzzle46,
      puzzle47,
      puzzle48,
      puzzle49,
      puzzle50,
      puzzle51,
      puzzle52,
      puzzle53,
      puzzle54,
    ],
  },
];
