import { BRUSHES, type Brush } from "../app/editor-view.js";
import type { Tool } from "./drawing/sketch.js";

/** A brush's key is its number. The plate is the eleventh, and so has a letter. */
export function brushKey(brush: Brush): string {
  return brush === "plate" ? "t" : String(BRUSHES.indexOf(brush));
}

export const TOOL_KEYS: Readonly<Record<Tool, string>> = {
  pen: "d",
  line: "l",
  rectangle: "r",
  block: "b",
  fill: "f",
};

/**
 * The first key of each command is the one shown. No command needs Shift with a letter, which a Korean input
 * method would lose.
 */
export const COMMAND_KEYS = {
  erase: ["x", "delete", "backspace"],
  mirror: ["m"],
  undo: ["u"],
  redo: ["y", "ctrl+y", "ctrl+r"],
  immune: ["i"],
  next: ["n"],
  settings: ["e", "tab"],
  size: ["z"],
  play: ["p"],
  autopilot: ["a"],
  par: ["g"],
  start: ["o"],
  save: ["s", "ctrl+s"],
  saveAs: ["w"],
  help: ["?", "h"],
  quit: ["q", "ctrl+c"],
} as const;

export type CommandName = keyof typeof COMMAND_KEYS;

export function commandOf(key: string): CommandName | undefined {
  const names = Object.keys(COMMAND_KEYS) as CommandName[];
  return names.find((name) => COMMAND_KEYS[name].some((own) => own === key));
}
